#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "config/debt.hpp"
#include "coverage/inventory.hpp"
#include "model/renames.hpp"

namespace covscope::settle {

/// The functions that no report lists, sorted, by the path of their file.
using AbsentFunctions = std::map<std::string, Strings, std::less<>>;

AbsentFunctions absent_functions_in(const coverage::CoverageFacts& facts);
AbsentFunctions absent_functions_in(const coverage::FilterFacts& facts);

/// The debt file, matched against the code as it is at one revision.
class RecordedDebt {
public:
    struct Questions {
        RenameFinder renames;
        /// Whether the file may have been renamed after it was recorded. Used if git's history cannot tell.
        std::function<bool(const Subject& file)> may_be_renamed;
        /// Whether the file is known to have no more functions than this entry records, so need not be read.
        std::function<bool(const std::string& path, const config::DebtEntry& entry)> is_vouched_for;
    };

    /// `debt`, `inventory` and `absent` must outlive this. Debt that is past its date covers nothing.
    RecordedDebt(const config::Debt& debt, coverage::Inventory& inventory, const AbsentFunctions& absent,
                 Questions questions, const std::string& today);

    const config::Debt& file() const { return debt_; }
    bool has_expired() const { return has_expired_; }

    /// The entry at this path, or at one that the file had before. Null if there is none.
    const config::DebtEntry* entry_for(const std::string& path);
    /// Whether the debt covers a file that no report holds.
    bool covers_file(const std::string& path);
    /// Whether the debt covers an absent function of a file that reports hold. `is_new` means that the base lacks its
    /// name.
    bool covers_function(const std::string& path, const std::string& name, bool is_new);
    bool covers_idle_component(const Subject& component);

    /// Reads all recorded files ahead, on all cores, for a run that calls `covers_file` for every file.
    void read_recorded_files();

    /// The line that would record the subject, a file or a function.
    std::string line_for(const Subject& subject);

private:
    void follow_renames();
    /// For when there is no history: an unrecorded file that fits an entry whose file is gone is assumed to be that
    /// file, renamed.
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
