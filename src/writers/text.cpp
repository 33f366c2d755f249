#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "covscope/writers/formats.hpp"
#include "writers/characters.hpp"
#include "writers/tables.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

/// A column is padded to at most this width, so that one long cell does not push the later columns of every row off the
/// screen.
constexpr std::size_t widest_text_column = 72;

/// The ANSI colour code for each kind of text. All are empty if colour is off.
struct Palette {
    std::string_view title;
    std::string_view faint;
    std::string_view pass;
    std::array<std::string_view, 3> by_level;

    std::string_view of(Level level) const { return by_level[static_cast<std::size_t>(level)]; }
};

std::string painted(std::string_view code, const std::string& text) {
    return code.empty() ? text : fmt::format("\x1b[{}m{}\x1b[0m", code, text);
}

std::vector<std::size_t> column_widths(const std::vector<Strings>& rows) {
    std::vector<std::size_t> widths;
    for (const Strings& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::clamp(display_width(row[i]), widths[i], widest_text_column);
        }
    }
    return widths;
}

/// The heading, then a line for each row.
Strings aligned_lines(const Table& table) {
    std::vector<Strings> rows(1);
    std::ranges::transform(table.columns, std::back_inserter(rows[0]), label_of);
    for (const std::vector<Table::Cell>& cells : table.rows) {
        Strings& row = rows.emplace_back();
        for (const Table::Cell& cell : cells) {
            row.push_back(visible(cell_text(cell)));
        }
    }
    const std::vector<std::size_t> widths = column_widths(rows);
    Strings lines(rows.size());
    for (std::size_t column = 0; column < widths.size(); ++column) {
        const bool numeric = is_numeric(table, column);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::string cell = column < rows[i].size() ? rows[i][column] : "";
            const std::string gap(widths[column] - std::min(widths[column], display_width(cell)), ' ');
            lines[i].append("  ").append(numeric ? gap + cell : cell + gap);
        }
    }
    for (std::string& line : lines) {
        line = without_leading_command(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return lines;
}

std::string table_text(const Table& table, const Palette& palette) {
    if (table.rows.empty()) {
        return "";
    }
    Strings lines = aligned_lines(table);
    lines[0] = painted(palette.faint, lines[0]);
    const std::string title = without_leading_command(visible(table.title));
    return (title.empty() ? "" : painted(palette.title, title) + "\n") + join(lines, "\n") + "\n";
}

std::string group_text(const BriefGroup& group, const Palette& palette) {
    const Finding& first = *group.shown.front();
    const std::string level = painted(palette.of(first.level), fmt::format("{}:", name_of(first.level)));
    const std::string rule = painted(palette.faint, fmt::format("[{}]", info(first.rule).id));
    std::string text;
    for (const Finding* finding : group.shown) {
        text += fmt::format("{} {} {}\n", level, visible(headline(*finding)), rule);
    }
    if (!group.also.empty()) {
        text += fmt::format("  {}  {}\n", painted(palette.title, "also:"), visible(group.also));
    }
    if (!first.cause.empty()) {
        text += fmt::format("  {} {}\n", painted(palette.title, "cause:"), visible(first.cause));
    }
    if (!first.fix.empty()) {
        text += fmt::format("  {}   {}\n", painted(palette.title, "fix:"), visible(first.fix));
    }
    return text;
}

std::string verdict_text(const Result& result, const Palette& palette) {
    const std::string word = verdict_word(result);
    std::string text = painted(result.verdict.passed() ? palette.pass : palette.of(Level::error), word);
    std::string indent = "  ";
    for (const std::string& line : result.summary) {
        text += without_leading_command(indent + visible(line));
        indent.assign(word.size() + 2, ' ');
        text += &line == &result.summary.back() ? "" : "\n";
    }
    return text + "\n";
}

std::string text_in(const Palette& palette, const Result& result) {
    if (is_document(result)) {
        return result.snippet;
    }
    Strings paragraphs;
    for (const BriefGroup& group : brief_groups(result.findings)) {
        paragraphs.push_back(group_text(group, palette));
    }
    for (const Table& table :
         followed_by(followed_by({missed_table(result)}, own_tables(result)), {inputs_table(result)})) {
        paragraphs.push_back(table_text(first_rows(table, result), palette));
    }
    if (result.base) {
        paragraphs.push_back(painted(palette.title, "Base") + "  " + visible(base_text(*result.base)) + "\n");
    }
    paragraphs.push_back(result.snippet.empty() || result.snippet.ends_with('\n') ? result.snippet
                                                                                  : result.snippet + "\n");
    paragraphs.push_back(verdict_text(result, palette));
    std::erase(paragraphs, "");
    return join(paragraphs, "\n");
}

}  // namespace

std::string text(const Result& result) {
    return text_in({}, result);
}

std::string coloured_text(const Result& result) {
    return text_in({.title = "1", .faint = "2", .pass = "1;32", .by_level = {"1;31", "1;33", "1;36"}}, result);
}

}  // namespace covscope::writers
