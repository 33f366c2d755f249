#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "filters/search.hpp"
#include "filters/values.hpp"

// Merges a configuration file and a command line into the options of one run, for the tools that read both.
namespace covscope::filters {

/// The values of the options that are set, by their names in the configuration file. The key `unknown` lists the names
/// of the options that covscope does not model.
using ToolOptions = std::map<std::string, Entries>;

struct ConfigurableTool {
    /// The files that the tool looks for in its working folder. It uses the first that has settings for it.
    Strings default_files;
    /// Returns the tool's options in a file, or nothing if the file has no section for the tool. May throw Error.
    std::function<std::optional<ToolOptions>(const std::string& path, const std::string& text)> read_file;
    /// Returns the options on a command line. The option `config` names the configuration file to read.
    std::function<ToolOptions(const ShellCommand&)> read_command;
    /// If true, a list on the command line adds to the file's list. If false, it replaces the file's list.
    bool lists_add_up = false;
    /// An option that names another folder to look for the default files in.
    std::string folder_option;
    /// A second file that the tool reads, from the same folder. The main file's settings override this file's.
    std::string base_file;
};

/// The options of one run.
struct Setup {
    ToolOptions options;
    Location where;
    /// The run's working folder, if that is known.
    std::optional<std::string> folder;
    std::string config_file;
    /// The script that holds the run's command, if one is known.
    std::string run_from;

    const Entries& operator[](const std::string& name) const;
};

/// One setup for each command, and one for each configuration file that no known command uses.
std::vector<Setup> setups_of(Search& search, const ConfigurableTool& tool, const Strings& files,
                             const ShellCommands& runs);

/// Whether the run's working folder is known. If it is not, reports that the run was not audited.
bool has_folder(Search& search, const Setup& setup, std::string_view tool);

/// Reads the options called `names` from the table.
ToolOptions options_in(const Node& table, Words names);
/// Returns the table's unknown keys. A key is known only if the expression `known` matches the whole key.
Entries unknown_keys(const Node& table, const Regex& known);
/// Starts the `ToolSelection` for a setup: copies its location, folder and unknown options. The caller adds the
/// patterns.
ToolSelection selection_for(const Setup& setup, std::string_view tool);
/// Sets the option if there are values.
void set_option(ToolOptions& options, const std::string& name, Entries values);

}  // namespace covscope::filters
