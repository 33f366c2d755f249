#pragma once

#include <string>

#include "covscope/model/result.hpp"
#include "match/facts.hpp"
#include "model/name_set.hpp"

namespace covscope::match {

/// The differences that the user says are intended.
struct DeclaredChanges {
    bool allow_added = false;
    /// Globs of names.
    Strings allow_removed;
    /// Each is `OLD=NEW`, of whole names or of names less their parameters.
    Strings renames;
};

/// Adds to the facts how the two sides differ. Absolute paths among the names are seen from `root` when the other side
/// does not show their root. Throws an Error of kind `usage` for a rename with no `=`.
void compare(NameSets expected, NameSets actual, const DeclaredChanges& declared, const std::string& root,
             NameFacts& facts);

/// Sets the result's `checked`, counts and summary.
void summarize(const NameFacts& facts, Result& result);

}  // namespace covscope::match
