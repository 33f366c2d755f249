#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "covscope/model/finding.hpp"
#include "model/component.hpp"
#include "model/mark.hpp"
#include "model/references.hpp"

namespace covscope {

/// Says whether one set of coverage filters keeps or drops a component or a file, and why.
struct Ruling {
    enum class Kind { not_applicable, admitted, dropped, uncertain };

    Kind kind = Kind::not_applicable;
    /// The location of the filter entry that decided the ruling. If an item is dropped because no entry of an include
    /// list matches it, the location of that list.
    Location where;
    /// The explanation that follows the location in a message, such as "includes only Shop.Core.dll and Shop.Web.dll".
    std::string why;
    /// If dropped: the edit to the filter that would admit the component or file.
    std::string fix;
    /// If dropped: the exclusions that match, with the deciding one first.
    Strings exclusions;
    /// The filter entry matches nothing, and looks like a misspelling of the dropped item's name.
    bool is_typo = false;

    bool drops() const { return kind == Kind::dropped; }
    Cause cause() const { return {where.text() + " " + why, fix, exclusions.empty() ? "" : exclusions.front()}; }
};

/// The step of the coverage pipeline at which a filter applies. Code is measured only if, at every stage, at least one
/// of that stage's filter sets lets it through.
enum class Stage { build, collection, report, analysis, upload };

/// The evidence that a filter set is really used, from weakest to strongest. If several sets apply at one stage, only
/// the sets with the strongest evidence count.
enum class Use { unknown, by_script, by_ci };

/// The coverage filters that apply to one run of one tool. The set owns the data that its callbacks use, and is not
/// thread-safe.
struct FilterSet {
    std::string tool;
    Location where;
    std::function<Ruling(const Component&)> on_component;
    std::function<Ruling(const Component&, const std::string& source)> on_file;
    /// Decides whether the filters keep or drop one function. `function` is the function's name, spelled as in the
    /// outline of its source file. This callback may be unset.
    std::function<Ruling(const Component&, const std::string& source, std::string_view function)> on_function;
    Marks marks;
    Stage stage = Stage::collection;
    Use use = Use::by_ci;
    /// Gives findings for the patterns that match nothing or exceed the regex step limit. It can be slow, as it may try
    /// each pattern on every file. May be unset.
    std::function<Findings()> faults;
    /// The components that the set applies to. If null, the set applies to the sources below `folder`.
    std::shared_ptr<const ComponentKeys> components;
    std::string folder;
};

using FilterChoice = std::vector<const FilterSet*>;

/// All filter sets, indexed by the components or the folder that each applies to. The index avoids a scan of all sets,
/// which matters when a repository has a set for each component.
class FilterSets {
public:
    void add(FilterSet set);

    const std::vector<FilterSet>& all() const { return sets_; }
    /// The sets that may apply to these sources of the component, in the order of `all()`. Callers must not consult any
    /// other set about these sources.
    FilterChoice about(const Component& component, std::span<const std::string> sources) const;

private:
    using Positions = std::map<std::string, std::vector<std::size_t>, std::less<>>;

    std::vector<FilterSet> sets_;
    Positions by_component_;
    Positions by_folder_;
};

}  // namespace covscope
