#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "manifests/msbuild/evaluation.hpp"

// The second pass over a project: its items.
namespace covscope::manifests::msbuild {

constexpr std::size_t most_items = 2'000'000;

/// One item element, such as `<Compile>`, with its properties expanded. Its condition is true or unknown.
struct ItemRule {
    /// In lower case.
    std::string type;
    std::string include;
    std::string exclude;
    std::string remove;
    Truth condition = Truth::yes;
    Location where;
    /// A project reference whose output is a compiler plugin.
    bool is_analyzer = false;
    /// The name of a property that may turn this `Remove` rule off: the rule's condition tests the property, and a
    /// build could set it from outside, as with `-p:`. Empty for all other rules.
    std::string build_switch;

    bool operator==(const ItemRule&) const = default;
};

/// Returns the rules for the wanted item types, in evaluation order. If one of them refers to another type with
/// `@(Type)`, that type's rules are included too.
std::vector<ItemRule> item_rules(Files& files, const Evaluation& evaluation, bool (*is_wanted)(std::string_view type));

struct Item {
    /// The path as the project wrote it. Empty for a file that a wildcard found.
    std::string written;
    std::string full_path;
    const ItemRule* rule = nullptr;
    /// Null if the item certainly exists. Otherwise it points to the rule that causes the doubt: that rule adds or
    /// removes the item, but its condition cannot be evaluated.
    const ItemRule* doubted_by = nullptr;
    /// If a wildcard found the item: a pointer to its path in the tree's list of files.
    const std::string* file = nullptr;
    /// True if the file matches one of the SDK's default excludes only when case is ignored, as `Obj/A.cs` matches
    /// `obj/**`. On Linux, MSBuild compiles such a file only as long as no lower-case `obj` folder exists.
    bool shadowed_by_output = false;

    const std::string& identity() const { return file != nullptr ? full_path : written; }
};

/// The resolved items of a project. They hold pointers to the rules that they were made from.
struct Items {
    std::map<std::string, std::vector<Item>, std::less<>> by_type;
    /// The rule that excluded or removed each full path.
    std::map<std::string, const ItemRule*> dropped;
    /// The rules whose `Include` cannot be evaluated.
    std::vector<const ItemRule*> unresolved;
};

/// Throws Error when the rules make more items than `limit`.
Items resolve_items(Files& files, const std::string& project, const std::vector<ItemRule>& rules,
                    std::size_t limit = most_items);

}  // namespace covscope::manifests::msbuild
