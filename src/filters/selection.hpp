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

// Every tool's filters are translated into one common form: lists of patterns. Each pattern follows the matching rules
// of its own tool.
namespace covscope::filters {

inline constexpr std::string_view judge_reports_instead =
    "run `covscope release` after coverage, which judges what the reports hold";

/// What a pattern is tried on. For a whole component, `source` is empty.
struct PatternSubject {
    const Component& component;
    const std::string& source;
    /// Set when the subject is one function of the source: its name, qualified by its type, as in `Cart.Total`.
    std::string_view function{};
};

struct Match {
    bool certain = false;
    /// If the pattern matches only under some condition, a phrase that says so, such as "matches only in lcov 2".
    /// Messages print it after "PATTERN, which".
    std::string doubt;
    std::string_view remedy;

    bool is_possible() const { return certain || !doubt.empty(); }
};

struct Pattern {
    Entry entry;
    /// May throw Error, when a regular expression exceeds the match limit.
    std::function<Match(const PatternSubject&)> test;
    /// The pattern's name in the message "includes only ...", if that is clearer than the entry's text.
    std::string label;
    /// For an exclusion that the tool adds by itself: how to turn it off.
    std::string built_in_fix;
    /// If true, the pattern is not reported as a `dead-filter` when it matches nothing, for example because it may be
    /// meant for code outside the repository.
    bool open_ended = false;
    /// True if this pattern is only a placeholder. When an include cannot be audited, a placeholder takes its place and
    /// matches everything. Such a match does not prove that the tool measures the code.
    bool unaudited = false;
    /// Set when the pattern first matches something. The `dead-filter` check can then skip its own search for a match.
    mutable bool has_matched = false;
    /// Set when the pattern exceeds the match limit, so that it is not tried again.
    mutable std::optional<Error> runaway;

    Match try_on(const PatternSubject& subject) const;
};

using Patterns = std::vector<Pattern>;

/// A pattern for an include list that exists but admits nothing. In a message, `label` follows "includes only".
Pattern include_of_nothing(const Entry& entry, std::string label);
/// An exclusion that the tool adds by itself, and how to turn it off.
Pattern built_in_exclusion(Entry entry, std::function<bool(const Component&)> matches, std::string fix);
/// Adds exceptions to a pattern. The result matches a subject if `pattern` matches it and no exception does.
Pattern unless(Pattern pattern, Patterns exceptions);

/// Caches the function's answer for each component, since the same question is asked for each of a component's sources.
template <typename Function>
auto remembered(Function function) {
    using Answer = std::invoke_result_t<Function, const Component&>;
    return [function, answers = std::make_shared<std::map<std::string, Answer>>()](const Component& component) {
        const auto known = answers->find(component.key());
        return (known != answers->end() ? known : answers->emplace(component.key(), function(component)).first)->second;
    };
}

/// The component, file or folder that a fix suggests adding to an include list.
struct Wanted {
    const Component& component;
    std::string path;
    bool is_folder = false;
};

/// An include list and an exclude list. A file or component passes if it matches no exclude and, if there are includes,
/// at least one include.
struct PatternSet {
    enum class Of { components, files };

    Of of = Of::files;
    /// The patterns match the names of a file's types, not its path. An exclusion that matches no source is not
    /// reported, since it may name generated types.
    bool of_names = false;
    /// The location of the include list. By default, that of its first entry.
    std::optional<Location> where;
    Patterns includes;
    Patterns excludes;
    /// For the suggested fix: `inclusion` builds the text of a new include, and `list_name` names the list to add it
    /// to. `list_name` is empty if the text already shows the list.
    std::function<std::string(const Wanted&)> inclusion;
    std::string list_name;
    /// The folder that the patterns' relative paths start from.
    std::string folder;
};

/// The filters of one run of one tool. Code is measured only if it passes all the pattern sets.
struct ToolSelection {
    std::string tool;
    Location where;
    Stage stage = Stage::collection;
    /// The run covers a source only if the source is below this folder and passes the next three members: `components`,
    /// `sees` and `reads`.
    std::string folder;
    /// Null means all components.
    std::shared_ptr<const ComponentKeys> components;
    std::function<bool(const Component&)> sees = [](const Component&) { return true; };
    std::function<bool(const std::string&)> reads = [](const std::string&) { return true; };
    /// Whether some unfiltered run is known to measure the component. If so, this run's filters cannot drop the
    /// component.
    std::function<bool(const Component&)> measured_anyway = [](const Component&) { return false; };
    /// True if the run has a filter that drops nothing, such as an empty list. Such a run gives the ruling `admitted`.
    /// In contrast, a run with no filter at all gives no ruling. That run may be unused, so it must not override
    /// another run that drops the file.
    bool has_idle_filter = false;
    std::vector<PatternSet> pattern_sets;
    Marks marks;
    /// The run's options that covscope does not model. Such an option might drop code, so if there are any, code that
    /// passes the filters gets the ruling `uncertain` instead of `admitted`.
    Entries unknown;
    /// The script that starts the run, if that is not the file at `where`.
    std::string run_from;
    /// True if a project file names the run's settings, or the tool finds them beside the project. CI is then assumed
    /// to use them, even if no script mentions them.
    bool is_in_manifest = false;
};

/// The repository that the selections are tested against.
struct AuditedCode {
    sources::Index index;
    /// Copies of the components, with only the fields that patterns read.
    Components components;
};

FilterSet filter_set_of(ToolSelection selection, const std::shared_ptr<AuditedCode>& audited);
/// Returns a `dead-filter` finding for each pattern that should match something and does not, and an error for each
/// pattern that exceeded the match limit.
Findings faults_of(const ToolSelection& selection, const AuditedCode& audited);
/// Guesses which components a misspelt include was meant to match, by comparing it with their names and folders.
/// Returns their keys, or an empty list if the include already matches something.
Strings keys_misspelt_by(const Pattern& include, const PatternSet& pattern_set, const ToolSelection& selection,
                         const AuditedCode& audited);

}  // namespace covscope::filters
