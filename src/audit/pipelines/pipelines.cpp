#include "audit/pipelines/pipelines.hpp"

#include <algorithm>
#include <array>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/regex.hpp"
#include "covscope/base/error.hpp"

namespace covscope::audit {
namespace {

// The build turns each file in samples/pipelines into a string literal, which is included here.
constexpr std::string_view github_steps =
#include "github.yml.inc"
    ;
constexpr std::string_view gitlab_steps =
#include "gitlab.yml.inc"
    ;
constexpr std::string_view azure_steps =
#include "azure.yml.inc"
    ;
constexpr std::string_view shell_steps =
#include "shell.sh.inc"
    ;

/// The order matters: `pipeline_for` picks the first CI service whose configuration files exist in the repository.
/// GitHub is last, since a repository that runs its tests elsewhere often still has a GitHub workflow for some other
/// task.
constexpr std::array pipeline_table{
    Pipeline{"gitlab", "GitLab", ".gitlab-ci.yml", gitlab_steps, true},
    Pipeline{"azure", "Azure Pipelines", "{,.}azure-pipelines{*,/*}.{yml,yaml}", azure_steps},
    Pipeline{"jenkins", "Jenkins", "Jenkinsfile", shell_steps},
    Pipeline{"bitbucket", "Bitbucket", "bitbucket-pipelines.yml", shell_steps},
    Pipeline{"buildkite", "Buildkite", ".buildkite/*.{yml,yaml}", shell_steps, true},
    Pipeline{"github", "GitHub Actions", ".github/workflows/*.{yml,yaml}", github_steps, true},
};

Strings files_of(const Pipeline& pipeline, const Tree& tree) {
    const Glob glob(pipeline.files);
    return those_that(tree.files(), [&](const std::string& path) { return glob.matches(path); });
}

/// The indentation of the first step in the service's files. Files that mention tests are tried first.
std::string indent_of_steps(const Pipeline& pipeline, const Tree& tree) {
    static const Regex test_word(R"(\b(py|c|vi)?tests?\b)");
    Strings texts = mapped(files_of(pipeline, tree), [&](const std::string& path) { return *tree.read(path); });
    std::stable_partition(texts.begin(), texts.end(), [](const std::string& text) { return test_word.search(text); });
    for (const std::string& text : texts) {
        bool is_in_steps = false;
        for (const std::string_view line : lines_of(text)) {
            if (is_in_steps && trim(line).starts_with('-')) {
                return std::string(line.find_first_not_of(' '), ' ');
            }
            is_in_steps = is_in_steps || trim(line) == "steps:";
        }
    }
    return "";
}

/// Whether the path is safe to print in a pipeline file. Only a few characters are allowed, since YAML and CI services
/// give many others a special meaning.
bool is_plain_glob(std::string_view path) {
    static const Regex plain(R"([\w./*+@ -]+)");
    return plain.matches_whole(path) && !path.starts_with('/') && !path.starts_with("..");
}

}  // namespace

std::span<const Pipeline> pipelines() {
    return pipeline_table;
}

const Pipeline& pipeline_for(const std::optional<std::string>& service, const Tree& tree) {
    const Pipeline* found = first_that(pipeline_table, [&](const Pipeline& pipeline) {
        return service ? *service == pipeline.service : !files_of(pipeline, tree).empty();
    });
    if (service && found == nullptr) {
        const Strings names = mapped(pipeline_table, [](const Pipeline& one) { return std::string(one.service); });
        throw Error(Error::Kind::usage, "--ci does not know " + excerpt(*service), "use one of " + join(names, ", "));
    }
    return found != nullptr ? *found : pipeline_table.back();
}

std::string steps_text(const Pipeline& pipeline, const Tree& tree, const Strings& inputs) {
    const bool is_list_of_steps = contains(pipeline.steps, "\n- ");
    const std::string indent = is_list_of_steps ? indent_of_steps(pipeline, tree) : "";
    std::string text;
    for (const std::string_view line : lines_of(pipeline.steps)) {
        text.append(line.empty() ? "" : indent).append(line).append("\n");
    }
    text.erase(text.find_last_not_of('\n') + 2);
    // The template passes every untracked file on to the later CI job. Narrow that to the input paths if they are known
    // and safe to print.
    const bool knows_inputs = !inputs.empty() && std::ranges::all_of(inputs, is_plain_glob);
    return knows_inputs ? replace_all(text, "untracked: true", "paths: ['" + join(inputs, "', '") + "']") : text;
}

}  // namespace covscope::audit
