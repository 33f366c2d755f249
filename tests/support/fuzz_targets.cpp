#include "support/fuzz_targets.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <stdexcept>
#include <string>

#include <boost/filesystem/operations.hpp>

#include "artifacts/read.hpp"
#include "audit/filter_audit.hpp"
#include "audit/scope.hpp"
#include "base/glob.hpp"
#include "base/paths.hpp"
#include "covscope/writers/formats.hpp"
#include "definitions/outline.hpp"
#include "filters/find.hpp"
#include "git/diff.hpp"
#include "io/files.hpp"
#include "mapping/gather.hpp"
#include "match/compare.hpp"
#include "reports/read.hpp"
#include "results/baseline.hpp"
#include "results/read.hpp"
#include "rules/match.hpp"
#include "rules/tests.hpp"
#include "settle/settle.hpp"
#include "shipping/folders.hpp"
#include "shipping/steps.hpp"
#include "sources/lexer.hpp"
#include "sources/outline.hpp"
#include "support/memory.hpp"
#include "tests/baseline.hpp"
#include "tests/runs.hpp"

namespace covscope::testing {
namespace {

using Bundle = std::map<std::string, std::string>;

/// Splits one fuzz input into several files. Each file starts with a line `==> path`.
Bundle bundle_of(std::string_view input) {
    constexpr std::string_view mark = "==> ";
    Bundle files;
    while (input.starts_with(mark)) {
        const std::string_view part = input.substr(0, input.find("\n==> "));
        const std::size_t name_end = std::min(part.find('\n'), part.size());
        const std::string path(part.substr(mark.size(), name_end - mark.size()));
        // Keep only paths that git could list.
        if (!path.empty() && path == normal_path(path) && !is_absolute(path) && !path.starts_with("..") &&
            path.find('\0') == std::string::npos) {
            files[path] = part.substr(std::min(name_end + 1, part.size()));
        }
        input.remove_prefix(std::min(part.size() + 1, input.size()));
    }
    return files;
}

/// A temporary folder, for fuzzing the readers that open files themselves.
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
    return audit::Revision(index.tree(), "/shop", build_folders, {}).components();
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

NameSets names_in(std::string_view text) {
    auto set = results::read_names("names", text);
    set = set ? set : results::read_name_list("names", text);
    return set ? NameSets{*set} : NameSets{};
}

void fuzz_name_sets(std::string_view input) {
    names_in(input);
}

void fuzz_manifests(std::string_view input) {
    sources::Index index(tree_of(bundle_of(input)));
    components_in(index);
}

/// Evaluates an MSBuild project whose XML contains `body`, with the fuzz input in place of the `@`.
void evaluate_in_project(std::string_view body, std::string_view input) {
    const std::string text = replace_all(replace_all(replace_all(input, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
    const std::string project = "<Project><PropertyGroup><Name>Shop.Core;x</Name>" + replace_all(body, "@", text) +
                                "</PropertyGroup><ItemGroup><Compile Include=\"$(Out)\"/></ItemGroup></Project>";
    audit::Revision(tree_of({{"a/a.csproj", project}, {"a/A.cs", ""}}), "/shop", {}, {}).policy();
}

void fuzz_msbuild_expression(std::string_view input) {
    evaluate_in_project("<Out>@</Out>", input);
}

void fuzz_msbuild_condition(std::string_view input) {
    evaluate_in_project("<Out Condition=\"@\">A.cs</Out>", input);
}

/// Fuzzes the reading of a CMake build. The input's files below `out/` are written to disk as the build folder.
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
    audit::Revision revision(tree_of(bundle_of(input)), "/shop", {}, {});
    const filters::Survey survey = filters::survey(revision.tree(), revision.components());
    Result result;
    audit::audit_filter_sets(revision, survey, {}, {}, {.today = "2026-06-15"}, result);
}

/// Fuzzes `check`, `release` and `explain`. The input's file named `report` is the coverage report, and every file
/// counts as changed.
void fuzz_scope_gates(std::string_view input) {
    Bundle files = bundle_of(input);
    reports::Reading reading = reports::read({"p/out/report", files["report"], [] { return std::string_view(); }});
    auto* report = std::get_if<Report>(&reading);
    if (report == nullptr) {
        return;
    }
    const config::Config config = config::parse("covscope.toml", files["covscope.toml"]);
    audit::Revision revision(tree_of(files), "/shop", {}, config);
    audit::ScopeAudit audit(
        revision,
        {.reports = {std::move(*report)},
         .real_file = [](const auto&) { return std::nullopt; },
         .same_files = [](const auto&) { return Strings{}; },
         .modified_at = [](const auto& path) { return path.size() % 2; },
         .last_edit =
             [](const auto& path) {
                 return LastEdit{path.size() % 3 == 0 ? 1 : 0, path.size() % 5 == 0};
             }},
        {.debt = config::load_debt("covscope-debt.toml", [&](const auto& path) { return revision.tree().read(path); }),
         .today = "2026-06-15"});
    const Evidence& evidence = audit.scope().evidence;
    audit::ChangeRequest request{.source = "against main", .thresholds = {.fail_under = 50}};
    for (const std::string& path : revision.tree().files()) {
        request.change.push_back({.path = path, .old_path = path, .lines = {{1, INT_MAX}}});
    }
    // Make up a base revision in which each file has only the first half of its text.
    Bundle before = files;
    for (auto& file : before) {
        file.second.resize(file.second.size() / 2);
    }
    Result checked;
    const auto base = audit::Revision::at_base(tree_of(before), revision, {});
    request.base = base.get();
    audit.check(std::move(request), checked);
    expect_that(checked.files.size() == files.size(), "each changed file has a status");
    expect_that(
        !checked.verdict.passed() || (evidence.holds_any_file() &&
                                      std::ranges::count(checked.files, Status::not_measured, &FileRow::status) == 0),
        "a pass has evidence, and no file that is not measured");
    Result released;
    audit.release({}, released);
    Result explained;
    audit.explain(revision.tree().files().back(), false, explained);
}

/// Fuzzes the `tests` command. The input's files `baseline` and `results` are the old and new test results. Its folders
/// `before/` and `after/` are the old and new sources.
void fuzz_tests_gate(std::string_view input) {
    Bundle files = bundle_of(input);
    const TestRuns baseline{results::read_tests("baseline", files["baseline"]).value_or(TestRun{})};
    const TestRuns runs{results::read_tests("results", files["results"]).value_or(TestRun{})};
    Bundle before;
    Bundle after;
    Change change;
    for (const auto& [path, text] : files) {
        const std::string name(below(below(path, "before"), "after"));
        (is_under(path, "before") ? before : after)[name] = text;
        change.push_back({.path = name, .old_path = name});
    }
    const auto edit = [&] {
        return definitions::Edit(tree_of(before), tree_of(after), change, runs, shipping::path_hints);
    };
    const auto history = [&] { return tests::TestHistory{{{"the change", true, edit}}}; };
    const tests::TestFacts facts{.runs = tests::tally(runs),
                                 .baseline = tests::compare_with_baseline(runs, baseline, history)};
    for (const auto family : rules::test_rules()) {
        Result result{.findings = family(facts)};
        settle::settle(result);
    }
}

void fuzz_match_gate(std::string_view input) {
    Bundle files = bundle_of(input);
    match::NameFacts facts;
    match::compare(names_in(files["expected"]), names_in(files["actual"]),
                   {.renames = {"a=" + files["rename"], files["rename"] + "=b"}}, "/shop", facts);
    for (const auto family : rules::name_rules()) {
        family(facts);
    }
}

void fuzz_sources(std::string_view input) {
    for (const auto& [path, text] : bundle_of(input)) {
        sources::scan(path, text);
        definitions::outline_of(path, text);
        expect_that(sources::outline(path, text, {{.attribute = "A"}, {.line = Regex("def a")}}).statements.size() ==
                        static_cast<std::size_t>(line_at(text, text.size())) + 1,
                    "each line has a statement's number");
        expect_that(sources::code_only(path, text, sources::Literals::blanked).size() == text.size(), "offsets hold");
    }
}

/// The input is a glob pattern, a line break, and a path.
void fuzz_globs(std::string_view input) {
    const std::string_view pattern = input.substr(0, input.find('\n'));
    const std::string path = normal_path(input.substr(std::min(pattern.size() + 1, input.size())));
    expect_that(normal_path(path) == path, "a normal path stays as it is");
    git::unquoted(pattern);
    name_matches(pattern, path, true);
    Glob(pattern, {.ignore_case = true, .sets = false}).matches(path);
    Glob(pattern).matches(path);
}

void fuzz_config(std::string_view input) {
    Components components{{.name = "Core", .manifest = "Core.csproj", .sources = {"src/a.c"}}};
    shipping::apply_overrides(config::parse("covscope.toml", input).components, tree_of({{"src/a.c", ""}}), components);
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
    static constexpr std::array<FuzzTarget, 16> targets{{{"reports", fuzz_reports},
                                                         {"test-results", fuzz_test_results},
                                                         {"name-sets", fuzz_name_sets},
                                                         {"manifests", fuzz_manifests},
                                                         {"msbuild-expression", fuzz_msbuild_expression},
                                                         {"msbuild-condition", fuzz_msbuild_condition},
                                                         {"cmake-build", fuzz_cmake_build},
                                                         {"filters", fuzz_filters},
                                                         {"scope-gates", fuzz_scope_gates},
                                                         {"tests-gate", fuzz_tests_gate},
                                                         {"match-gate", fuzz_match_gate},
                                                         {"sources", fuzz_sources},
                                                         {"globs", fuzz_globs},
                                                         {"config", fuzz_config},
                                                         {"artifacts", fuzz_artifacts},
                                                         {"writers", fuzz_writers}}};
    return targets;
}

}  // namespace covscope::testing
