#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gates/scope/causes.hpp"
#include "sources/outline.hpp"

namespace covscope::gates {

enum class FunctionResult { measured, excluded, uncertain, not_measured };

/// A source's outline, held against what the reports list of it.
struct MeasuredCode {
    sources::Outline outline;
    Lines lines;
    /// Those that the reports came from.
    Platforms platforms = on_linux;

    FunctionResult result_of(const sources::Function& function) const;
    /// Whether it is neither measured nor excluded.
    bool lacks(const sources::Function& function) const { return result_of(function) >= FunctionResult::uncertain; }
    bool lacks_a_function() const;
};

/// A source that reports hold.
struct HeldSource {
    const std::string& path;
    const std::string& text;
    /// Null if it has none.
    const Component* owner;
    /// Gives its text at the base, which is empty for a new file. Unset where all functions are to be judged.
    std::function<std::string()> text_at_base;
};

/// `function-not-measured` and `function-uncertain`, with no waiver applied. Given a base, they are only for functions
/// whose code changed, and one that the change marks gets `scope-narrowed`. The outline gains the collectors' marks.
Findings judge_functions(const HeldSource& source, MeasuredCode& code, Causes& causes);

}  // namespace covscope::gates
