#include "cli/command.hpp"

namespace covscope::cli {

std::vector<Flag> common_flags(CommonOptions& options) {
    return {
        {"-C", "DIR", "Run as if started in this folder", &options.folder},
        {"--config", "FILE", "Read this file in place of covscope.toml", &options.config},
        {"--format", "NAME", "Print text (the default), json, markdown, html, sarif, junit, github, azure or gitlab",
         &options.format},
        {"--output", "NAME=FILE", "Also write this format to a file", &options.outputs},
        {"--strict", "", "Make each warning an error", &options.strict},
        {"--build-dir", "DIR", "Read CMake targets from this configured build folder", &options.build_dirs},
    };
}

std::vector<Command> all_commands() {
    return {check_command(),      release_command(), filters_command(), tests_command(), match_command(),
            components_command(), explain_command(), inspect_command(), init_command(),  manual_command()};
}

}  // namespace covscope::cli
