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
/// "3 of 5", of the file's new lines, or "" if none counts.
std::string patch_text(const FileRow& file);
/// "4-6, 9; not measured: 12". `spell` gives the text of each range.
std::string missed_text(const FileRow& file, const std::function<std::string(LineRange)>& spell = range_text);
/// Whether it is code that must be measured, as against a test, a sample, a deleted file and the like.
bool is_judged_source(const FileRow& file);

/// Findings that differ only in their subject, so that their cause and fix need saying once. It is never empty.
using FindingGroup = std::vector<const Finding*>;
/// In the order of each group's first finding.
std::vector<FindingGroup> grouped(const std::vector<const Finding*>& findings);
std::vector<const Finding*> pointers_to(const Findings& findings);

/// A group as logs and comments give it, where the whole list would bury what is wrong.
struct BriefGroup {
    /// All of a small group, or else the first.
    FindingGroup shown;
    /// The other subjects: "b.cs, c.cs and 74 more".
    std::string also;
};
/// Many causes of one rule in one component are cut short too. Notes on missed lines are left to their table.
std::vector<BriefGroup> brief_groups(const Findings& findings);

}  // namespace covscope::writers
