#pragma once

#include <string>

#include "covscope/model/result.hpp"
#include "match/facts.hpp"
#include "model/name_set.hpp"

namespace covscope::match {

/// The differences that the user says are intended.
struct DeclaredChanges {
    bool allow_added = false;
    /// Globs for the expected names that may be missing.
    Strings allow_removed;
    /// Each is `OLD=NEW`, with whole names or names without their parameters.
    Strings renames;
};

/// Compares the two sides, and records their differences in `facts`. Names that are paths are first aligned, as
/// `align_paths` does with `root`. Throws an Error of kind `usage` for a rename with no `=`.
void compare(NameSets expected, NameSets actual, const DeclaredChanges& declared, const std::string& root,
             NameFacts& facts);

/// Sets the result's `checked`, counts and summary.
void summarize(const NameFacts& facts, Result& result);

}  // namespace covscope::match
