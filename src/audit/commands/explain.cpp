#include "audit/coverage.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/audit/commands.hpp"

namespace covscope::audit {
namespace {

/// Tries the argument relative to the working folder, and then relative to the root, so that a path copied from a
/// finding works too.
std::string file_to_explain(const std::string& argument, Workspace& workspace) {
    for (const std::string& path : {workspace.shown(workspace.absolute(argument)), normal_path(argument)}) {
        if (const std::string* file = workspace.tree().find(path)) {
            return *file;
        }
    }
    const Strings namesakes = those_that(workspace.tree().files(), [&](const std::string& file) {
        return iequals(file_name(file), file_name(argument));
    });
    throw Error(Error::Kind::usage, excerpt(argument) + " is no file of this repository, or git ignores it",
                namesakes.empty() ? "" : "files of that name: " + listed(namesakes));
}

void run_explain(const ExplainOptions& options, Workspace& workspace, Result& result) {
    Coverage reports(options.reports, workspace);
    const std::string path = file_to_explain(*options.path, workspace);
    ScopeAudit(workspace.revision(), reports.measurements(), workspace.circumstances())
        .explain(path, !options.reports.reports.empty(), result);
}

}  // namespace

Result explain(const Options& common, const ExplainOptions& options) {
    return run_gate("explain", common, std::bind_front(run_explain, options));
}

}  // namespace covscope::audit
