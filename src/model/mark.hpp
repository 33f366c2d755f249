#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/regex.hpp"
#include "covscope/base/error.hpp"

namespace covscope {

/// An attribute or text pattern that a collector is configured to look for in source code. The collector excludes the
/// marked code from coverage.
struct Mark {
    /// A .NET attribute's name, without its namespace and `Attribute`.
    std::string attribute;
    /// Set instead of `attribute` for a text pattern. The statement on any line that matches is excluded.
    std::optional<Regex> line;
    Location where;
    /// True if the collector still measures `async` methods and iterators that have the attribute. coverlet does so
    /// from version 10.
    bool spares_state_machines = false;
    /// True if the pattern in `line` matches a Java or Kotlin annotation. If false, it matches a line of Python.
    bool is_annotation = false;
};

using Marks = std::vector<Mark>;

}  // namespace covscope
