#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "config/debt.hpp"
#include "coverage/inventory.hpp"
#include "model/renames.hpp"

namespace covscope::settle {

/// For each file's path: the sorted names of its functions that no report lists.
using AbsentFunctions = std::map<std::string, Strings, std::less<>>;

AbsentFunctions absent_functions_in(const coverage::CoverageFacts& facts);
AbsentFunctions absent_functions_in(const coverage::FilterFacts& facts);

/// The debt file lists unmeasured code that the project tolerates. This class checks whether the debt file covers a
/// given piece of code in one revision.
class RecordedDebt {
public:
    struct Questions {
        RenameFinder renames;
        /// Whether the file may have been renamed after it was recorded. Used if git's history cannot tell.
        std::function<bool(const Subject& file)> may_be_renamed;
        /// Returns true if the source file is already known to stay within the function count that `entry` records. The
        /// file then need not be read to count its functions.
        std::function<bool(const std::string& path, const config::DebtEntry& entry)> is_vouched_for;
    };

    /// `debt`, `inventory` and `absent` must outlive this object. If the debt file has expired, it covers nothing.
    RecordedDebt(const config::Debt& debt, coverage::Inventory& inventory, const AbsentFunctions& absent,
                 Questions questions, const std::string& today);

    const config::Debt& file() const { return debt_; }
    bool has_expired() const { return has_expired_; }

    /// The debt entry for the file at this path, even if it was recorded under the file's earlier path. Null if there
    /// is none.
    const config::DebtEntry* entry_for(const std::string& path);
    /// Whether the debt covers a file that is in no report.
    bool covers_file(const std::string& path);
    /// Whether the debt covers a function that is missing from the reports although its file is in them. `is_new` means
    /// that the base has no function of this name.
    bool covers_function(const std::string& path, const std::string& name, bool is_new);
    bool covers_idle_component(const Subject& component);

    /// Reads the recorded source files in advance, in parallel. This speeds up a run that calls `covers_file` for every
    /// file.
    void read_recorded_files();

    /// The line to put in the debt file to record the subject, which is a file or a function.
    std::string line_for(const Subject& subject);

private:
    void follow_renames();
    /// Guesses renames when git's history is incomplete. `vanished` holds the debt file's paths that no longer exist.
    /// Pairs each old path with a file that has no debt entry. That file must have the same extension, and no more
    /// unmeasured functions than the old path's entry records.
    void guess_renames(const Strings& vanished);

    const config::Debt& debt_;
    coverage::Inventory& inventory_;
    const AbsentFunctions& absent_;
    Questions questions_;
    bool has_expired_;
    /// The entries of the files that were renamed, by their new paths.
    std::optional<std::map<std::string, const config::DebtEntry*, std::less<>>> moved_;
};

}  // namespace covscope::settle
