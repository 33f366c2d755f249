#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "filters/values.hpp"
#include "model/filter.hpp"
#include "sources/index.hpp"

// What every dialect is translated into: lists of patterns, each with its own tool's way of matching.
namespace covscope::filters {

inline constexpr std::string_view judge_reports_instead =
    "run `covscope release` after coverage, which judges what the reports hold";

/// What a pattern is tried on. For a whole component, `source` is empty.
struct PatternSubject {
    const Component& component;
    const std::string& source;
    /// If only one function of the source is meant: its name with that of its type, as in `Cart.Total`.
    std::string_view function{};
};

struct Match {
    bool certain = false;
    /// If it matches only under some condition. Reads on after the pattern: "matches only in lcov 2".
    std::string doubt;
    std::string_view remedy;

    bool is_possible() const { return certain || !doubt.empty(); }
};

struct Pattern {
    Entry entry;
    /// May throw Error, when a regular expression runs away.
    std::function<Match(const PatternSubject&)> test;
    /// How to say it in "includes only ...", where that is clearer than its text.
    std::string label;
    /// For an exclusion that the tool adds by itself: how to turn it off.
    std::string built_in_fix;
    /// It may well be meant for things outside the repository, so it is never called dead.
    bool open_ended = false;
    /// It stands in for includes that could not be audited, so whether its match is admitted is unknown.
    bool unaudited = false;
    /// Set once it has matched, so that no search for a match is needed.
    mutable bool has_matched = false;
    /// Set once it has run away, so that it is not tried again.
    mutable std::optional<Error> runaway;

    Match try_on(const PatternSubject& subject) const;
};

using Patterns = std::vector<Pattern>;

/// Stands in for an include list that is there but admits nothing. `label` reads on after "includes only".
Pattern include_of_nothing(const Entry& entry, std::string label);
/// An exclusion that the tool adds by itself, and how to turn it off.
Pattern built_in_exclusion(Entry entry, std::function<bool(const Component&)> matches, std::string fix);
/// The pattern, less what any of the exceptions match.
Pattern unless(Pattern pattern, Patterns exceptions);

/// The function, with its answer kept for each component. A set is asked about one again with each of its sources.
template <typename Function>
auto remembered(Function function) {
    using Answer = std::invoke_result_t<Function, const Component&>;
    return [function, answers = std::make_shared<std::map<std::string, Answer>>()](const Component& component) {
        const auto known = answers->find(component.key());
        return (known != answers->end() ? known : answers->emplace(component.key(), function(component)).first)->second;
    };
}

/// What a new include must admit: the component, or one of its files or folders.
struct Wanted {
    const Component& component;
    std::string path;
    bool is_folder = false;
};

/// A subject gets through if it matches no exclude, and an include where there are any.
struct PatternSet {
    enum class Of { components, files };

    Of of = Of::files;
    /// It takes a file by the names of its types, which generated code has too, and not by its path.
    bool of_names = false;
    /// Of the include list. By default, that of its first entry.
    std::optional<Location> where;
    Patterns includes;
    Patterns excludes;
    /// The text of a new include, and the name of the list if that text does not show it.
    std::function<std::string(const Wanted&)> inclusion;
    std::string list_name;
    /// The folder that its relative paths start from.
    std::string folder;
};

/// One run of one tool. Code must get through all of its pattern sets.
struct ToolSelection {
    std::string tool;
    Location where;
    Stage stage = Stage::collection;
    /// The run sees only sources below this folder, and of those only what these three let through.
    std::string folder;
    /// Null for all.
    std::shared_ptr<const ComponentKeys> components;
    std::function<bool(const Component&)> sees = [](const Component&) { return true; };
    std::function<bool(const std::string&)> reads = [](const std::string&) { return true; };
    /// Components that another run, which has no filter, is known to measure. This one cannot drop them.
    std::function<bool(const Component&)> measured_anyway = [](const Component&) { return false; };
    /// It has a filter that drops nothing, such as an empty list. A run with no filter at all may be unused, so it
    /// gives no ruling, and cannot override a filter that drops a file.
    bool has_idle_filter = false;
    std::vector<PatternSet> pattern_sets;
    Marks marks;
    /// Options that covscope does not model. With any, nothing is sure to be admitted.
    Entries unknown;
    /// The script that runs it, where that is not the file at `where`.
    std::string run_from;
    /// A project names its settings, or the tool finds them beside the project.
    bool is_in_manifest = false;
};

/// The repository that selections are held against.
struct AuditedCode {
    sources::Index index;
    /// Each with no more than patterns look at.
    Components components;
};

FilterSet filter_set_of(ToolSelection selection, const std::shared_ptr<AuditedCode>& audited);
/// `dead-filter` for the patterns that match nothing, and an error for those that ran away.
Findings faults_of(const ToolSelection& selection, const AuditedCode& audited);
/// If this include of the set matches nothing: the components whose name or folder it is most likely a misspelling of.
Strings keys_misspelt_by(const Pattern& include, const PatternSet& pattern_set, const ToolSelection& selection,
                         const AuditedCode& audited);

}  // namespace covscope::filters
