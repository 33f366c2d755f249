#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/regex.hpp"
#include "covscope/base/error.hpp"

namespace covscope {

/// Something in a source that a collector's settings tell it to leave out.
struct Mark {
    /// A .NET attribute's name, without its namespace and `Attribute`.
    std::string attribute;
    /// Or what a line must hold for its statement to be left out.
    std::optional<Regex> line;
    Location where;
    /// The collector spares `async` methods and iterators even so, as coverlet does from version 10.
    bool spares_state_machines = false;
    /// `line` matches an annotation of Java or Kotlin, and no line of Python.
    bool is_annotation = false;
};

using Marks = std::vector<Mark>;

}  // namespace covscope
