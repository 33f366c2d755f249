#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "audit/scope.hpp"
#include "audit/workspace.hpp"
#include "covscope/audit/commands.hpp"
#include "io/inputs.hpp"
#include "reports/batch.hpp"

namespace covscope::audit {

/// Finds a run's coverage reports and reads them in the background, while the caller works on the repository.
class Coverage {
public:
    /// `baselines` holds the baseline arguments. A file that matches one of them is never read as a report. Throws
    /// Error if the same argument is given both as a baseline and as a report.
    Coverage(ReportOptions options, Workspace& workspace, const Strings& baselines = {});

    /// Waits until the reports are read, and returns them. Call it only once. Throws the Error of the first damaged
    /// report. `judged_commits` is the range of commits that `check` judges, such as `4f2a91c..HEAD`.
    Measurements measurements(coverage::Job job = {}, const std::string& judged_commits = {});

private:
    /// The files that one report argument matches. If no argument was given, `text` is empty and `files` holds the
    /// reports that were found by their usual names.
    struct Argument {
        std::string text;
        std::vector<io::InputFile> files;
    };

    std::vector<Argument> find_files(const Strings& baselines);
    std::vector<Report> take_reports(std::vector<coverage::UnmatchedArgument>& unmatched);
    /// Changes each report's path to the form used in output, and returns the paths of its identical copies.
    mapping::Copies locate(std::vector<Report>& reports);

    ReportOptions options_;
    Workspace& workspace_;
    std::vector<Argument> arguments_;
    /// If several report files are identical, only the first is read. This maps each file's path to the path of its
    /// first copy.
    std::map<std::string, std::string> originals_;
    Strings paths_;
    std::optional<reports::Batch> batch_;
};

/// Throws an Error of kind `usage` if the flag has a value outside 0 to 100.
void require_percentage(const std::string& flag, std::optional<double> value);

}  // namespace covscope::audit
