#include <set>

#include "artifacts/read.hpp"
#include "audit/coverage.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/audit/commands.hpp"
#include "io/files.hpp"

namespace covscope::audit {
namespace {

/// A folder is one artifact, and not a list of them.
Strings artifact_paths(const std::string& argument, const Workspace& workspace) {
    if (!argument.empty() && io::is_folder(workspace.absolute(argument))) {
        return {workspace.absolute(argument)};
    }
    return mapped(io::expand(argument, workspace.folder()), &io::InputFile::path);
}

/// The names that the components' programs would have. A .NET program may be one file, named as its assembly.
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
    Coverage reports(options.reports, workspace);
    const std::set<std::string> programs = program_names(workspace.discovery().components);
    config::Declarations contents;
    for (const std::string& argument : options.artifacts) {
        const Strings paths = artifact_paths(argument, workspace);
        if (paths.empty()) {
            result.findings.push_back({.rule = Rule::no_components,
                                       .message = "the artifact " + excerpt(argument) + " matches no file",
                                       .fix = "check that the packaging step ran, and where it writes"});
        }
        for (const std::string& path : paths) {
            Artifact artifact = artifacts::read(path, programs);
            artifact.path = workspace.shown(path);
            append(contents, gates::exempt_contents(artifact, workspace.discovery().components, result));
        }
    }
    workspace.revision().declare(contents);
    ScopeAudit audit = reports.audit(result.findings, coverage::Job(options.only));
    audit.release(result);
    if (workspace.options().merge_reports) {
        result.merged = audit.merged();
    }
}

}  // namespace

Result release(const Options& common, const ReleaseOptions& options) {
    return run_command("release", common, std::bind_front(run_release, options));
}

}  // namespace covscope::audit
