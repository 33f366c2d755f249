#pragma once

#include <string>

#include "support/scratch.hpp"

// Helpers that write tiny C projects and configure them with the real CMake.
namespace covscope::testing::cmake {

/// Which description of the build CMake writes: a File API reply, or compile_commands.json for Ninja or make.
enum class Description { file_api, ninja_commands, make_commands };

/// The source of a C function with one statement. The statement contains `+ 1`, which `Scratch::edit` can change.
std::string c_function(const std::string& name);
/// A top-level `CMakeLists.txt` whose body starts on line 4.
std::string lists(const std::string& body);
void configure(Scratch& scratch, Description description, const Strings& options = {},
               const std::string& folder = "out");
/// The component's sources, with blanks between them. The run must have had `--sources`.
std::string sources_of(const Outcome& outcome, const std::string& name);

}  // namespace covscope::testing::cmake
