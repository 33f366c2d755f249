#include "git/diff.hpp"

#include <algorithm>
#include <climits>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "sources/language.hpp"

namespace covscope::git {
namespace {

/// Two special file modes in git's output. The first marks a submodule. The second means that the file does not exist
/// on that side of the diff.
constexpr std::string_view gitlink = "160000";
constexpr std::string_view no_file = "000000";

struct FileHunks {
    std::vector<LineRange> added;
    std::vector<RemovedLines> removed;
};

/// Parses one side of a hunk's header, such as `+4,2`. A count of 0 gives an empty range just after the named line.
LineRange hunk_range(std::string_view side) {
    const auto numbers = split(side, "-+,");
    const int first = static_cast<int>(to_integer(numbers[0]).value_or(0));
    const int count = numbers.size() > 1 ? static_cast<int>(to_integer(numbers[1]).value_or(0)) : 1;
    return count > 0 ? LineRange{first, first + count - 1} : LineRange{first + 1, first};
}

/// The hunks of each file in a patch with no context lines. Only the first `+++` line after `diff --git` is a header; a
/// later one is added text.
std::map<std::string, FileHunks> hunks_by_file(std::string_view patch) {
    std::map<std::string, FileHunks> hunks;
    FileHunks* current = nullptr;
    for (const std::string_view line : lines_of(patch)) {
        if (line.starts_with("diff --git ")) {
            current = nullptr;
        } else if (current == nullptr && line.starts_with("+++ ")) {
            // git puts a tab after a file name that contains a space, so cut the name at the tab.
            current = &hunks[unquoted(line.substr(4, line.find('\t') - 4))];
        } else if (current != nullptr && line.starts_with("@@ ")) {
            const auto sides = split(line, " ");
            const LineRange removed = hunk_range(sides[1]);
            const LineRange added = hunk_range(sides[2]);
            if (added.first <= added.last) {
                current->added.push_back(added);
            }
            if (removed.first <= removed.last) {
                current->removed.push_back({removed, added.first});
            }
        }
    }
    return hunks;
}

ChangeKind kind_of(char status, std::string_view old_mode, std::string_view new_mode) {
    if (new_mode == gitlink || (status == 'D' && old_mode == gitlink)) {
        return ChangeKind::submodule;
    }
    switch (status) {
        case 'A':
            return ChangeKind::added;
        case 'D':
            return ChangeKind::deleted;
        case 'R':
            return ChangeKind::renamed;
        default:
            return ChangeKind::modified;
    }
}

/// The files that git treated as binary and did not compare line by line. Such a file is big, contains NUL bytes, or
/// has the attribute `-diff`.
std::set<std::string> binary_files(std::string_view patch) {
    constexpr std::string_view end = " differ";
    constexpr std::string_view between = " and ";
    std::set<std::string> names;
    for (std::string_view line : lines_of(patch)) {
        if (line.starts_with("Binary files ") && line.ends_with(end)) {
            line.remove_suffix(end.size());
            // A file name may itself contain " and ", so record the text after every occurrence.
            for (std::size_t at = 0; (at = line.find(between, at + 1)) != std::string_view::npos;) {
                names.insert(unquoted(line.substr(at + between.size())));
            }
        }
    }
    return names;
}

/// The diff must not depend on the user's git settings. So use `diff-index`, which reads few settings, and override
/// those few with flags.
Strings diff_command(const std::string& commit, const Strings& flags) {
    return followed_by(
        followed_by({"diff-index", "--patch", "--unified=0", "--inter-hunk-context=0", "--no-prefix", "--no-ext-diff",
                     "--no-textconv", "--no-color", "--diff-algorithm=myers", "--indent-heuristic", "--find-renames",
                     "-l20000", "--irreversible-delete", "--ignore-submodules=dirty"},
                    flags),
        {commit, "--"});
}

FileHunks hunks_as_text(const Repository& repository, const std::string& commit, const ChangedFile& file) {
    const Strings command = followed_by(diff_command(commit, {"--text"}), {file.path, file.old_path});
    return hunks_by_file(repository.output(command))[file.path];
}

}  // namespace

TrackedDiff tracked_diff(const Repository& repository, const std::string& commit) {
    const std::string output = repository.output(diff_command(commit, {"--raw", "-z"}));
    const std::size_t records_end = std::min(output.find(std::string_view("\0\0", 2)), output.size());
    const Strings fields = nul_separated(output.substr(0, records_end + 1));
    const std::string_view patch = std::string_view(output).substr(std::min(records_end + 2, output.size()));
    auto hunks = hunks_by_file(patch);
    const std::set<std::string> binaries = binary_files(patch);

    TrackedDiff diff;
    for (std::size_t i = 0; i + 1 < fields.size(); i += 2) {
        const auto record = split(fields[i], ": ");
        ChangedFile file{.kind = kind_of(record[4][0], record[0], record[1]), .old_path = fields[i + 1]};
        i += record[4][0] == 'R' ? 1 : 0;
        file.path = fields[i + 1];
        const auto found = hunks.find(file.path);
        // Skip a file that git lists only because its timestamp changed. Such a file has no hunk.
        if (file.kind == ChangeKind::modified && record[0] == record[1] && found == hunks.end() &&
            !binaries.contains(file.path)) {
            continue;
        }
        if (!one_of(record[0], {gitlink, no_file})) {
            diff.old_files.emplace(file.old_path, record[2]);
        }
        if (binaries.contains(file.path) && sources::language_of(file.path) != nullptr) {
            FileHunks as_text = hunks_as_text(repository, commit, file);
            file.lines = std::move(as_text.added);
            file.removed = std::move(as_text.removed);
        }
        if (file.kind == ChangeKind::added) {
            file.old_path.clear();
        }
        if (found != hunks.end()) {
            file.lines = std::move(found->second.added);
            file.removed = std::move(found->second.removed);
        }
        diff.change.push_back(std::move(file));
    }
    return diff;
}

Tree base_tree(const Repository& repository, const TrackedDiff& diff, const Tree& working_tree) {
    return working_tree.other_revision(mapped(diff.change, &ChangedFile::path),
                                       mapped(diff.old_files, [](const auto& entry) { return entry.first; }),
                                       repository.reader_of(diff.old_files));
}

Change tracked_change(const Repository& repository, const std::string& commit) {
    return tracked_diff(repository, commit).change;
}

Change with_untracked(Change change, const Tree& working_tree) {
    // After `git rm --cached`, git calls a file deleted although it is still on disk. Drop that entry, since the loop
    // below adds the file as untracked.
    std::erase_if(change, [&](const ChangedFile& file) {
        return file.kind == ChangeKind::deleted && working_tree.has(file.path);
    });
    for (const std::string& path : working_tree.untracked()) {
        change.push_back({.path = path, .kind = ChangeKind::untracked, .lines = {{1, INT_MAX}}});
    }
    std::ranges::sort(change, {}, &ChangedFile::path);
    return change;
}

std::string unquoted(std::string_view text) {
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) {
        return std::string(text);
    }
    std::string name;
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        if (text[i] != '\\') {
            name += text[i];
        } else if (is_digit(text[++i])) {
            name += static_cast<char>(std::strtol(std::string(text.substr(i, 3)).c_str(), nullptr, 8));
            i += 2;
        } else {
            const std::size_t letter = std::string_view("abtnvfr").find(text[i]);
            name += letter == std::string_view::npos ? text[i] : static_cast<char>('\a' + letter);
        }
    }
    return name;
}

}  // namespace covscope::git
