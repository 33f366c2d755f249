// coverlet: lists of `[assembly]type`, in which `*` is any text and `?` makes the character before it optional, and
// globs over absolute source paths. Exclusion wins. It discards an entry that it finds invalid, and says nothing.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "covscope/base/glob.hpp"
#include "covscope/base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/dotnet/coverlet_task.hpp"
#include "filters/dotnet/settings_file.hpp"
#include "filters/dotnet/type_filters.hpp"

namespace covscope::filters {
namespace {

using dotnet::CoverletLists;

constexpr std::string_view coverlet_tool = "coverlet";

constexpr std::string_view coverlet_settings =
    "Format Include Exclude ExcludeByFile ExcludeByAttribute IncludeDirectory IncludeTestAssembly SingleHit MergeWith "
    "UseSourceLink SkipAutoProps DoesNotReturnAttribute DeterministicReport ExcludeAssembliesWithoutSources "
    "DisableManagedInstrumentationRestore TestSources Framework";

/// A valid stand-in for any name: what coverlet does not allow becomes `*`.
std::string with_valid_characters(std::string text) {
    std::ranges::replace_if(
        text,
        [](char c) {
            return !is_word(c) && !contains(".*?[]", {&c, 1});
        },
        '*');
    return text;
}

std::optional<Cause> coverlet_objection(const std::string& text) {
    static const Regex shape(R"(^\[[^\[\]]+\][^\[\]]+$)");
    if (trim(text) != text) {
        return Cause{"its MSBuild task does not trim entries, and discards one with space around it",
                     "take out the spaces and line breaks around the commas"};
    }
    if (!shape.search(text)) {
        const bool is_bare_name = text.find_first_of("[]") == std::string::npos;
        return Cause{"it discards an entry that is not of the form [assembly]type",
                     is_bare_name          ? fmt::format("write [{}]*", with_valid_characters(text))
                     : contains(text, ";") ? "separate the entries with commas"
                                           : "write it as [assembly]*, with commas between entries"};
    }
    if (const std::string valid = with_valid_characters(text); valid != text) {
        return Cause{"it discards an entry that holds anything but letters, digits, _ . * and ?", "write " + valid};
    }
    return std::nullopt;
}

std::optional<dotnet::TypeFilter> coverlet_filter(Search& search, const Entry& entry, bool is_include) {
    if (const auto objection = coverlet_objection(entry.text)) {
        search.invalid(entry, coverlet_tool, objection->why, objection->fix);
        return std::nullopt;
    }
    const auto compiled = [&](const std::string& part, bool ignore_case) {
        return search.regex(entry, coverlet_tool, replace_all(dotnet::wildcard_regex(part), "\\?", "?"), ignore_case);
    };
    const std::size_t close = entry.text.find(']');
    const std::string type_part = entry.text.substr(close + 1);
    // Modules are chosen without regard to case, but then each type is held against the assembly part with it.
    const auto assembly = compiled(entry.text.substr(1, close - 1), !is_include && type_part == "*");
    const auto type = compiled(type_part, false);
    if (!assembly || !type) {
        return std::nullopt;
    }
    return dotnet::TypeFilter{*assembly, type_part == "*" ? std::nullopt : type};
}

/// An absolute glob as seen in the checkout: from its first folder that the repository has at its top.
std::string coverlet_glob(const Tree& tree, const std::string& text) {
    std::string glob = replace_all(normal_path(text), "**.", "**/*.") + (text.ends_with('/') ? "/**" : "");
    for (std::size_t at = is_absolute(glob) ? glob.find('/') : std::string::npos; at != std::string::npos;
         at = glob.find('/', at + 1)) {
        const std::string first = glob.substr(at + 1, glob.find('/', at + 1) - at - 1);
        if (first == "**" || (!first.empty() && !tree.under(first).empty())) {
            return in_checkout(glob.substr(at + 1));
        }
    }
    return glob;
}

std::optional<Pattern> coverlet_file_pattern(Search& search, const Entry& entry) {
    const std::string text = coverlet_glob(search.tree(), entry.text);
    if (!is_absolute(text) && !text.starts_with("**")) {
        search.report({.rule = Rule::dead_filter,
                       .message = fmt::format("the coverlet exclusion {} matches no file", shown(entry)),
                       .where = entry.where,
                       .cause = "ExcludeByFile is matched against the whole of an absolute path",
                       .fix = "start it with **/, or delete it"});
        return std::nullopt;
    }
    const Glob glob(text, {.ignore_case = true, .sets = false});
    return Pattern{.entry = entry,
                   .test = [glob](const Subject& subject) { return Match{glob.matches(in_checkout(subject.source))}; },
                   .open_ended = true};
}

Selection coverlet_selection(Search& search, CoverletLists lists, const Location& where,
                             dotnet::ComponentTest in_scope) {
    dotnet::TypeFilterLists filters{
        .tool = std::string(coverlet_tool),
        .includes = lists["include"],
        .excludes = lists["exclude"],
        .parse = [&](const Entry& entry, bool is_include) { return coverlet_filter(search, entry, is_include); },
        .inclusion = [](const std::string& assembly) { return "[" + with_valid_characters(assembly) + "]*"; },
        .list_name = "Include"};
    Selection selection{
        .tool = filters.tool,
        .where = where,
        .sees = [in_scope = std::move(in_scope)](const Component& one) { return one.managed && in_scope(one); },
        .sieves = dotnet::type_sieves(search, filters)};
    // Where some includes end in `*`, they alone choose the modules.
    if (std::erase_if(filters.includes, [](const Entry& entry) { return !entry.text.ends_with('*'); }) > 0 &&
        !selection.sieves.front().includes.empty()) {
        filters.excludes.clear();
        selection.sieves.push_back(dotnet::type_sieves(search, filters).front());
    }
    selection.sieves.push_back(
        {.excludes = search.excludes(lists["excludebyfile"], coverlet_tool,
                                     [&](const Entry& entry) { return coverlet_file_pattern(search, entry); })});
    return selection;
}

void add_coverlet_configuration(Search& search, const Node& configuration) {
    CoverletLists lists;
    for (const std::string name : dotnet::coverlet_list_names) {
        lists[name] = parts_of(configuration.at(name).entries(), ",");
    }
    const Location& where = configuration.value.where;
    Selection selection = coverlet_selection(search, lists, where, dotnet::scope_of_settings(search, where.path));
    selection.sieves.front().excludes.push_back(
        {.entry = {"[coverlet.*]*, [xunit.*]* and [NUnit3.*]*", where},
         .test =
             [](const Subject& subject) {
                 static const Regex built_in(R"((coverlet|xunit|NUnit3)\.)", true);
                 return Match{built_in.matches_start(dotnet::module_name(subject.component))};
             },
         .built_in_fix = "measure it with coverlet.msbuild or coverlet.console, as the collector always adds these"});
    search.add(std::move(selection));
}

void read_coverlet_file(Search& search, const std::string& path, const std::string& text) {
    const Node document = xml_or_json_nodes(path, text);
    for (const Node* configuration : dotnet::collector_configurations(document, "XPlat code coverage")) {
        dotnet::report_unknown_settings(search, *configuration, coverlet_tool, coverlet_settings);
        add_coverlet_configuration(search, *configuration);
    }
    for (const char* section : {"Coverlet", "platformOptions/Coverlet"}) {
        if (document.at(section).exists()) {
            add_coverlet_configuration(search, document.at(section));
        }
    }
}

/// The lists of the console tool, of the testing platform's options, and of run settings given after `--`.
CoverletLists lists_of_options(const Invocation& run, bool is_console) {
    CoverletLists lists;
    for (const std::string name : dotnet::coverlet_list_names) {
        const std::string option = (is_console ? "--" : "--coverlet-") + replace_all(name, "byfile", "-by-file");
        const std::string setting =
            "DataCollectionRunSettings.DataCollectors.DataCollector.Configuration." + name + "=";
        Entries values = option_values(run, {option});
        append(values, prefixed_values(run, {setting}));
        if (!values.empty()) {
            lists[name] = parts_of(values, ",");
        }
    }
    return lists;
}

void add_coverlet_run(Search& search, const dotnet::CoverletRun& run) {
    if (!run.lists.empty()) {
        Selection selection = coverlet_selection(search, run.lists, run.where, search.test_runs().scope_of(run.tests));
        selection.measured_anyway = search.test_runs().loaded_by(run.unfiltered_tests);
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
            .script_words = {"coverlet", "include=", "exclude=", "excludebyfile="},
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
