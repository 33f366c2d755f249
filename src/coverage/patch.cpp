#include "coverage/patch.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "coverage/line_results.hpp"

namespace covscope::coverage {
namespace {

/// One line of a statement that the change added or edited.
struct NewLine {
    int number = 0;
    /// The range of changed lines that contains this line, or null.
    const LineRange* hunk = nullptr;
};

std::vector<NewLine> new_lines_of(const sources::Outline& outline, const std::vector<LineRange>& changed,
                                  const changes::FileMatch* match) {
    std::vector<NewLine> lines;
    auto hunk = changed.begin();
    for (const LineRange range : match != nullptr ? match->new_lines : changed) {
        for (int number = range.first; number <= range.last && number < std::ssize(outline.statements); ++number) {
            hunk = std::find_if(hunk, changed.end(), [&](LineRange one) { return one.last >= number; });
            if (outline.is_executable(number)) {
                const bool is_changed = hunk != changed.end() && hunk->first <= number;
                lines.push_back({number, is_changed ? &*hunk : nullptr});
            }
        }
    }
    return lines;
}

/// Numbers the blocks of new lines. Lines share a block if they are in one hunk and have no old statement between them.
class BlockCounter {
public:
    BlockCounter(const sources::Outline& outline, const changes::FileMatch* match) : outline_(outline), match_(match) {}

    std::size_t block_of(const NewLine& line) {
        bool is_apart = line.hunk != last_.hunk || line.hunk == nullptr;
        for (int number = last_.number + 1; match_ != nullptr && !is_apart && number < line.number; ++number) {
            is_apart = outline_.statement_at(number) > 0 && !match_->has_new_code({number, number});
        }
        last_ = line;
        return block_ += is_apart ? 1 : 0;
    }

private:
    const sources::Outline& outline_;
    const changes::FileMatch* match_;
    NewLine last_;
    std::size_t block_ = 0;
};

}  // namespace

std::vector<ChangedLine> changed_lines_of(const MeasuredCode& code, const std::vector<LineRange>& changed,
                                          const changes::FileMatch* match) {
    const std::vector<NewLine> new_lines = new_lines_of(code.outline, changed, match);
    if (new_lines.empty()) {
        return {};
    }
    std::set<int> counted_statements{sources::Outline::loose_line};
    for (const NewLine& line : new_lines) {
        if (line.hunk != nullptr) {
            counted_statements.insert(code.outline.statement_at(line.number));
        }
    }
    const LineResults results(code);
    BlockCounter blocks(code.outline, match);
    std::vector<ChangedLine> lines;
    // A new statement may include unchanged lines. This map sums the branch counts of those lines by statement. The
    // last loop adds each sum to the statement's first line in `lines`.
    std::map<int, LineResult> other_branches;
    for (const NewLine& line : new_lines) {
        const int statement = code.outline.statement_at(line.number);
        std::optional<ChangedLine> result = results.at(line.number);
        if (result && (line.hunk != nullptr || counted_statements.insert(statement).second)) {
            result->block = blocks.block_of(line);
            lines.push_back(std::move(*result));
        } else if (result && statement > 0) {
            other_branches[statement].branches += result->result.branches;
            other_branches[statement].branches_hit += result->result.branches_hit;
        }
    }
    for (ChangedLine& line : lines) {
        if (const auto others = other_branches.extract(code.outline.statement_at(line.result.number))) {
            line.result.branches += others.mapped().branches;
            line.result.branches_hit += others.mapped().branches_hit;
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
        if (!line.result.hit && last_missed != nullptr && last_missed->block == line.block &&
            last_missed->is_listed == line.is_listed) {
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
        facts.moved_lines += file.moved_lines;
        facts.patch.lines += file.patch.lines;
        facts.patch.lines_hit += file.patch.lines_hit;
        facts.patch.branches += file.patch.branches;
        facts.patch.branches_hit += file.patch.branches_hit;
    }
}

}  // namespace covscope::coverage
