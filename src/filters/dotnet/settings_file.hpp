#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "filters/dotnet/test_runs.hpp"
#include "filters/search.hpp"
#include "filters/values.hpp"

// What Microsoft's collector and coverlet have in common: both are set up in runsettings and testconfig.json files.
namespace covscope::filters::dotnet {

/// The `Configuration` of each enabled data collector of this name in a runsettings document.
std::vector<const Node*> collector_configurations(const Node& document, std::string_view friendly_name);

/// Returns the scope of a settings file. If test projects use the file, it applies to the components that they load.
/// Otherwise it applies to the components of the enclosing solution.
SomeComponents scope_of_settings(const Search& search, const std::string& path);

/// Whether a test project names the file, or the file is Microsoft Testing Platform's JSON beside a test project.
bool is_named_by_a_project(const Search& search, const std::string& path);

/// Reports each child of `parent` whose name is not in `known`, a space-separated list.
void report_unknown_settings(Search& search, const Node& parent, std::string_view tool, std::string_view known);

}  // namespace covscope::filters::dotnet
