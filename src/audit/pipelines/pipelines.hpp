#pragma once

#include <span>
#include <string>
#include <string_view>

#include "audit/pipelines/recipes.hpp"

namespace covscope::audit {

/// A copyable pipeline: one of the files in samples/pipelines.
struct Pipeline {
    std::string_view service;  ///< `github`, `gitlab` or `azure`.
    std::string_view file;     ///< Where users save it.
    std::string_view text;
};

std::span<const Pipeline> pipelines();

/// The sample, with a repository's own commands in place of the .NET ones.
std::string pipeline_text(const Pipeline& pipeline, const Recipe& recipe);

}  // namespace covscope::audit
