#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "covscope/model/result.hpp"

// Phrases that several output formats share. No text here is escaped yet.
namespace covscope::writers {

/// The verdict in capitals, such as `PASS` or `FAIL`.
std::string verdict_word(const Result& result);
/// The program's name and the command, such as "covscope check".
std::string run_name(const Result& result);
/// The run's name and its verdict, such as "covscope check: FAIL".
std::string run_title(const Result& result);
/// A JSON key as people read it, with spaces for underscores.
std::string label_of(std::string_view key);
/// The finding's message, prefixed with its location unless the message already contains the path.
std::string headline(const Finding& finding);
/// The headline, the cause and the fix, a line each.
Strings finding_lines(const Finding& finding);
/// Describes the base revision and how it was chosen, as in "main (4f2a91c), from --base".
std::string base_text(const Base& base);
/// Formats a range of lines, as in "4" or "4-6".
std::string range_text(LineRange lines);
/// How many of the file's new lines ran, as in "3 of 5", or "" if no line counts.
std::string patch_text(const FileRow& file);
/// Lists the file's changed lines that have no hit, as in "4-6, 9; not measured: 12". `spell` formats each range.
std::string missed_text(const FileRow& file, const std::function<std::string(LineRange)>& spell = range_text);
/// Whether the file is code that must be measured, and not a test, a sample, a deleted file or the like.
bool is_judged_source(const FileRow& file);

/// Findings that differ only in their subject, so that their cause and fix are printed once. A group is never empty.
using FindingGroup = std::vector<const Finding*>;
/// Groups the findings that have the same level, rule, component, cause and fix. The groups are ordered by their first
/// finding.
std::vector<FindingGroup> grouped(const std::vector<const Finding*>& findings);
std::vector<const Finding*> pointers_to(const Findings& findings);

/// A shortened FindingGroup for logs and pull request comments, where a long list of findings would bury the problem.
struct BriefGroup {
    /// All the findings of a small group, or only the first of a large one.
    FindingGroup shown;
    /// Names the subjects of the findings that are not shown, as in "b.cs, c.cs and 74 more".
    std::string also;
};
/// Groups the findings, and shortens each group. If one rule has more than three groups in one component, the third and
/// later groups are merged into one. Notes on missed lines are left out, since they have their own table.
std::vector<BriefGroup> brief_groups(const Findings& findings);

}  // namespace covscope::writers
