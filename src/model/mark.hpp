#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/regex.hpp"
#include "covscope/base/error.hpp"

namespace covscope {

/// An attribute or text in source code that, by a collector's settings, excludes the marked code from coverage.
struct Mark {
    /// A .NET attribute's name, without its namespace and `Attribute`.
    std::string attribute;
    /// In place of an attribute: a pattern that excludes the statement on any line that matches it.
    std::optional<Regex> line;
    Location where;
    /// The collector still measures `async` methods and iterators that have the attribute, as coverlet does from
    /// version 10.
    bool spares_state_machines = false;
    /// `line` matches a Java or Kotlin annotation, not a line of Python.
    bool is_annotation = false;
};

using Marks = std::vector<Mark>;

}  // namespace covscope
