#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "covscope/model/finding.hpp"

// The input of the rules of the `match` command.
namespace covscope::match {

/// Distinct names, and where each is first listed.
using NameListing = std::map<std::string, Location, std::less<>>;

/// A fault within one side's own entries. A name has at most one fault of each kind.
struct NameFault {
    enum class Kind { repeated_in_file, repeated_across_files, unmeasured };

    Kind kind = Kind::unmeasured;
    std::string name;
    Location where;
    /// For a repeated name: where the same job first lists it.
    Location first;
    /// For an unmeasured name: why it has no measurement.
    std::string problem;
};

/// The expected or the actual side.
struct NameSide {
    /// The command-line arguments for which no file of names was found, each with the reason.
    std::vector<std::pair<std::string, Cause>> unmatched;
    /// How many distinct names the side has.
    std::size_t count = 0;
    std::vector<NameFault> faults;
    /// The paths of the side's files if they contain no names at all. Otherwise empty.
    Strings empty_files;
    bool holds_paths = false;
};

/// An expected name that a `--rename` replaces.
struct RenamedName {
    std::string from;
    std::string to;
    Location where;
    /// The new name was expected already.
    bool clashes = false;
};

struct DeclaredRename {
    /// The argument as the user gave it: `OLD=NEW`.
    std::string argument;
    std::vector<RenamedName> names;
};

/// A name that only one side has.
struct LoneName {
    std::string name;
    Location where;
    /// The name on the other side that it was likely renamed to or from.
    std::optional<std::string> partner;
    /// For a missing name: how `partner` differs from it, as in "adds '(N: 1)'".
    std::string difference;
};

struct NameFacts {
    NameSide expected;
    NameSide actual;
    std::vector<DeclaredRename> renames;
    /// How many names are expected after the declared renames and removals, and how many of those the actual side has.
    std::size_t wanted = 0;
    std::size_t matched = 0;
    bool allow_added = false;
    /// `removed`, `missing` and `added` are empty if either side has no names. `removed` has the missing names that
    /// `--allow-removed` permits.
    NameListing removed;
    std::vector<LoneName> missing;
    std::vector<LoneName> added;
};

}  // namespace covscope::match
