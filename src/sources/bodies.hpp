#pragma once

#include <string_view>

#include "sources/atoms.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {

/// What a grammar's rules found in a file. Each reason is the first of its kind, or empty.
struct Bodies {
    /// The file certainly has code. The search stops at that point, so the other fields are then incomplete.
    bool certain = false;
    /// Code that would be certain but for an attribute or comment.
    bool excluded = false;
    /// Code that would be certain but for `#if` or `#[cfg]`, with the platforms on which some of it is.
    std::optional<Platforms> conditional;
    /// Why reports need not list a body.
    std::string_view doubted_body;
    /// Why a statement that is no body may be code.
    std::string_view doubt;

    /// Keeps the first reason, unless that is `auto_properties`, which any other reason replaces.
    void add_doubt(std::string_view reason);
};

Bodies find_bodies(const Atoms& nested_atoms, const Grammar& grammar);

}  // namespace covscope::sources
