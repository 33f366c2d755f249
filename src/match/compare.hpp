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
    /// The `--rename` arguments, each `OLD=NEW`. OLD and NEW are either whole names or names without their parameters.
    Strings renames;
};

/// Compares the expected names with the actual names, and records their differences in `facts`. If the names are file
/// paths, `align_paths` first makes them relative, using `root`. Throws an Error of kind `usage` for a rename with no
/// `=`.
void compare(NameSets expected, NameSets actual, const DeclaredChanges& declared, const std::string& root,
             NameFacts& facts);

/// Sets the result's `checked`, counts and summary.
void summarize(const NameFacts& facts, Result& result);

}  // namespace covscope::match
