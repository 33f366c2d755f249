#pragma once

#include <string_view>

// The names that coverage tools give to their output.
namespace covscope::reports {

/// Whether the file's name is one that only coverage reports have.
bool has_report_only_name(std::string_view path);
/// Whether reports commonly have this name, even if other files do too, such as `report.xml`. This includes the names
/// of formats that covscope does not read.
bool has_usual_name(std::string_view path);

}  // namespace covscope::reports
