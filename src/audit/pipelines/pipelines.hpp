#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/tree.hpp"

namespace covscope::audit {

/// covscope's own steps for one CI service, which a team adds to the pipeline that it has.
struct Pipeline {
    /// As `--ci` takes it.
    std::string_view service;
    std::string_view title;
    /// A glob for the service's files.
    std::string_view files;
    /// A file of samples/pipelines.
    std::string_view steps;
    /// Its jobs are always told which branch is the default.
    bool names_default_branch = false;
};

std::span<const Pipeline> pipelines();

/// The one that `--ci` names, else that of the service which the repository uses, else GitHub's. Throws Error for an
/// unknown name.
const Pipeline& pipeline_for(const std::optional<std::string>& service, const Tree& tree);

/// The steps, indented as the repository's own are. `inputs` are the globs and folders that a later job must be handed.
std::string steps_text(const Pipeline& pipeline, const Tree& tree, const Strings& inputs);

}  // namespace covscope::audit
