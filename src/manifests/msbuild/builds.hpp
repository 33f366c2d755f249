#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "manifests/msbuild/evaluation.hpp"
#include "manifests/msbuild/items.hpp"

namespace covscope::manifests::msbuild {

constexpr std::size_t most_builds = 1024;

/// A project as evaluated for one variant.
struct ProjectBuild {
    Variant variant;
    Evaluation evaluation;
    /// The item rules for sources and assets.
    std::vector<ItemRule> file_rules;
    /// The item rules for references and assembly attributes.
    std::vector<ItemRule> other_rules;
};

bool is_source_type(std::string_view item_type);

/// Evaluates the project once for each target framework. If the project's expressions depend on the configuration or
/// the operating system, it is also evaluated for each configuration or system, since a coverage report may come from
/// any build. The first build is Release on Linux. Throws Error if there are more builds than `most_builds`.
std::vector<ProjectBuild> evaluate_builds(Files& files, const std::string& project, const std::string& solution);

}  // namespace covscope::manifests::msbuild
