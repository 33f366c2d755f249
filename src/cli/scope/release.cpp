#include <memory>
#include <set>

#include "artifacts/read.hpp"
#include "base/paths.hpp"
#include "cli/scope/coverage.hpp"
#include "io/files.hpp"
#include "manifests/requirement.hpp"

namespace covscope::cli {
namespace {

struct ReleaseOptions {
    ReportOptions reports;
    Strings artifacts;
};

/// A folder is one artifact, and not a list of them.
Strings artifact_paths(const std::string& argument, const Workspace& workspace) {
    if (!argument.empty() && io::is_folder(workspace.absolute(argument))) {
        return {workspace.absolute(argument)};
    }
    Strings paths;
    for (const io::InputFile& file : io::expand(argument, workspace.folder())) {
        paths.push_back(file.path);
    }
    return paths;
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
    Coverage coverage(options.reports, workspace);
    Discovery discovery = workspace.discovery();
    const std::set<std::string> programs = program_names(discovery.components);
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
            gates::ship_contents(artifact, discovery.components, result);
        }
    }
    manifests::settle_requirements(discovery.components, workspace.index());
    gates::release(coverage.scope(discovery, result.findings), result);
}

}  // namespace

Command release_command() {
    const auto options = std::make_shared<ReleaseOptions>();
    std::vector<Flag> flags = options->reports.flags(true);
    flags.insert(
        flags.begin() + 1,
        {"--artifact", "PATH", "Also require all that this package, archive, publish folder or install manifest holds",
         &options->artifacts});
    return {
        .name = "release",
        .summary = "Before a release: fail unless everything that ships is measured",
        .flags = std::move(flags),
        .examples = {{"covscope release", "Require every shipped component in the reports"},
                     {"covscope release coverage/ --artifact 'out/*.nupkg'", "Hold that against the real packages"}},
        .run = [options](Workspace& workspace, Result& result) { run_release(*options, workspace, result); }};
}

}  // namespace covscope::cli
