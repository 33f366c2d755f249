#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "reports/formats.hpp"
#include "reports/read.hpp"

namespace covscope::reports {

/// Reads a large XML report on several threads. Each thread parses one part of the file, wrapped in the file's own
/// opening and closing tags so that the part is a valid report. If all parts are well formed, so is the file. Returns
/// nothing if the file cannot be split or any part fails. The caller then reads the file in one piece, so that any
/// error is reported at the right line.
std::optional<Report> read_in_parts(const std::string& path, std::string_view first_block, const ReportFormat& format,
                                    const Effort& effort);

}  // namespace covscope::reports
