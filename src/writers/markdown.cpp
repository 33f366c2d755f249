#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "covscope/writers/formats.hpp"
#include "writers/links.hpp"
#include "writers/markdown_text.hpp"
#include "writers/tables.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

/// GitHub discards a step summary that is larger than this.
constexpr std::size_t largest_step_summary = std::size_t{1024} * 1024;
/// GitHub refuses a comment of more than 65,536 characters. This limit is lower, to leave room for lines added by
/// whoever posts the comment.
constexpr std::size_t largest_comment = 60'000;
/// A table shows this many rows. The rest are collapsed, to keep the page short.
constexpr std::size_t most_unfolded_rows = 20;
constexpr std::string_view fold_start = "\n<details><summary>";
constexpr std::string_view fold_end = "\n</details>\n";
constexpr std::string_view cut_notice = "\n**The report is cut here to fit.** The JSON output is complete.\n";

/// Wraps `content` in a collapsed `<details>` element. `title` is not escaped, so it must not contain text from users.
std::string markdown_fold(const std::string& title, const std::string& content) {
    return content.empty() ? "" : fmt::format("{}{}</summary>\n\n{}{}", fold_start, title, content, fold_end);
}

std::string markdown_link(const std::string& label, const std::string& url) {
    return url.empty() ? label : fmt::format("[{}]({})", label, url);
}

std::string markdown_row(const Strings& cells) {
    std::string row = "|";
    for (const std::string& cell : cells) {
        row += " " + replace_all(cell, "|", "\\|") + " |";
    }
    return row + "\n";
}

/// Renders a table whose cells are already Markdown, and so are not escaped again.
std::string markdown_grid(const Table& table) {
    if (table.rows.empty()) {
        return "";
    }
    Strings alignments;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        alignments.emplace_back(is_numeric(table, column) ? "--:" : "---");
    }
    const std::string head = markdown_row(mapped(table.columns, label_of)) + markdown_row(alignments);
    std::string shown;
    std::string folded;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        (i < most_unfolded_rows ? shown : folded) += markdown_row(mapped(table.rows[i], cell_text));
    }
    return (table.title.empty() ? "\n" : "\n### " + markdown_text(table.title) + "\n\n") + head + shown +
           (folded.empty() ? ""
                           : markdown_fold(counted(table.rows.size() - most_unfolded_rows, "more row"), head + folded));
}

std::string markdown_table(Table table) {
    for (std::vector<Table::Cell>& row : table.rows) {
        for (Table::Cell& cell : row) {
            if (auto* text = std::get_if<std::string>(&cell)) {
                *text = markdown_text(*text);
            }
        }
    }
    return markdown_grid(table);
}

/// A link to the finding's lines, or "". Only a finding about a source file gets a link, since git may not track other
/// files, such as reports.
std::string link_to_lines(const Finding& finding, const Result& result) {
    const LineRange lines{finding.where.line, std::max(finding.where.line, finding.last_line)};
    const std::string url =
        lines.first > 0 && finding.where.path == finding.subject.path ? url_of(result, finding.where.path, lines) : "";
    return url.empty()
               ? ""
               : ", " + markdown_link((lines.first == lines.last ? "line " : "lines ") + range_text(lines), url);
}

std::string markdown_group(const BriefGroup& group, const Result& result) {
    const Finding& first = *group.shown.front();
    std::string text;
    for (const Finding* finding : group.shown) {
        text += fmt::format("- **{}:** {} (`{}`{})\n", name_of(first.level), markdown_text(headline(*finding)),
                            info(first.rule).id, link_to_lines(*finding, result));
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

std::string markdown_findings(const Findings& findings, const Result& result) {
    return join(mapped(brief_groups(findings), [&](const BriefGroup& one) { return markdown_group(one, result); }), "");
}

/// Whether the finding is unrelated to the change, so that `check` would give it for any other change too. Always false
/// for an error, since an error decides the verdict and must stay in view.
bool predates_the_change(const Finding& finding, const Result& result) {
    const bool is_of_other_component = finding.subject.kind == Subject::Kind::component && finding.subject.is_untouched;
    const bool is_of_other_manifest =
        finding.rule == Rule::evaluation_incomplete && !has(result.files, finding.where.path, &FileRow::path);
    return result.patch && finding.level != Level::error && (is_of_other_component || is_of_other_manifest);
}

/// A row for each changed source, and a count of the other changed files.
std::string markdown_change(const Result& result) {
    Table table{.title = "Changed sources", .columns = {"file", "status", "new_lines_run", "missed_lines"}};
    for (const FileRow* file : files_by_urgency(result)) {
        if (is_judged_source(*file)) {
            const auto linked = [&](LineRange lines) {
                return markdown_link(range_text(lines), url_of(result, file->path, lines));
            };
            table.rows.push_back({markdown_link(markdown_code(file->path), url_of(result, file->path)),
                                  std::string(name_of(file->status)), patch_text(*file), missed_text(*file, linked)});
        }
    }
    Strings others;
    for (const Status status : all_statuses) {
        const auto count = std::ranges::count(result.files, status, &FileRow::status);
        if (count > 0 && !is_judged_source({.status = status})) {
            others.push_back(fmt::format("{} {}{}", count, replace_all(name_of(status), "-", " "),
                                         status == Status::not_shipped ? " (tests, samples and the like)" : ""));
        }
    }
    return markdown_grid(table) +
           (others.empty() ? ""
                           : fmt::format("\n{} files: {}.\n", table.rows.empty() ? "Changed" : "Other changed",
                                         join(others, ", ")));
}

/// Selects the tables to show. The report on a change has only the tables that a reviewer needs. It includes the table
/// of inputs only if the verdict is neither pass nor fail.
std::vector<Table> markdown_tables(const Result& result) {
    if (!result.patch) {
        return report_tables(result);
    }
    const bool was_judged = result.verdict.failure().value_or(Failure::fail) == Failure::fail;
    return followed_by(followed_by({trend_table(result)}, own_tables(result)),
                       {was_judged ? Table{} : inputs_table(result)});
}

/// Renders the whole report. The most important parts come first, since the end may be cut off to fit a size limit.
std::string whole_markdown(const Result& result) {
    std::string page = fmt::format("## {} {}\n", result.verdict.passed() ? "✅" : "❌", run_title(result));
    Strings lines = mapped(result.summary, markdown_text);
    append(lines, result.base ? Strings{"base: " + markdown_text(base_text(*result.base))} : Strings{});
    for (std::size_t i = 0; i < lines.size(); ++i) {
        page += (i == 0 ? "\n" : i == 1 ? "\n- " : "- ") + lines[i] + "\n";
    }
    Findings own;
    Findings older;
    for (const Finding& finding : result.findings) {
        (predates_the_change(finding, result) ? older : own).push_back(finding);
    }
    if (const std::string findings = markdown_findings(own, result); !findings.empty()) {
        page += "\n### Findings\n\n" + findings;
    }
    if (!result.snippet.empty()) {
        page += fmt::format("\n{0}\n{1}{2}{0}\n", backticks_longer_than_any_in(result.snippet, 3), result.snippet,
                            result.snippet.ends_with('\n') ? "" : "\n");
    }
    page += result.patch ? markdown_change(result) : "";
    for (const Table& table : markdown_tables(result)) {
        page += markdown_table(first_rows(table, result));
    }
    return page + markdown_fold(counted(older.size(), "finding") + " about code that this change leaves alone",
                                markdown_findings(older, result));
}

std::string cut_to_fit(std::string page, std::size_t room) {
    if (page.size() <= room) {
        return page;
    }
    // Cut at a line end. A cut inside a line could leave a code span open, and its content would become markup.
    const std::size_t reserve = cut_notice.size() + fold_end.size();
    const std::size_t line_end = room > reserve ? page.rfind('\n', room - reserve - 1) : page.npos;
    if (line_end == page.npos) {
        return "";
    }
    page.resize(line_end + 1);
    const std::size_t last_fold = page.rfind(fold_start);
    const bool is_in_fold = last_fold != page.npos && page.find(fold_end, last_fold) == page.npos;
    return page.append(is_in_fold ? fold_end : "").append(cut_notice);
}

}  // namespace

std::string step_summary(const Result& result, std::size_t used) {
    return cut_to_fit((used == 0 ? "" : "\n\n") + whole_markdown(result),
                      largest_step_summary - std::min(used, largest_step_summary));
}

std::string markdown(const Result& result) {
    return cut_to_fit(whole_markdown(result), largest_comment);
}

}  // namespace covscope::writers
