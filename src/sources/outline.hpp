#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/strings.hpp"
#include "covscope/model/change.hpp"
#include "model/condition.hpp"
#include "model/mark.hpp"

namespace covscope::sources {

/// A function whose body has statements. Tests inside a source file are not among them.
struct Function {
    /// With its type: `Cart.Total`. A lambda is called after what holds it: `Cart.Total.<lambda>`.
    std::string name;
    /// From its name to its end.
    LineRange lines;
    /// A report that measures it lists one of these. They leave out a head that is listed for the code around it.
    LineRange evidence;
    /// Where the `#if` or `#[cfg]` around it is sure to hold.
    Platforms built_on = everywhere;
    /// A compiler emits it only where it is used or expanded.
    bool on_demand = false;
    /// An attribute or comment tells coverage tools to leave it out.
    bool excluded = false;
    /// .NET's compilers move its body into a type or method of their own, as they do for `async`.
    bool compiler_generated = false;
    /// The lines that belong to the functions directly in it, and so are no evidence.
    std::vector<LineRange> inner{};
};

/// `functions` is quicker, and leaves all that an outline says of lines incomplete.
enum class Detail { functions, statements };

struct Outline {
    /// Why its functions are not known, or "". It reads on after "it is".
    std::string unread;
    /// Where the reading failed. It is 0 for a language that is never outlined.
    int unread_line = 0;
    /// By their first line, and an outer one before those in it.
    std::vector<Function> functions;
    /// For each line from 0, the number that it shares with the other lines of its statement. It is 0 for comments,
    /// declarations, tests and excluded code, and `loose_line` for code that is no statement, such as a brace.
    std::vector<int> statements;
    std::vector<ConditionalRegion> regions;
    /// A report may give it lines past its end.
    bool renumbered = false;
    Detail detail = Detail::statements;
    /// For each line from 0, whether it is no statement though a collector may list it: a brace alone, an
    /// auto-property, plain markup, or a declaration that other collectors leave out.
    std::vector<bool> inert_lines{};
    /// The statements that an exclusion comment or pattern leaves out, in order. Attributes show in `Function`.
    std::vector<LineRange> excluded_lines{};
    /// In order, the lines that hold the body of any lambda or function that starts on them, and those on which an
    /// arrow's expression starts. A line that only opens a block for the lines below is not among them.
    std::vector<int> inline_bodies{};
    /// Reports give a function's first line a hit when its file is loaded.
    bool lists_heads_on_load = false;

    static constexpr int loose_line = -1;

    int statement_at(int line) const {
        return line < std::ssize(statements) ? statements[static_cast<std::size_t>(line)] : 0;
    }

    /// Whether the line counts in patch coverage. One that is a `loose_line` too has only the result of its own entry.
    bool is_executable(int line) const {
        return statement_at(line) != 0 &&
               !(line < std::ssize(inert_lines) && inert_lines[static_cast<std::size_t>(line)]);
    }
};

/// Takes any bytes, and never throws. `marks` exclude code as the language's own attributes and comments do.
/// `frameworks` are the targets of the file's .NET project.
Outline outline(std::string_view path, std::string_view text, const Marks& marks = {},
                Detail detail = Detail::statements, const Strings& frameworks = {});

inline constexpr std::string_view compiler_generated_attribute = "CompilerGenerated";

/// A C# function with a name, inside another.
bool is_local_function(const Function& function);

/// The attribute that .NET's compilers put on the function unasked, or "". C# marks a `ref struct`, and the
/// constructors of a type with `required` members, as `Obsolete` to keep older compilers off them.
std::string_view attribute_from_compiler(const Function& function, std::string_view text);

}  // namespace covscope::sources
