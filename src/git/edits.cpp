#include "git/edits.hpp"

#include <algorithm>
#include <functional>

#include "base/lists.hpp"
#include "git/diff.hpp"
#include "git/history.hpp"

namespace covscope::git {
namespace {

struct LoggedCommit {
    std::time_t time = 0;
    /// The commit's parents are missing from a shallow clone, so git shows the commit as adding every file.
    bool is_cut = false;
};

/// Runs `git log` with these arguments, and visits each file of each commit, newest commit first. `time_field` is `%at`
/// or `%ct`. A commit that is dated in the future is skipped, since its date must be wrong.
void for_each_logged_file(const Repository& repository, const Strings& arguments, const std::string& time_field,
                          const std::function<void(const std::string& path, LoggedCommit)>& visit) {
    // The format starts each commit's header with a slash, which tells it apart from the paths.
    const std::string log = repository.output(
        followed_by({"-c", "log.showRoot=true", "-c", "log.showSignature=false", "-c", "log.diffMerges=separate", "log",
                     "-z", "--name-only", "--no-renames", "--format=/" + time_field + " %P"},
                    followed_by(arguments, {"--"})));
    const bool is_shallow = !log.empty() && History(repository).is_shallow();
    const std::time_t now = std::time(nullptr);
    LoggedCommit commit;
    bool follows_commit = false;
    for (const std::string& field : nul_separated(log)) {
        if (field.starts_with('/')) {
            const auto words = split(field, "/ ");
            commit = {words.empty() ? 0 : to_integer(words[0]).value_or(0), is_shallow && words.size() < 2};
        } else if (commit.time <= now) {
            visit(field.substr(follows_commit && field.starts_with('\n') ? 1 : 0), commit);
        }
        follows_commit = field.starts_with('/');
    }
}

}  // namespace

std::map<std::string, LastEdit> edits_since(const Repository& repository, std::time_t since,
                                            const std::string& judged_commits) {
    std::map<std::string, LastEdit> edits;
    const auto head = repository.commit_of("HEAD");
    if (!head) {
        return edits;
    }
    const std::string max_age = "--max-age=" + std::to_string(since);
    // With `-m --first-parent`, a merge commit lists the files that it brings onto the branch.
    for_each_logged_file(repository, {"-m", "--first-parent", max_age, *head}, "%ct",
                         [&](const std::string& path, LoggedCommit commit) {
                             edits.emplace(path, LastEdit{.committed = commit.time, .history_is_cut = commit.is_cut});
                         });
    if (!judged_commits.empty() && !edits.empty()) {
        for_each_logged_file(repository, {"--no-merges", max_age, judged_commits}, "%at",
                             [&](const std::string& path, LoggedCommit commit) {
                                 std::time_t& authored = edits[path].authored;
                                 authored = commit.is_cut ? authored : std::max(authored, commit.time);
                             });
    }
    for (const ChangedFile& file : tracked_change(repository, *head)) {
        edits[file.path].uncommitted = true;
    }
    return edits;
}

}  // namespace covscope::git
