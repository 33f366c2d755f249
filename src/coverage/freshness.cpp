#include "coverage/freshness.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/md5.hpp"

namespace covscope::coverage {
namespace {

/// Tools give an empty file a line 1.
int line_count(std::string_view text) {
    return line_at(text, text.size()) - (text.ends_with('\n') ? 1 : 0);
}

/// Tools differ in how they decode other characters, and in whether they keep a byte order mark and a CR.
bool has_other_checksum(std::string_view line, LineChecksum checksum) {
    const auto is_plain = [](char c) { return c == '\t' || (c >= ' ' && c <= '~'); };
    return checksum.line > 1 && std::ranges::all_of(line, is_plain) && md5_start_of(line) != checksum.md5 &&
           md5_start_of(std::string(line) + "\r") != checksum.md5;
}

/// What in the record shows that it is of another text, or "". It reads on after the path.
std::string contradiction(const FileRecord& record, std::string_view text, const sources::Outline& outline) {
    if (outline.renumbered) {
        return "";
    }
    if (const int lines = line_count(text); record.lines.last() > lines) {
        return fmt::format("has {}, but a report has its line {}", counted(static_cast<std::size_t>(lines), "line"),
                           record.lines.last());
    }
    const std::vector<std::string_view> lines = lines_of(record.checksums.empty() ? "" : text);
    for (const LineChecksum checksum : record.checksums) {
        const auto index = static_cast<std::size_t>(checksum.line - 1);
        if (index < lines.size() && has_other_checksum(lines[index], checksum)) {
            return fmt::format("has another line {} than a report's checksum shows", checksum.line);
        }
    }
    return "";
}

enum class Age { current, doubtful, outdated };

Age age_of(const Scope& scope, const Mention& mention, const std::string& path) {
    const std::time_t made = scope.evidence.reports[mention.report].content->time();
    if (made >= scope.modified_at(path)) {
        return Age::current;
    }
    const LastEdit edit = scope.last_edit(path);
    if (made < edit.authored) {
        return edit.history_is_cut ? Age::doubtful : Age::outdated;
    }
    return edit.uncommitted ? Age::doubtful : Age::current;
}

}  // namespace

bool contradicts(const FileRecord& record, std::string_view text, const sources::Outline& outline) {
    return !contradiction(record, text, outline).empty();
}

bool may_predate(const Scope& scope, const Mention& mention, const std::string& path) {
    return age_of(scope, mention, path) != Age::current;
}

Freshness freshness_of(const Scope& scope, const std::string& path, const Mentions& mentions, std::string_view text,
                       const sources::Outline& outline) {
    Freshness freshness;
    for (const Mention& mention : mentions) {
        const std::string& report = scope.evidence.reports[mention.report].row.path;
        const std::string proof = contradiction(*mention.record, text, outline);
        const Age age = proof.empty() ? age_of(scope, mention, path) : Age::outdated;
        if (age == Age::outdated) {
            freshness.staleness = {proof.empty() ? Staleness::Kind::outdated : Staleness::Kind::contradicted, report,
                                   proof};
            continue;
        }
        freshness.current.push_back(mention);
        if (age == Age::doubtful && !freshness.staleness) {
            freshness.staleness = {
                scope.last_edit(path).uncommitted ? Staleness::Kind::written_later : Staleness::Kind::history_is_cut,
                report};
        }
    }
    if (freshness.current.empty()) {
        freshness.staleness->is_only_evidence = true;
    }
    return freshness;
}

}  // namespace covscope::coverage
