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

std::string pipeline_text(const Pipeline& pipeline, const Recipe& recipe) {
    std::string text;
    for (const std::string_view line : lines_of(pipeline.text)) {
        const std::string indent(line.substr(0, line.find_first_not_of(' ')));
        const std::string_view content = trim(line);
        if (content.starts_with("# The audit of the tests") && !recipe.writes_results) {
            break;
        }
        if (content.starts_with("dotnet test ")) {
            text.append(indent).append(join(recipe.commands, "\n" + indent)).append("\n");
        } else if (content.starts_with("image: mcr.microsoft.com/dotnet") && !recipe.is_dotnet_alone) {
            text += indent + "image: YOUR-IMAGE  # one that has the tools which the script runs\n";
        } else if (content == "paths: [results/]") {
            text += indent + "paths: [" + join(recipe.artifacts, ", ") + "]\n";
        } else {
            text.append(line).append("\n");
        }
    }
    return std::string(trim(text)) + "\n";
}

}  // namespace covscope::audit
