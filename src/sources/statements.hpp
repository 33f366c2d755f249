#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "sources/atoms.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {

struct Statement {
    /// The first atom of the attributes before it.
    std::size_t start = 0;
    /// The statement without its attributes.
    Span span;
    /// See grammar.hpp. Empty when the block ends after the attributes.
    std::string shape;
    Strings attributes;
    /// The attributes that apply to the rest of the block: Rust's `#![...]` and Kotlin's `@file:`.
    Strings block_attributes;
    /// The inside of each of its braces.
    std::vector<Span> blocks;
    /// The platforms on which its `#if` or `#[cfg]` is sure to be true, and the same for the rest of its block.
    Platforms built_on = everywhere;
    Platforms block_built_on = everywhere;
    bool excluded_by_comment = false;
    /// It is a label, or a head such as `if (...)` with no brace, and the next statement belongs to it.
    bool is_head = false;
};

/// Whether a head such as `if (...)` is a statement by itself.
enum class Heads { joined, apart };

/// The first statement of a span of nested atoms that is not empty.
Statement first_statement(const Atoms& atoms, Span span, const Grammar& grammar, Heads heads = Heads::joined);

}  // namespace covscope::sources
