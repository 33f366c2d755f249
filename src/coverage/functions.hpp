#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coverage/comparison.hpp"
#include "sources/outline.hpp"

namespace covscope::coverage {

enum class FunctionResult { measured, excluded, uncertain, not_measured };

/// A source file's parsed functions and statements, together with the lines that the reports list for the file.
struct MeasuredCode {
    sources::Outline outline;
    Lines lines;
    /// The platforms that the reports came from.
    Platforms platforms = on_linux;
    /// The records that `lines` was merged from.
    Mentions mentions{};

    FunctionResult result_of(const sources::Function& function) const;
    /// Whether the function is neither measured nor excluded.
    bool lacks(const sources::Function& function) const { return result_of(function) >= FunctionResult::uncertain; }
    bool lacks_a_function() const;
    /// Whether a report lists the function's first line, and none of the function's lines has a hit. Bun leaves out the
    /// last statement of an uncalled function, so the first line may be the only sign that it is measured.
    bool is_listed_as_uncalled(const sources::Function& function) const;
};

/// The functions of the file that no report lists, and those that the change marks as excluded. `comparison` is null if
/// there is no base. May rebuild `code.outline`, to apply the exclusions from the collectors' settings and to resolve
/// `#if` conditions on the component's target frameworks.
std::vector<FunctionHole> function_holes(const Scope& scope, const Comparison* comparison, const FileFacts& file,
                                         const std::string& text, MeasuredCode& code);

}  // namespace covscope::coverage
