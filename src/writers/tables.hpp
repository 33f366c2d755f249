#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "covscope/model/result.hpp"

// Builds the tables that the human-readable formats show. No text here is escaped yet.
namespace covscope::writers {

std::string cell_text(const Table::Cell& cell);
/// Whether a column holds numbers, and so aligns to the right.
bool is_numeric(const Table& table, std::size_t column);

/// A table with a row for each input file. If that would be too long to read, it has a row for each format instead.
Table inputs_table(const Result& result);
/// A row for each file that has changed lines with no hit, listing the first few ranges of those lines.
Table missed_table(const Result& result);
/// A table of the components whose coverage differs from the baseline's, starting with the largest drop.
Table trend_table(const Result& result);
/// The result's files, those with a problem first.
std::vector<const FileRow*> files_by_urgency(const Result& result);
/// The tables that the command itself put in `Result::tables`, each sorted so that the rows with problems come first.
std::vector<Table> own_tables(const Result& result);
/// All the tables of a page: the trend, the files, the command's own tables, the components (unless the command has its
/// own table of them) and the inputs.
std::vector<Table> report_tables(const Result& result);
/// Whether the column holds a status, such as `measured` or `dropped`.
bool is_status_column(std::string_view column);
/// Truncates a long table, and says so in its title. This applies only to commands such as `check`, whose main output
/// is a verdict and not the table.
Table first_rows(Table table, const Result& result);

}  // namespace covscope::writers
