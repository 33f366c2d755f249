#include "gates/filters.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "cli/command.hpp"
#include "cli/workspace.hpp"
#include "filters/find.hpp"
#include "gates/components.hpp"
#include "io/files.hpp"
#include "io/inputs.hpp"

namespace covscope::cli {
namespace {

struct FilterOptions {
    Strings files;
    filters::Request request;
};

Finding no_such_filter_file(const std::string& argument) {
    return {.rule = Rule::no_filters,
            .message = excerpt(argument) + " matches no file",
            .fix = "check the path, which is relative to the working directory"};
}

filters::Request request_for(Workspace& workspace, const FilterOptions& options, Findings& findings) {
    filters::Request request = options.request;
    request.root = workspace.root();
    request.folder = workspace.folder() == request.root ? "" : workspace.shown(workspace.folder());
    request.read = [root = request.root](const std::string& path) { return io::read_text(join_path(root, path)); };
    for (const std::string& argument : options.files) {
        const std::vector<io::InputFile> files = io::expand(argument, workspace.folder());
        if (files.empty()) {
            findings.push_back(no_such_filter_file(argument));
        }
        for (const io::InputFile& file : files) {
            const std::string path = workspace.shown(file.path);
            // A folder of the repository also holds build output and installed packages.
            if (!file.from_folder || is_absolute(path) || workspace.tree().has(path)) {
                (file.from_folder ? request.folder_files : request.files).insert(path);
            }
        }
    }
    request.whole_tree = options.files.empty() && request.commands.empty() &&
                         std::ranges::all_of(request.flags, [](const auto& flag) { return flag.second.empty(); });
    return request;
}

void run_filter_audit(Workspace& workspace, const FilterOptions& options, Result& result) {
    const Discovery& discovery = workspace.discovery();
    result.findings = gates::discovery_findings(discovery);
    const filters::Request request = request_for(workspace, options, result.findings);
    const filters::Survey survey = filters::survey(workspace.tree(), discovery.components, request);
    append(result.findings, survey.findings);
    gates::Waivers waivers = workspace.waivers();
    gates::audit_filters(survey.sets, discovery.components, workspace.index(), waivers, result);
    // Other programs take a finding's location for a file.
    for (Finding& finding : result.findings) {
        finding.where = finding.where.path == filters::flag_origin ? Location{} : finding.where;
    }
}

}  // namespace

Command filters_command() {
    const auto options = std::make_shared<FilterOptions>();
    std::vector<Flag> flags{
        {"FILE", "", "Settings files, scripts or CI pipelines to audit; by default, all that the repository has",
         &options->files},
        {"--command", "LINE", "Audit the filters of this coverage tool's command line", &options->request.commands}};
    for (const filters::FilterFlag& flag : filters::filter_flags()) {
        flags.push_back({flag.name, flag.value, flag.help, &options->request.flags[flag.name]});
    }
    return {.name = "filters",
            .summary = "Show what the coverage filters drop, with no test run",
            .flags = std::move(flags),
            .examples = {{"covscope filters", "Audit every filter in the repository"},
                         {"covscope filters build/test.runsettings", "Audit one file"},
                         {"covscope filters --command \"gcovr --filter src/\"", "Audit a command line"}},
            .run = [options](Workspace& workspace, Result& result) { run_filter_audit(workspace, *options, result); }};
}

}  // namespace covscope::cli
