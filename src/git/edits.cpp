#include "git/edits.hpp"

#include "git/diff.hpp"
#include "git/history.hpp"

namespace covscope::git {

std::map<std::string, LastEdit> edits_since(const Repository& repository, std::time_t since) {
    std::map<std::string, LastEdit> edits;
    const auto head = repository.commit_of("HEAD");
    if (!head) {
        return edits;
    }
    // No path starts with a slash. A merge lists no files, as it is not where they were written.
    const std::string log =
        repository.output({"-c", "log.showRoot=true", "-c", "log.showSignature=false", "log", "-z", "--name-only",
                           "--no-renames", "--format=/%at %P", "--max-age=" + std::to_string(since), *head, "--"});
    const bool is_shallow = !log.empty() && History(repository).is_shallow();
    LastEdit commit;
    bool follows_commit = false;
    for (const std::string& field : nul_separated(log)) {
        if (field.starts_with('/')) {
            const auto words = split(field, "/ ");
            commit = {words.empty() ? 0 : to_integer(words[0]).value_or(0), is_shallow && words.size() < 2};
        } else {
            edits.emplace(field.substr(follows_commit && field.starts_with('\n') ? 1 : 0), commit);
        }
        follows_commit = field.starts_with('/');
    }
    for (const ChangedFile& file : tracked_change(repository, *head)) {
        edits[file.path].uncommitted = true;
    }
    return edits;
}

}  // namespace covscope::git
