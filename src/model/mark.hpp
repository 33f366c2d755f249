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
    /// A text pattern, which is set instead of `attribute`. If a line matches, the statement on that line is excluded.
    std::optional<Regex> line;
    Location where;
    /// True if the attribute has no effect on `async` methods and iterators, so that the collector still measures them.
    /// This is the case in coverlet 10 and later.
    bool spares_state_machines = false;
    /// True if the pattern in `line` matches a Java or Kotlin annotation. If false, it matches a line of Python.
    bool is_annotation = false;
};

using Marks = std::vector<Mark>;

}  // namespace covscope
