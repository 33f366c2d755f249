#include <algorithm>
#include <map>
#include <vector>

#include "gates/scope/parts.hpp"

namespace covscope::gates {
namespace {

/// What counts of each line of one file.
class LineResults {
public:
    LineResults(const MeasuredCode& code, const std::string& path, const Waivers& waivers)
        : code_(code), standings_(code.outline.statements.size()) {
        for (const Lines::Line& line : code.lines.within({1, line_count()})) {
            listed_.emplace(std::pair(code.outline.statement_at(line.number), line.number), line);
        }
        for (const ConditionalRegion& region : code.outline.regions) {
            if (!code.lines.empty() && (region.built_on & code.platforms) == 0 && !code.lines.has_any(region.lines)) {
                set_in_functions(region.lines);
            }
        }
        for (const sources::Function& function : code.outline.functions) {
            if (waivers.covers(path, function.name)) {
                set(function.lines, Standing::waived);
            } else if (code.lacks(function)) {
                set(function.evidence, Standing::unmeasured);
            }
        }
    }

    int line_count() const { return static_cast<int>(standings_.size()) - 1; }

    /// Nothing for a line that does not count.
    std::optional<Lines::Line> at(int number) const {
        const int statement = code_.outline.statement_at(number);
        const Standing standing = standings_[static_cast<std::size_t>(number)];
        if (statement == 0 || standing == Standing::waived) {
            return std::nullopt;
        }
        const auto next = listed_.lower_bound({statement, number});
        if (next != listed_.end() && next->first == std::pair(statement, number)) {
            return next->second;
        }
        if (statement == sources::Outline::loose_line) {
            return code_.lines.empty() && !code_.outline.unread.empty() ? std::optional(Lines::Line{number})
                                                                        : std::nullopt;
        }
        if (standing == Standing::unmeasured) {
            return Lines::Line{number};
        }
        // Collectors differ in which lines of a statement they list.
        for (const auto near : {next == listed_.begin() ? listed_.end() : std::prev(next), next}) {
            if (near != listed_.end() && near->first.first == statement) {
                return Lines::Line{number, near->second.hit};
            }
        }
        return std::nullopt;
    }

private:
    enum class Standing { plain, unmeasured, waived };

    void set(LineRange lines, Standing standing) {
        for (int line = lines.first; line <= std::min(lines.last, line_count()); ++line) {
            Standing& known = standings_[static_cast<std::size_t>(line)];
            known = std::max(known, standing);
        }
    }

    void set_in_functions(LineRange lines) {
        const auto holds_it = [&](const sources::Function& function) {
            return function.lines.first <= lines.first && lines.last <= function.lines.last;
        };
        if (std::ranges::any_of(code_.outline.functions, holds_it)) {
            set(lines, Standing::unmeasured);
        }
    }

    const MeasuredCode& code_;
    std::vector<Standing> standings_;
    /// By statement and line.
    std::map<std::pair<int, int>, Lines::Line> listed_;
};

void count_lines(const LineResults& results, const std::vector<LineRange>& changed, FileRow& row) {
    for (const LineRange range : changed) {
        bool in_missed_run = false;
        for (int number = range.first; number <= std::min(range.last, results.line_count()); ++number) {
            const std::optional<Lines::Line> line = results.at(number);
            if (!line) {
                continue;
            }
            row.patch.lines += 1;
            row.patch.lines_hit += line->hit ? 1 : 0;
            row.patch.branches += line->branches;
            row.patch.branches_hit += line->branches_hit;
            if (!line->hit && in_missed_run) {
                row.missed.back().last = number;
            } else if (!line->hit) {
                row.missed.push_back({number, number});
            }
            in_missed_run = !line->hit;
        }
    }
}

}  // namespace

void count_patch(const Scope& scope, const ChangedFile& file, const Owners& owners, const Judgement& judgement,
                 FileRow& row) {
    const auto is_waived = [&](const Component* owner) { return scope.waivers.covers(*owner); };
    if (scope.waivers.covers(file.path) || (!owners.empty() && std::ranges::all_of(owners, is_waived))) {
        return;
    }
    if (judgement.code) {
        count_lines({*judgement.code, file.path, scope.waivers}, file.lines, row);
    } else if (judgement.status == Status::uncertain) {
        const MeasuredCode unlisted{sources::outline(file.path, scope.index.tree().read(file.path).value_or(""))};
        count_lines({unlisted, file.path, scope.waivers}, file.lines, row);
    }
}

}  // namespace covscope::gates
