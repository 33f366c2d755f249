#pragma once

#include <span>
#include <string_view>

namespace covscope::audit {

/// A copyable pipeline: one of the files in samples/pipelines.
struct Pipeline {
    std::string_view service;  ///< `github`, `gitlab` or `azure`.
    std::string_view file;     ///< Where users save it.
    std::string_view text;
};

std::span<const Pipeline> pipelines();

}  // namespace covscope::audit
