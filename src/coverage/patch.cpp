#include "coverage/patch.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace covscope::coverage {
namespace {

/// What counts of each line of one file.
class LineResults {
public:
    explicit LineResults(const MeasuredCode& code) : code_(code), unmeasured_in_(code.outline.statements.size()) {
        for (const LineResult& line : code.lines.within({1, line_count()})) {
            listed_.emplace(std::pair(code.outline.statement_at(line.number), line.number), line);
        }
        for (const sources::Function& function : code.outline.functions) {
            if (code.lacks(function)) {
                set_unmeasured(function.evidence, function);
            }
        }
        for (const ConditionalRegion& region : code.outline.regions) {
            if (!code.lines.empty() && (region.built_on & code.platforms) == 0 && !code.lines.has_any(region.lines)) {
                set_unmeasured_in_function(region.lines);
            }
        }
    }

    int line_count() const { return static_cast<int>(unmeasured_in_.size()) - 1; }

    /// Nothing for a line that does not count.
    std::optional<ChangedLine> at(int number) const {
        const int statement = code_.outline.statement_at(number);
        if (statement == 0) {
            return std::nullopt;
        }
        const auto next = listed_.lower_bound({statement, number});
        if (next != listed_.end() && next->first == std::pair(statement, number)) {
            return ChangedLine{next->second};
        }
        if (statement == sources::Outline::loose_line) {
            return code_.lines.empty() && !code_.outline.unread.empty() ? std::optional(ChangedLine{{number}, false})
                                                                        : std::nullopt;
        }
        if (const sources::Function* function = unmeasured_in_[static_cast<std::size_t>(number)]) {
            return ChangedLine{{number}, false, function->name};
        }
        // Collectors differ in which lines of a statement they list.
        for (const auto near : {next == listed_.begin() ? listed_.end() : std::prev(next), next}) {
            if (near != listed_.end() && near->first.first == statement) {
                return ChangedLine{{number, near->second.hit}};
            }
        }
        return std::nullopt;
    }

private:
    void set_unmeasured(LineRange lines, const sources::Function& function) {
        for (int line = lines.first; line <= std::min(lines.last, line_count()); ++line) {
            const sources::Function*& outermost = unmeasured_in_[static_cast<std::size_t>(line)];
            outermost = outermost != nullptr ? outermost : &function;
        }
    }

    void set_unmeasured_in_function(LineRange lines) {
        const auto holder = std::ranges::find_if(code_.outline.functions, [&](const sources::Function& function) {
            return function.lines.first <= lines.first && lines.last <= function.lines.last;
        });
        if (holder != code_.outline.functions.end()) {
            set_unmeasured(lines, *holder);
        }
    }

    const MeasuredCode& code_;
    /// For each line of unmeasured code, the function that holds it.
    std::vector<const sources::Function*> unmeasured_in_;
    /// By statement and line.
    std::map<std::pair<int, int>, LineResult> listed_;
};

}  // namespace

std::vector<ChangedLine> changed_lines_of(const MeasuredCode& code, const std::vector<LineRange>& changed) {
    const LineResults results(code);
    std::vector<ChangedLine> lines;
    for (std::size_t block = 0; block < changed.size(); ++block) {
        for (int number = changed[block].first; number <= std::min(changed[block].last, results.line_count());
             ++number) {
            if (auto line = results.at(number)) {
                line->block = block;
                lines.push_back(std::move(*line));
            }
        }
    }
    return lines;
}

void add_up_patch(FileFacts& file, const AbsenceTest& is_excused) {
    std::map<std::string_view, bool> excused;
    const ChangedLine* last_missed = nullptr;
    for (const ChangedLine& line : file.changed_lines) {
        if (!line.is_listed && !excused.contains(line.function)) {
            excused[line.function] = is_excused(file, file.is_judged_by_function ? line.function : "");
        }
        if (!line.is_listed && excused[line.function]) {
            continue;
        }
        file.patch.lines += 1;
        file.patch.lines_hit += line.result.hit ? 1 : 0;
        file.patch.branches += line.result.branches;
        file.patch.branches_hit += line.result.branches_hit;
        if (!line.result.hit && last_missed != nullptr && last_missed->block == line.block) {
            file.missed.back().last = line.result.number;
        } else if (!line.result.hit) {
            file.missed.push_back({line.result.number, line.result.number});
        }
        last_missed = line.result.hit ? nullptr : &line;
    }
}

void add_up_patch(const Scope& scope, CoverageFacts& facts, const AbsenceTest& is_excused) {
    for (FileFacts& file : facts.files) {
        if (scope.is_ignored(file.path)) {
            file.report_without_hits.clear();
            continue;
        }
        add_up_patch(file, is_excused);
        facts.patch.lines += file.patch.lines;
        facts.patch.lines_hit += file.patch.lines_hit;
        facts.patch.branches += file.patch.branches;
        facts.patch.branches_hit += file.patch.branches_hit;
    }
}

}  // namespace covscope::coverage
