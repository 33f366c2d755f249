#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coverage/comparison.hpp"
#include "sources/outline.hpp"

namespace covscope::coverage {

enum class FunctionResult { measured, excluded, uncertain, not_measured };

/// A source's outline, held against what the reports list of it.
struct MeasuredCode {
    sources::Outline outline;
    Lines lines;
    /// Those that the reports came from.
    Platforms platforms = on_linux;
    /// The records that `lines` joins.
    Mentions mentions{};

    FunctionResult result_of(const sources::Function& function) const;
    /// Whether it is neither measured nor excluded.
    bool lacks(const sources::Function& function) const { return result_of(function) >= FunctionResult::uncertain; }
    bool lacks_a_function() const;
    /// Its head is listed, and no line of it has a hit. Bun then leaves out its last statement, which may be its only
    /// one.
    bool is_listed_as_uncalled(const sources::Function& function) const;
};

/// The functions of the file that no report lists, and those that the change marks as excluded. `comparison` is null
/// where there is no base. The outline gains the marks that the collectors' settings define, and loses the
/// conditions that the owner's frameworks settle.
std::vector<FunctionHole> function_holes(const Scope& scope, const Comparison* comparison, const FileFacts& file,
                                         const std::string& text, MeasuredCode& code);

}  // namespace covscope::coverage
