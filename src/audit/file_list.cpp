#include "audit/file_list.hpp"

#include <algorithm>
#include <climits>
#include <map>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "git/diff.hpp"
#include "io/files.hpp"

namespace covscope::audit {
namespace {

/// From the root, as git lists paths, else from the working folder.
const std::string* listed_file(const std::string& name, Workspace& workspace) {
    for (const std::string& path : {name, normal_path(name), workspace.shown(workspace.absolute(name))}) {
        if (const std::string* file = workspace.tree().find(path)) {
            return file;
        }
    }
    return nullptr;
}

/// The paths that a commit on this branch has deleted, or that are deleted in the working tree.
Strings deleted_paths(Workspace& workspace) {
    Strings paths;
    for (const Strings& arguments :
         {Strings{"log", "-z", "--format=", "--name-only", "--no-renames", "--no-show-signature", "--diff-filter=D"},
          Strings{"diff-index", "-z", "--name-only", "--diff-filter=D", "HEAD", "--"}}) {
        append(paths, git::nul_separated(workspace.repository().ask(arguments).value_or("")));
    }
    sort_unique(paths);
    return paths;
}

/// A misspelt path, or one seen from another folder, must not pass as a deleted file.
void confirm_deletions(const std::map<std::string, int>& missing, bool all_missing, const std::string& list,
                       Workspace& workspace) {
    const bool has_history =
        workspace.in_git() && workspace.repository().ask({"rev-parse", "--is-shallow-repository"}) == "false";
    if (!has_history && !all_missing) {
        return;
    }
    const Strings deleted = workspace.in_git() ? deleted_paths(workspace) : Strings{};
    for (const auto& [path, line] : missing) {
        if (!std::ranges::binary_search(deleted, path)) {
            throw Error({list, line}, excerpt(path) + " is no file of this repository, and git knows no deletion of it",
                        "list one path on each line, from the repository's root, as `git diff --name-only` does");
        }
    }
}

}  // namespace

Change change_from_list(const std::string& argument, Workspace& workspace) {
    const std::string list = argument == "-" ? "/dev/stdin" : workspace.absolute(argument);
    std::string text = io::read_text(list);
    std::ranges::replace(text, '\0', '\n');
    std::map<std::string, ChangeKind> kinds;
    std::map<std::string, int> missing;
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        const std::string name = git::unquoted(trim(line));
        if (name.empty()) {
            continue;
        }
        if (const std::string* file = listed_file(name, workspace)) {
            kinds[*file] = io::is_folder(workspace.root() + "/" + *file) ? ChangeKind::submodule : ChangeKind::modified;
        } else {
            const std::string path(below(normal_path(name), workspace.root()));
            kinds[path] = ChangeKind::deleted;
            missing.emplace(path, number);
        }
    }
    if (!missing.empty()) {
        confirm_deletions(missing, missing.size() == kinds.size(), list, workspace);
    }
    return mapped(kinds, [](const auto& file) {
        return ChangedFile{.path = file.first, .kind = file.second, .old_path = file.first, .lines = {{1, INT_MAX}}};
    });
}

}  // namespace covscope::audit
