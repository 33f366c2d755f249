#include <memory>

#include "base/paths.hpp"
#include "cli/scope/coverage.hpp"

namespace covscope::cli {
namespace {

struct ExplainOptions {
    std::optional<std::string> path;
    ReportOptions reports;
};

/// From the working folder, else from the root, as findings give paths.
std::string file_to_explain(const std::string& argument, Workspace& workspace) {
    for (const std::string& path : {workspace.shown(workspace.absolute(argument)), normal_path(argument)}) {
        if (const std::string* file = workspace.tree().find(path)) {
            return *file;
        }
    }
    Strings namesakes;
    for (const std::string& file : workspace.tree().files()) {
        if (iequals(file_name(file), file_name(argument))) {
            namesakes.push_back(file);
        }
    }
    throw Error(Error::Kind::usage, excerpt(argument) + " is no file of this repository, or git ignores it",
                namesakes.empty() ? "" : "files of that name: " + listed(namesakes));
}

void run_explain(const ExplainOptions& options, Workspace& workspace, Result& result) {
    Coverage coverage(options.reports, workspace);
    const std::string path = file_to_explain(*options.path, workspace);
    const gates::Scope scope = coverage.scope(workspace.discovery(), result.findings);
    // The configured reports need not be written yet for the rest to be explained.
    for (Finding& finding : result.findings) {
        finding.level = options.reports.reports.empty() ? Level::note : finding.level;
    }
    gates::explain(scope, path, result);
}

}  // namespace

Command explain_command() {
    const auto options = std::make_shared<ExplainOptions>();
    std::vector<Flag> flags = options->reports.flags(false);
    flags.insert(flags.begin(),
                 {.name = "PATH", .help = "A file of the repository", .target = &options->path, .required = true});
    return {.name = "explain",
            .summary = "Show why a file gets its status: its owners, filters and report paths",
            .flags = std::move(flags),
            .examples = {{"covscope explain src/tools/Differ/Compare.cs", "See why check fails for it"}},
            .run = [options](Workspace& workspace, Result& result) { run_explain(*options, workspace, result); }};
}

}  // namespace covscope::cli
