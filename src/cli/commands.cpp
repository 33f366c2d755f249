#include <algorithm>
#include <memory>
#include <utility>

#include "cli/command.hpp"
#include "filters/find.hpp"

namespace covscope::cli {
namespace {

/// The flags about reports: the positional argument, `--path-map` and, if `for_gate`, `--expect-reports`.
std::vector<Flag> report_flags(audit::ReportOptions& options, bool for_gate) {
    std::vector<Flag> all{
        {"REPORT", "", "A coverage report, folder or glob. Default: those in covscope.toml, else any with a usual name",
         &options.reports},
        {"--path-map", "FROM=TO", "Map the folder FROM in the reports to the repository's folder TO",
         &options.path_map}};
    if (for_gate) {
        all.push_back(
            {"--expect-reports", "N", "Fail if there are fewer distinct reports than this", &options.expected});
    }
    return all;
}

Flag only_flag(Strings& selectors) {
    return {"--only", "WHAT", "Judge only components that match this name, glob, build system, language or folder",
            &selectors};
}

Flag affected_flag(bool& affected) {
    return {"--affected", "", "Require only the changed components and those that depend on them", &affected};
}

Flag affected_list_flag(std::optional<std::string>& list) {
    return {"--affected-list", "FILE",
            "Require only the changed components and those in FILE: names, folders, or JSON from Nx or Turborepo",
            &list};
}

Command check_command(audit::CheckOptions& options) {
    std::vector<Flag> flags = report_flags(options.reports, true);
    flags.insert(
        flags.begin() + 1,
        {{"--base", "REV",
          "Judge the change since the merge base with REV. Default: the CI service's base, else the default branch",
          &options.base},
         {"--files-from", "FILE", "Read the changed paths from this file; - means standard input", &options.files_from},
         {"--fail-under", "PERCENT", "Fail if line coverage of the new statements is below this", &options.fail_under},
         {"--fail-under-branches", "PERCENT", "Fail if branch coverage of the new statements is below this",
          &options.fail_under_branches},
         {"--allow-missed", "N", "Let each --fail-under threshold pass if at most N lines or branches are missed",
          &options.allow_missed},
         {"--baseline", "REPORT", "Reports from main. Fail if the current reports lack code that these list",
          &options.baselines},
         {"--max-drop", "POINTS", "Fail if a component's line coverage falls more than POINTS below the baseline",
          &options.max_drop},
         only_flag(options.only),
         affected_flag(options.affected),
         affected_list_flag(options.affected_list)});
    return {.name = "check",
            .summary = "After coverage in CI: fail unless every changed file is measured",
            .flags = std::move(flags),
            .examples = {{"covscope check", "Find the reports and the base, and judge the change"},
                         {"covscope check 'out/**/*.cobertura.xml' --base main --fail-under 80",
                          "Name the reports and the base, and require 80% patch coverage"}}};
}

Command release_command(audit::ReleaseOptions& options) {
    std::vector<Flag> flags = report_flags(options.reports, true);
    flags.insert(flags.begin() + 1,
                 {"--artifact", "PATH",
                  "Also require every component in this package, archive, publish folder or install manifest",
                  &options.artifacts});
    flags.push_back({"--min-coverage", "PERCENT",
                     "Fail if line coverage of all required code is below this. Unmeasured code counts as missed",
                     &options.min_coverage});
    flags.push_back(only_flag(options.only));
    return {.name = "release",
            .summary = "Before a release: fail unless everything that ships is measured",
            .flags = std::move(flags),
            .examples = {{"covscope release", "Require every shipped component in the reports"},
                         {"covscope release coverage/ --artifact 'out/*.nupkg'",
                          "Also require every component in the packages"}}};
}

Command filters_command(audit::FilterOptions& options) {
    std::vector<Flag> flags{
        {"FILE", "", "Settings files, scripts or CI pipelines to audit. Default: all in the repository",
         &options.files},
        {"--command", "LINE", "Audit the filters of this coverage tool's command line", &options.commands},
        only_flag(options.only)};
    for (const filters::FilterFlag& flag : filters::filter_flags()) {
        flags.push_back({flag.name, flag.value, flag.help, &options.flags[flag.name]});
    }
    return {.name = "filters",
            .summary = "Show what the coverage filters drop, with no test run",
            .flags = std::move(flags),
            .examples = {{"covscope filters", "Audit every filter in the repository"},
                         {"covscope filters build/test.runsettings", "Audit one file"},
                         {"covscope filters --command \"gcovr --filter src/\"", "Audit a command line"}}};
}

Command tests_command(audit::TestsOptions& options) {
    return {
        .name = "tests",
        .summary = "Check that the tests ran, including all that ran on main",
        .flags = {{"RESULT", "",
                   "A file, folder or glob of JUnit XML, TRX, NUnit, xUnit or Meson results. Default: those in "
                   "covscope.toml",
                   &options.results},
                  {"--baseline", "RESULT", "Results from main, or a file written by --save", &options.baselines},
                  {"--base", "REV", "Excuse tests that were removed since the merge base with REV", &options.base},
                  {"--min", "N", "Fail when fewer tests ran", &options.least},
                  {"--forbid-skip", "REGEX", "Fail if a skipped test's name or reason matches",
                   &options.forbidden_skips},
                  {"--save", "FILE", "Write a baseline for later runs, unless an error other than test-failed occurs",
                   &options.save},
                  only_flag(options.only),
                  affected_flag(options.affected),
                  affected_list_flag(options.affected_list)},
        .examples = {
            {"covscope tests 'out/**/*.trx' --baseline main.json", "Fail when a test that ran on main has vanished"},
            {"covscope tests out/junit.xml --forbid-skip postgres", "Fail if tests skip for lack of postgres"},
            {"covscope tests out/junit.xml --save main.json", "On main, record the baseline"}}};
}

/// `ci` runs several commands, and two of them may have a flag of the same name, such as `--only`. Each pair holds two
/// such flags. Only the first is parsed, and its value is then copied to the second.
using FlagPairs = std::vector<std::pair<Flag, Flag>>;

/// Adds the command's flags to `flags`, the flags of `ci`. Leaves out the baseline and result arguments, since `ci`
/// gets those from its state folder and `covscope.toml`.
void take_flags(const Command& command, std::vector<Flag>& flags, FlagPairs& namesakes) {
    for (const Flag& flag : command.flags) {
        if (const auto first = std::ranges::find(flags, flag.name, &Flag::name); first != flags.end()) {
            namesakes.emplace_back(*first, flag);
        } else if (!one_of(flag.name, {"--baseline", "--save", "RESULT"})) {
            flags.push_back(flag);
        }
    }
}

Command ci_command() {
    const auto options = std::make_shared<audit::CiOptions>();
    std::vector<Flag> flags{{"--state", "DIR",
                             "Keep the default branch's baselines here. Default: .covscope at the root",
                             &options->state}};
    FlagPairs namesakes;
    for (const Command& command :
         {check_command(options->check), release_command(options->release), tests_command(options->tests)}) {
        take_flags(command, flags, namesakes);
    }
    const auto run = [options, namesakes](const audit::Options& common) {
        for (const auto& pair : namesakes) {
            std::visit([&](auto* value) { *std::get<decltype(value)>(pair.second.target) = *value; },
                       pair.first.target);
        }
        return audit::ci(common, *options);
    };
    return {.name = "ci",
            .summary = "In CI: run 'check' on a change or 'release' on the default branch, then run 'tests'",
            .flags = std::move(flags),
            .examples = {{"covscope ci", "Run after the tests, and cache .covscope between CI runs"},
                         {"covscope ci --fail-under 80 --output html=covscope.html",
                          "Also require 80% patch coverage, and write the HTML report"}},
            .run = run};
}

Command match_command(audit::MatchOptions& options) {
    return {.name = "match",
            .summary = "Check that two runs list the same names: benchmarks, or the files that a tool scanned",
            .flags = {{.name = "--expected",
                       .value = "FILE",
                       .help = "The names that should be there",
                       .target = &options.expected,
                       .required = true,
                       .greedy = true},
                      {.name = "--actual",
                       .value = "FILE",
                       .help = "The names that this run has",
                       .target = &options.actual,
                       .required = true,
                       .greedy = true},
                      {"--allow-added", "", "Accept names that are only in --actual", &options.allow_added},
                      {"--allow-removed", "GLOB", "Accept that these expected names are gone", &options.allow_removed},
                      {"--rename", "OLD=NEW", "Accept that OLD is now NEW, including its parameterized cases",
                       &options.renames}},
            .examples = {{"covscope match --expected main.json --actual now.json",
                          "Before comparing values, check that there is something to compare"},
                         {"covscope match --expected changed.txt --actual lint.sarif --allow-added",
                          "Check that the linter saw every changed file"}}};
}

Command components_command(audit::ComponentsOptions& options) {
    return {.name = "components",
            .summary = "List the components that the build manifests define, with their roles",
            .flags = {{"--sources", "", "Also list each component's source files", &options.sources}},
            .examples = {{"covscope components", "See what must be measured, and why"}}};
}

Command explain_command(audit::ExplainOptions& options) {
    std::vector<Flag> flags = report_flags(options.reports, false);
    flags.insert(flags.begin(),
                 {.name = "PATH", .help = "A file of the repository", .target = &options.path, .required = true});
    return {.name = "explain",
            .summary = "Explain a file's status: show its components, filters and report paths",
            .flags = std::move(flags),
            .examples = {{"covscope explain src/tools/Differ/Compare.cs", "See why this file fails the check"}}};
}

Command inspect_command(audit::InspectOptions& options) {
    return {.name = "inspect",
            .summary = "Show the format and contents of a report or result file",
            .flags = {{.name = "FILE", .help = "A file, folder or glob", .target = &options.files, .required = true}},
            .examples = {{"covscope inspect coverage/lcov.info", "Count its files, lines and hit lines"}}};
}

Command init_command(audit::InitOptions& options) {
    std::vector<Flag> flags{
        {"REPORT", "", "A coverage report, folder or glob to record in covscope.toml", &options.reports.reports},
        {"--waive-absent", "",
         "Accept today's unmeasured code: record it in covscope-debt.toml, or waive it if a filter names it",
         &options.waive_absent},
        {"--days", "N", "Make the recorded debt expire after this many days. Default: never", &options.days},
        {"--ci", "SERVICE",
         "Print the steps for github, gitlab, azure, jenkins, bitbucket or buildkite. Default: the one in use",
         &options.service}};
    return {
        .name = "init",
        .summary = "Record in covscope.toml where the reports and results are, and print the steps for CI",
        .flags = std::move(flags),
        .examples = {{"covscope init --waive-absent", "Turn the gate on today, and measure the missing code later"}}};
}

/// Builds a runnable command: allocates its options, lets `describe` bind the flags to them, and sets `run` to pass
/// them to `call`.
template <typename Options>
Command calling(Result (*call)(const audit::Options&, const Options&), Command (*describe)(Options&)) {
    const auto options = std::make_shared<Options>();
    Command command = describe(*options);
    command.run = [call, options](const audit::Options& common) { return call(common, *options); };
    return command;
}

}  // namespace

std::vector<Flag> common_flags(CommonOptions& options) {
    return {
        {"-C", "DIR", "Run as if started in this folder", &options.folder},
        {"--config", "FILE", "Read this file in place of covscope.toml", &options.config},
        {"--format", "NAME",
         "Print text (the default), json, markdown, html, sarif, junit, github, azure, gitlab, lcov or cobertura",
         &options.format},
        {"--output", "NAME=FILE", "Also write this format to a file", &options.outputs},
        {"--strict", "", "Make each warning an error", &options.strict},
        {"--build-dir", "DIR", "Read targets from this CMake or Meson build folder, or its compile_commands.json",
         &options.build_dirs},
    };
}

std::vector<Command> all_commands() {
    return {ci_command(),
            calling(audit::check, check_command),
            calling(audit::release, release_command),
            calling(audit::audit_filters, filters_command),
            calling(audit::audit_tests, tests_command),
            calling(audit::match, match_command),
            calling(audit::list_components, components_command),
            calling(audit::explain, explain_command),
            calling(audit::inspect, inspect_command),
            calling(audit::init, init_command),
            manual_command()};
}

}  // namespace covscope::cli
