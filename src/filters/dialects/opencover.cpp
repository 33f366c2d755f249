// OpenCover's `-filter`: `+[assembly]type` and `-[assembly]type`, which match whole names, case-sensitively. Exclusion
// wins, and `+[*]*` is the default only when there is no filter at all.
#include <algorithm>
#include <utility>

#include "filters/dialect.hpp"
#include "filters/dotnet/type_filters.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view opencover_tool = "OpenCover";

std::optional<dotnet::TypeFilter> opencover_filter(Search& search, const Entry& entry, bool is_include) {
    static const Regex shape(R"(^[+-](<.*?>)?\[([^\[\]\\]+)\]([^\[\]\\,;+-]+)$)");
    const auto parts = shape.groups(entry.text);
    if (!parts) {
        search.invalid(entry, opencover_tool, "it ignores what is not +[assembly]type or -[assembly]type",
                       "write it as +[assembly]* or -[assembly]*, with spaces between filters");
        return std::nullopt;
    }
    if (!is_include && !one_of((*parts)[1], {"", "<*>"})) {
        search.not_audited(entry, opencover_tool, "it applies only to some processes");
        return std::nullopt;
    }
    const auto type = (*parts)[3] == "*"
                          ? std::nullopt
                          : std::optional(Regex(dotnet::wildcard_regex((*parts)[3]), false, entry.where));
    return dotnet::TypeFilter{Regex(dotnet::wildcard_regex((*parts)[2]), false, entry.where), type};
}

PatternSet opencover_files(Search& search, const ShellCommand& run) {
    const auto compile = [](const Entry& entry) {
        return Pattern{
            entry,
            [regex = Regex(dotnet::wildcard_regex(entry.text), false, entry.where)](const PatternSubject& subject) {
                return Match{regex.matches_whole(replace_all(scripts::in_checkout(subject.source), "/", "\\"))};
            }};
    };
    return {.excludes = search.excludes(scripts::parts_of(scripts::prefixed_values(run, {"-excludebyfile:"}), ";"),
                                        opencover_tool, compile)};
}

void read_opencover_run(Search& search, const ShellCommand& run) {
    dotnet::TypeFilterLists lists{
        .tool = std::string(opencover_tool),
        .parse = [&](const Entry& entry, bool is_include) { return opencover_filter(search, entry, is_include); },
        .inclusion = [](const std::string& assembly) { return "+[" + assembly + "]*"; },
        .list_name = "-filter"};
    Entries filters = scripts::prefixed_values(run, {"-filter:"});
    for (Entry& list : filters) {
        // OpenCover needs no space between two filters, so add one to split at.
        list.text = replace_all(replace_all(list.text, "+[", " +["), "-[", " -[");
    }
    for (const Entry& entry : scripts::parts_of(filters, " \t\n\"")) {
        (entry.text.starts_with('-') ? lists.excludes : lists.includes).push_back(entry);
    }
    std::vector<PatternSet> pattern_sets = dotnet::type_pattern_sets(search, lists);
    if (lists.includes.empty() && !lists.excludes.empty()) {
        pattern_sets.front().includes.push_back(
            include_of_nothing(lists.excludes.front(), "code that matches a + filter, and there is no such filter"));
    }
    if (scripts::prefixed_values(run, {"-nodefaultfilters"}).empty()) {
        static const Regex built_in(R"((?:mscorlib|System)(?:\..*)?|Microsoft\.VisualBasic)");
        pattern_sets.front().excludes.push_back(dotnet::built_in_assemblies(
            {"of mscorlib, System.* and Microsoft.VisualBasic", run.where()}, built_in, "add -nodefaultfilters"));
    }
    pattern_sets.push_back(opencover_files(search, run));
    static const Regex known(
        "-(?:filter|excludebyfile|nodefaultfilters|target(?:args|dir)?|register|output|merge(?:byhash|output)|"
        "returntargetcode|"
        "hideskipped|skipautoprops|oldstyle|log|showunvisited|threshold|searchdirs|safemode|coverbytest|"
        "communicationtimeout)",
        true);
    search.add({.tool = lists.tool,
                .where = run.where(),
                .sees = &Component::managed,
                .pattern_sets = std::move(pattern_sets),
                .unknown = scripts::unknown_options(run, known)});
}

void read_opencover(Search& search, const Strings& /*files*/) {
    for (const ShellCommand& run : scripts::runs_of(search.commands, {"opencover", "opencover.console"})) {
        if (scripts::prefixed_values(run, {"-regex", "-filterfile:"}).empty()) {
            read_opencover_run(search, run);
        } else {
            search.not_audited(run.where(), "the OpenCover filter", "covscope does not read -regex or -filterfile");
        }
    }
}

}  // namespace

Dialect opencover_dialect() {
    return {.script_words = {"opencover"},
            .flags = {{"--opencover-filter", "FILTERS", "Audit this OpenCover -filter", {"opencover"}, "-filter:"}},
            .read = read_opencover};
}

}  // namespace covscope::filters
