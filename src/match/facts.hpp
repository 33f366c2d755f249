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

/// A problem that shows in the expected or the actual names alone, without comparing them: a name is duplicated or has
/// no measurement. A name has at most one fault of each kind.
struct NameFault {
    enum class Kind { repeated_in_file, repeated_across_files, unmeasured };

    Kind kind = Kind::unmeasured;
    std::string name;
    Location where;
    /// For a repeated name: its first occurrence with the same `NameEntry::job`.
    Location first;
    /// For an unmeasured name: why it has no measurement.
    std::string problem;
};

/// What was read for one side of the comparison: `--expected` or `--actual`.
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
    /// True if `to` was already among the expected names.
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
    /// `removed` has the missing names that `--allow-removed` permits. All three lists below are empty if either side
    /// has no names.
    NameListing removed;
    std::vector<LoneName> missing;
    std::vector<LoneName> added;
};

}  // namespace covscope::match
