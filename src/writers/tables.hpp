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
/// The first of the changed lines that have no hit.
Table missed_table(const Result& result);
/// The components whose coverage differs from the baseline's, the worst fall first.
Table trend_table(const Result& result);
/// The result's files, those with a problem first.
std::vector<const FileRow*> files_by_urgency(const Result& result);
/// The command's own tables, with problems first.
std::vector<Table> own_tables(const Result& result);
/// All the tables of a page: the trend, the files, the command's own tables, the components (unless the command has its
/// own table of them) and the inputs.
std::vector<Table> report_tables(const Result& result);
/// Whether the column holds a status, such as `measured` or `dropped`.
bool is_status_column(std::string_view column);
/// Cuts the table to its first rows, for the commands whose tables only support a verdict. The title then says so.
Table first_rows(Table table, const Result& result);

}  // namespace covscope::writers
