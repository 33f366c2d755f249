#include "filters/dotnet/coverlet_filters.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/paths.hpp"
#include "filters/dotnet/assembly_attributes.hpp"
#include "filters/dotnet/type_filters.hpp"
#include "filters/dotnet/types.hpp"
#include "sources/declarations.hpp"

namespace covscope::filters::dotnet {
namespace {

/// Replaces each character that coverlet does not allow in a filter with `*`.
std::string with_valid_characters(std::string text) {
    std::ranges::replace_if(
        text,
        [](char c) {
            return !is_word(c) && !contains(".*?[]", {&c, 1});
        },
        '*');
    return text;
}

/// Turns a regular expression into a coverlet wildcard, for the suggested fix. Users write regular expressions in
/// coverlet filters by mistake, because Microsoft's collector takes them.
std::string from_regex(std::string text) {
    for (const auto& [from, to] : {std::pair{"\\.dll", ""}, {"\\.", "\n"}, {"^", ""}, {"$", ""}}) {
        text = replace_all(text, from, to);
    }
    return replace_all(text.starts_with(".*") ? replace_all(text, ".*", "*") : text, "\n", ".");
}

std::optional<Cause> coverlet_objection(const std::string& text) {
    static const Regex shape(R"(^\[[^\[\]]+\][^\[\]]+$)");
    if (trim(text) != text) {
        return Cause{"its MSBuild task does not trim entries, and discards one with space around it",
                     "take out the spaces and line breaks around the commas"};
    }
    if (contains(text, ",")) {
        return Cause{"on its command line a comma separates nothing, and it discards the whole value",
                     "give the option once for each entry"};
    }
    if (!shape.search(text)) {
        const bool is_bare_name = text.find_first_of("[]") == std::string::npos;
        return Cause{"it discards an entry that is not of the form [assembly]type",
                     is_bare_name          ? fmt::format("write [{}]*", with_valid_characters(from_regex(text)))
                     : contains(text, ";") ? "separate the entries with commas"
                                           : "write it as [assembly]*, with commas between entries"};
    }
    if (const std::string valid = with_valid_characters(text); valid != text) {
        return Cause{"it discards an entry that holds anything but letters, digits, _ . * and ?", "write " + valid};
    }
    return std::nullopt;
}

std::optional<TypeFilter> coverlet_filter(Search& search, const Entry& entry, bool is_include) {
    if (const auto objection = coverlet_objection(entry.text)) {
        search.invalid(entry, coverlet_tool, objection->why, objection->fix);
        return std::nullopt;
    }
    const auto compiled = [&](const std::string& part, bool ignore_case) {
        return search.regex(entry, coverlet_tool, replace_all(wildcard_regex(part), "\\?", "?"), ignore_case);
    };
    const std::size_t close = entry.text.find(']');
    const std::string type_part = entry.text.substr(close + 1);
    // Ignore case only when a whole assembly is excluded. coverlet ignores case when it chooses which assemblies to
    // instrument, but compares the assembly name again, case-sensitively, for each type.
    const auto assembly = compiled(entry.text.substr(1, close - 1), !is_include && type_part == "*");
    const auto type = compiled(type_part, false);
    if (!assembly || !type) {
        return std::nullopt;
    }
    return TypeFilter{*assembly, type_part == "*" ? std::nullopt : type};
}

/// Normalises a glob. In an absolute glob, finds the first folder that exists at the top of the repository, and
/// replaces everything before that folder with the checkout's root.
std::string coverlet_glob(const Tree& tree, const std::string& text) {
    std::string glob = replace_all(normal_path(text), "**.", "**/*.") + (text.ends_with('/') ? "/**" : "");
    for (std::size_t at = is_absolute(glob) ? glob.find('/') : std::string::npos; at != std::string::npos;
         at = glob.find('/', at + 1)) {
        const std::string first = glob.substr(at + 1, glob.find('/', at + 1) - at - 1);
        if (first == "**" || (!first.empty() && !tree.under(first).empty())) {
            return scripts::in_checkout(glob.substr(at + 1));
        }
    }
    return glob;
}

Pattern coverlet_file_pattern(Search& search, const Entry& entry) {
    const std::string text = coverlet_glob(search.tree(), entry.text);
    if (!is_absolute(text) && !text.starts_with("**")) {
        search.report({.rule = Rule::dead_filter,
                       .message = fmt::format("the coverlet exclusion {} matches no file", scripts::shown(entry)),
                       .where = entry.where,
                       .cause = "ExcludeByFile is matched against the whole of an absolute path",
                       .fix = "start it with **/, or delete it"});
    }
    const Glob glob(text, {.ignore_case = true, .sets = false});
    return Pattern{
        .entry = entry,
        .test =
            [glob](const PatternSubject& subject) { return Match{glob.matches(scripts::in_checkout(subject.source))}; },
        .open_ended = true};
}

/// A pattern for the assemblies that have the attribute named by `entry`, since coverlet excludes such an assembly
/// entirely.
Pattern assembly_attribute_pattern(const Entry& entry, const Tree& tree) {
    const auto has_it =
        remembered([tree, name = sources::short_attribute_name(entry.text)](const Component& component) {
            return assembly_attribute(tree, component, name).drops();
        });
    return {.entry = entry,
            .test = [has_it](const PatternSubject& subject) { return Match{has_it(subject.component)}; },
            .open_ended = true};
}

/// Whether the repository's MSBuild files reference coverlet, and only in version 10 or later.
bool is_coverlet_10(const Search& search) {
    static const Regex wanted(R"re((?i)"coverlet\.\w+"\s+Version(?:Override)?="(\d+))re");
    std::optional<long long> oldest;
    for (const std::string& path : search.tree().files()) {
        for (const Strings& found : wanted.all(is_msbuild_file(path) ? search.tree().read(path).value_or("") : "")) {
            oldest = std::min(oldest.value_or(LLONG_MAX), to_integer(found.back()).value_or(0));
        }
    }
    return oldest >= 10;
}

}  // namespace

bool is_msbuild_file(const std::string& path) {
    return path.ends_with("proj") || one_of(extension_of(path), {".props", ".targets"});
}

ToolSelection coverlet_selection(Search& search, CoverletLists lists, const Location& where, SomeComponents in_scope) {
    TypeFilterLists filters{
        .tool = std::string(coverlet_tool),
        .includes = lists["include"],
        .excludes = lists["exclude"],
        .parse = [&](const Entry& entry, bool is_include) { return coverlet_filter(search, entry, is_include); },
        .inclusion = [](const std::string& assembly) { return "[" + with_valid_characters(assembly) + "]*"; },
        .list_name = "Include"};
    ToolSelection selection{.tool = filters.tool,
                            .where = where,
                            .components = std::move(in_scope),
                            .sees = &Component::managed,
                            .pattern_sets = type_pattern_sets(search, filters)};
    // If some includes end in `*`, coverlet uses only those to choose the assemblies to instrument. So if the list also
    // has other includes, add a pattern set with just the includes that end in `*`.
    if (std::erase_if(filters.includes,
                      [](const Entry& entry) { return !entry.computed && !entry.text.ends_with('*'); }) > 0) {
        filters.excludes.clear();
        selection.pattern_sets.push_back(type_pattern_sets(search, filters).front());
    }
    selection.pattern_sets.push_back(
        {.excludes = search.excludes(lists["excludebyfile"], coverlet_tool,
                                     [&](const Entry& entry) { return coverlet_file_pattern(search, entry); })});
    selection.pattern_sets.push_back(
        {.of_names = true,
         .excludes = search.excludes(lists["excludebyattribute"], coverlet_tool, [&](const Entry& entry) {
             return attribute_pattern(entry, sources::short_attribute_name(entry.text), search.types());
         })});
    for (const Entry& entry : lists["excludebyattribute"]) {
        const std::string name = sources::short_attribute_name(entry.text);
        selection.marks.push_back({.attribute = name,
                                   .where = entry.where,
                                   .spares_state_machines = name == "CompilerGenerated" && is_coverlet_10(search)});
        selection.pattern_sets.front().excludes.push_back(assembly_attribute_pattern(entry, search.tree()));
    }
    return selection;
}

}  // namespace covscope::filters::dotnet
