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
    /// The files of the `baselines` arguments are never taken as reports. Throws Error if one is named as a report too.
    Coverage(ReportOptions options, Workspace& workspace, const Strings& baselines = {});

    /// Waits for the reports. Call it once. Throws the Error of the first damaged report. `judged_commits` is the
    /// range that `check` judges.
    Measurements measurements(coverage::Job job = {}, const std::string& judged_commits = {});

private:
    /// The files of one argument. If `text` is empty, the files that were found by their usual names.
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
    /// For each file's path, the path of the identical file that is actually read.
    std::map<std::string, std::string> originals_;
    Strings paths_;
    std::optional<reports::Batch> batch_;
};

/// Throws an Error of kind `usage` if the flag has a value outside 0 to 100.
void require_percentage(const std::string& flag, std::optional<double> value);

}  // namespace covscope::audit
