#pragma once

#include <map>
#include <memory>
#include <string>

#include "base/regex.hpp"
#include "filters/dotnet/test_runs.hpp"
#include "filters/dotnet/types.hpp"
#include "filters/selection.hpp"

// How Microsoft's collector matches. It searches paths with the platform's own separator, so both `/` and `\` are
// tried.
namespace covscope::filters::dotnet {

/// For each component's key, the folders of the test projects that load it. The collector sees its module below those
/// folders.
using ModuleFolders = std::map<std::string, Strings>;

ModuleFolders module_folders(const TestProjectRuns& runs);

Pattern module_pattern(const Entry& entry, const Regex& regex, const std::shared_ptr<const ModuleFolders>& loaders);
Pattern source_pattern(const Entry& entry, const Regex& regex);
/// An exclusion drops a file if, for each type in the file, it would match a method of any name. If it matches a method
/// only when case is ignored, as `.*Test.*` matches `CreateStack`, that is probably an accident, and the match is
/// uncertain.
Pattern function_pattern(const Entry& entry, const Regex& regex, const std::shared_ptr<TypeIndex>& index);

}  // namespace covscope::filters::dotnet
