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

/// The definitions of some files, indexed so that a look-up meets few that do not fit.
class Catalog {
public:
    /// Adds the file itself too, as a holder, and gives all that it added.
    Definitions add(const std::string& path, TestOutline outline);
    /// Must come between the last `add` and the first look-up.
    void sort();
    /// Those with this folded name or title, in a class, module or file that `owner` names. "" is no owner.
    Definitions named(const std::string& name, const std::string& owner) const;
    /// The classes and files of this simple name.
    Definitions holders(const std::string& name) const;

    struct Pattern {
        std::string glob;
        const Definition* definition;
    };
    /// The computed names in `owner`, else those with no owner whose longest fixed word is `word`.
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
    /// A name that is spelled out beats an inherited one, that a computed one, and that the end of a name.
    enum class Way { none, own_title, computed, inherited, direct };
    struct Rank {
        Way way = Way::none;
        /// How much of the name was compared. Of a computed one, the length of its fixed text.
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

/// Finds tests in one revision: the files that an edit changed, as they were or are, and those that it left alone.
class TestFinder {
public:
    TestFinder(const Catalog& changed, const Catalog& unchanged) : catalogs_{&changed, &unchanged} {}

    /// The classes or files that hold the test.
    Found holders_of(const Sought& sought) const;
    /// Those, and all the classes that they inherit.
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
