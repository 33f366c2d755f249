#include <algorithm>

#include "audit/filter_audit.hpp"
#include "audit/workspace.hpp"
#include "base/paths.hpp"
#include "covscope/audit/commands.hpp"
#include "filters/find.hpp"
#include "io/files.hpp"
#include "io/inputs.hpp"

namespace covscope::audit {
namespace {

filters::Request request_for(Workspace& workspace, const FilterOptions& options, Strings& unmatched) {
    filters::Request request{.commands = options.commands, .flags = options.flags};
    request.root = workspace.root();
    request.folder = workspace.folder() == request.root ? "" : workspace.shown(workspace.folder());
    request.read = [root = request.root](const std::string& path) { return io::read_text(join_path(root, path)); };
    for (const std::string& argument : options.files) {
        const std::vector<io::InputFile> files = io::expand(argument, workspace.folder());
        if (files.empty()) {
            unmatched.push_back(argument);
        }
        for (const io::InputFile& file : files) {
            const std::string path = workspace.shown(file.path);
            // When the argument is a folder of the repository, skip the files that git ignores, such as build output
            // and installed packages.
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
    Strings unmatched;
    const filters::Survey survey =
        filters::survey(workspace.tree(), discovery.components, request_for(workspace, options, unmatched));
    audit_filter_sets(workspace.revision(), survey, std::move(unmatched), coverage::Job(options.only),
                      workspace.circumstances(), result);
}

}  // namespace

Result audit_filters(const Options& common, const FilterOptions& options) {
    return run_gate("filters", common, std::bind_front(run_filter_audit, options));
}

}  // namespace covscope::audit
