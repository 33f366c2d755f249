// ReportGenerator: `+name` and `-name` for assemblies, classes and files. They match whole names, ignoring case, and
// only `*` is special. Exclusion wins, and with no `+` everything is included.
#include <algorithm>
#include <array>
#include <utility>

#include "base/lists.hpp"
#include "filters/dialect.hpp"
#include "filters/dotnet/test_runs.hpp"
#include "filters/dotnet/type_filters.hpp"
#include "filters/dotnet/types.hpp"
#include "filters/setups.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view reportgenerator_tool = "ReportGenerator";

using SignedTest = std::function<bool(const Regex&, const PatternSubject&, bool is_include)>;

PatternSet signed_pattern_set(Search& search, const Setup& run, const std::string& option, const SignedTest& test,
                              std::function<std::string(const Wanted&)> inclusion) {
    Entries includes;
    Entries excludes;
    for (const Entry& entry : run[option.substr(1)]) {
        (entry.text.starts_with('-') ? excludes : includes).push_back(entry);
    }
    const auto compile = [&](const Entry& entry) -> std::optional<Pattern> {
        if (!entry.text.starts_with('+') && !entry.text.starts_with('-')) {
            search.invalid(entry, reportgenerator_tool, "an entry must start with + or -",
                           is_space(entry.text[0]) ? "take out the space before it"
                                                   : "write +" + entry.text + " or -" + entry.text);
            return std::nullopt;
        }
        const Regex regex(dotnet::wildcard_regex(replace_all(entry.text.substr(1), "\\", "/")), true, entry.where);
        return Pattern{
            entry, [=](const PatternSubject& subject) { return Match{test(regex, subject, entry.text[0] == '+')}; }};
    };
    return {.includes = search.includes(includes, reportgenerator_tool, compile),
            .excludes = search.excludes(excludes, reportgenerator_tool, compile),
            .inclusion = std::move(inclusion),
            .list_name = option};
}

PatternSet assembly_pattern_set(Search& search, const Setup& run) {
    PatternSet pattern_set = signed_pattern_set(
        search, run, "-assemblyfilters",
        [](const Regex& regex, const PatternSubject& subject, bool) {
            return regex.matches_whole(dotnet::module_name(subject.component));
        },
        [](const Wanted& wanted) { return "+" + dotnet::module_name(wanted.component); });
    pattern_set.of = PatternSet::Of::components;
    return pattern_set;
}

PatternSet class_pattern_set(Search& search, const Setup& run) {
    const auto test = [types = search.types()](const Regex& regex, const PatternSubject& subject, bool is_include) {
        const auto matches = [&](const std::string& type) { return regex.matches_whole(type); };
        // A pattern that matches the empty name, such as the default `+*`, matches every type, so there is no need to
        // read the file's types.
        return matches("") ||
               (is_include ? types->any_may_match(subject, matches) : types->all_match(subject, matches));
    };
    PatternSet pattern_set =
        signed_pattern_set(search, run, "-classfilters", test, [types = search.types()](const Wanted& wanted) {
            return "+" + types->common_prefix(wanted.is_folder ? wanted.component.sources : Strings{wanted.path}) + "*";
        });
    pattern_set.of_names = true;
    return pattern_set;
}

PatternSet file_pattern_set(Search& search, const Setup& run) {
    return signed_pattern_set(
        search, run, "-filefilters",
        [](const Regex& regex, const PatternSubject& subject, bool) {
            return regex.matches_whole(scripts::in_checkout(subject.source));
        },
        [](const Wanted& wanted) { return "+*/" + wanted.path + (wanted.is_folder ? "/*" : ""); });
}

constexpr std::array reportgenerator_lists{"assemblyfilters", "classfilters", "filefilters"};

Entries untrimmed_entries(const Entries& lists) {
    Entries entries;
    for (const Entry& list : lists) {
        append(entries, scripts::untrimmed_parts(list, ";,"));
    }
    return entries;
}

/// In `.netconfig`, a plural key such as `filefilters` holds a list, and the singular key holds one entry.
std::optional<ToolOptions> reportgenerator_file(const std::string& path, const std::string& text) {
    static const Regex setting(R"re(\s*(\w+?)s?\s*=\s*"?(.*?)"?\s*$)re");
    ToolOptions options;
    bool is_own_section = false;
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        is_own_section = trim(line).starts_with('[') ? iequals(trim(line), "[ReportGenerator]") : is_own_section;
        const auto parts = is_own_section && setting.matches_start(line) ? setting.groups(line) : std::nullopt;
        if (parts && std::ranges::count(reportgenerator_lists, lower((*parts)[1]) + "s") > 0) {
            append(options[lower((*parts)[1]) + "s"],
                   untrimmed_entries({{replace_all((*parts)[2], "\\\\", "\\"), {path, number}}}));
        }
    }
    return options;
}

/// If an option is repeated, the last one wins.
ToolOptions reportgenerator_command(const ShellCommand& run) {
    static const Regex known(
        "-(?:reports|targetdir|reporttypes|sourcedirs|historydir|verbosity|title|tag|license|(?:assembly|class|file|"
        "riskhotspot\\w+)?filters)|--?settings",
        true);
    ToolOptions options;
    set_option(options, "assemblyfilters",
               untrimmed_entries(scripts::last_of(scripts::prefixed_values(run, {"-filters:"}))));
    for (const std::string name : reportgenerator_lists) {
        set_option(options, name,
                   untrimmed_entries(scripts::last_of(scripts::prefixed_values(run, {"-" + name + ":"}))));
    }
    set_option(options, "unknown", scripts::unknown_options(run, known));
    return options;
}

void read_reportgenerator(Search& search, const Strings& files) {
    const ConfigurableTool tool{{".netconfig"}, reportgenerator_file, reportgenerator_command};
    for (const Setup& setup : setups_of(search, tool, files, scripts::runs_of(search.commands, {"reportgenerator"}))) {
        ToolSelection selection = selection_for(setup, reportgenerator_tool);
        selection.stage = Stage::report;
        selection.folder = "";
        selection.sees = &Component::managed;
        selection.pattern_sets = {assembly_pattern_set(search, setup), class_pattern_set(search, setup),
                                  file_pattern_set(search, setup)};
        search.add(std::move(selection));
    }
}

}  // namespace

Dialect reportgenerator_dialect() {
    return {.file_names = {".netconfig"},
            .script_words = {"reportgenerator"},
            .flags = {{"--assembly-filters",
                       "FILTERS",
                       "Audit this ReportGenerator -assemblyfilters",
                       {"reportgenerator"},
                       "-assemblyfilters:"}},
            .read = read_reportgenerator};
}

}  // namespace covscope::filters
