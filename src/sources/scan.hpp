#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "covscope/base/strings.hpp"
#include "model/condition.hpp"

namespace covscope::sources {

/// Whether a file holds code that a coverage tool would list. Only `certain` can fail a file, and a component is
/// excused only if every file is `none`.
enum class Code { none, maybe, certain };

struct SourceFacts {
    Code code = Code::none;
    /// For `maybe`. In a message it follows "it is": "a header", "all inside #if", "built only for Windows".
    std::string reason;
    /// It is `maybe` only because an attribute or comment in it tells coverage tools to leave its code out.
    bool excluded = false;
    /// A header comment says that a tool wrote it.
    bool generated = false;
    /// It has bodies, but is `maybe` since reports need not list it, as with a C++ header of templates.
    bool has_bodies = false;
    /// Set if the file would be `certain` but for a condition on all its code: the platforms on which it is certain.
    std::optional<Platforms> conditional;
    /// It is `maybe` only for auto-properties with no initial value. Microsoft's collector lists neither those nor an
    /// assembly that has nothing else.
    bool only_auto_properties = false;

    bool is_certain_on(Platforms platforms) const {
        return code == Code::certain || (conditional.value_or(0) & platforms) != 0;
    }
};

/// Takes any bytes, and never throws. A file in no programming language is `none`. `excluded` are parts of the text
/// that another file excludes from coverage, and `frameworks` the targets of the file's .NET project.
SourceFacts scan(std::string_view path, std::string_view text, std::span<const std::string_view> excluded = {},
                 const Strings& frameworks = {});

}  // namespace covscope::sources
