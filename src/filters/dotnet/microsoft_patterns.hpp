#pragma once

#include <map>
#include <memory>
#include <string>

#include "base/regex.hpp"
#include "filters/dotnet/test_runs.hpp"
#include "filters/dotnet/types.hpp"
#include "filters/selection.hpp"

// How Microsoft's collector matches. It searches a path as the platform spells it, so both spellings are tried.
namespace covscope::filters::dotnet {

/// By a component's key: the folders of the test projects that load it, below which the collector meets its module.
using ModuleFolders = std::map<std::string, Strings>;

ModuleFolders module_folders(const TestProjectRuns& runs);

Pattern module_pattern(const Entry& entry, const Regex& regex, const std::shared_ptr<const ModuleFolders>& loaders);
Pattern source_pattern(const Entry& entry, const Regex& regex);
/// An exclusion drops a file when it takes any function whatever of each type in it. One that takes a method only
/// because letter case is ignored, as `.*Test.*` takes `CreateStack`, is unlikely to be meant for it.
Pattern function_pattern(const Entry& entry, const Regex& regex, const std::shared_ptr<TypeIndex>& index);

}  // namespace covscope::filters::dotnet
