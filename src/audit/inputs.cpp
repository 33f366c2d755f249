#include "audit/inputs.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"

namespace covscope::audit {

namespace {

/// Expands a folder or glob into files, and removes the files that belong to the other side of the comparison
/// (`side.reference`). Nothing is removed if the argument is a single file, or if it is the other side's folder or lies
/// inside it.
std::vector<io::InputFile> expand_without(const std::string& argument, const SideArguments& side,
                                          Workspace& workspace) {
    const std::string& folder = workspace.folder();
    std::vector<io::InputFile> files =
        side.is_configured ? workspace.expand_outputs(argument, workspace.root()) : workspace.expand(argument, folder);
    const std::string own = join_path(side.is_configured ? workspace.root() : folder, argument);
    for (const std::string& other : io::is_file(own) ? Strings{} : side.reference) {
        const std::string theirs = join_path(folder, other);
        if (own != theirs && !is_under(own, theirs)) {
            const std::vector<io::InputFile> taken = io::expand(other, folder);
            std::erase_if(files, [&](const io::InputFile& file) {
                return std::ranges::binary_search(taken, file.path, {}, &io::InputFile::path);
            });
        }
    }
    return files;
}

}  // namespace

std::vector<std::pair<std::string, Cause>> read_side(Workspace& workspace, const SideArguments& side,
                                                     const InputTaker& take) {
    std::vector<std::vector<io::InputFile>> matches;
    std::vector<io::InputFile> files;
    for (const std::string& argument : side.arguments) {
        matches.push_back(expand_without(argument, side, workspace));
        append(files, matches.back());
    }
    std::set<std::string> passed_over;
    for (const io::InputFile& file : io::without_copies(std::move(files))) {
        const std::string shown = workspace.shown(file.path);
        if (take(file, shown, io::read_text(file.path))) {
            continue;
        }
        if (!file.from_folder) {
            throw Error({shown, 1}, std::string(side.unknown), "name the file that the runner wrote, or its folder");
        }
        passed_over.insert(file.path);
    }
    std::vector<std::pair<std::string, Cause>> unmatched;
    for (std::size_t i = 0; i < matches.size(); ++i) {
        if (std::ranges::all_of(matches[i],
                                [&](const io::InputFile& file) { return passed_over.contains(file.path); })) {
            const std::string why =
                matches[i].empty()
                    ? "there is no such file, seen from " + (side.is_configured ? workspace.root() : workspace.folder())
                    : fmt::format("it holds only {} of other kinds", counted(matches[i].size(), "file"));
            unmatched.emplace_back(side.arguments[i],
                                   Cause{why, "check that the step which writes it ran, and where it writes"});
        }
    }
    return unmatched;
}

}  // namespace covscope::audit
