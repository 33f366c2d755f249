#include "audit/diffs.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <string_view>
#include <tuple>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "sources/outline.hpp"

namespace covscope::audit {
namespace {

using LineKind = DiffLine::Kind;

constexpr int context_lines = 3;
constexpr std::size_t longest_diff_line = 400;
/// Size limits for the diffs on the HTML page, in approximate bytes: for all diffs together, and for one diff. The two
/// costs estimate the bytes of markup for each line and each file.
constexpr std::size_t room_for_diffs = 1'200'000;
constexpr std::size_t room_for_one_diff = room_for_diffs / 4;
constexpr std::size_t cost_of_a_line = 50;
constexpr std::size_t cost_of_a_file = 600;

LineKind kind_of_line(const coverage::ChangedLine& line) {
    if (!line.is_listed) {
        return LineKind::unmeasured;
    }
    if (!line.result.hit) {
        return LineKind::missed;
    }
    return line.result.branches_hit < line.result.branches ? LineKind::partly_ran : LineKind::ran;
}

/// Whether the file needs per-line coverage but no report says which of its lines ran. `file.changed_lines` is then
/// empty.
bool lacks_all_results(const coverage::FileFacts& file) {
    const bool is_unmeasured =
        file.status == Status::not_measured && file.needs_measuring && !file.is_judged_by_function;
    return is_unmeasured || !file.report_without_hits.empty();
}

/// The kind of each line of the file, by its number.
std::vector<LineKind> line_kinds(const ChangedFile& changed, const coverage::FileFacts& file,
                                 const sources::Outline& outline, int line_count) {
    std::vector<LineKind> kinds(static_cast<std::size_t>(line_count) + 1, LineKind::context);
    const bool lacks_results = lacks_all_results(file);
    for (const LineRange range : changed.lines) {
        for (int number = std::max(range.first, 1); number <= std::min(range.last, line_count); ++number) {
            // If the file could be parsed, its outline says which lines are statements. Otherwise, assume that every
            // line of code is one.
            const bool is_statement =
                outline.unread.empty() ? outline.statement_at(number) > 0 : outline.is_executable(number);
            kinds[static_cast<std::size_t>(number)] = lacks_results && is_statement && outline.is_executable(number)
                                                          ? LineKind::unmeasured
                                                          : LineKind::not_counted;
        }
    }
    for (const coverage::ChangedLine& line : file.changed_lines) {
        if (line.result.number <= line_count) {
            kinds[static_cast<std::size_t>(line.result.number)] = kind_of_line(line);
        }
    }
    return kinds;
}

/// The outermost functions in which lines were added or removed. Each function's line counts include its nested
/// functions.
std::vector<ChangedFunction> changed_functions(const sources::Outline& outline, const std::vector<LineKind>& kinds,
                                               const ChangedFile& changed) {
    std::vector<ChangedFunction> functions;
    int outer_end = 0;
    for (const sources::Function& function : outline.functions) {
        const LineRange lines{function.lines.first, std::min(function.lines.last, static_cast<int>(kinds.size()) - 1)};
        if (lines.last <= outer_end || lines.first > lines.last) {
            continue;
        }
        outer_end = lines.last;
        const auto count = [&](LineKind kind) {
            return static_cast<std::size_t>(
                std::count(kinds.begin() + lines.first, kinds.begin() + lines.last + 1, kind));
        };
        const auto removal = std::ranges::upper_bound(changed.removed, lines.first, {}, &RemovedLines::before);
        if (count(LineKind::context) <= static_cast<std::size_t>(lines.last - lines.first) ||
            (removal != changed.removed.end() && removal->before <= lines.last)) {
            functions.push_back({function.name, lines, count(LineKind::ran) + count(LineKind::partly_ran),
                                 count(LineKind::missed), count(LineKind::unmeasured)});
        }
    }
    return functions;
}

/// For each line number, whether the diff shows that line.
std::vector<bool> shown_lines(const std::vector<LineKind>& kinds, const ChangedFile& changed) {
    std::vector<bool> shown(kinds.size());
    const int line_count = static_cast<int>(kinds.size()) - 1;
    const auto show = [&](int first, int last) {
        for (int number = std::max(first, 1); number <= std::min(last, line_count); ++number) {
            shown[static_cast<std::size_t>(number)] = true;
        }
    };
    for (int number = 1; number <= line_count; ++number) {
        if (kinds[static_cast<std::size_t>(number)] != LineKind::context) {
            show(number - context_lines, number + context_lines);
        }
    }
    for (const RemovedLines& removed : changed.removed) {
        show(removed.before - context_lines, removed.before + context_lines - 1);
    }
    return shown;
}

/// Builds one file's diff, up to a limit on its size.
class DiffBuilder {
public:
    explicit DiffBuilder(std::size_t room) : room_(room) {}

    std::size_t cost() const { return cost_; }

    FileDiff build(const ChangedTrees& trees, const ChangedFile& changed, const coverage::FileFacts& file) {
        const std::string text = trees.now.read(file.path).value_or("");
        const bool needs_old_text = trees.before != nullptr && !changed.removed.empty();
        const std::string old_text = needs_old_text ? trees.before->read(changed.old_path).value_or("") : "";
        const auto lines = lines_of(text);
        const auto old_lines = lines_of(old_text);
        const int line_count = static_cast<int>(lines.size());
        const sources::Outline outline = sources::outline(file.path, text);
        const std::vector<LineKind> kinds = line_kinds(changed, file, outline, line_count);
        const std::vector<bool> shown = shown_lines(kinds, changed);
        auto removed = changed.removed.begin();
        for (int number = 1; number <= line_count + 1; ++number) {
            for (; removed != changed.removed.end() && removed->before <= number; ++removed) {
                add_removed(removed->lines, old_lines);
            }
            if (const auto at = static_cast<std::size_t>(number); number <= line_count && shown[at]) {
                add(kinds[at], number, lines[at - 1]);
            }
        }
        diff_.old_path = changed.old_path == changed.path ? "" : changed.old_path;
        diff_.functions = changed_functions(outline, kinds, changed);
        std::erase_if(diff_.functions,
                      [&](const ChangedFunction& one) { return diff_.is_cut && one.lines.first > last_number_; });
        cost_ += diff_.functions.size() * 2 * cost_of_a_line;
        return std::move(diff_);
    }

private:
    void add_removed(LineRange range, const std::vector<std::string_view>& old_lines) {
        for (int number = range.first; number <= range.last && number <= std::ssize(old_lines); ++number) {
            add(LineKind::removed, 0, old_lines[static_cast<std::size_t>(number) - 1]);
        }
    }

    void add(LineKind kind, int number, std::string_view text) {
        diff_.is_cut = diff_.is_cut || cost_ > room_;
        if (!diff_.is_cut) {
            const bool is_long = text.size() > longest_diff_line;
            diff_.lines.push_back(
                {kind, number, std::string(text.substr(0, longest_diff_line)) + (is_long ? "..." : "")});
            cost_ += cost_of_a_line + diff_.lines.back().text.size();
            last_number_ = std::max(last_number_, number);
        }
    }

    std::size_t room_;
    std::size_t cost_ = cost_of_a_file;
    int last_number_ = 0;
    FileDiff diff_;
};

/// The indexes of the files that are code, in the order in which a reviewer should see them.
std::vector<std::size_t> in_order_of_review(const std::vector<FileRow>& rows) {
    std::vector<std::size_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t i) { return rows[i].status > Status::not_shipped; });
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        const FileRow& row = rows[i];
        const bool is_exempt = row.status == Status::no_code || row.status == Status::not_shipped;
        return std::tuple(is_exempt, row.status != Status::not_measured, row.missed.empty(), row.patch.lines == 0);
    });
    return order;
}

}  // namespace

std::vector<FileDiff> diffs_of(const ChangedTrees& trees, const std::vector<coverage::FileFacts>& files,
                               const std::vector<FileRow>& rows) {
    std::map<std::string_view, const ChangedFile*> changes;
    for (const ChangedFile& changed : trees.change) {
        changes.emplace(changed.path, &changed);
    }
    std::vector<FileDiff> diffs;
    std::size_t used = 0;
    for (const std::size_t i : in_order_of_review(rows)) {
        if (used + cost_of_a_file >= room_for_diffs) {
            break;
        }
        DiffBuilder builder(std::min(room_for_diffs - used, room_for_one_diff));
        diffs.push_back(builder.build(trees, *changes.at(files[i].path), files[i]));
        diffs.back().file = i;
        used += builder.cost();
    }
    return diffs;
}

}  // namespace covscope::audit
