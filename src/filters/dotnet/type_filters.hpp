#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/regex.hpp"
#include "filters/search.hpp"

// Filters of the form `[assembly]type`, which coverlet and OpenCover share.
namespace covscope::filters::dotnet {

struct TypeFilter {
    Regex assembly;
    /// Unset if the filter matches every type.
    std::optional<Regex> type;
};

struct TypeFilterLists {
    std::string tool;
    Entries includes;
    Entries excludes;
    /// Parses an entry. If it cannot, it reports the reason and returns nothing.
    std::function<std::optional<TypeFilter>(const Entry&, bool is_include)> parse;
    /// Builds the text of an include that admits the whole assembly, for a suggested fix.
    std::function<std::string(const std::string& assembly)> inclusion;
    std::string list_name;
};

/// Returns one or two pattern sets. The first matches assemblies. The second matches files by the types that they
/// declare, and is present only if some filter names a type.
std::vector<PatternSet> type_pattern_sets(Search& search, const TypeFilterLists& lists);

/// An exclusion that the tool applies by default to the assemblies whose names match `names`.
Pattern built_in_assemblies(const Entry& entry, const Regex& names, std::string fix);

/// Converts a wildcard pattern to a regular expression. In the pattern, `*` matches any text.
std::string wildcard_regex(std::string_view text);

/// A pattern that matches a file in which every type has the attribute with this short name.
Pattern attribute_pattern(const Entry& entry, std::string name, const std::shared_ptr<TypeIndex>& index);

}  // namespace covscope::filters::dotnet
