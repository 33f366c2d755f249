#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "covscope/writers/formats.hpp"

namespace covscope::cli {

/// One `--output NAME=FILE`.
struct OutputFile {
    const writers::Format* format = nullptr;
    std::string path;
    std::string real_path;
};

struct OutputPlan {
    std::vector<OutputFile> files;
    /// An error for a wrong `--format`, and for each `--output` that was refused.
    std::vector<Error> faults;

    bool writes(const std::string& path) const;
};

/// Checks each `--output`, and refuses any that is malformed or would overwrite an input or another output. `arguments`
/// is the whole command line.
OutputPlan output_plan(const CommonOptions& options, const Strings& arguments);

}  // namespace covscope::cli
