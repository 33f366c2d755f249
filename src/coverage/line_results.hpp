#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "coverage/functions.hpp"

namespace covscope::coverage {

/// Works out whether each executable line of one file ran. Coverage tools differ in which lines of a statement they
/// list, so each report is first read on its own, statement by statement, and the results are then merged.
class LineResults {
public:
    /// `code` must outlive this object.
    explicit LineResults(const MeasuredCode& code);

    /// Whether the line ran. Returns nothing if the surrounding code is measured but no report lists this line or its
    /// statement.
    std::optional<ChangedLine> at(int number) const;

private:
    /// The hits that one report lists, by statement and line.
    using ReportHits = std::map<std::pair<int, int>, bool>;

    std::optional<bool> hit_in(const ReportHits& report, int number) const;
    bool ran_next_statement(const ReportHits& report, int number) const;
    void add_last_statement_of_uncalled(const sources::Function& function);
    void set_unmeasured(LineRange lines, const sources::Function& function);
    void set_unmeasured_in_function(LineRange lines);

    const MeasuredCode& code_;
    std::vector<ReportHits> reports_;
    /// For each line of unmeasured code, the function that contains it. Null for other lines.
    std::vector<const sources::Function*> unmeasured_in_;
    /// The sorted lines that ran only to define a function which was never called.
    std::vector<int> unrun_;
};

}  // namespace covscope::coverage
