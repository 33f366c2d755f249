#pragma once

#include <functional>
#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "covscope/model/component.hpp"
#include "covscope/model/finding.hpp"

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

    Cause cause() const { return {where.text() + " " + why, fix}; }
};

/// When a filter acts. The sets of one stage are alternatives, and code must get through every stage.
enum class Stage { build, collection, report, upload };

/// The filters of one run of one tool. It owns all that its functions need, and is for one thread at a time.
struct FilterSet {
    std::string tool;
    Location where;
    std::function<Ruling(const Component&)> on_component;
    std::function<Ruling(const Component&, const std::string& source)> on_file;
    Stage stage = Stage::collection;
    /// The patterns that match nothing or ran away. It may try each on every file, and may be unset.
    std::function<Findings()> faults;
};

using FilterSets = std::vector<FilterSet>;

}  // namespace covscope
