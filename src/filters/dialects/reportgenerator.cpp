// ReportGenerator: `+name` and `-name` for assemblies, classes and files, whole and without regard to case, in which
// only `*` is special. Exclusion wins, and with no `+` everything is included.
#include <utility>

#include "filters/dialect.hpp"
#include "filters/dotnet/test_runs.hpp"
#include "filters/dotnet/type_filters.hpp"
#include "filters/dotnet/types.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view reportgenerator_tool = "ReportGenerator";

using SignedTest = std::function<bool(const Regex&, const Subject&, bool is_include)>;

Sieve signed_sieve(Search& search, const Invocation& run, const std::string& option, const SignedTest& test,
                   std::function<std::string(const Wanted&)> inclusion) {
    Entries includes;
    Entries excludes;
    for (const Entry& entry : parts_of(prefixed_values(run, {option + ":"}), ";,")) {
        (entry.text.starts_with('-') ? excludes : includes).push_back(entry);
    }
    const auto compile = [&](const Entry& entry) -> std::optional<Pattern> {
        if (!entry.text.starts_with('+') && !entry.text.starts_with('-')) {
            search.invalid(entry, reportgenerator_tool, "an entry must start with + or -",
                           "write +" + entry.text + " or -" + entry.text);
            return std::nullopt;
        }
        const Regex regex(dotnet::wildcard_regex(replace_all(entry.text.substr(1), "\\", "/")), true, entry.where);
        return Pattern{entry,
                       [=](const Subject& subject) { return Match{test(regex, subject, entry.text[0] == '+')}; }};
    };
    return {.includes = search.includes(includes, reportgenerator_tool, compile),
            .excludes = search.excludes(excludes, reportgenerator_tool, compile),
            .inclusion = std::move(inclusion),
            .list_name = option};
}

Sieve assembly_sieve(Search& search, const Invocation& run) {
    Sieve sieve = signed_sieve(
        search, run, "-assemblyfilters",
        [](const Regex& regex, const Subject& subject, bool) {
            return regex.matches_whole(dotnet::module_name(subject.component));
        },
        [](const Wanted& wanted) { return "+" + dotnet::module_name(wanted.component); });
    sieve.of = Sieve::Of::components;
    return sieve;
}

Sieve class_sieve(Search& search, const Invocation& run) {
    const auto test = [types = search.types()](const Regex& regex, const Subject& subject, bool is_include) {
        const auto matches = [&](const std::string& type) { return regex.matches_whole(type); };
        // What matches the empty name, as the default `+*` does, needs no type to be known.
        return matches("") ||
               (is_include ? types->any_may_match(subject, matches) : types->all_match(subject, matches));
    };
    Sieve sieve = signed_sieve(search, run, "-classfilters", test, [types = search.types()](const Wanted& wanted) {
        return "+" + types->common_prefix(wanted.is_folder ? wanted.component.sources : Strings{wanted.path}) + "*";
    });
    sieve.of_names = true;
    return sieve;
}

Sieve file_sieve(Search& search, const Invocation& run) {
    return signed_sieve(
        search, run, "-filefilters",
        [](const Regex& regex, const Subject& subject, bool) {
            return regex.matches_whole(in_checkout(subject.source));
        },
        [](const Wanted& wanted) { return "+*/" + wanted.path + (wanted.is_folder ? "/*" : ""); });
}

void read_reportgenerator(Search& search, const Strings& /*files*/) {
    for (const Invocation& run : runs_of(search.commands, {"reportgenerator"})) {
        search.add({.tool = std::string(reportgenerator_tool),
                    .where = run.where(),
                    .stage = Stage::report,
                    .sees = &Component::managed,
                    .sieves = {assembly_sieve(search, run), class_sieve(search, run), file_sieve(search, run)}});
    }
}

}  // namespace

Dialect reportgenerator_dialect() {
    return {.script_words = {"reportgenerator"},
            .flags = {{"--assembly-filters",
                       "FILTERS",
                       "Audit this ReportGenerator -assemblyfilters",
                       {"reportgenerator"},
                       "-assemblyfilters:"}},
            .read = read_reportgenerator};
}

}  // namespace covscope::filters
