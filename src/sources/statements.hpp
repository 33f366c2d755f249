#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "sources/atoms.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {

struct Statement {
    /// The index of the statement's first atom, including its attributes.
    std::size_t start = 0;
    /// The statement without its attributes.
    Span span;
    /// The text that rules match, as grammar.hpp describes. Empty if the block ends right after the attributes.
    std::string shape;
    Strings attributes;
    /// The attributes that apply to the rest of the block: Rust's `#![...]` and Kotlin's `@file:`.
    Strings block_attributes;
    /// The inside of each pair of braces in the statement.
    std::vector<Span> blocks;
    /// The platforms on which the statement's `#if` or `#[cfg]` is sure to be true.
    Platforms built_on = everywhere;
    /// The platforms on which a `#![cfg]`, which applies to the rest of the block, is sure to be true.
    Platforms block_built_on = everywhere;
    bool excluded_by_comment = false;
    /// The statement is a label, or a head such as `if (...)` with no brace, so the next statement belongs to it.
    bool is_head = false;
};

/// A head is a label, or a construct such as `if (...)` with no braces. `joined` makes the head part of the next
/// statement. `apart` makes it a statement of its own.
enum class Heads { joined, apart };

/// The first statement in the span. The span must not be empty, and `nest` must have paired the atoms' brackets.
Statement first_statement(const Atoms& atoms, Span span, const Grammar& grammar, Heads heads = Heads::joined);

}  // namespace covscope::sources
