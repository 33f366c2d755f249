#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "filters/dotnet/test_runs.hpp"
#include "filters/search.hpp"

// coverlet has three kinds of filter: `[assembly]type` patterns, globs over absolute source paths, and attribute names.
// In `[assembly]type`, `*` is any text and `?` makes the character before it optional. An exclusion overrides an
// include. coverlet silently discards invalid entries.
namespace covscope::filters::dotnet {

constexpr std::string_view coverlet_tool = "coverlet";
constexpr std::array coverlet_list_names{"include", "exclude", "excludebyfile", "excludebyattribute"};

/// Maps a name from `coverlet_list_names` to that filter list's entries. Lists that are not set are left out.
using CoverletLists = std::map<std::string, Entries>;

bool is_msbuild_file(const std::string& path);

/// Compiles the lists into the filters of one coverlet run. The first pattern set of the result matches assemblies.
ToolSelection coverlet_selection(Search& search, CoverletLists lists, const Location& where, SomeComponents in_scope);

}  // namespace covscope::filters::dotnet
