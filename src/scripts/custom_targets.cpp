#include "scripts/custom_targets.hpp"

#include <algorithm>
#include <utility>

#include "base/regex.hpp"
#include "scripts/shell.hpp"
#include "sources/cmake.hpp"

namespace covscope::scripts {
namespace {

/// Adds the `COMMAND`s of one CMake call to `commands`. `lines` are the call's arguments, split wherever a shell would
/// start another command.
void add_commands(const ShellCommands& lines, ShellCommands& commands) {
    static const Regex keyword(
        "COMMAND|WORKING_DIRECTORY|DEPENDS|COMMENT|VERBATIM|BYPRODUCTS|USES_TERMINAL|SOURCES|OUTPUT|COMMAND_EXPAND_"
        "LISTS");
    std::vector<Entries> own;
    std::optional<std::string> folder;
    std::string section;
    for (const ShellCommand& line : lines) {
        own.emplace_back();
        for (const Entry& word : line.words) {
            if (keyword.matches_whole(word.text)) {
                section = word.text;
                own.emplace_back();
            } else if (section == "COMMAND") {
                own.back().push_back(word);
            } else if (section == "WORKING_DIRECTORY") {
                folder = path_from(std::nullopt, word);
            }
        }
    }
    for (Entries& words : own) {
        if (!words.empty()) {
            commands.push_back({std::move(words), folder});
        }
    }
}

/// Joins the call's arguments into one shell command line, as CMake passes them to a shell. Line continuations keep
/// each argument at its line number in the file.
std::string shell_line_of(const sources::CmakeCommand& call) {
    std::string text;
    int line = call.line;
    for (const sources::CmakeArgument& argument : call.arguments) {
        text.append(argument.adjoins ? "" : " ").append(static_cast<std::size_t>(argument.line - line), '\n');
        const std::string word =
            argument.is_bracketed ? "'" + replace_all(argument.text, "'", "'\\''") + "'" : argument.raw;
        text += word;
        line = argument.line + static_cast<int>(std::ranges::count(word, '\n'));
    }
    return replace_all(text, "\n", " \\\n");
}

}  // namespace

void read_custom_targets(const std::string& path, const std::string& text, ShellCommands& commands) {
    for (const sources::CmakeCommand& call : sources::parse_cmake(text)) {
        if (one_of(call.name, {"add_custom_target", "add_custom_command"})) {
            ShellCommands lines;
            read_shell({shell_line_of(call), {path, call.line}}, lines);
            add_commands(lines, commands);
        }
    }
}

}  // namespace covscope::scripts
