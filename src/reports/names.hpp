#pragma once

#include <string_view>

// The names that coverage tools give to their output.
namespace covscope::reports {

/// No other kind of file is called so.
bool has_report_only_name(std::string_view path);
/// Such a name, or one that other files have too, as `report.xml` is. It may be that of a format that we do not read.
bool has_usual_name(std::string_view path);

}  // namespace covscope::reports
