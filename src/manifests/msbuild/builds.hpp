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
    /// For sources and assets.
    std::vector<ItemRule> file_rules;
    /// For references and attributes.
    std::vector<ItemRule> other_rules;
};

bool is_source_type(std::string_view item_type);

/// One build for each target framework, and also for each configuration and operating system if the project depends on
/// those, since a report may come from any of them. The first is Release on Linux. Throws Error past `most_builds`.
std::vector<ProjectBuild> evaluate_builds(Files& files, const std::string& project, const std::string& solution);

}  // namespace covscope::manifests::msbuild
