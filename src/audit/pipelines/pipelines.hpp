#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/tree.hpp"

namespace covscope::audit {

/// The steps that run covscope on one CI service. `init` prints them for users to add to their existing pipeline.
struct Pipeline {
    /// The service's name for `--ci`.
    std::string_view service;
    std::string_view title;
    /// A glob for the service's files.
    std::string_view files;
    /// The text of a file in samples/pipelines.
    std::string_view steps;
    /// The service always tells its jobs which branch is the default.
    bool names_default_branch = false;
};

std::span<const Pipeline> pipelines();

/// The pipeline of the service that `--ci` names, else of the service that the repository uses, else GitHub's. Throws
/// Error for an unknown name.
const Pipeline& pipeline_for(const std::optional<std::string>& service, const Tree& tree);

/// The text of the pipeline's steps, indented to match the repository's existing CI files. `inputs` are the globs and
/// folders of the reports, test results and build files, which the test job must pass on to a later job.
std::string steps_text(const Pipeline& pipeline, const Tree& tree, const Strings& inputs);

}  // namespace covscope::audit
