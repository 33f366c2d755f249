#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "covscope/model/finding.hpp"

// What the rules of `match` are given.
namespace covscope::match {

/// Distinct names, and where each is first listed.
using NameListing = std::map<std::string, Location, std::less<>>;

/// An entry that is wrong within its own side. A name has at most one fault of each kind.
struct NameFault {
    enum class Kind { repeated_in_file, repeated_across_files, unmeasured };

    Kind kind = Kind::unmeasured;
    std::string name;
    Location where;
    /// Of a repeat: where the same job lists the name first.
    Location first;
    /// Why it has no measurement.
    std::string problem;
};

/// The expected or the actual side.
struct NameSide {
    /// The arguments that match no file with names, each with the reason.
    std::vector<std::pair<std::string, Cause>> unmatched;
    /// How many distinct names it has.
    std::size_t count = 0;
    std::vector<NameFault> faults;
    /// Its files, if they hold no name at all.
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
    /// As it was given: `OLD=NEW`.
    std::string argument;
    std::vector<RenamedName> names;
};

/// A name that only one side has.
struct LoneName {
    std::string name;
    Location where;
    /// The name on the other side that it was likely renamed to or from.
    std::optional<std::string> partner;
    /// Of a missing name: how its partner differs, as in "adds '(N: 1)'".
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
    /// These three are empty if a side has no name. `removed` are the missing names that `--allow-removed` declares.
    NameListing removed;
    std::vector<LoneName> missing;
    std::vector<LoneName> added;
};

}  // namespace covscope::match
