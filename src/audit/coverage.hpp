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
    /// `baselines` are arguments whose files are not of this run. Throws Error if one is named as a report too.
    Coverage(ReportOptions options, Workspace& workspace, const Strings& baselines = {});

    /// Waits for the reports, and holds the working tree against them. Adds `no-reports` for each argument that gave
    /// none. Call it once. Throws the Error of the first damaged report.
    ScopeAudit audit(Findings& findings, coverage::Job job = {});
    /// The same, for reports that are not to be judged themselves.
    Measurements measurements(Findings& findings);

private:
    /// The files of one argument; or, with no text, those that were found by their names.
    struct Argument {
        std::string text;
        std::vector<io::InputFile> files;
    };

    std::vector<Argument> find_files(const Strings& baselines);
    std::vector<Report> take_reports(Findings& findings);
    /// Gives each report its path as output shows it, and lists where its copies lie.
    mapping::Copies locate(std::vector<Report>& reports);

    ReportOptions options_;
    Workspace& workspace_;
    std::vector<Argument> arguments_;
    /// Each file's path, and the path of its copy that is read.
    std::map<std::string, std::string> originals_;
    Strings paths_;
    std::optional<reports::Batch> batch_;
};

}  // namespace covscope::audit
