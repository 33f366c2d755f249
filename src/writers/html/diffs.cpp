#include <algorithm>
#include <array>
#include <span>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "writers/html/parts.hpp"

namespace covscope::writers {
namespace {

/// Only the first diffs, up to this number, may start expanded. If the change has more diffs than this, those first
/// diffs start expanded only if they have a missed or unmeasured line.
constexpr std::size_t most_unfolded_diffs = 10;

struct LineStyle {
    std::string_view class_name;
    std::string_view label;
};

/// In the order of `DiffLine::Kind`.
constexpr std::array line_styles{LineStyle{"context", ""},
                                 LineStyle{"removed", "−"},
                                 LineStyle{"added", "+"},
                                 LineStyle{"ran", "ran"},
                                 LineStyle{"partly", "partly ran"},
                                 LineStyle{"missed", "missed"},
                                 LineStyle{"unmeasured", "not measured"}};

/// Formats the line counts as labels such as "1 missed" and "2 ran". A count of zero is left out.
std::string html_results(std::size_t ran, std::size_t missed, std::size_t unmeasured) {
    Strings parts;
    for (const auto& [count, kind] : {std::pair(unmeasured, DiffLine::Kind::unmeasured),
                                      std::pair(missed, DiffLine::Kind::missed), std::pair(ran, DiffLine::Kind::ran)}) {
        const LineStyle& style = line_styles.at(static_cast<std::size_t>(kind));
        if (count > 0) {
            parts.push_back(fmt::format(R"(<b class="{}">{} {}</b>)", style.class_name, count, style.label));
        }
    }
    return join(parts, " ");
}

std::string html_functions(const FileDiff& diff) {
    std::string items;
    for (const ChangedFunction& function : diff.functions) {
        items += fmt::format("<li><code>{}</code> {}</li>\n", html_words(function.name),
                             html_results(function.ran, function.missed, function.unmeasured));
    }
    return items.empty() ? "" : "<ul class=\"functions\" aria-label=\"Changed functions\">\n" + items + "</ul>\n";
}

/// The separator row that replaces the lines omitted between two hunks. It names the function that contains the next
/// change.
std::string html_gap(const FileDiff& diff, std::span<const DiffLine> rest) {
    const auto change =
        std::ranges::find_if(rest, [](const DiffLine& one) { return one.kind != DiffLine::Kind::context; });
    const auto next = std::find_if(change, rest.end(), [](const DiffLine& one) { return one.number > 0; });
    const ChangedFunction* function = first_that(diff.functions, [&](const ChangedFunction& one) {
        return next != rest.end() && one.lines.first <= next->number && next->number <= one.lines.last;
    });
    return fmt::format("<p class=\"gap\"><i>⋯</i><b></b>{}</p>\n",
                       function != nullptr ? markup_text(function->name) : "");
}

std::string html_diff_lines(const FileDiff& diff) {
    std::string lines;
    int last_number = 0;
    for (std::size_t i = 0; i < diff.lines.size(); ++i) {
        const DiffLine& line = diff.lines[i];
        lines += line.number > last_number + 1 ? html_gap(diff, std::span(diff.lines).subspan(i)) : "";
        last_number = std::max(last_number, line.number);
        const LineStyle& style = line_styles.at(static_cast<std::size_t>(line.kind));
        lines += fmt::format("<p class=\"{}\"><i>{}</i><b>{}</b>{}</p>\n", style.class_name,
                             line.number > 0 ? std::to_string(line.number) : "", style.label,
                             markup_text(replace_all(line.text, "\t", "    ")));
    }
    return "<div class=\"code\">\n" + lines + "</div>\n";
}

std::string html_diff(const Result& result, std::size_t position) {
    using Kind = DiffLine::Kind;
    const FileDiff& diff = result.diffs[position];
    const FileRow& file = result.files[diff.file];
    const auto count = [&](Kind kind) {
        return static_cast<std::size_t>(std::ranges::count(diff.lines, kind, &DiffLine::kind));
    };
    Strings remarks{file.status == Status::measured ? "" : file.reason,
                    diff.old_path.empty() ? "" : "it was " + diff.old_path,
                    diff.is_cut ? "its diff is too long to show whole, and these counts are of what is shown" : ""};
    std::erase(remarks, "");
    const bool needs_a_look = count(Kind::missed) + count(Kind::unmeasured) > 0;
    const bool is_open = position < most_unfolded_diffs && is_judged_source(file) &&
                         (needs_a_look || result.diffs.size() <= most_unfolded_diffs);
    return fmt::format(
        "<details class=\"diff\"{}><summary><code>{}</code> <span>{} {}</span></summary>\n<div "
        "id=\"{}\">{}{}{}</div></details>\n",
        is_open ? " open" : "", html_words(file.path), html_status(name_of(file.status)),
        html_results(count(Kind::ran) + count(Kind::partly_ran), count(Kind::missed), count(Kind::unmeasured)),
        diff_anchor(position), remarks.empty() ? "" : "<p class=\"hint\">" + html_words(join(remarks, "; ")) + "</p>\n",
        html_functions(diff), html_diff_lines(diff));
}

}  // namespace

std::string diff_anchor(std::size_t position) {
    return fmt::format("diff-{}", position);
}

PageSection diffs_section(const Result& result) {
    if (result.diffs.empty()) {
        return {};
    }
    const auto sources = std::ranges::count_if(result.files, is_judged_source);
    const auto shown = std::ranges::count_if(
        result.diffs, [&](const FileDiff& one) { return is_judged_source(result.files[one.file]); });
    PageSection section{.title = "Changed code", .count = result.diffs.size()};
    section.content = fmt::format(
        "<p class=\"hint\">Missed: no test runs the line. Not measured: no report lists the line, so nobody knows "
        "whether it ran. Partly ran: the line has a branch that no test takes. A line with only a + holds no new "
        "statement that "
        "counts.{}</p>\n",
        shown < sources ? fmt::format(" For {} more, see the table of files.", sources - shown) : "");
    for (std::size_t i = 0; i < result.diffs.size(); ++i) {
        section.content += html_diff(result, i);
    }
    return section;
}

}  // namespace covscope::writers
