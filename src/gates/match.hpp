#pragma once

#include <string>

#include "base/text.hpp"
#include "covscope/model/result.hpp"
#include "model/name_set.hpp"

namespace covscope::gates {

/// The differences that the user says are intended.
struct DeclaredChanges {
    bool allow_added = false;
    /// Globs of names.
    Strings allow_removed;
    /// Each is `OLD=NEW`, of whole names or of names less their parameters.
    Strings renames;
};

/// Do both sides hold the same names? Adds findings, counts and a summary to the result.
/// Absolute paths among the names are seen from `root` when the other side does not show their root.
/// Throws an Error of kind `usage` for a rename with no `=`.
void match(NameSets expected, NameSets actual, const DeclaredChanges& declared, const std::string& root,
           Result& result);

}  // namespace covscope::gates
