// Finds coverlet's filters in settings files, in MSBuild properties and on command lines.
#include <utility>

#include "base/glob.hpp"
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

/// The filter lists in a runsettings file, or in the JSON configuration of Microsoft Testing Platform.
struct CoverletFile {
    CoverletLists lists;
    Location where;
    bool is_json = false;
    /// True if a command uses this file but replaces some of the file's lists with lists from the command line.
    bool is_overridden = false;
};

/// Reads the filter lists, and reports the lists that coverlet ignores: in XML, a name in the wrong case; in JSON, a
/// list written as an array.
CoverletFile coverlet_file(Search& search, const Node& configuration) {
    CoverletFile file{.where = configuration.value.where, .is_json = configuration.value.where.path.ends_with(".json")};
    for (const std::string_view name : {"Include", "Exclude", "ExcludeByFile", "ExcludeByAttribute"}) {
        const Node& list = configuration.at(name);
        if (list.exists() && (file.is_json ? list.value.text.empty() && !list.children.empty() : list.name != name)) {
            search.report({.rule = Rule::ignored_setting,
                           .message = "coverlet does not read " + list.name + " as it is written",
                           .where = list.value.where,
                           .cause = file.is_json ? "it takes one string with commas, not an array"
                                                 : "its names are case-sensitive",
                           .fix = file.is_json ? "join the entries with commas" : "write " + std::string(name)});
        } else if (list.exists()) {
            file.lists[lower(name)] = scripts::parts_of(list.entries(), ",");
        }
    }
    return file;
}

void read_coverlet_file(Search& search, const std::string& path, const std::string& text,
                        std::vector<CoverletFile>& files) {
    const Node document = scripts::xml_or_json_nodes(path, text);
    for (const Node* configuration : dotnet::collector_configurations(document, "XPlat code coverage")) {
        dotnet::report_unknown_settings(search, *configuration, dotnet::coverlet_tool, coverlet_settings);
        files.push_back(coverlet_file(search, *configuration));
    }
    for (const char* section : {"Coverlet", "platformOptions/Coverlet"}) {
        if (document.at(section).exists()) {
            files.push_back(coverlet_file(search, document.at(section)));
        }
    }
}

/// `given` holds the lists from a command line. Each replaces the file's list of the same name.
void add_coverlet_file(Search& search, const CoverletFile& file, CoverletLists given = {},
                       const std::string& script = {}) {
    static const Regex built_in(
        R"((?:coverlet|xunit|NUnit3|Microsoft\.(?:Testing|TestPlatform|VisualStudio\.TestPlatform))\..*)", true);
    given.insert(file.lists.begin(), file.lists.end());
    ToolSelection selection =
        coverlet_selection(search, given, file.where, dotnet::scope_of_settings(search, file.where.path));
    selection.has_idle_filter = !given.empty();
    selection.run_from = script;
    selection.is_in_manifest = script.empty() && dotnet::is_named_by_a_project(search, file.where.path);
    if (!file.is_json) {
        selection.pattern_sets.front().excludes.push_back(dotnet::built_in_assemblies(
            {"of coverlet.*, xunit.*, NUnit3.* and Microsoft's test platform", file.where}, built_in,
            "measure it with coverlet.msbuild or coverlet.console, as the collector always adds these"));
    }
    search.add(std::move(selection));
}

/// The filter lists in the command-line options of coverlet.console or Microsoft Testing Platform. Each option takes
/// several words as its values, and a comma does not separate values.
CoverletLists lists_of_options(const ShellCommand& run, const std::string& prefix) {
    CoverletLists lists;
    for (const std::string name : dotnet::coverlet_list_names) {
        const std::string option = prefix + replace_all(name, "excludeby", "exclude-by-");
        if (Entries values = scripts::greedy_values(run, {option}); !values.empty()) {
            lists[name] = std::move(values);
        }
    }
    return lists;
}

/// The filter lists that a `dotnet` command passes as run settings, in `--collect` or after `--`.
CoverletLists lists_of_run_settings(const ShellCommand& run) {
    const ShellCommand settings{scripts::parts_of(
        followed_by(scripts::option_values(run, {"--collect"}), scripts::prefixed_values(run, {"--collect:"})), ";")};
    CoverletLists lists;
    for (const std::string name : dotnet::coverlet_list_names) {
        const std::string setting =
            "DataCollectionRunSettings.DataCollectors.DataCollector.Configuration." + name + "=";
        const Entries values =
            followed_by(scripts::prefixed_values(settings, {name + "="}), scripts::prefixed_values(run, {setting}));
        if (!values.empty()) {
            lists[name] = scripts::parts_of(values, ",");
        }
    }
    return lists;
}

/// Marks an exclusion as uncertain if only newer versions of coverlet honour it, since the repository does not say
/// which version of the console tool runs. Version 3 does not match an attribute that is written with its namespace, or
/// an assembly name in the wrong case.
void doubt_what_is_newer(ToolSelection& selection) {
    for (PatternSet& pattern_set : selection.pattern_sets) {
        for (Pattern& pattern : pattern_set.excludes) {
            pattern.test = [test = pattern.test, text = pattern.entry.text](const PatternSubject& subject) {
                const Match match = test(subject);
                const std::string assembly = text.starts_with('[') ? text.substr(1, text.find(']') - 1) : "";
                const std::string& name = subject.component.name;
                const bool is_newer = assembly.empty()
                                          ? text.starts_with("System.") && !contains(text, "/")
                                          : name_matches(assembly, name, true) && !name_matches(assembly, name);
                return match.certain && is_newer ? Match{.doubt = "matches only in later versions of coverlet",
                                                         .remedy = "write the name in its own case, with no namespace"}
                                                 : match;
            };
        }
    }
}

enum class CoverletVersion { of_project, unknown };

void add_coverlet_run(Search& search, const dotnet::CoverletRun& run, Entries unknown = {},
                      CoverletVersion version = CoverletVersion::of_project) {
    if (!run.lists.empty() || !unknown.empty()) {
        ToolSelection selection =
            coverlet_selection(search, run.lists, run.where, search.test_runs().scope_of(run.tests));
        selection.measured_anyway = [keys = search.test_runs().loaded_by(run.unfiltered_tests)](const Component& one) {
            return keys.contains(one.key());
        };
        if (version == CoverletVersion::unknown) {
            doubt_what_is_newer(selection);
        }
        selection.unknown = std::move(unknown);
        selection.is_in_manifest = dotnet::is_msbuild_file(run.where.path);
        search.add(std::move(selection));
    }
}

/// Merges a command's filter lists with those of its settings file. If the command names no settings file, uses the
/// files that the test projects name.
void add_dotnet_run(Search& search, const ShellCommand& run, std::vector<CoverletFile>& files) {
    const CoverletLists for_platform = lists_of_options(run, "--coverlet-");
    const CoverletLists given = for_platform.empty() ? lists_of_run_settings(run) : for_platform;
    const Entries named = followed_by(scripts::option_values(run, {"--settings", "-s", "--config-file"}),
                                      scripts::prefixed_values(run, {"--settings:"}));
    bool has_file = false;
    for (CoverletFile& file : files) {
        const bool is_used = named.empty()
                                 ? dotnet::is_named_by_a_project(search, file.where.path)
                                 : iequals(file_name(normal_path(named.back().text)), file_name(file.where.path));
        if (!given.empty() && is_used && file.is_json == !for_platform.empty()) {
            add_coverlet_file(search, file, given, run.where().path);
            has_file = file.is_overridden = true;
        }
    }
    if (!has_file) {
        add_coverlet_run(search, {given, run.where(), search.test_runs().run_by(run)});
    }
}

void read_coverlet(Search& search, const Strings& paths) {
    static const Regex known(
        "-[taof]|--(?:in|ex)clude(?:-by-(?:file|attribute))?|--(?:target(?:args)?|output|format|verbosity|threshold[a-"
        "z-]*|merge-with|"
        "include-(?:directory|test-assembly)|single-hit|skipautoprops|use-source-link|does-not-return-attribute|source-"
        "mapping-file|version|help)");
    std::vector<CoverletFile> files;
    for (const std::string& path : paths) {
        // Skip MSBuild files: their properties are already evaluated, in the components' settings.
        if (!dotnet::is_msbuild_file(path)) {
            search.read(path, [&](const std::string& text) { read_coverlet_file(search, path, text, files); });
        }
    }
    for (const dotnet::CoverletRun& run : dotnet::coverlet_task_runs(search)) {
        add_coverlet_run(search, run);
    }
    for (const ShellCommand& run : scripts::runs_of(search.commands, {"coverlet", "coverlet.console"})) {
        add_coverlet_run(search, {lists_of_options(run, "--"), run.where(), search.test_runs().run_by(run)},
                         scripts::unknown_options(run, known), CoverletVersion::unknown);
    }
    for (const ShellCommand& run : scripts::runs_of(search.commands, {"dotnet"})) {
        add_dotnet_run(search, run, files);
    }
    for (const CoverletFile& file : files) {
        if (!file.is_overridden) {
            add_coverlet_file(search, file);
        }
    }
}

}  // namespace

Dialect coverlet_dialect() {
    return {
        .file_names = {"*.runsettings", "*runsettings*.xml", "*testconfig.json", "coverlet.mtp.appsettings.json",
                       "*.csproj", "*.fsproj", "*.vbproj", "*.props", "*.targets"},
        .signature = "<RunSettings",
        .script_words = {"coverlet", "include=", "exclude=", "excludeby"},
        .flags = {{"--coverlet-include", "FILTERS", "Audit this coverlet Include", {"dotnet"}, "--collect:Include="},
                  {"--coverlet-exclude", "FILTERS", "Audit this coverlet Exclude", {"dotnet"}, "--collect:Exclude="},
                  {"--coverlet-exclude-by-file",
                   "GLOBS",
                   "Audit this coverlet ExcludeByFile",
                   {"dotnet"},
                   "--collect:ExcludeByFile="}},
        .read = read_coverlet};
}

}  // namespace covscope::filters
