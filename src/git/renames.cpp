#include "git/renames.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "git/history.hpp"

namespace covscope::git {
namespace {

/// Paths are passed to git in batches, since Windows limits a command line to 32,000 characters.
constexpr std::size_t most_paths_in_a_command = 100;

/// `output` comes from `--name-status -z` and lists only renames, newest first. If a path was renamed twice, the newest
/// rename is kept.
void add_renames(const std::string& output, PathHistory& history) {
    const Strings fields = nul_separated(output);
    for (std::size_t i = 0; i + 2 < fields.size(); i += 3) {
        history.new_paths.emplace(fields[i + 1], fields[i + 2]);
    }
}

}  // namespace

PathHistory history_of(const Repository& repository, Strings paths) {
    PathHistory history{.is_complete = !History(repository).is_shallow()};
    if (!repository.commit_of("HEAD")) {
        return history;
    }
    const Strings only_renames{"-z", "--name-status", "--find-renames", "-l20000", "--diff-filter=R"};
    add_renames(repository.ask(followed_by(followed_by({"diff-index"}, only_renames), {"HEAD", "--"})).value_or(""),
                history);
    std::set<std::string> asked(paths.begin(), paths.end());
    while (!paths.empty()) {
        const auto end = paths.begin() + static_cast<std::ptrdiff_t>(std::min(paths.size(), most_paths_in_a_command));
        const Strings some(paths.begin(), end);
        paths.erase(paths.begin(), end);
        Strings command = followed_by({"-c", "log.follow=false", "log", "--format=", "--no-show-signature", "-m",
                                       "--first-parent", "--full-diff"},
                                      only_renames);
        const Strings unknown =
            those_that(some, [&](const std::string& path) { return !history.new_paths.contains(path); });
        append(command, followed_by({"HEAD", "--"}, unknown));
        // The command can fail in a partial clone, which lacks the old file contents that git needs to detect renames.
        const auto log = unknown.empty() ? std::optional<std::string>("") : repository.ask(command);
        history.is_complete = history.is_complete && log;
        add_renames(log.value_or(""), history);
        for (const std::string& path : some) {
            if (const auto next = history.new_paths.find(path);
                next != history.new_paths.end() && asked.insert(next->second).second) {
                paths.push_back(next->second);
            }
        }
    }
    return history;
}

}  // namespace covscope::git
