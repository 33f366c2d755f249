#pragma once

#include <map>
#include <memory>
#include <string>

#include "base/regex.hpp"
#include "filters/dotnet/test_runs.hpp"
#include "filters/dotnet/types.hpp"
#include "filters/selection.hpp"

// Matches patterns as Microsoft's collector does. The collector sees paths with the platform's own separator, so each
// path is tried with both `/` and `\`.
namespace covscope::filters::dotnet {

/// For each component's key, the folders of the test projects that load it. The collector sees the component's assembly
/// in the build output below those folders.
using ModuleFolders = std::map<std::string, Strings>;

ModuleFolders module_folders(const TestProjectRuns& runs);

Pattern module_pattern(const Entry& entry, const Regex& regex, const std::shared_ptr<const ModuleFolders>& loaders);
Pattern source_pattern(const Entry& entry, const Regex& regex);
/// A pattern for an exclusion in the `Functions` list. It drops a file if it matches every possible method name of
/// every type in the file. A match that depends on ignoring case, such as `.*Test.*` on `CreateStack`, is probably an
/// accident and counts as uncertain.
Pattern function_pattern(const Entry& entry, const Regex& regex, const std::shared_ptr<TypeIndex>& index);

}  // namespace covscope::filters::dotnet
