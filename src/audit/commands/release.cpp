#include <set>

#include "artifacts/read.hpp"
#include "audit/baseline_origin.hpp"
#include "audit/coverage.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/audit/commands.hpp"
#include "io/files.hpp"
#include "shipping/contents.hpp"

namespace covscope::audit {
namespace {

/// Expands one artifact argument into paths. A folder counts as a single artifact, so it is not expanded into its
/// files.
Strings artifact_paths(const std::string& argument, const Workspace& workspace) {
    if (!argument.empty() && io::is_folder(workspace.absolute(argument))) {
        return {workspace.absolute(argument)};
    }
    return mapped(io::expand(argument, workspace.folder()), &io::InputFile::path);
}

/// The names that the components' programs would have. A .NET program may be a single file named after its assembly.
std::set<std::string> program_names(const Components& components) {
    std::set<std::string> names;
    for (const Component& component : components) {
        for (const std::string& binary : component.binaries) {
            names.emplace(component.managed ? stem_of(binary) : binary);
        }
        if (component.system == BuildSystem::declared) {
            names.insert(component.name);
        }
    }
    return names;
}

void run_release(const ReleaseOptions& options, Workspace& workspace, Result& result) {
    require_percentage("--min-coverage", options.min_coverage);
    Coverage reports(options.reports, workspace);
    const std::set<std::string> programs = program_names(workspace.discovery().components);
    ReleaseRequest request{.thresholds = {.min_coverage = options.min_coverage}};
    config::Declarations shipped;
    for (const std::string& argument : options.artifacts) {
        const Strings paths = artifact_paths(argument, workspace);
        if (paths.empty()) {
            request.unmatched_artifacts.push_back(argument);
        }
        for (const std::string& path : paths) {
            Artifact artifact = artifacts::read(path, programs);
            artifact.path = workspace.shown(path);
            request.artifacts.push_back(shipping::contents_of(artifact, workspace.discovery().components, shipped));
        }
    }
    workspace.revision().declare(shipped);
    Circumstances circumstances = workspace.circumstances();
    ScopeAudit audit(workspace.revision(), reports.measurements(coverage::Job(options.only)), std::move(circumstances));
    audit.shows_files = workspace.options().show_files;
    audit.release(std::move(request), result);
    if (workspace.options().merge_reports) {
        result.merged = with_commit(audit.merged(), workspace);
    }
}

}  // namespace

Result release(const Options& common, const ReleaseOptions& options) {
    return run_gate("release", common, std::bind_front(run_release, options));
}

}  // namespace covscope::audit
