#include "coverage/function_hits.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "base/lists.hpp"

namespace covscope::coverage {
namespace {

/// Identifies a function by its first line and, for a lambda, its id on that line. Apart from lambdas, functions that
/// share a line count as one function, since they are instantiations of one template or accessors of one property.
using FunctionKey = std::pair<int, std::uint32_t>;

FunctionKey key_of(const FunctionRecord& function) {
    return {function.first, function.kind == FunctionKind::lambda ? function.name : 0};
}

std::set<FunctionKey> functions_that_ran(const std::vector<const FileRecord*>& records) {
    std::set<FunctionKey> ran;
    for (const FileRecord* record : records) {
        for (const FunctionRecord& function : record->functions) {
            if (function.ran) {
                ran.insert(key_of(function));
            }
        }
    }
    return ran;
}

/// Defining a function can mark lines of its body as hit, even if the function is never called. Returns those lines. If
/// there are none, the returned range has first > last.
LineRange shared_body_lines(const FunctionRecord& function, const sources::Outline& outline) {
    const LineRange none{1, 0};
    const int first = function.first;
    const int last = function.last;
    if (function.kind != FunctionKind::lambda && !outline.lists_heads_on_load) {
        return none;
    }
    const bool starts_inline = std::ranges::binary_search(outline.inline_bodies, first);
    if (!function.spans_statements || function.kind != FunctionKind::lambda) {
        return starts_inline ? LineRange{first, first} : none;
    }
    // A .NET collector may give a statement's hit to all of its lines, including the bodies of its lambdas. If the
    // lambda's body is a block, leave out the lines of the braces, which belong to the enclosing statement.
    return starts_inline || first == last ? LineRange{first, last} : LineRange{first + 1, last - 1};
}

std::uint32_t simple_name_hash(const sources::Function& function) {
    return function_name_hash(std::string_view(function.name).substr(function.name.find_last_of(".:") + 1));
}

/// The line ranges of the bodies of functions that were never called. They are needed because Bun, and Node with a
/// source map, may wrongly report these lines as hit.
///
/// Bun's reports have no function records, so with Bun a function counts as uncalled if its first line has no hit. This
/// is reliable only for named outermost functions, whose first line no other code shares.
std::vector<LineRange> bodies_of_uncalled(const FileRecord& record, const std::set<FunctionKey>& ran,
                                          const sources::Outline& outline) {
    std::set<FunctionKey> uncalled;
    for (const FunctionRecord& function : record.functions) {
        if (function.kind == FunctionKind::named && !ran.contains(key_of(function))) {
            uncalled.emplace(function.first, function.name);
        }
    }
    std::vector<LineRange> bodies;
    int outer_end = 0;
    for (const sources::Function& function : outline.functions) {
        const auto [first, last] = function.lines;
        const bool is_named_and_outermost = last > outer_end && !function.name.ends_with('>');
        outer_end = std::max(outer_end, last);
        const bool is_uncalled =
            record.functions.empty()
                ? is_named_and_outermost && has(record.lines.within({first, first}), false, &LineResult::hit)
                : uncalled.contains({first, simple_name_hash(function)});
        // Leave out the last line, which may also hold code of the enclosing statement.
        if (is_uncalled && function.evidence.first < last) {
            bodies.push_back({function.evidence.first, last - 1});
        }
    }
    return bodies;
}

/// The `shared_body_lines` of the functions that never ran, sorted, and joined where they overlap.
std::vector<LineRange> unrun_bodies(const FileRecord& record, const std::set<FunctionKey>& ran,
                                    const sources::Outline& outline) {
    std::vector<LineRange> bodies =
        outline.lists_heads_on_load ? bodies_of_uncalled(record, ran, outline) : std::vector<LineRange>{};
    for (const FunctionRecord& function : record.functions) {
        const LineRange lines = ran.contains(key_of(function)) ? LineRange{1, 0} : shared_body_lines(function, outline);
        if (lines.first <= lines.last) {
            bodies.push_back(lines);
        }
    }
    std::ranges::sort(bodies, {}, &LineRange::first);
    std::vector<LineRange> joined;
    for (const LineRange lines : bodies) {
        if (!joined.empty() && lines.first <= joined.back().last) {
            joined.back().last = std::max(joined.back().last, lines.last);
        } else {
            joined.push_back(lines);
        }
    }
    return joined;
}

/// A function of the file, and the range of lines that a coverage tool may give as its position.
struct FunctionPlace {
    const sources::Function* function = nullptr;
    LineRange lines;
};

/// Indexes the file's functions by the hash of their unqualified names. A coverage tool may give a function's position
/// as its attributes, its name or its first statement, so each function's range starts right after the previous
/// function.
std::map<std::uint32_t, std::vector<FunctionPlace>> places_by_name(const sources::Outline& outline) {
    std::vector<int> ends = mapped(outline.functions, [](const sources::Function& one) { return one.lines.last; });
    ends.push_back(0);
    std::ranges::sort(ends);
    std::map<std::uint32_t, std::vector<FunctionPlace>> places;
    for (const sources::Function& function : outline.functions) {
        const int previous_end = *std::prev(std::ranges::lower_bound(ends, std::max(function.lines.first, 1)));
        // coverlet's lcov output lists a function one line before its start, so include that line.
        places[simple_name_hash(function)].push_back(
            {&function, {std::min(previous_end + 1, function.lines.first - 1), function.lines.last}});
    }
    return places;
}

bool is_surely_listed(const sources::Function& function) {
    return function.built_on == everywhere && !function.on_demand && !function.excluded && !function.compiler_generated;
}

/// Facts used to confirm that a report lists a function at the wrong line, since comparing names alone can mislead.
struct PlaceSigns {
    /// The lines at which the report lists an anonymous function, such as a lambda.
    std::set<int> nameless;
    /// The lines of the file's outermost functions, in order.
    std::vector<LineRange> outermost;

    bool is_in_a_function(int line) const {
        const auto found = std::ranges::lower_bound(outermost, line, {}, &LineRange::last);
        return found != outermost.end() && found->first <= line;
    }
};

/// Finds a function that a report lists at the wrong line. Both lists are for one function name: `places` says where
/// the file defines it, and `listed` (sorted) says where the report has it. covscope's parser omits empty functions and
/// may misname a lambda, so a mismatch counts only if `signs` confirms it.
std::optional<MisplacedFunction> misplaced_among(const std::vector<FunctionPlace>& places,
                                                 const std::vector<int>& listed, const PlaceSigns& signs) {
    std::vector<bool> is_placed(listed.size());
    const sources::Function* missing = nullptr;
    for (const FunctionPlace& place : places) {
        const auto first = std::ranges::lower_bound(listed, place.lines.first) - listed.begin();
        const auto end = std::ranges::upper_bound(listed, place.lines.last) - listed.begin();
        std::fill(is_placed.begin() + first, is_placed.begin() + end, true);
        if (missing == nullptr && first == end && is_surely_listed(*place.function) &&
            !signs.nameless.contains(place.function->lines.first)) {
            missing = place.function;
        }
    }
    for (std::size_t i = 0; i < listed.size() && missing != nullptr; ++i) {
        if (!is_placed[i] && signs.is_in_a_function(listed[i])) {
            return MisplacedFunction{missing, listed[i]};
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<int> lines_of_unrun_functions(const std::vector<const FileRecord*>& records,
                                          const sources::Outline& outline) {
    const std::set<FunctionKey> ran = functions_that_ran(records);
    // For each line in the body of a function that never ran: the number of records that still show a hit on it.
    std::map<int, std::ptrdiff_t> doubted;
    for (const FileRecord* record : records) {
        for (const LineRange body : unrun_bodies(*record, ran, outline)) {
            for (const Lines::Line& line : record->lines.within(body)) {
                doubted[line.number] += line.hit ? 1 : 0;
            }
        }
    }
    std::vector<int> lines;
    for (const auto& [number, count] : doubted) {
        const auto hits_it = [line = number](const FileRecord* record) {
            return std::ranges::any_of(record->lines.within({line, line}), &Lines::Line::hit);
        };
        if (count > 0 && count == std::ranges::count_if(records, hits_it)) {
            lines.push_back(number);
        }
    }
    return lines;
}

std::optional<MisplacedFunction> misplaced_function(const FileRecord& record, const sources::Outline& outline) {
    if (record.functions.empty() || outline.renumbered) {
        return std::nullopt;
    }
    PlaceSigns signs;
    for (const sources::Function& function : outline.functions) {
        if (signs.outermost.empty() || function.lines.last > signs.outermost.back().last) {
            signs.outermost.push_back(function.lines);
        }
    }
    std::map<std::uint32_t, std::vector<int>> listed;
    for (const FunctionRecord& function : record.functions) {
        if (function.kind == FunctionKind::named) {
            listed[function.name].push_back(function.first);
        } else {
            signs.nameless.insert(function.first);
        }
    }
    std::optional<MisplacedFunction> first;
    for (const auto& [name, places] : places_by_name(outline)) {
        sort_unique(listed[name]);
        const std::optional<MisplacedFunction> found = misplaced_among(places, listed[name], signs);
        if (found && (!first || found->function < first->function)) {
            first = found;
        }
    }
    return first;
}

}  // namespace covscope::coverage
