#include "audit/file_list.hpp"

#include <algorithm>
#include <climits>
#include <map>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "git/diff.hpp"
#include "io/files.hpp"
#include "sources/language.hpp"

namespace covscope::audit {
namespace {

/// Tries the name relative to the root, as git lists paths, and then relative to the working folder.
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

using ListedKinds = std::map<std::string, ChangeKind>;

/// `path` is listed but does not exist. This guesses the intended file, assuming that the path is relative to the wrong
/// folder: `src/a.c` for `app/src/a.c`, or the reverse. A file that is itself in `listed` is never suggested, since the
/// two paths may be the old and new names of a moved file.
const std::string* misplaced_file(const std::string& path, const ListedKinds& listed, const Tree& tree) {
    const std::string_view top = top_folder_of(path);
    if (top.empty() || !tree.under(top).empty()) {
        return nullptr;
    }
    return first_that(tree.files(), [&](const std::string& file) {
        return file_name(file) == file_name(path) && (path.ends_with("/" + file) || file.ends_with("/" + path)) &&
               !listed.contains(file);
    });
}

/// Checks that each missing path was really deleted: a misspelt path, or one relative to another folder, must not pass
/// as a deletion. `missing` gives each path's line in the list.
Findings confirm_deletions(const std::map<std::string, int>& missing, const ListedKinds& listed,
                           const std::string& list, Workspace& workspace) {
    const std::string fix = "list one path on each line, from the repository's root, as `git diff --name-only` does";
    const bool has_history =
        workspace.in_git() && workspace.repository().ask({"rev-parse", "--is-shallow-repository"}) == "false";
    const Strings deleted = workspace.in_git() ? deleted_paths(workspace) : Strings{};
    Findings doubts;
    for (const auto& [path, line] : missing) {
        if (std::ranges::binary_search(deleted, path)) {
            continue;
        }
        const std::string message = excerpt(path) + " is no file of this repository, and git knows no deletion of it";
        const bool is_source = sources::language_of(path) != nullptr;
        if (const std::string* meant = is_source ? misplaced_file(path, listed, workspace.tree()) : nullptr) {
            throw Error({list, line}, message + "; did you mean " + *meant + "?", fix);
        }
        if (has_history || missing.size() == listed.size()) {
            throw Error({list, line}, message, fix);
        }
        if (is_source) {
            doubts.push_back({.rule = Rule::unknown_entry,
                              .message = message,
                              .where = {workspace.shown(list), line},
                              .cause = "it is taken as deleted, since the history that would show that is not here",
                              .fix = "leave deleted files out of the list, as `git diff --diff-filter=d` does"});
        }
    }
    return doubts;
}

}  // namespace

Change change_from_list(const std::string& argument, Workspace& workspace, Findings& doubts) {
    const std::string list = argument == "-" ? "/dev/stdin" : workspace.absolute(argument);
    std::string text = io::read_text(list);
    std::ranges::replace(text, '\0', '\n');
    ListedKinds kinds;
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
        append(doubts, confirm_deletions(missing, kinds, list, workspace));
    }
    return mapped(kinds, [](const auto& file) {
        return ChangedFile{.path = file.first, .kind = file.second, .old_path = file.first, .lines = {{1, INT_MAX}}};
    });
}

}  // namespace covscope::audit
