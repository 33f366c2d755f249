#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "definitions/fit.hpp"
#include "definitions/outline.hpp"

namespace covscope::definitions {

using Definitions = std::vector<const Definition*>;

/// The definitions in a set of files, indexed by owner and name. An owner is a class, module or file.
class Catalog {
public:
    /// Adds the outline's definitions, and one extra definition for the file itself. Returns all the added definitions.
    Definitions add(const std::string& path, TestOutline outline);
    /// Must be called after the last `add` and before the first look-up.
    void sort();
    /// The definitions in the class, module or file `owner` that have this name or title, normalised by `folded`. Pass
    /// "" as `owner` for definitions that have no owner.
    Definitions named(const std::string& name, const std::string& owner) const;
    /// Returns the classes and files that have this unqualified name.
    Definitions holders(const std::string& name) const;

    struct Pattern {
        std::string glob;
        const Definition* definition;
    };
    /// Some test names are computed at run time, and are stored as globs. Returns the globs of the definitions in
    /// `owner`. A glob with no owner is indexed by its longest wildcard-free word: to look it up, pass "" as `owner`
    /// and that word as `word`.
    const std::vector<Pattern>& patterns(const std::string& owner, const std::string& word) const;

private:
    struct Entry {
        std::string name;
        const Definition* definition;
    };

    void index(const Definition& definition, const std::string& owner);

    std::deque<TestOutline> outlines_;
    std::unordered_map<std::string, std::vector<Entry>> by_owner_;
    std::unordered_map<std::string, std::vector<Pattern>> patterns_;
};

/// The definitions that fit a test best.
struct Found {
    /// How the test's name matched the definition, from worst to best. `own_title`: by the title alone, without the
    /// titles of enclosing blocks. `computed`: by a glob, for a name that is built at run time. `inherited`: as a
    /// method of a base class. `direct`: by the name as written.
    enum class Way { none, own_title, computed, inherited, direct };
    struct Rank {
        Way way = Way::none;
        /// Breaks ties within one `Way`. It is higher for a more specific form of the name, such as `Cart adds` over
        /// `adds`. For a glob, it is the number of literal characters.
        std::size_t detail = 0;
        int place = 0;

        bool operator<(const Rank& other) const {
            return std::tie(way, detail, place) < std::tie(other.way, other.detail, other.place);
        }
    };

    Rank rank;
    Definitions definitions;

    void offer(const Definition* definition, Rank offered);
};

/// Finds the definitions of tests in one revision. The revision is split into two catalogs: `changed` covers the edited
/// files, and `unchanged` covers the rest.
class TestFinder {
public:
    TestFinder(const Catalog& changed, const Catalog& unchanged) : catalogs_{&changed, &unchanged} {}

    /// The classes or files that hold the test.
    Found holders_of(const Sought& sought) const;
    /// The classes or files that contain the test, and all their base classes.
    Definitions classes_of(const Sought& sought) const;
    Found definitions_of(const Sought& sought) const;

private:
    Strings ancestors_of(const Sought& sought) const;
    void offer_direct(const Sought& sought, Found& found) const;
    void offer_inherited(const Sought& sought, Found& found) const;
    void offer_computed(const Sought& sought, Found& found) const;

    std::array<const Catalog*, 2> catalogs_;
};

}  // namespace covscope::definitions
