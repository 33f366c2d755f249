#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "covscope/model/result.hpp"

// What several formats say in the same words. Nothing here is escaped yet.
namespace covscope::writers {

/// `PASS`, `FAIL` and so on.
std::string verdict_word(const Result& result);
/// A JSON key as people read it, with spaces for underscores.
std::string label_of(std::string_view key);
/// The message, with the location in front unless it holds the path already.
std::string headline(const Finding& finding);
/// "main (4f2a91c), from --base".
std::string base_text(const Base& base);
/// "4-6, 9".
std::string ranges_text(const std::vector<LineRange>& ranges);
std::string cell_text(const Table::Cell& cell);
/// Whether a column holds numbers, and so aligns to the right.
bool is_numeric(const Table& table, std::size_t column);

/// Findings that differ only in their subject, so that their cause and fix need saying once. It is never empty.
using FindingGroup = std::vector<const Finding*>;
/// In the order of each group's first finding.
std::vector<FindingGroup> grouped(const Findings& findings);

/// A row for each input, or for each format when there are too many inputs to read.
Table inputs_table(const Result& result);
/// The changed lines that have no hit.
Table missed_table(const Result& result);

}  // namespace covscope::writers
