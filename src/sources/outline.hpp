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
    /// With its type: `Cart.Total`. A lambda is named after what holds it: `Cart.Total.<lambda>`.
    std::string name;
    /// From its name to its end.
    LineRange lines;
    /// A report that measures the function lists at least one of these lines. They leave out the head if reports list
    /// that for the enclosing code.
    LineRange evidence;
    /// The platforms on which the `#if` or `#[cfg]` around it is sure to be true.
    Platforms built_on = everywhere;
    /// A compiler emits it only where it is used or expanded.
    bool on_demand = false;
    /// An attribute or comment tells coverage tools to leave it out.
    bool excluded = false;
    /// .NET's compilers move its body into a type or method of their own, as they do for `async`.
    bool compiler_generated = false;
    /// The lines of the functions directly inside it. They are no evidence that this function is measured.
    std::vector<LineRange> inner{};
};

/// `functions` is quicker, but leaves the outline's facts about single lines incomplete.
enum class Detail { functions, statements };

struct Outline {
    /// Why the file's functions are not known, or "". In a message, it follows "it is".
    std::string unread;
    /// Where the reading failed. It is 0 for a language that is never outlined.
    int unread_line = 0;
    /// Sorted by first line, with an outer function before those inside it.
    std::vector<Function> functions;
    /// For each line from 0, the number that it shares with the other lines of its statement. It is 0 for comments,
    /// declarations, tests and excluded code, and `loose_line` for code that is no statement, such as a brace.
    std::vector<int> statements;
    std::vector<ConditionalRegion> regions;
    /// A report may list lines past the end of the file.
    bool renumbered = false;
    Detail detail = Detail::statements;
    /// For each line from 0, whether it does not count as a statement although a collector may list it: a brace alone,
    /// an auto-property, plain markup, or a declaration that other collectors leave out.
    std::vector<bool> inert_lines{};
    /// The statements that an exclusion comment or pattern leaves out, in order. For attributes, see
    /// `Function::excluded`.
    std::vector<LineRange> excluded_lines{};
    /// The sorted lines on which a lambda or function both starts and has its body, or on which an arrow's expression
    /// starts. A line that only opens a block is not one.
    std::vector<int> inline_bodies{};
    /// Reports give a function's first line a hit when its file is loaded.
    bool lists_heads_on_load = false;

    static constexpr int loose_line = -1;

    int statement_at(int line) const {
        return line < std::ssize(statements) ? statements[static_cast<std::size_t>(line)] : 0;
    }

    /// Whether the line counts in patch coverage. A `loose_line` that counts takes its result only from its own entry
    /// in a report.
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

/// The attribute that .NET's compilers add to the function by themselves, or "". C# marks a `ref struct`, and the
/// constructors of a type with `required` members, as `Obsolete` so that older compilers do not use them.
std::string_view attribute_from_compiler(const Function& function, std::string_view text);

}  // namespace covscope::sources
