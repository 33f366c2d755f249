#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "covscope/writers/formats.hpp"
#include "writers/characters.hpp"
#include "writers/tables.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

/// GitHub drops a larger step summary whole.
constexpr std::size_t largest_step_summary = std::size_t{1024} * 1024;
/// A longer table starts folded, to keep the page short.
constexpr std::size_t most_unfolded_rows = 20;
constexpr std::string_view cut_notice =
    "\n**The report is cut here to fit.** The JSON and HTML outputs are complete.\n";

std::string backticks_longer_than_any_in(std::string_view text, std::size_t least) {
    std::size_t run = 0;
    for (const char c : text) {
        run = c == '`' ? run + 1 : 0;
        least = std::max(least, run + 1);
    }
    std::string backticks(least, '`');
    return backticks;
}

std::string code_span(std::string_view text) {
    return fmt::format("{0}{1}{2}{1}{0}", backticks_longer_than_any_in(text, 1), contains(text, "`") ? " " : "", text);
}

/// Whether no renderer makes anything of the word. GitHub links even `GH-12`.
bool is_prose_word(std::string_view word) {
    const auto is_harmless = [](char c) { return c != '_' && (is_word(c) || contains("-'(),;%", {&c, 1})); };
    const auto is_decimal = [](char c) { return is_digit(c) || contains(".%()", {&c, 1}); };
    return !word.starts_with('-') && !contains(lower(word), "gh-") &&
           (std::ranges::all_of(word, is_harmless) || std::ranges::all_of(word, is_decimal));
}

/// Backslashes do not stop mentions, issue references or links to addresses, but a code span does. So each word
/// that is not plainly prose goes into one, which suits paths and patterns anyway.
std::string markdown_words(std::string_view line) {
    Strings parts;
    Strings code;
    for (const std::string_view word : split(line, " ")) {
        const bool has_stop = word.size() > 1 && contains(".,:;", word.substr(word.size() - 1));
        const std::string_view stem = word.substr(0, word.size() - (has_stop ? 1 : 0));
        const bool is_prose = is_prose_word(stem);
        if (!is_prose) {
            code.emplace_back(stem);
        }
        if (!code.empty() && (is_prose || has_stop)) {
            parts.push_back(code_span(join(code, " ")) + std::string(is_prose ? "" : word.substr(stem.size())));
            code.clear();
        }
        if (is_prose) {
            parts.emplace_back(word);
        }
    }
    if (!code.empty()) {
        parts.push_back(code_span(join(code, " ")));
    }
    return join(parts, " ");
}

/// Advice may quote a command or a setting in backticks, which then stays whole.
std::string markdown_text(std::string_view text) {
    const std::string line = visible(text) + " ";
    const std::size_t open = std::min(line.find(" `"), line.size() - 1);
    const std::size_t close = line.find("` ", open + 2);
    const std::string quoted = close == std::string::npos ? "" : line.substr(open + 2, close - open - 2);
    if (!contains(quoted, " ")) {
        return markdown_words(line);
    }
    return std::string(trim(markdown_words(line.substr(0, open)) + " " + code_span(quoted) + " " +
                            markdown_words(line.substr(close + 1))));
}

std::string markdown_row(const Strings& cells) {
    std::string row = "|";
    for (const std::string& cell : cells) {
        row += " " + replace_all(cell, "|", "\\|") + " |";
    }
    return row + "\n";
}

std::string markdown_table(const Table& table) {
    if (table.rows.empty()) {
        return "";
    }
    Strings labels;
    Strings alignments;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        labels.push_back(label_of(table.columns[column]));
        alignments.emplace_back(is_numeric(table, column) ? "--:" : "---");
    }
    std::string rows = markdown_row(labels) + markdown_row(alignments);
    for (const std::vector<Table::Cell>& row : table.rows) {
        Strings cells;
        for (const Table::Cell& cell : row) {
            cells.push_back(markdown_text(cell_text(cell)));
        }
        rows += markdown_row(cells);
    }
    if (table.rows.size() > most_unfolded_rows) {
        rows = fmt::format("<details><summary>{} rows</summary>\n\n{}\n</details>\n", table.rows.size(), rows);
    }
    return (table.title.empty() ? "\n" : "\n### " + markdown_text(table.title) + "\n\n") + rows;
}

std::string markdown_group(const BriefGroup& group) {
    const Finding& first = *group.shown.front();
    std::string text;
    for (const Finding* finding : group.shown) {
        text += fmt::format("- **{}:** {} (`{}`)\n", name_of(first.level), markdown_text(headline(*finding)),
                            info(first.rule).id);
    }
    if (!group.also.empty()) {
        text += fmt::format("  - **also:** {}\n", markdown_text(group.also));
    }
    const std::string scope = group.shown.size() == 1 ? "" : fmt::format(" for these {}", group.shown.size());
    if (!first.cause.empty()) {
        text += fmt::format("  - **cause{}:** {}\n", scope, markdown_text(first.cause));
    }
    if (!first.fix.empty()) {
        text += fmt::format("  - **fix{}:** {}\n", scope, markdown_text(first.fix));
    }
    return text;
}

/// What matters most comes first, so that a cut loses least.
std::string whole_markdown(const Result& result) {
    std::string page = fmt::format("## {} {}\n", result.verdict.passed() ? "✅" : "❌", run_title(result));
    for (const std::string& line : result.summary) {
        page += "\n" + markdown_text(line) + "\n";
    }
    if (result.base) {
        page += "\nBase: " + markdown_text(base_text(*result.base)) + "\n";
    }
    const std::vector<BriefGroup> groups = brief_groups(result.findings);
    page += groups.empty() ? "" : "\n### Findings\n\n";
    for (const BriefGroup& group : groups) {
        page += markdown_group(group);
    }
    if (!result.snippet.empty()) {
        page += fmt::format("\n{0}\n{1}{2}{0}\n", backticks_longer_than_any_in(result.snippet, 3), result.snippet,
                            result.snippet.ends_with('\n') ? "" : "\n");
    }
    for (const Table& table : followed_by({missed_table(result)}, report_tables(result))) {
        page += markdown_table(first_rows(table, result));
    }
    return page;
}

}  // namespace

std::string step_summary(const Result& result, std::size_t used) {
    const std::size_t room = largest_step_summary - std::min(used, largest_step_summary);
    std::string page = (used == 0 ? "" : "\n\n") + whole_markdown(result);
    if (page.size() <= room) {
        return page;
    }
    // A cut inside a line could leave a code span open, and its content would be markup.
    const std::size_t line_end = room > cut_notice.size() ? page.rfind('\n', room - cut_notice.size() - 1) : page.npos;
    if (line_end == page.npos) {
        return "";
    }
    return page.substr(0, line_end + 1).append(cut_notice);
}

std::string markdown(const Result& result) {
    return step_summary(result, 0);
}

}  // namespace covscope::writers
