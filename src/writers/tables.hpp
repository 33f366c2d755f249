#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "covscope/model/result.hpp"

// The parts of a result that formats for people show as tables. Nothing here is escaped yet.
namespace covscope::writers {

std::string cell_text(const Table::Cell& cell);
/// Whether a column holds numbers, and so aligns to the right.
bool is_numeric(const Table& table, std::size_t column);

/// A row for each input, or for each format when there are too many inputs to read.
Table inputs_table(const Result& result);
/// The changed lines that have no hit.
Table missed_table(const Result& result);
/// All that a page shows: the command's own tables, then files, missed lines, components (unless the command
/// has a table of them) and inputs.
std::vector<Table> report_tables(const Result& result);

}  // namespace covscope::writers
