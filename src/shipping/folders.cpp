#include "shipping/folders.hpp"

#include <algorithm>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "shipping/names.hpp"
#include "shipping/places.hpp"
#include "sources/language.hpp"

namespace covscope::shipping {

bool is_fixture_folder(std::string_view folder) {
    return std::ranges::any_of(named_folders(folder, ""),
                               [](const NamedFolder& one) { return one.row->noun == fixture_noun; });
}

bool is_vendored_folder(std::string_view folder) {
    return std::ranges::any_of(named_folders(folder, ""), [](const NamedFolder& one) {
        return one.row->role == Role::vendored && (one.row->weight == Weight::always || one.is_top);
    });
}

bool is_named_as_test(std::string_view path) {
    const auto is_for_tests = [](const NameRow* row) { return row != nullptr && row->role == Role::test; };
    return is_for_tests(row_named(file_names(), lower(file_name(path)), Reach::anywhere)) ||
           std::ranges::any_of(named_folders(parent_of(path), ""), is_for_tests, &NamedFolder::row);
}

bool suggests_tests(std::string_view path) {
    const std::string lowered = lower(path);
    return contains(lowered, "test") || contains(lowered, "spec") || contains(lowered, "e2e");
}

bool is_bystander(std::string_view path) {
    const bool is_yaml = one_of(extension_of(path), {".yml", ".yaml"});
    return std::ranges::any_of(segments_of(parent_of(path)), [&](std::string_view name) {
        const NameRow* row = row_named(folder_names(), lower(name), Reach::top);
        // Do not count YAML files in `templates`: CI pipelines keep their shared steps there.
        return row != nullptr &&
               (row->noun == fixture_noun || row->role == Role::sample || row->role == Role::vendored) &&
               !(is_yaml && iequals(name, "templates"));
    });
}

bool holds_repository_scripts(std::string_view folder) {
    const std::string top = lower(folder.substr(0, folder.find('/')));
    return top.starts_with('.') ||
           one_of(top, {"", "scripts", "script", "tools", "ci", "bin", "build", "eng", "hack", "utils", "dev"});
}

bool is_named_as_no_product(std::string_view path) {
    return row_named(file_names(), lower(file_name(path)), Reach::outside_product) != nullptr;
}

bool is_named_as_generated(std::string_view path) {
    const NameRow* row = row_named(file_names(), lower(file_name(path)), Reach::anywhere);
    return row != nullptr && row->role == Role::generated;
}

std::string_view doubt_by_folder(std::string_view path) {
    const std::string_view top = top_folder_of(path);
    const std::string rooted = "/" + std::string(path);
    if (sources::has_trait(path, sources::Trait::may_be_served_as_is) &&
        (one_of(top, {"public", "static"}) || contains(rooted, "/wwwroot/") ||
         contains(rooted, "/resources/static/"))) {
        return "a static file, which is served and not imported";
    }
    return sources::has_trait(path, sources::Trait::may_be_run_by_path) &&
                   one_of(top, {"alembic", "migrations", "docker", "deploy", "bin"})
               ? "a script that is run, and not imported"
               : "";
}

bool is_cache(std::string_view name) {
    return one_of(
        name, {"node_modules", "site-packages", "_deps",   "vcpkg_installed", "buildtrees",  ".nuget",       ".m2",
               ".gradle",      ".cargo",        ".conan2", ".cache",          ".pnpm-store", ".nx",          ".turbo",
               ".yarn",        ".wireit",       ".moon",   ".rush",           ".angular",    ".parcel-cache"});
}

bool passes_cache(std::string_view folder) {
    return std::ranges::any_of(segments_of(folder), is_cache);
}

bool is_installed_copy(std::string_view path) {
    static const Regex folders = Regex::hot(
        R"((?i)(^|/)(node_modules|(site|dist)-packages|_deps|vcpkg_installed|\.cargo/(registry|git)|\.rustup|rustc|)"
        R"(pkg/mod|\.nuget|\.conan2?|usr/(local/)?(include|lib)|opt/homebrew)(/|$))");
    return folders.search(path);
}

bool holds_installed_packages(std::string_view folder) {
    return one_of(lower(file_name(folder)), {"site-packages", "dist-packages"}) || folder.ends_with(".egg");
}

bool passes_build_folder(std::string_view folder) {
    return std::ranges::any_of(segments_of(folder), [](std::string_view name) {
        return one_of(name, {"obj", "build", "out", "target", "dist", "gen", "generated", "Generated", "CMakeFiles"});
    });
}

bool pattern_names(std::string_view pattern, std::string_view name) {
    const Strings own = words_in_name(name);
    Strings words = words_in_name(pattern);
    // Ignore extensions and `root`, which could be in any path or assembly name.
    std::erase_if(words, [](const std::string& word) {
        return sources::language_of("." + word) != nullptr || one_of(word, {"dll", "exe", "root"});
    });
    const auto is_own = [&](const std::string& word) { return std::ranges::count(own, word) > 0; };
    return !words.empty() && (is_own(words.back()) || (contains(pattern, "{") && std::ranges::any_of(words, is_own)));
}

bool names_what_git_lacks(std::string_view pattern) {
    static const Regex words(R"(generat|_pb|proto|mock|version|vendor|third.?party|3rd|extern|node_modules|)"
                             R"(site-packages|(?<![a-z])(gen|g|pb|moc|obj|bin|build|dist|out|target|deps)(?![a-z]))",
                             true);
    return words.search(pattern);
}

bool is_usual_exclusion(std::string_view pattern) {
    static const Regex words(R"(test|spec|fixture|example|sample|demo|bench|coverage|migrations|cmake|cache|)"
                             R"((?<![a-z])(docs?|scripts|v?env|te?mp|usr|opt|e2e)(?![a-z]))",
                             true);
    return words.search(pattern) || names_what_git_lacks(pattern);
}

}  // namespace covscope::shipping
