#pragma once

#include <string>

#include "cli/output_plan.hpp"

namespace covscope::cli {

/// Overwrites the output files of an earlier run with an error result, so that no stale `pass` remains if this run is
/// killed.
void void_old_outputs(const std::string& command, const OutputPlan& plan);

/// Writes to standard output, to the plan's files and to the CI service. An output that cannot be written becomes a
/// finding, which changes the verdict in the other outputs too.
void write_outputs(Result& result, const CommonOptions& options, const OutputPlan& plan);

}  // namespace covscope::cli
