#pragma once

#include <string>
#include <vector>

#include "manifests/native/build_folder.hpp"

// `compile_commands.json`, whichever tool wrote it.
namespace covscope::manifests::native {

struct CompileCommand {
    std::string directory;
    /// The source's absolute path on the machine where the build tool ran.
    std::string file;
    /// The words of the command. The output file is among them, after `-o`.
    Strings words;

    /// The values of an option, whether joined to it (`-Isrc`) or in the next word.
    Strings values_of(Words options) const;
    /// The include folders that lie in the repository.
    Strings include_folders(const BuildFolder& build) const;
};

/// Reads a build folder's compile_commands.json. Returns no commands if the file is missing, and throws Error if it is
/// damaged.
std::vector<CompileCommand> read_database(const std::string& folder);

/// Infers the paths that the repository and the build folder had when the database was written. For example, if the
/// database lists `/ci/app/src/a.c` and git tracks `src/a.c`, the repository was at `/ci/app`.
ConfiguredPaths paths_in(const std::vector<CompileCommand>& commands, const Tree& tree);

/// Splits a command line at blanks outside double quotes.
Strings words_of_command(std::string_view command);

}  // namespace covscope::manifests::native
