#include "gates/filters.hpp"

#include <algorithm>

#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/audit/commands.hpp"
#include "filters/find.hpp"
#include "gates/components.hpp"
#include "io/files.hpp"
#include "io/inputs.hpp"

namespace covscope::audit {
namespace {

filters::Request request_for(Workspace& workspace, const FilterOptions& options, Findings& findings) {
    filters::Request request{.commands = options.commands, .flags = options.flags};
    request.root = workspace.root();
    request.folder = workspace.folder() == request.root ? "" : workspace.shown(workspace.folder());
    request.read = [root = request.root](const std::string& path) { return io::read_text(join_path(root, path)); };
    for (const std::string& argument : options.files) {
        const std::vector<io::InputFile> files = io::expand(argument, workspace.folder());
        if (files.empty()) {
            findings.push_back({.rule = Rule::no_filters,
                                .message = excerpt(argument) + " matches no file",
                                .fix = "check the path, which is relative to the working directory"});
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

void run_filter_audit(const FilterOptions& options, Workspace& workspace, Result& result) {
    const Discovery& discovery = workspace.discovery();
    result.findings = gates::discovery_findings(discovery);
    const filters::Request request = request_for(workspace, options, result.findings);
    const filters::Survey survey = filters::survey(workspace.tree(), discovery.components, request);
    append(result.findings, survey.findings);
    gates::Waivers waivers = workspace.waivers();
    gates::audit_filters(survey.sets, workspace.revision().policy(), coverage::Job(options.only), waivers, result);
    // Other programs take a finding's location for a file.
    for (Finding& finding : result.findings) {
        finding.where = finding.where.path == filters::flag_origin ? Location{} : finding.where;
    }
}

}  // namespace

Result audit_filters(const Options& common, const FilterOptions& options) {
    return run_command("filters", common, std::bind_front(run_filter_audit, options));
}

}  // namespace covscope::audit
