#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "filters/search.hpp"
#include "filters/values.hpp"

// For tools that read a configuration file and then their command line. The two make one run, not two alternatives.
namespace covscope::filters {

/// The values of the options that are set, by their names in the configuration file. Under `unknown` are the names of
/// those that covscope does not model.
using ToolOptions = std::map<std::string, Entries>;

struct ConfigurableTool {
    /// The files that it looks for in its folder. It takes the first that has settings for it.
    Strings default_files;
    /// The tool's part of a file, or nothing. May throw Error.
    std::function<std::optional<ToolOptions>(const std::string& path, const std::string& text)> read_file;
    /// A `config` among them names the file to read.
    std::function<ToolOptions(const ShellCommand&)> read_command;
    /// Whether a list on the command line adds to the file's. If not, it replaces it.
    bool lists_add_up = false;
    /// An option that names another folder to look for the default files in.
    std::string folder_option;
    /// A file that it reads as well, whose settings yield to those of the other.
    std::string base_file;
};

/// The options of one run.
struct Setup {
    ToolOptions options;
    Location where;
    /// The folder that it runs in, if that is known.
    std::optional<std::string> folder;
    std::string config_file;
    /// The script with its command, if one is known.
    std::string run_from;

    const Entries& operator[](const std::string& name) const;
};

/// One for each command, and one for each file that no command is seen to use.
std::vector<Setup> setups_of(Search& search, const ConfigurableTool& tool, const Strings& files,
                             const ShellCommands& runs);

/// If the folder is not known, it says that the run was not audited.
bool has_folder(Search& search, const Setup& setup, std::string_view tool);

/// The members of a table that have these names.
ToolOptions options_in(const Node& table, Words names);
/// The keys of a table whose whole names `known` does not match.
Entries unknown_keys(const Node& table, const Regex& known);
/// One with the tool, the place and the unknown options of the setup.
ToolSelection selection_for(const Setup& setup, std::string_view tool);
/// Sets the option if there are values.
void set_option(ToolOptions& options, const std::string& name, Entries values);

}  // namespace covscope::filters
