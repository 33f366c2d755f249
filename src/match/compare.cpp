#include "match/compare.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "match/path_names.hpp"
#include "match/renames.hpp"

namespace covscope::match {
namespace {

/// Lists the distinct names of the expected or the actual side. Also records in `side` how many there are, and which
/// are duplicated or have no measurement.
NameListing list_side(const NameSets& sets, NameSide& side) {
    using Kind = NameFault::Kind;
    NameListing listing;
    std::map<std::pair<std::string_view, std::string_view>, std::pair<const NameSet*, int>> first_in_job;
    std::set<std::string_view> repeated;
    std::set<std::string_view> unmeasured;
    for (const NameSet& set : sets) {
        for (const NameEntry& entry : set.entries) {
            const Location where{set.path, entry.line};
            listing.emplace(entry.name, where);
            const auto [first, added] = first_in_job.try_emplace({entry.name, entry.job}, &set, entry.line);
            const auto [first_set, first_line] = first->second;
            const bool other_export =
                first_set != &set && !set.export_of.empty() && first_set->export_of == set.export_of;
            if (!added && !other_export && repeated.insert(entry.name).second) {
                const Kind kind = first_set == &set ? Kind::repeated_in_file : Kind::repeated_across_files;
                side.faults.push_back({kind, entry.name, where, {first_set->path, first_line}});
            }
            if (!entry.problem.empty() && unmeasured.insert(entry.name).second) {
                side.faults.push_back({Kind::unmeasured, entry.name, where, {}, entry.problem});
            }
        }
    }
    side.count = listing.size();
    side.holds_paths = std::ranges::any_of(sets, &NameSet::holds_paths);
    return listing;
}

Strings paths_if_nameless(const NameSets& sets, const NameListing& listing) {
    return listing.empty() ? mapped(sets, [](const NameSet& set) { return set.path; }) : Strings{};
}

/// The `-8` in a Go benchmark name such as `Sort/size-8` may be a processor count or part of the name. This settles the
/// question by looking at `others`, the other side of the comparison. An entry switches to its alternative spelling
/// (`other_reading`) if `others` has that spelling and lacks the current one. Dropping the suffix could merge two
/// different names, so the suffix is dropped only if the name in `others` is itself unambiguous.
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

/// Returns `name` if the listing has it. Otherwise returns the listed names that consist of `name` plus parameters.
Strings names_meant_by(const NameListing& listing, std::string_view name) {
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

/// Applies one `--rename OLD=NEW`. Names may contain `=`, so it splits at the first `=` that has an expected name
/// before it.
DeclaredRename apply_rename(const std::string& rename, NameListing& expected) {
    if (!contains(rename, "=") || rename.starts_with('=') || rename.ends_with('=')) {
        throw Error(Error::Kind::usage, "--rename takes OLD=NEW, not " + excerpt(rename));
    }
    DeclaredRename applied{rename};
    for (std::size_t at = rename.find('='); at != std::string::npos && applied.names.empty();
         at = rename.find('=', at + 1)) {
        const std::string to = rename.substr(at + 1);
        // Skip a rename that the expected side already reflects. For example, if `Sort(N: 1)` is expected,
        // `--rename 'Sort=Sort(N: 1)'` must not add the parameter a second time.
        const bool is_done = !expected.contains(rename.substr(0, at)) && family_of(to) != to;
        for (const std::string& name : is_done ? Strings{} : names_meant_by(expected, rename.substr(0, at))) {
            const std::string renamed = to + name.substr(at);
            const Location where = expected.extract(name).mapped();
            applied.names.push_back({name, renamed, where, !expected.emplace(renamed, where).second});
        }
    }
    return applied;
}

Strings only_in(const NameListing& listing, const NameListing& other) {
    Strings names;
    for (const auto& [name, where] : listing) {
        if (!other.contains(name)) {
            names.push_back(name);
        }
    }
    return names;
}

/// Removes a name from `expected` if it is missing from `actual` and matches one of the globs. Returns the removed
/// names.
NameListing take_removed(const Strings& globs, NameListing& expected, const NameListing& actual) {
    NameListing removed;
    for (const std::string& name : globs.empty() ? Strings{} : only_in(expected, actual)) {
        if (std::ranges::any_of(globs, [&](const std::string& glob) { return name_matches(glob, name); })) {
            removed.insert(expected.extract(name));
        }
    }
    return removed;
}

void add_lone_names(const NameListing& expected, const NameListing& actual, NameFacts& facts) {
    const Strings missing = only_in(expected, actual);
    const Strings added = only_in(actual, expected);
    const auto renames = likely_renames(missing, added);
    std::map<std::string_view, std::optional<std::string>> old_names;
    for (const std::string& name : missing) {
        LoneName& lone = facts.missing.emplace_back(LoneName{name, expected.at(name)});
        if (const auto renamed = renames.find(name); renamed != renames.end()) {
            lone.partner = renamed->second;
            lone.difference = difference(name, renamed->second);
            old_names.emplace(renamed->second, name);
        }
    }
    for (const std::string& name : added) {
        facts.added.push_back({name, actual.at(name), value_at(old_names, name)});
    }
}

}  // namespace

void compare(NameSets expected, NameSets actual, const DeclaredChanges& declared, const std::string& root,
             NameFacts& facts) {
    align_paths(expected, actual, root);
    choose_readings(expected, actual);
    choose_readings(actual, expected);
    NameListing wanted = list_side(expected, facts.expected);
    const NameListing seen = list_side(actual, facts.actual);
    for (const std::string& rename : declared.renames) {
        facts.renames.push_back(apply_rename(rename, wanted));
    }
    facts.expected.empty_files = paths_if_nameless(expected, wanted);
    facts.actual.empty_files = paths_if_nameless(actual, seen);
    if (!wanted.empty() && !seen.empty()) {
        facts.removed = take_removed(declared.allow_removed, wanted, seen);
        add_lone_names(wanted, seen, facts);
        facts.matched = wanted.size() - facts.missing.size();
    }
    facts.wanted = wanted.size();
    facts.allow_added = declared.allow_added;
}

void summarize(const NameFacts& facts, Result& result) {
    const std::size_t actual = facts.actual.count;
    result.checked = actual > 0 ? facts.wanted : 0;
    result.counts = {{"expected", facts.expected.count}, {"actual", actual}, {"matched", facts.matched}};
    result.summary = {fmt::format("checked {} against {}: {} matched, {} missing, {} new",
                                  counted(facts.expected.count, "expected name"), counted(actual, "actual name"),
                                  facts.matched, facts.wanted - facts.matched, actual - facts.matched)};
}

}  // namespace covscope::match
