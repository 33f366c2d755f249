#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "covscope/base/strings.hpp"
#include "model/condition.hpp"

namespace covscope::sources {

/// Whether a file has code that a coverage tool would list. If the reports omit a file, the check fails only if the
/// file is `Code::certain`. A component counts as having no code only if all its files are `Code::none`.
enum class Code { none, maybe, certain };

struct SourceFacts {
    Code code = Code::none;
    /// Why `code` is `maybe`. Messages print the reason after "it is", so it reads like "a header", "all inside #if" or
    /// "built only for Windows".
    std::string reason;
    /// True if `code` is `maybe` only because an attribute or comment tells coverage tools to leave the file's code
    /// out.
    bool excluded = false;
    /// A header comment says that a tool wrote the file.
    bool generated = false;
    /// True if the file has function bodies that reports may omit, so that `code` is only `maybe`. An example is a C++
    /// header of templates.
    bool has_bodies = false;
    /// Set if `code` would be `certain`, except that all the code is under a build condition such as `#if`. It holds
    /// the platforms on which the file certainly has code.
    std::optional<Platforms> conditional;
    /// True if `code` is `maybe` only because of auto-properties with no initial value. Microsoft's collector does not
    /// list such properties, and omits an assembly that has nothing else.
    bool only_auto_properties = false;

    bool is_certain_on(Platforms platforms) const {
        return code == Code::certain || (conditional.value_or(0) & platforms) != 0;
    }
};

/// Finds out whether a file has code. Accepts any bytes, and never throws. A file in no programming language gives
/// `Code::none`. `excluded` lists the parts of the text that another file excludes from coverage. `frameworks` lists
/// the target frameworks of the file's .NET project.
SourceFacts scan(std::string_view path, std::string_view text, std::span<const std::string_view> excluded = {},
                 const Strings& frameworks = {});

}  // namespace covscope::sources
