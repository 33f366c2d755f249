#include "audit/pipelines/pipelines.hpp"

#include <array>

namespace covscope::audit {

// The build turns each sample into a string literal.
std::span<const Pipeline> pipelines() {
    static constexpr std::array samples{
        Pipeline{
            "github",
            ".github/workflows/test.yml",
#include "github.yml.inc"
        },
        Pipeline{
            "gitlab",
            ".gitlab-ci.yml",
#include "gitlab.yml.inc"
        },
        Pipeline{
            "azure",
            "azure-pipelines.yml",
#include "azure.yml.inc"
        },
    };
    return samples;
}

}  // namespace covscope::audit
