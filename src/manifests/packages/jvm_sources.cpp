#include "manifests/packages/jvm_sources.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/language.hpp"

namespace covscope::manifests {
namespace {

/// The reason that the ordinary JVM tests may not cover a source set's code. Empty if they should.
Condition source_set_condition(std::string_view set) {
    if (one_of(set, {"main", "jvmMain"}) || set.starts_with("common")) {
        return {};
    }
    const auto is_for = [&](std::string_view platform) { return set.starts_with(platform) && set.ends_with("Main"); };
    if (std::ranges::any_of(
            Words{"js", "wasm", "web", "native", "apple", "ios", "macos", "tvos", "watchos", "linux", "mingw"},
            is_for)) {
        return {.reason = fmt::format("in the source set '{}', which is not for the JVM", set), .possibly = 0};
    }
    return {fmt::format("in the source set '{}', which only some variants or platforms build", set)};
}

Candidate in_source_set(const std::string& path, std::string_view set, std::string_view root) {
    const std::string_view language = file_name(root);
    Candidate file{.path = path, .listing = Listing::packed, .source_set = std::string(set)};
    if (one_of(language, {"resources", "javadoc"})) {
        file.claim = {Role::none, Basis::convention,
                      fmt::format("in '{}', which is not compiled into the product", root)};
    } else if (language.ends_with("-templates") || language.ends_with("-filtered")) {
        file.condition = {"a template, of which the build compiles a copy"};
    } else if (!language.empty() && is_digit(language.back()) && language.starts_with("java")) {
        file.condition = {"built only for some Java releases"};
    } else {
        file.condition = language.starts_with("scala-") ? Condition{"built only for some Scala versions"}
                                                        : source_set_condition(set);
    }
    return file;
}

Candidate by_usual_layout(const Component& package, const std::string& path) {
    const auto parts = segments_of(below(path, package.facts.folder));
    const bool in_src = parts.size() > 1 && parts[0] == "src";
    if (in_src && parts.size() > 3 &&
        (parts[1] == "main" || one_of(parts[2], {"java", "kotlin", "scala", "groovy", "resources"}))) {
        return in_source_set(path, parts[1],
                             join_path(package.facts.folder, fmt::format("src/{}/{}", parts[1], parts[2])));
    }
    if (in_src) {
        return {.path = path,
                .condition = {"in no source folder that the manifest names"},
                .source_set = std::string(parts[1])};
    }
    // Kotlin's own libraries use `jvm/src` in place of `src/jvmMain/kotlin`, so take the source set from the first
    // folder.
    if (parts.size() > 2 && parts[1] == "src" && parts[2] != "main") {
        return {.path = path, .condition = source_set_condition(fmt::format("{}Main", parts[0]))};
    }
    return {path, Listing::omitted, {"in no source folder of " + package.manifest}};
}

}  // namespace

void enter_jvm_files(const Tree& tree, const Strings& files, const SourceSets& added, Component& package) {
    Strings candidates = files;
    for (const auto& [folder, set] : added) {
        append(candidates, those_that(tree.under(folder), [](const auto& path) {
                   return sources::belongs_to(path, sources::Family::jvm);
               }));
    }
    sort_unique(candidates);
    for (const std::string& path : candidates) {
        // A source folder that the manifest adds does not change the meaning of `src/main` and `src/test`. If the tests
        // add `src/main`, it is still main code. If main adds all of `src`, `src/test` is still test code.
        const auto root = nearest_above(added, path);
        const bool is_added =
            root != added.end() &&
            !is_under(path, join_path(package.facts.folder, root->second == "main" ? "src/test" : "src/main"));
        package.facts.candidates.push_back(is_added ? in_source_set(path, root->second, root->first)
                                                    : by_usual_layout(package, path));
    }
}

}  // namespace covscope::manifests
