#include "coverage/freshness.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/md5.hpp"
#include "coverage/function_hits.hpp"

namespace covscope::coverage {
namespace {

/// An empty file counts as one line, as it does for coverage tools.
int line_count(std::string_view text) {
    return line_at(text, text.size()) - (text.ends_with('\n') ? 1 : 0);
}

/// Whether the source line differs from a report's checksum of it. Tools differ in how they treat encodings, byte order
/// marks and CRs. So the first line and non-ASCII lines are never compared, and other lines are hashed both with and
/// without a CR.
bool has_other_checksum(std::string_view line, LineChecksum checksum) {
    const auto is_plain = [](char c) { return c == '\t' || (c >= ' ' && c <= '~'); };
    return checksum.line > 1 && std::ranges::all_of(line, is_plain) && md5_start_of(line) != checksum.md5 &&
           md5_start_of(std::string(line) + "\r") != checksum.md5;
}

/// If the record was made from another version of the file, returns a phrase that says how they disagree, to follow the
/// file's path in a message. Otherwise returns "".
std::string contradiction(const FileRecord& record, std::string_view text, const sources::Outline& outline) {
    if (outline.renumbered) {
        return "";
    }
    // Allow one extra line, since Deno and PHPUnit list the empty line after the final newline.
    if (const int lines = line_count(text); record.lines.last() > lines + 1) {
        return fmt::format("has {}, but a report has its line {}", counted(static_cast<std::size_t>(lines), "line"),
                           record.lines.last());
    }
    const std::vector<std::string_view> lines = lines_of(record.checksums.empty() ? "" : text);
    for (const LineChecksum checksum : record.checksums) {
        const auto index = static_cast<std::size_t>(checksum.line - 1);
        if (index < lines.size() && has_other_checksum(lines[index], checksum)) {
            return fmt::format("differs at line {} from a report's checksum", checksum.line);
        }
    }
    if (const auto misplaced = misplaced_function(record, outline)) {
        return fmt::format("has {} at line {}, but a report has it at line {}", misplaced->function->name,
                           misplaced->function->lines.first, misplaced->line_in_report);
    }
    return "";
}

/// Compares the report's time with the file's last edit. Returns why the report may be stale, or nothing if it is
/// recent enough.
std::optional<Staleness::Kind> age_of(const Scope& scope, const Mention& mention, const std::string& path) {
    using enum Staleness::Kind;
    const std::time_t made = scope.evidence.reports[mention.report].content->time();
    if (made >= scope.modified_at(path)) {
        return std::nullopt;
    }
    const LastEdit edit = scope.last_edit(path);
    if (made < edit.authored) {
        return outdated;
    }
    if (edit.uncommitted) {
        return written_later;
    }
    return made < edit.committed ? std::optional(edit.history_is_cut ? history_is_cut : committed_later) : std::nullopt;
}

/// Whether a result of `age_of` shows that the file was edited after the report. `history_is_cut` does not, since a
/// shallow clone cannot tell whether the file changed.
bool shows_an_edit(std::optional<Staleness::Kind> age) {
    return age && age != Staleness::Kind::history_is_cut;
}

}  // namespace

bool contradicts(const FileRecord& record, std::string_view text, const sources::Outline& outline) {
    return !contradiction(record, text, outline).empty();
}

bool may_predate(const Scope& scope, const Mention& mention, const std::string& path) {
    return age_of(scope, mention, path).has_value();
}

Lines newest_lines_of(const Scope& scope, const std::string& path) {
    const Mentions& mentions = scope.evidence.files[path];
    if (mentions.empty() || mentions.front().report == mentions.back().report) {
        return lines_in(mentions);
    }
    const Mentions newer =
        those_that(mentions, [&](const Mention& one) { return !shows_an_edit(age_of(scope, one, path)); });
    return lines_in(newer.empty() ? mentions : newer);
}

Freshness freshness_of(const Scope& scope, const std::string& path, const Mentions& mentions, std::string_view text,
                       const sources::Outline& outline) {
    using enum Staleness::Kind;
    Freshness freshness;
    Mentions doubtful;
    for (const Mention& mention : mentions) {
        const std::string proof = contradiction(*mention.record, text, outline);
        const std::optional<Staleness::Kind> age = proof.empty() ? age_of(scope, mention, path) : contradicted;
        const bool is_stale = age == contradicted || age == outdated;
        if (is_stale || (age && !freshness.staleness)) {
            freshness.staleness = {*age, scope.evidence.reports[mention.report].row.path, proof};
        }
        if (!is_stale) {
            (shows_an_edit(age) ? doubtful : freshness.current).push_back(mention);
        }
    }
    if (!freshness.current.empty() && !doubtful.empty()) {
        freshness.staleness->is_replaced = true;
    } else {
        append(freshness.current, std::move(doubtful));
    }
    if (freshness.current.empty()) {
        freshness.staleness->is_only_evidence = true;
    }
    return freshness;
}

}  // namespace covscope::coverage
