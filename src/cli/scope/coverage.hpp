#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/workspace.hpp"
#include "gates/scope.hpp"
#include "io/inputs.hpp"
#include "mapping/gather.hpp"
#include "reports/batch.hpp"

namespace covscope::cli {

struct ReportOptions {
    Strings reports;
    Strings path_map;
    std::optional<std::size_t> expected;

    /// The positional argument and `--path-map`, and for a gate `--expect-reports`.
    std::vector<Flag> flags(bool for_gate);
};

/// Finds a run's coverage reports and reads them in the background, while the caller works on the repository.
class Coverage {
public:
    Coverage(const ReportOptions& options, Workspace& workspace);

    /// Waits for the reports and maps them. Adds `no-reports` for each argument that gave none.
    /// Call it once. Throws the Error of the first damaged report.
    gates::Scope scope(const Discovery& discovery, Findings& findings);

private:
    /// The files of one argument; or, with no text, those that were found by their names.
    struct Argument {
        std::string text;
        std::vector<io::InputFile> files;
    };

    std::vector<Argument> find_files();
    std::vector<Report> take_reports(Findings& findings);
    /// Gives each report its path as output shows it, and lists where its copies lie.
    mapping::Copies locate(std::vector<Report>& reports);

    const ReportOptions& options_;
    Workspace& workspace_;
    std::vector<Argument> arguments_;
    /// Each file's path, and the path of its copy that is read.
    std::map<std::string, std::string> originals_;
    Strings paths_;
    std::optional<reports::Batch> batch_;
    std::optional<Evidence> evidence_;
    gates::Waivers waivers_;
    std::optional<FilterSets> filters_;
};

}  // namespace covscope::cli
