#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "covscope/model/result.hpp"

// What several formats say in the same words. Nothing here is escaped yet.
namespace covscope::writers {

/// `PASS`, `FAIL` and so on.
std::string verdict_word(const Result& result);
/// "covscope check".
std::string run_name(const Result& result);
/// "covscope check: FAIL".
std::string run_title(const Result& result);
/// A JSON key as people read it, with spaces for underscores.
std::string label_of(std::string_view key);
/// The message, with the location in front unless it holds the path already.
std::string headline(const Finding& finding);
/// The headline, the cause and the fix, a line each.
Strings finding_lines(const Finding& finding);
/// "main (4f2a91c), from --base".
std::string base_text(const Base& base);
/// "4", or "4-6".
std::string range_text(LineRange lines);
/// How many of the file's new lines ran, as in "3 of 5", or "" if no line counts.
std::string patch_text(const FileRow& file);
/// "4-6, 9; not measured: 12". `spell` gives the text of each range.
std::string missed_text(const FileRow& file, const std::function<std::string(LineRange)>& spell = range_text);
/// Whether the file is code that must be measured, and not a test, a sample, a deleted file or the like.
bool is_judged_source(const FileRow& file);

/// Findings that differ only in their subject, so that their cause and fix need saying once. It is never empty.
using FindingGroup = std::vector<const Finding*>;
/// In the order of each group's first finding.
std::vector<FindingGroup> grouped(const std::vector<const Finding*>& findings);
std::vector<const Finding*> pointers_to(const Findings& findings);

/// A group in the short form for logs and comments, where the whole list would hide what is wrong.
struct BriefGroup {
    /// All the findings of a small group, or only the first of a large one.
    FindingGroup shown;
    /// The other subjects: "b.cs, c.cs and 74 more".
    std::string also;
};
/// If one rule has many causes in one component, the later groups are merged too. Notes on missed lines are left out,
/// since they have their own table.
std::vector<BriefGroup> brief_groups(const Findings& findings);

}  // namespace covscope::writers
