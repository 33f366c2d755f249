// Where coverlet's filters are set: in settings files, in MSBuild properties and on command lines.
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/dotnet/coverlet_filters.hpp"
#include "filters/dotnet/coverlet_task.hpp"
#include "filters/dotnet/settings_file.hpp"
#include "filters/dotnet/type_filters.hpp"

namespace covscope::filters {
namespace {

using dotnet::coverlet_selection;
using dotnet::CoverletLists;

constexpr std::string_view coverlet_settings =
    "Format Include Exclude ExcludeByFile ExcludeByAttribute IncludeDirectory IncludeTestAssembly SingleHit MergeWith "
    "UseSourceLink SkipAutoProps DoesNotReturnAttribute DeterministicReport ExcludeAssembliesWithoutSources "
    "DisableManagedInstrumentationRestore TestSources Framework";

void add_coverlet_configuration(Search& search, const Node& configuration) {
    static const Regex built_in(
        R"((?:coverlet|xunit|NUnit3|Microsoft\.(?:Testing|TestPlatform|VisualStudio\.TestPlatform))\..*)", true);
    CoverletLists lists;
    bool has_lists = false;
    for (const std::string name : dotnet::coverlet_list_names) {
        lists[name] = parts_of(configuration.at(name).entries(), ",");
        has_lists = has_lists || configuration.at(name).exists();
    }
    const Location& where = configuration.value.where;
    Selection selection = coverlet_selection(search, lists, where, dotnet::scope_of_settings(search, where.path));
    selection.has_idle_filter = has_lists;
    selection.sieves.front().excludes.push_back(dotnet::built_in_assemblies(
        {"of coverlet.*, xunit.*, NUnit3.* and Microsoft's test platform", where}, built_in,
        "measure it with coverlet.msbuild or coverlet.console, as the collector always adds these"));
    search.add(std::move(selection));
}

void read_coverlet_file(Search& search, const std::string& path, const std::string& text) {
    const Node document = xml_or_json_nodes(path, text);
    for (const Node* configuration : dotnet::collector_configurations(document, "XPlat code coverage")) {
        dotnet::report_unknown_settings(search, *configuration, dotnet::coverlet_tool, coverlet_settings);
        add_coverlet_configuration(search, *configuration);
    }
    for (const char* section : {"Coverlet", "platformOptions/Coverlet"}) {
        if (document.at(section).exists()) {
            add_coverlet_configuration(search, document.at(section));
        }
    }
}

/// The lists of the console tool, of the testing platform's options, and of run settings in `--collect` or after `--`.
CoverletLists lists_of_options(const Invocation& run, bool is_console) {
    Entries collectors = option_values(run, {"--collect"});
    append(collectors, prefixed_values(run, {"--collect:"}));
    const Invocation settings{parts_of(collectors, ";")};
    CoverletLists lists;
    for (const std::string name : dotnet::coverlet_list_names) {
        const std::string option = (is_console ? "--" : "--coverlet-") + replace_all(name, "excludeby", "exclude-by-");
        const std::string setting =
            "DataCollectionRunSettings.DataCollectors.DataCollector.Configuration." + name + "=";
        Entries values = option_values(run, {option});
        append(values, prefixed_values(run, {setting}));
        append(values, prefixed_values(settings, {name + "="}));
        if (!values.empty()) {
            lists[name] = parts_of(values, ",");
        }
    }
    return lists;
}

void add_coverlet_run(Search& search, const dotnet::CoverletRun& run) {
    if (!run.lists.empty()) {
        Selection selection = coverlet_selection(search, run.lists, run.where, search.test_runs().scope_of(run.tests));
        selection.measured_anyway = [keys = search.test_runs().loaded_by(run.unfiltered_tests)](const Component& one) {
            return keys.contains(one.key());
        };
        search.add(std::move(selection));
    }
}

void read_coverlet(Search& search, const Strings& files) {
    for (const std::string& path : files) {
        // Projects come evaluated, with the components.
        if (!path.ends_with("proj") && !one_of(extension_of(path), {".props", ".targets"})) {
            search.read(path, [&](const std::string& text) { read_coverlet_file(search, path, text); });
        }
    }
    for (const dotnet::CoverletRun& run : dotnet::coverlet_task_runs(search)) {
        add_coverlet_run(search, run);
    }
    for (const Invocation& run : runs_of(search.commands, {"coverlet", "coverlet.console"})) {
        add_coverlet_run(search, {lists_of_options(run, true), run.where(), search.test_runs().run_by(run)});
    }
    for (const Invocation& run : runs_of(search.commands, {"dotnet"})) {
        add_coverlet_run(search, {lists_of_options(run, false), run.where(), search.test_runs().run_by(run)});
    }
}

}  // namespace

Dialect coverlet_dialect() {
    return {.file_names = {"*.runsettings", "*runsettings*.xml", "*testconfig.json", "coverlet.mtp.appsettings.json",
                           "*.csproj", "*.fsproj", "*.vbproj", "*.props", "*.targets"},
            .signature = "<RunSettings",
            .script_words = {"coverlet", "include=", "exclude=", "excludeby"},
            .flags = {{"--coverlet-include", "FILTERS", "Audit this coverlet Include", {"coverlet"}, "--include="},
                      {"--coverlet-exclude", "FILTERS", "Audit this coverlet Exclude", {"coverlet"}, "--exclude="},
                      {"--coverlet-exclude-by-file",
                       "GLOBS",
                       "Audit this coverlet ExcludeByFile",
                       {"coverlet"},
                       "--exclude-by-file="}},
            .read = read_coverlet};
}

}  // namespace covscope::filters
