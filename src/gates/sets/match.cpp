#include "gates/match.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "gates/sets/path_names.hpp"
#include "gates/sets/renames.hpp"

namespace covscope::gates {
namespace {

/// Each distinct name, and where it is first listed.
using Listing = std::map<std::string, Location, std::less<>>;

/// Also finds what is wrong within one side: duplicates, and names with no measurement.
Listing list_side(const NameSets& sets, std::string_view side, Findings& findings) {
    Listing listing;
    std::map<std::pair<std::string_view, std::string_view>, std::pair<const NameSet*, int>> first_in_job;
    std::set<std::pair<Rule, std::string_view>> reported;
    for (const NameSet& set : sets) {
        for (const NameEntry& entry : set.entries) {
            const Location where{set.path, entry.line};
            listing.emplace(entry.name, where);
            const auto [first, added] = first_in_job.try_emplace({entry.name, entry.job}, &set, entry.line);
            const auto [first_set, first_line] = first->second;
            const bool other_export =
                first_set != &set && !set.export_of.empty() && first_set->export_of == set.export_of;
            if (!added && !other_export && reported.emplace(Rule::duplicate_name, entry.name).second) {
                findings.push_back(
                    {.rule = Rule::duplicate_name,
                     .message = fmt::format("{} is listed twice in one job of the {} side", entry.name, side),
                     .where = where,
                     .name = entry.name,
                     .cause = "it is also at " + Location{first_set->path, first_line}.text(),
                     .fix = first_set == &set ? "give each its own name" : "remove the older file"});
            }
            if (!entry.problem.empty() && reported.emplace(Rule::no_measurement, entry.name).second) {
                findings.push_back(
                    {.rule = Rule::no_measurement,
                     .message = fmt::format("{} is on the {} side with no measurement", entry.name, side),
                     .where = where,
                     .name = entry.name,
                     .cause = entry.problem,
                     .fix = "read the log of the run that wrote " + set.path});
            }
        }
    }
    return listing;
}

/// Gives a name its other reading where only that one is on the other side. A reading that would merge names needs
/// the other side to be sure of its own.
void choose_readings(NameSets& sets, const NameSets& others) {
    std::map<std::string_view, bool> is_sure;
    for (const NameSet& other : others) {
        for (const NameEntry& entry : other.entries) {
            is_sure[entry.name] |= entry.other_reading.empty();
        }
    }
    for (NameSet& set : sets) {
        for (NameEntry& entry : set.entries) {
            const auto found = entry.other_reading.empty() ? is_sure.end() : is_sure.find(entry.other_reading);
            if (found != is_sure.end() && !is_sure.contains(entry.name) &&
                (found->second || entry.other_reading.size() > entry.name.size())) {
                entry.name.swap(entry.other_reading);
            }
        }
    }
}

Finding no_names_finding(const NameSets& sets, std::string_view side) {
    Strings paths;
    for (const NameSet& set : sets) {
        paths.push_back(set.path);
    }
    const bool sarif = std::ranges::any_of(sets, &NameSet::holds_paths);
    return {.rule = Rule::no_names,
            .message = fmt::format("the {} side has 0 names in {}", side, counted(sets.size(), "file")),
            .where = {paths.front()},
            .cause = "nothing is listed in " + listed(paths),
            .fix = sarif ? "have the tool list the files that it analysed under \"artifacts\""
                         : "check that the run happened, and that its filter matches something"};
}

/// The names that are `name` itself, or else `name` with parameters.
Strings names_meant_by(const Listing& listing, std::string_view name) {
    Strings names;
    if (listing.contains(name)) {
        return {std::string(name)};
    }
    for (auto at = listing.lower_bound(name); at != listing.end() && at->first.starts_with(name); ++at) {
        if (family_of(at->first) == name) {
            names.push_back(at->first);
        }
    }
    return names;
}

/// Names may hold `=` themselves, so the one that counts is the first that leaves an expected name before it.
void apply_rename(const std::string& rename, Listing& expected, Findings& findings) {
    if (!contains(rename, "=") || rename.starts_with('=') || rename.ends_with('=')) {
        throw Error(Error::Kind::usage, "--rename takes OLD=NEW, not " + excerpt(rename));
    }
    for (std::size_t at = rename.find('='); at != std::string::npos; at = rename.find('=', at + 1)) {
        const std::string to = rename.substr(at + 1);
        // Once the expected side has `Sort(N: 1)`, `Sort=Sort(N: 1)` must not add the parameter again.
        const bool is_done = !expected.contains(rename.substr(0, at)) && family_of(to) != to;
        const Strings names = is_done ? Strings{} : names_meant_by(expected, rename.substr(0, at));
        for (const std::string& name : names) {
            const std::string renamed = to + name.substr(at);
            const Location where = expected.extract(name).mapped();
            const bool added = expected.emplace(renamed, where).second;
            findings.push_back({.rule = added ? Rule::declared_change : Rule::duplicate_name,
                                .message = fmt::format("{} is renamed to {}{}", name, renamed,
                                                       added ? "" : ", which is expected already"),
                                .where = where,
                                .name = name,
                                .cause = "--rename declares it",
                                .fix = added ? "" : "if it was deleted, declare that with --allow-removed"});
        }
        if (!names.empty()) {
            return;
        }
    }
    findings.push_back({.rule = Rule::declared_change,
                        .message = fmt::format("--rename {} has no effect", rename),
                        .cause = "no expected name is its old one",
                        .fix = "drop the flag, or check its spelling"});
}

Strings only_in(const Listing& listing, const Listing& other) {
    Strings names;
    for (const auto& [name, where] : listing) {
        if (!other.contains(name)) {
            names.push_back(name);
        }
    }
    return names;
}

void apply_removals(const Strings& globs, Listing& expected, const Listing& actual, Findings& findings) {
    std::set<std::string> removed;
    for (const std::string& name : globs.empty() ? Strings{} : only_in(expected, actual)) {
        if (std::ranges::any_of(globs, [&](const std::string& glob) { return name_matches(glob, name); })) {
            removed.insert(name);
            findings.push_back({.rule = Rule::declared_change,
                                .message = name + " is removed",
                                .where = expected.extract(name).mapped(),
                                .name = name,
                                .cause = "--allow-removed declares it"});
        }
    }
    // Deleting a benchmark that was broken on the expected side mends it.
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.rule == Rule::no_measurement && removed.contains(finding.name);
    });
}

Cause rename_cause(const std::string& from, const std::string& to) {
    return {.why = "the new name " + difference(from, to) + ", so nothing compares the two",
            .fix = "restore the name, or pass --rename " + shell_word(from + "=" + to)};
}

void report_differences(const Listing& expected, const Listing& actual, bool allow_added, Findings& findings) {
    const Strings missing = only_in(expected, actual);
    const Strings added = only_in(actual, expected);
    const auto renames = likely_renames(missing, added);
    std::map<std::string_view, std::string> old_names;
    for (const std::string& name : missing) {
        const auto renamed = renames.find(name);
        Finding finding{
            .rule = Rule::missing_name,
            .message = name + " is missing",
            .where = expected.at(name),
            .name = name,
            .cause = "it is expected, and the actual side has no name like it",
            .fix = "check the run's filter; if it was deleted on purpose, pass --allow-removed with its name"};
        if (renamed != renames.end()) {
            const Cause cause = rename_cause(name, renamed->second);
            finding.message += ", and was likely renamed to " + renamed->second;
            finding.cause = cause.why;
            finding.fix = cause.fix;
            old_names.emplace(renamed->second, name);
        }
        findings.push_back(std::move(finding));
    }
    for (const std::string& name : added) {
        const auto old_name = old_names.find(name);
        const bool paired = old_name != old_names.end();
        findings.push_back({.rule = allow_added ? Rule::declared_change : Rule::unexpected_name,
                            .message = name + " is new" + (paired ? ", likely in place of " + old_name->second : ""),
                            .where = actual.at(name),
                            .name = name,
                            .cause = allow_added ? "--allow-added declares it" : "the expected side does not list it",
                            .fix = allow_added ? ""
                                   : paired    ? "declare the rename"
                                               : "if it is new on purpose, pass --allow-added"});
    }
}

}  // namespace

void match(NameSets expected, NameSets actual, const DeclaredChanges& declared, const std::string& root,
           Result& result) {
    align_paths(expected, actual, root);
    choose_readings(expected, actual);
    choose_readings(actual, expected);
    Listing wanted = list_side(expected, "expected", result.findings);
    const Listing seen = list_side(actual, "actual", result.findings);
    const std::size_t expected_count = wanted.size();
    for (const std::string& rename : declared.renames) {
        apply_rename(rename, wanted, result.findings);
    }
    if (wanted.empty() && !expected.empty()) {
        result.findings.push_back(no_names_finding(expected, "expected"));
    }
    if (seen.empty() && !actual.empty()) {
        result.findings.push_back(no_names_finding(actual, "actual"));
    }
    if (!wanted.empty() && !seen.empty()) {
        apply_removals(declared.allow_removed, wanted, seen, result.findings);
        report_differences(wanted, seen, declared.allow_added, result.findings);
        result.checked = wanted.size();
    }
    const std::size_t missing = only_in(wanted, seen).size();
    const std::size_t matched = wanted.size() - missing;
    result.counts = {{"expected", expected_count}, {"actual", seen.size()}, {"matched", matched}};
    result.summary = {fmt::format("checked {} against {}: {} matched, {} missing, {} new",
                                  counted(expected_count, "expected name"), counted(seen.size(), "actual name"),
                                  matched, missing, seen.size() - matched)};
}

}  // namespace covscope::gates
