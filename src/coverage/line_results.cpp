#include "coverage/line_results.hpp"

#include <algorithm>
#include <iterator>

#include "base/lists.hpp"
#include "coverage/function_hits.hpp"

namespace covscope::coverage {

LineResults::LineResults(const MeasuredCode& code)
    : code_(code),
      unmeasured_in_(code.outline.statements.size()),
      unrun_(lines_of_unrun_functions(mapped(code.mentions, &Mention::record), code.outline)) {
    const Mention* previous = nullptr;
    for (const Mention& mention : code.mentions) {
        if (previous == nullptr || previous->report != mention.report) {
            reports_.emplace_back();
        }
        previous = &mention;
        for (const LineResult& line : mention.record->lines.all()) {
            reports_.back()[{code.outline.statement_at(line.number), line.number}] |= line.hit;
        }
    }
    for (const sources::Function& function : code.outline.functions) {
        if (code.lacks(function)) {
            set_unmeasured(function.evidence, function);
        } else if (code.is_listed_as_uncalled(function)) {
            add_last_statement_of_uncalled(function);
        }
    }
    for (const ConditionalRegion& region : code.outline.regions) {
        if (!code.lines.empty() && (region.built_on & code.platforms) == 0 && !code.lines.has_any(region.lines)) {
            set_unmeasured_in_function(region.lines);
        }
    }
}

std::optional<ChangedLine> LineResults::at(int number) const {
    const bool is_statement = code_.outline.statement_at(number) != sources::Outline::loose_line;
    const std::vector<LineResult> listed = code_.lines.within({number, number});
    if (listed.empty()) {
        const sources::Function* function = unmeasured_in_[static_cast<std::size_t>(number)];
        if (is_statement ? function != nullptr || code_.lines.empty()
                         : code_.lines.empty() && !code_.outline.unread.empty()) {
            return ChangedLine{{number}, false, function != nullptr ? function->name : ""};
        }
    }
    std::optional<bool> hit;
    for (const ReportHits& report : reports_) {
        if (const std::optional<bool> in_report = hit_in(report, number)) {
            hit = hit.value_or(false) || *in_report;
        } else if (!is_statement && !listed.empty() && ran_next_statement(report, number)) {
            hit = true;
        }
    }
    if (!hit) {
        return std::nullopt;
    }
    LineResult result = listed.empty() ? LineResult{number} : listed.front();
    result.hit = *hit && !std::ranges::binary_search(unrun_, number);
    return ChangedLine{result};
}

/// Whether the report has a hit on the line. If the report does not list the line, uses the nearest listed line of the
/// same statement.
std::optional<bool> LineResults::hit_in(const ReportHits& report, int number) const {
    const int statement = code_.outline.statement_at(number);
    const auto next = report.lower_bound({statement, number});
    if (next != report.end() && next->first == std::pair(statement, number)) {
        return next->second;
    }
    for (const auto near : {next == report.begin() ? report.end() : std::prev(next), next}) {
        if (statement != sources::Outline::loose_line && near != report.end() && near->first.first == statement) {
            return near->second;
        }
    }
    return std::nullopt;
}

/// Whether the first statement after this line ran. This stands in for a hit on a line that only some coverage tools
/// list, such as a function's signature, an `else` or a label.
bool LineResults::ran_next_statement(const ReportHits& report, int number) const {
    while (number < std::ssize(unmeasured_in_) && code_.outline.statement_at(number) <= 0) {
        ++number;
    }
    return number < std::ssize(unmeasured_in_) && hit_in(report, number).value_or(false);
}

void LineResults::add_last_statement_of_uncalled(const sources::Function& function) {
    int line = function.lines.last;
    while (line > function.evidence.first && code_.outline.statement_at(line) <= 0) {
        --line;
    }
    if (!reports_.empty() && !code_.lines.has_any({line, function.lines.last})) {
        reports_.front().try_emplace({code_.outline.statement_at(line), line}, false);
    }
}

void LineResults::set_unmeasured(LineRange lines, const sources::Function& function) {
    for (int line = lines.first; line <= lines.last && line < std::ssize(unmeasured_in_); ++line) {
        const sources::Function*& outermost = unmeasured_in_[static_cast<std::size_t>(line)];
        outermost = outermost != nullptr ? outermost : &function;
    }
}

void LineResults::set_unmeasured_in_function(LineRange lines) {
    const auto* holder = first_that(code_.outline.functions, [&](const sources::Function& function) {
        return function.lines.first <= lines.first && lines.last <= function.lines.last;
    });
    if (holder != nullptr) {
        set_unmeasured(lines, *holder);
    }
}

}  // namespace covscope::coverage
