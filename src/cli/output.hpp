#pragma once

#include <string>

#include "cli/command.hpp"
#include "covscope/model/result.hpp"

namespace covscope::cli {

/// Throws an Error of kind `usage` for a wrong `--format` or `--output`, so that it shows before any work is done.
void validate_outputs(const CommonOptions& options);

/// Writes the result to standard output and to each `--output` file, seen from `folder`. A failed write becomes a
/// finding, and the verdict `error`. It copes with options that `validate_outputs` refused.
void write_outputs(Result& result, const CommonOptions& options, const std::string& folder);

}  // namespace covscope::cli
