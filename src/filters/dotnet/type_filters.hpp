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
    /// Nothing if it takes every type.
    std::optional<Regex> type;
};

struct TypeFilterLists {
    std::string tool;
    Entries includes;
    Entries excludes;
    /// Gives the filter, or nothing after saying why not.
    std::function<std::optional<TypeFilter>(const Entry&, bool is_include)> parse;
    /// The text of an include for the whole of this assembly.
    std::function<std::string(const std::string& assembly)> inclusion;
    std::string list_name;
};

/// One pattern set of assemblies, and one of files by the types in them.
std::vector<PatternSet> type_pattern_sets(Search& search, const TypeFilterLists& lists);

/// The tool's own exclusion of the assemblies with these names.
Pattern built_in_assemblies(const Entry& entry, const Regex& names, std::string fix);

/// A regular expression for text in which `*` stands for any text.
std::string wildcard_regex(std::string_view text);

/// It drops a file in which each type has the attribute of this short name.
Pattern attribute_pattern(const Entry& entry, std::string name, const std::shared_ptr<TypeIndex>& index);

}  // namespace covscope::filters::dotnet
