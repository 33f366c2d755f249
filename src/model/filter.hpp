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

/// What one filter set does to a component or a file.
struct Ruling {
    enum class Kind { not_applicable, admitted, dropped, uncertain };

    Kind kind = Kind::not_applicable;
    /// The entry that decided, else the list that lacks one.
    Location where;
    /// Reads on after the location: "includes only Shop.Core.dll and Shop.Web.dll".
    std::string why;
    /// For what is dropped: the edit that would admit it.
    std::string fix;
    /// For what is dropped: the exclusions that match it, the deciding one first.
    Strings exclusions;
    /// The entry matches nothing, and looks like a misspelling of what is dropped.
    bool is_typo = false;

    bool drops() const { return kind == Kind::dropped; }
    Cause cause() const { return {where.text() + " " + why, fix, exclusions.empty() ? "" : exclusions.front()}; }
};

/// When a filter acts. The sets of one stage are alternatives, and code must get through every stage.
enum class Stage { build, collection, report, analysis, upload };

/// How sure it is that a set is the one in use. Within a stage, only the surest that apply count.
enum class Use { unknown, by_script, by_ci };

/// The filters of one run of one tool. It owns all that its functions need, and is for one thread at a time.
struct FilterSet {
    std::string tool;
    Location where;
    std::function<Ruling(const Component&)> on_component;
    std::function<Ruling(const Component&, const std::string& source)> on_file;
    /// By the name that an outline gives. It may be unset.
    std::function<Ruling(const Component&, const std::string& source, std::string_view function)> on_function;
    Marks marks;
    Stage stage = Stage::collection;
    Use use = Use::by_ci;
    /// The patterns that match nothing or ran away. It may try each on every file, and may be unset.
    std::function<Findings()> faults;
    /// It is about these components alone, or if that is null, about the sources below the folder.
    std::shared_ptr<const ComponentKeys> components;
    std::string folder;
};

using FilterChoice = std::vector<const FilterSet*>;

/// A repository may have a set for each component, so they are filed by what they are about.
class FilterSets {
public:
    void add(FilterSet set);

    const std::vector<FilterSet>& all() const { return sets_; }
    /// Those that may apply to these sources of the component, in the order of `all()`. Ask no others.
    FilterChoice about(const Component& component, std::span<const std::string> sources) const;

private:
    using Positions = std::map<std::string, std::vector<std::size_t>, std::less<>>;

    std::vector<FilterSet> sets_;
    Positions by_component_;
    Positions by_folder_;
};

}  // namespace covscope
