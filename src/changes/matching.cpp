#include "changes/matching.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/parallel.hpp"
#include "changes/pairing.hpp"
#include "changes/statement_tree.hpp"
#include "sources/index.hpp"
#include "sources/language.hpp"

namespace covscope::changes {
namespace {

const std::string& path_before(const ChangedFile& file) {
    return file.old_path.empty() ? file.path : file.old_path;
}

/// The first of the sorted items that ends at the line or after it.
template <typename Item, typename LinesOf>
auto first_reaching(const std::vector<Item>& items, int line, LinesOf lines_of_item) {
    return std::ranges::partition_point(items,
                                        [&](const Item& item) { return std::invoke(lines_of_item, item).last < line; });
}

bool overlaps(const std::vector<LineRange>& ranges, LineRange lines) {
    const auto found = first_reaching(ranges, lines.first, std::identity());
    return found != ranges.end() && found->first <= lines.last;
}

/// Appends a range, merging it with the last one if they touch. Ranges must be added in order of their first lines.
void add_range(std::vector<LineRange>& ranges, LineRange lines) {
    if (!ranges.empty() && lines.first <= ranges.back().last + 1) {
        ranges.back().last = std::max(ranges.back().last, lines.last);
    } else {
        ranges.push_back(lines);
    }
}

/// The kind of content on a line. If a line has several kinds, the one listed last here wins: code beats a block's
/// brace, and new beats old.
enum class LineContent { nothing, old_brace, new_brace, old_code, new_code };

struct LineOwner {
    LineContent kind = LineContent::nothing;
    const StatementNode* statement = nullptr;

    bool is_new() const { return kind == LineContent::new_brace || kind == LineContent::new_code; }
    bool is_old() const { return kind == LineContent::old_brace || kind == LineContent::old_code; }
};

/// Indexed by line number, so index 0 is unused.
std::vector<LineOwner> owners_of_lines(const StatementTree& tree) {
    using enum LineContent;
    std::vector<LineOwner> owners(tree.spans.empty() ? 0 : static_cast<std::size_t>(tree.spans.back().lines.last) + 1);
    for (const StatementSpan& span : tree.spans) {
        const StatementNode& statement = tree.nodes[span.node];
        const LineContent as_brace = statement.is_old() ? old_brace : new_brace;
        const LineContent as_code = statement.is_old() ? old_code : new_code;
        const LineContent kind = span.is_brace ? as_brace : as_code;
        for (int line = span.lines.first; line <= span.lines.last; ++line) {
            LineOwner& owner = owners[static_cast<std::size_t>(line)];
            owner = kind > owner.kind ? LineOwner{kind, &statement} : owner;
        }
    }
    return owners;
}

/// If any line of a statement is new, marks all of its lines as new. This uses the statements of `outline`, which can
/// be larger than those of a `StatementTree`. For example, `outline` treats a whole initialiser as one statement, while
/// the tree splits it into entries.
void widen_to_whole_statements(std::vector<LineOwner>& owners, const sources::Outline& outline) {
    std::unordered_set<int> new_statements;
    for (int line = 1; line < std::ssize(owners); ++line) {
        if (owners[static_cast<std::size_t>(line)].kind == LineContent::new_code && outline.statement_at(line) > 0) {
            new_statements.insert(outline.statement_at(line));
        }
    }
    for (int line = 1; line < std::ssize(owners); ++line) {
        if (new_statements.contains(outline.statement_at(line))) {
            owners[static_cast<std::size_t>(line)].kind = LineContent::new_code;
        }
    }
}

void note_origins(const std::vector<LineOwner>& owners, const Change& change, FileMatch& match) {
    std::unordered_map<std::uint32_t, std::uint32_t> path_by_file;
    const StatementNode* previous = nullptr;
    for (int line = 1; line < std::ssize(owners); ++line) {
        const LineOwner& owner = owners[static_cast<std::size_t>(line)];
        const StatementNode* statement = owner.kind == LineContent::old_code ? owner.statement : nullptr;
        const bool goes_on = std::exchange(previous, statement) == statement;
        if (statement == nullptr) {
            continue;
        }
        if (goes_on && line != statement->head.last + 1) {
            match.old_lines.back().lines.last = line;
            continue;
        }
        const StatementNode& old = *statement->partner;
        const auto [path, is_first] =
            path_by_file.try_emplace(old.file, static_cast<std::uint32_t>(match.old_paths.size()));
        if (is_first) {
            match.old_paths.push_back(path_before(change[old.file]));
        }
        const int shift = old.head.first - statement->head.first;
        const bool is_wrapped_alike = line <= statement->head.last && statement->head.last + shift == old.head.last;
        match.old_lines.push_back({{line, line}, old.head, is_wrapped_alike ? line + shift : 0, path->second});
    }
    match.old_lines.shrink_to_fit();
}

FileMatch match_of(const ChangedFile& file, const StatementTree& tree, const Tree& now, const Change& change) {
    std::vector<LineOwner> owners = owners_of_lines(tree);
    if (std::ranges::any_of(owners, &LineOwner::is_new) && std::ranges::any_of(owners, &LineOwner::is_old)) {
        widen_to_whole_statements(owners, sources::outline_in(now, file.path));
    }
    FileMatch match;
    for (int line = 1; line < std::ssize(owners); ++line) {
        const LineOwner& owner = owners[static_cast<std::size_t>(line)];
        if (owner.is_new()) {
            add_range(match.new_lines, {line, line});
        } else if (owner.is_old() && overlaps(file.lines, {line, line})) {
            ++match.moved_lines;
        }
    }
    for (const StatementSpan& span : tree.spans) {
        const StatementNode& statement = tree.nodes[span.node];
        if (!span.is_brace && statement.is_old() && statement.whole != statement.partner->whole) {
            add_range(match.edited_heads, span.lines);
        }
    }
    note_origins(owners, change, match);
    return match;
}

bool may_have_lost_code(const ChangedFile& file) {
    return sources::language_of(file.path) != nullptr && (file.kind == ChangeKind::deleted || !file.removed.empty());
}

FileVersions read_versions(const Tree& before, const Tree& now, const ChangedFile& file, std::uint32_t number) {
    // Look for the old text even if the file is untracked, since after `git rm --cached` such a file exists at the
    // base.
    const std::optional<std::string> old_text = before.read(path_before(file));
    const std::optional<std::string> text = file.kind == ChangeKind::deleted ? std::nullopt : now.read(file.path);
    const auto read_both = [&](CompareBy comparison) {
        return FileVersions{
            old_text ? statement_tree(path_before(file), *old_text, comparison, number) : StatementTree{},
            text ? statement_tree(file.path, *text, comparison, number) : StatementTree{}};
    };
    FileVersions versions = read_both(CompareBy::tokens);
    return versions.before.is_unclosed || versions.now.is_unclosed ? read_both(CompareBy::lines) : std::move(versions);
}

}  // namespace

bool FileMatch::has_new_code(LineRange lines) const {
    return overlaps(new_lines, lines);
}

bool FileMatch::is_changed(LineRange lines) const {
    return has_new_code(lines) || overlaps(edited_heads, lines);
}

std::optional<Origin> FileMatch::origin_of(int line) const {
    const auto found = first_reaching(old_lines, line, &OldLines::lines);
    if (found == old_lines.end() || found->lines.first > line) {
        return std::nullopt;
    }
    return Origin{old_paths[found->path], found->statement,
                  found->first_line == 0 ? 0 : found->first_line + line - found->lines.first};
}

Matching match_statements(const Tree& before, const Tree& now, const Change& change,
                          const std::function<bool(const std::string& path)>& is_wanted) {
    std::vector<std::uint32_t> chosen;
    for (std::uint32_t i = 0; i < change.size(); ++i) {
        if (change[i].kind != ChangeKind::submodule && (is_wanted(change[i].path) || may_have_lost_code(change[i]))) {
            chosen.push_back(i);
        }
    }
    std::vector<FileVersions> files(chosen.size());
    std::vector<FileMatch> matches(chosen.size());
    const auto finish = [&](std::size_t i) {
        if (!files[i].now.nodes.empty() && is_wanted(change[chosen[i]].path)) {
            matches[i] = match_of(change[chosen[i]], files[i].now, now, change);
        }
    };
    for_each_in_parallel(chosen.size(), [&](std::size_t i) {
        files[i] = read_versions(before, now, change[chosen[i]], chosen[i]);
        // A file with no unpaired statement cannot be part of a move, so finish it and free it now. That keeps memory
        // low when a change reformats many files.
        if (pair_in_place(files[i])) {
            finish(i);
            files[i] = {};
        }
    });
    pair_moves(files);
    for_each_in_parallel(chosen.size(), finish);

    Matching matching;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        if (change[chosen[i]].kind != ChangeKind::deleted && is_wanted(change[chosen[i]].path)) {
            matching.emplace(change[chosen[i]].path, std::move(matches[i]));
        }
    }
    return matching;
}

}  // namespace covscope::changes
