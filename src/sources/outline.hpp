#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/strings.hpp"
#include "covscope/model/change.hpp"
#include "model/condition.hpp"
#include "model/mark.hpp"

namespace covscope::sources {

/// A function whose body has statements. A test inside a source file, as in Rust, does not count.
struct Function {
    /// Includes the type, as in `Cart.Total`. A lambda is named after the function around it: `Cart.Total.<lambda>`.
    std::string name;
    /// From the function's name to its end.
    LineRange lines;
    /// The lines that prove that the function is measured: a report that measures it lists at least one of them.
    /// Reports sometimes count the signature as part of the enclosing code. The range then leaves the signature out.
    LineRange evidence;
    /// The platforms on which the `#if` or `#[cfg]` around the function is sure to be true.
    Platforms built_on = everywhere;
    /// A compiler emits the function only if it is used or expanded.
    bool on_demand = false;
    /// An attribute or comment tells coverage tools to leave the function out.
    bool excluded = false;
    /// .NET's compilers move the body into a generated type or method, as they do for `async`.
    bool compiler_generated = false;
    /// The lines of the functions nested directly in this one. A report that lists only those lines does not prove that
    /// this outer function is measured.
    std::vector<LineRange> inner{};
};

/// How much to outline. `functions` is quicker, but leaves `Outline::statements` and other facts about lines
/// incomplete.
enum class Detail { functions, statements };

struct Outline {
    /// Why the file's functions are not known, or "". Messages put this text after the words "it is".
    std::string unread;
    /// The line at which outlining failed. It is 0 if the file's language is never outlined.
    int unread_line = 0;
    /// Sorted by first line, with an outer function before those inside it.
    std::vector<Function> functions;
    /// Indexed by line: the first line of the statement that the line is part of. The value is 0 for comments,
    /// declarations, tests and excluded code, and `loose_line` for code that is no statement, such as a brace.
    std::vector<int> statements;
    std::vector<ConditionalRegion> regions;
    /// A report may list lines past the end of the file.
    bool renumbered = false;
    Detail detail = Detail::statements;
    /// Indexed by line: true if the line is not executable, although a collector may list it. Such a line has only
    /// braces, an auto-property, plain markup, or a declaration that only some collectors list.
    std::vector<bool> inert_lines{};
    /// The statements that an exclusion comment or pattern leaves out, in order. For attributes, see
    /// `Function::excluded`.
    std::vector<LineRange> excluded_lines{};
    /// The lines that hold an inline function body, sorted. There are two kinds: a line with both the start and the
    /// body of a function, such as `x => x + 1`, and a line where the expression after an arrow starts. A line that
    /// only opens a block does not count.
    std::vector<int> inline_bodies{};
    /// True if merely loading the file gives the first line of each function a hit in the reports.
    bool lists_heads_on_load = false;

    static constexpr int loose_line = -1;

    int statement_at(int line) const {
        return line < std::ssize(statements) ? statements[static_cast<std::size_t>(line)] : 0;
    }

    /// Whether the line counts in patch coverage. A `loose_line` belongs to no statement, so it is judged only by a
    /// report's entry for that exact line.
    bool is_executable(int line) const {
        return statement_at(line) != 0 &&
               !(line < std::ssize(inert_lines) && inert_lines[static_cast<std::size_t>(line)]);
    }
};

/// Outlines a file. Takes any bytes, and never throws. `marks` are further attributes and patterns that exclude code.
/// `frameworks` are the targets of the file's .NET project.
Outline outline(std::string_view path, std::string_view text, const Marks& marks = {},
                Detail detail = Detail::statements, const Strings& frameworks = {});

inline constexpr std::string_view compiler_generated_attribute = "CompilerGenerated";

/// Whether this is a C# local function, that is, a named function inside another function.
bool is_local_function(const Function& function);

/// The attribute that .NET's compilers add to the function by themselves, or "". C# marks a `ref struct`, and the
/// constructors of a type with `required` members, as `Obsolete` so that older compilers do not use them.
std::string_view attribute_from_compiler(const Function& function, std::string_view text);

}  // namespace covscope::sources
