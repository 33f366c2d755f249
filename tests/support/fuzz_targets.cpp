#include "support/fuzz_targets.hpp"

#include <array>
#include <map>
#include <stdexcept>
#include <string>

#include <boost/filesystem/operations.hpp>

#include "covscope/artifacts/read.hpp"
#include "covscope/base/glob.hpp"
#include "covscope/base/paths.hpp"
#include "covscope/config/components.hpp"
#include "covscope/definitions/outline.hpp"
#include "covscope/filters/find.hpp"
#include "covscope/gates/filters.hpp"
#include "covscope/io/files.hpp"
#include "covscope/manifests/discover.hpp"
#include "covscope/manifests/requirement.hpp"
#include "covscope/mapping/gather.hpp"
#include "covscope/reports/read.hpp"
#include "covscope/results/baseline.hpp"
#include "covscope/results/read.hpp"
#include "covscope/sources/lexer.hpp"
#include "covscope/writers/formats.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

using Bundle = std::map<std::string, std::string>;

/// Several files in one input: each starts with a line `==> path`.
Bundle bundle_of(std::string_view input) {
    constexpr std::string_view mark = "==> ";
    Bundle files;
    while (input.starts_with(mark)) {
        const std::string_view part = input.substr(0, input.find("\n==> "));
        const std::size_t name_end = std::min(part.find('\n'), part.size());
        const std::string path(part.substr(mark.size(), name_end - mark.size()));
        // Only paths that git could list.
        if (!path.empty() && path == normal_path(path) && !is_absolute(path) && !path.starts_with("..") &&
            path.find('\0') == std::string::npos) {
            files[path] = part.substr(std::min(name_end + 1, part.size()));
        }
        input.remove_prefix(std::min(part.size() + 1, input.size()));
    }
    return files;
}

/// For the readers that open files themselves.
struct FolderOnDisk {
    std::string path =
        (boost::filesystem::temp_directory_path() / boost::filesystem::unique_path("covscope-%%%%%%%%%%%%")).string();

    ~FolderOnDisk() {
        boost::system::error_code ignored;
        boost::filesystem::remove_all(path, ignored);
    }
};

void expect_that(bool promise, const char* what) {
    if (!promise) {
        throw std::logic_error(what);
    }
}

Components components_in(sources::Index& index, const Strings& build_folders = {}) {
    Components components = manifests::discover({index.tree(), "/shop", build_folders}).components;
    manifests::settle_requirements(components, index);
    return components;
}

void fuzz_reports(std::string_view input) {
    static const Tree tree =
        tree_of({{"a.c", ""}, {"src/a.c", ""}, {"src/A.c", ""}, {"p/src/a.c", ""}, {"p/b.kt", "package q"}});
    reports::Reading reading = reports::read({"p/out/report", input, [] { return std::string_view(); }});
    if (auto* report = std::get_if<Report>(&reading)) {
        const Components none;
        mapping::gather({std::move(*report)},
                        {tree, "/shop", none, {}, [](const std::string&) { return std::nullopt; }});
    }
}

void fuzz_test_results(std::string_view input) {
    if (const auto run = results::read_tests("results", input)) {
        expect_that(results::read_tests("baseline", results::baseline_text({*run}, "")).has_value(),
                    "a baseline opens");
    }
}

void fuzz_name_sets(std::string_view input) {
    if (!results::read_names("names", input)) {
        results::read_name_list("names", input);
    }
}

void fuzz_manifests(std::string_view input) {
    sources::Index index(tree_of(bundle_of(input)));
    components_in(index);
}

/// The input stands in a project's XML, at the `@`.
void evaluate_in_project(std::string_view body, std::string_view input) {
    const std::string text = replace_all(replace_all(replace_all(input, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
    const std::string project = "<Project><PropertyGroup><Name>Shop.Core;x</Name>" + replace_all(body, "@", text) +
                                "</PropertyGroup><ItemGroup><Compile Include=\"$(Out)\"/></ItemGroup></Project>";
    manifests::discover({tree_of({{"a/a.csproj", project}, {"a/A.cs", ""}}), "/shop"});
}

void fuzz_msbuild_expression(std::string_view input) {
    evaluate_in_project("<Out>@</Out>", input);
}

void fuzz_msbuild_condition(std::string_view input) {
    evaluate_in_project("<Out Condition=\"@\">A.cs</Out>", input);
}

/// Files below `out/` are the build folder.
void fuzz_cmake_build(std::string_view input) {
    const FolderOnDisk folder;
    Bundle files = bundle_of(input);
    for (const auto& [path, text] : files) {
        if (is_under(path, "out")) {
            io::write_atomically(folder.path + "/" + path, replace_all(text, "/shop/out", folder.path + "/out"));
        }
    }
    std::erase_if(files, [](const auto& file) { return is_under(file.first, "out"); });
    sources::Index index(tree_of(std::move(files)));
    components_in(index, {folder.path + "/out"});
}

void fuzz_filters(std::string_view input) {
    sources::Index index(tree_of(bundle_of(input)));
    const Components components = components_in(index);
    const filters::Survey survey = filters::survey(index.tree(), components);
    gates::Waivers waivers({}, "2026-06-15");
    Result result{.findings = survey.findings};
    gates::audit_filters(survey.sets, components, index, waivers, result);
}

void fuzz_sources(std::string_view input) {
    for (const auto& [path, text] : bundle_of(input)) {
        sources::scan(path, text);
        definitions::outline_of(path, text);
        expect_that(sources::code_only(path, text, sources::Literals::blanked).size() == text.size(), "offsets hold");
    }
}

/// A pattern, a line break, and a path.
void fuzz_globs(std::string_view input) {
    const std::string_view pattern = input.substr(0, input.find('\n'));
    const std::string path = normal_path(input.substr(std::min(pattern.size() + 1, input.size())));
    expect_that(normal_path(path) == path, "a normal path stays as it is");
    name_matches(pattern, path, true);
    Glob(pattern, {.ignore_case = true, .sets = false}).matches(path);
    Glob(pattern).matches(path);
}

void fuzz_config(std::string_view input) {
    Components components{{.name = "Core", .manifest = "Core.csproj", .sources = {"src/a.c"}}};
    config::apply(config::parse("covscope.toml", input).components, tree_of({{"src/a.c", ""}}), components);
}

void fuzz_artifacts(std::string_view input) {
    const FolderOnDisk folder;
    io::write_atomically(folder.path + "/shop.whl", input);
    artifacts::read(folder.path + "/shop.whl");
}

void fuzz_writers(std::string_view input) {
    const std::string text(input);
    Result result{.command = "check",
                  .summary = {text},
                  .findings = {{.rule = Rule::unowned_source, .message = text, .where = {text, 1}, .cause = text}},
                  .components = {{.name = text, .manifest = text, .required = true, .files = input.size()}},
                  .files = {{.path = text, .reason = text}}};
    for (const std::string& name : writers::format_names()) {
        writers::format_named(name)->write(result);
    }
    expect_that(!contains(writers::text(result), "\x1b") && !contains(writers::text(result), "##["), "text stays text");
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    static constexpr std::array<FuzzTarget, 13> targets{{{"reports", fuzz_reports},
                                                         {"test-results", fuzz_test_results},
                                                         {"name-sets", fuzz_name_sets},
                                                         {"manifests", fuzz_manifests},
                                                         {"msbuild-expression", fuzz_msbuild_expression},
                                                         {"msbuild-condition", fuzz_msbuild_condition},
                                                         {"cmake-build", fuzz_cmake_build},
                                                         {"filters", fuzz_filters},
                                                         {"sources", fuzz_sources},
                                                         {"globs", fuzz_globs},
                                                         {"config", fuzz_config},
                                                         {"artifacts", fuzz_artifacts},
                                                         {"writers", fuzz_writers}}};
    return targets;
}

}  // namespace covscope::testing
