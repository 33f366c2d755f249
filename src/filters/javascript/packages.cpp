#include "filters/javascript/packages.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "filters/paths.hpp"

namespace covscope::filters {
namespace {

bool runs_own_coverage(const Tree& tree, const Component& package) {
    static const Regex own_run(
        R"re("(?:jest|nyc|c8)"\s*:\s*\{|"(?:test|cov)[^"]*"\s*:\s*"[^"]*\b(?:jest|vitest|nyc|c8|tap|karma|react-scripts)\b)re");
    const std::string_view folder = parent_of(package.manifest);
    const auto is_own_config = [&](const std::string& path) {
        const std::string_view name = below(path, folder);
        return name.starts_with("jest.config.") || name.starts_with("vitest.config.") || name.starts_with(".nycrc") ||
               name.starts_with(".c8rc");
    };
    return std::ranges::any_of(tree.under(folder), is_own_config) ||
           own_run.search(tree.read(package.manifest).value_or(""));
}

}  // namespace

std::function<bool(const Component&)> packages_run_from(const Search& search, const std::string& folder) {
    return remembered([tree = search.tree(), folder](const Component& one) {
        return !is_under(parent_of(one.manifest), folder) || parent_of(one.manifest).empty() ||
               (one.system != BuildSystem::npm && one.system != BuildSystem::nx) || !runs_own_coverage(tree, one);
    });
}

std::string quoted_glob(const std::string& folder, const Wanted& wanted) {
    std::string path = seen_from(folder, wanted.path);
    // Replace the characters that are special in globs with `?`. They occur in the folder names of web routes, such as
    // `[id]` and `(shop)`.
    std::ranges::replace_if(
        path,
        [](char c) {
            return contains("[]{}()\"\\", {&c, 1});
        },
        '?');
    return fmt::format("\"{}{}\"", path, wanted.is_folder ? "/**" : "");
}

}  // namespace covscope::filters
