#pragma once

#include <string_view>

#include "sources/atoms.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {

/// What a grammar's rules found in a file. `doubted_body` and `doubt` keep the first reason found, or are empty.
struct Bodies {
    /// The file certainly has code. The search stops at that point, so the other fields are then incomplete.
    bool certain = false;
    /// The file has code that an attribute or comment excludes.
    bool excluded = false;
    /// Set if the file has code under `#if` or `#[cfg]`: the platforms on which some of that code is surely compiled.
    std::optional<Platforms> conditional;
    /// Set if the file has a function body that reports may leave out. Holds the reason why they may.
    std::string_view doubted_body;
    /// Set if a statement is not a function body but may still be code. Holds the reason for the doubt.
    std::string_view doubt;

    /// Sets `doubt` to `reason` if it is still empty. If `doubt` is `reasons::auto_properties`, any other reason
    /// replaces it.
    void add_doubt(std::string_view reason);
};

Bodies find_bodies(const Atoms& nested_atoms, const Grammar& grammar);

}  // namespace covscope::sources
