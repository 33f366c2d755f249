#include "manifests/packages/jvm_sources.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/language.hpp"

namespace covscope::manifests {
namespace {

/// Why the ordinary JVM tests need not see a source set's code.
Condition source_set_condition(std::string_view set) {
    if (one_of(set, {"main", "jvmMain"}) || set.starts_with("common")) {
        return {};
    }
    const auto is_for = [&](std::string_view platform) { return set.starts_with(platform) && set.ends_with("Main"); };
    if (std::ranges::any_of(
            Words{"js", "wasm", "web", "native", "apple", "ios", "macos", "tvos", "watchos", "linux", "mingw"},
            is_for)) {
        return {.reason = fmt::format("in the source set '{}', which is not for the JVM", set), .elsewhere = true};
    }
    return {fmt::format("in the source set '{}', which only some variants or platforms build", set)};
}

void enter_in_source_set(Package& package, const std::string& path, std::string_view set, std::string_view root) {
    const std::string_view language = file_name(root);
    if (is_jvm_test_name(set)) {
        leave_out(package, path, {sources::Place::Kind::test, fmt::format("in the source set '{}'", set)});
    } else if (one_of(set, {"site", "docs", "samples", "examples", "javadoc", "assembly"}) ||
               one_of(language, {"resources", "javadoc"})) {
        leave_out(package, path, fmt::format("in '{}', which is not compiled into the product", root));
    } else if (language.ends_with("-templates") || language.ends_with("-filtered")) {
        ship(package, path, {"a template, of which the build compiles a copy"});
    } else if (!language.empty() && is_digit(language.back()) && language.starts_with("java")) {
        ship(package, path, {"built only for some Java releases"});
    } else if (language.starts_with("scala-")) {
        ship(package, path, {"built only for some Scala versions"});
    } else {
        ship(package, path, source_set_condition(set));
    }
}

void enter_by_convention(Package& package, const std::string& path) {
    const std::string_view file = below(path, package.folder);
    const auto parts = segments_of(file);
    const bool in_src = parts.size() > 1 && parts[0] == "src";
    if (in_src && parts.size() > 3 &&
        (parts[1] == "main" || is_jvm_test_name(parts[1]) ||
         one_of(parts[2], {"java", "kotlin", "scala", "groovy", "resources"}))) {
        enter_in_source_set(package, path, parts[1],
                            join_path(package.folder, fmt::format("src/{}/{}", parts[1], parts[2])));
    } else if (const auto place = sources::place_of_file(file)) {
        leave_out(package, path, *place);
    } else if (parts.size() > 2 && parts[1] == "src" && parts[2] != "main") {
        // Kotlin's own libraries have `jvm/src` for `src/jvmMain/kotlin`.
        enter_in_source_set(package, path, fmt::format("{}Main", parts[0]), parent_of(path));
    } else if (parts[0] == "target") {
        leave_out(package, path, "build output");
    } else if (in_src) {
        ship(package, path, {"in no source folder that the manifest names"});
    }
}

/// Tests and resources hold scripts in any language.
void enter_test_scripts(const Tree& tree, Package& package) {
    const std::string src = join_path(package.folder, "src");
    for (const std::string& path : tree.under(src)) {
        const auto parts = segments_of(below(path, src));
        if (parts.size() > 2 && is_jvm_test_name(parts[0]) && sources::language_of(path) != nullptr &&
            !is_in_family(path, "JVM")) {
            leave_out(package, path, fmt::format("in the source set '{}'", parts[0]));
        }
    }
}

/// JMH and Caliper keep their benchmarks in src/main.
void exempt_if_benchmarks(Package& package) {
    const Strings& sources = package.component.sources;
    const auto benchmarks =
        std::ranges::count_if(sources, [](const std::string& path) { return stem_of(path).ends_with("Benchmark"); });
    if (benchmarks * 2 > std::ssize(sources) && !package.folder.empty() && !is_beside_product(package.folder)) {
        exempt(package.component, {Role::benchmark, "most of its classes are named as benchmarks", true});
    }
}

}  // namespace

bool is_jvm_test_name(std::string_view name) {
    return name.starts_with("test") || contains(name, "Test") || contains(name, "-test") || name.starts_with("jmh") ||
           contains(lower(name), "benchmark") || one_of(name, {"it", "itest", "e2e", "integration", "gatling", "perf"});
}

void enter_jvm_files(const Tree& tree, const Strings& files, const SourceSets& added, Package& package) {
    Strings candidates = files;
    for (const auto& [folder, set] : added) {
        for (const std::string& path : tree.under(folder)) {
            if (is_in_family(path, "JVM")) {
                candidates.push_back(path);
            }
        }
    }
    sort_unique(candidates);
    const std::string usual_tests = join_path(package.folder, "src/test");
    const std::string usual_main = join_path(package.folder, "src/main");
    for (const std::string& path : candidates) {
        // Tests may compile src/main as well, and a folder as wide as `src` does not make src/test ship.
        const auto root = nearest_above(added, path);
        if (root != added.end() && !is_under(path, is_jvm_test_name(root->second) ? usual_main : usual_tests)) {
            enter_in_source_set(package, path, root->second, root->first);
        } else {
            enter_by_convention(package, path);
        }
    }
    enter_test_scripts(tree, package);
    exempt_if_benchmarks(package);
}

}  // namespace covscope::manifests
