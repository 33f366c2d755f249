#include "manifests/cmake/generated_files.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "base/paths.hpp"
#include "io/files.hpp"
#include "manifests/native/database.hpp"
#include "sources/cmake.hpp"

namespace covscope::manifests::cmake {
namespace {

std::string text_in_build(const BuildFolder& build, const std::string& path) {
    const auto file = build.build_file(path);
    return file ? io::read_text(*file) : "";
}

/// Walks a tree of generated CMake scripts that are all called `name`, starting in the top build folder. `read` gets
/// each script's text, and returns the subfolders to visit next.
void walk_scripts(const BuildFolder& build, std::string_view name,
                  const std::function<Strings(const std::string& folder, const std::string& text)>& read) {
    std::set<std::string> seen;
    for (Strings waiting{build.configured().build}; !waiting.empty();) {
        const std::string folder = std::move(waiting.back());
        waiting.pop_back();
        if (seen.insert(folder).second) {
            std::ranges::move(read(folder, text_in_build(build, join_path(folder, name))), std::back_inserter(waiting));
        }
    }
}

/// Whether these `add_test` arguments only check that a product starts, as in `add_test(version app --version)`. Such a
/// test does not make `app` a test program.
bool is_smoke_test(const Strings& arguments) {
    return arguments.size() == 3 && one_of(arguments[2], {"--version", "--help", "-h"});
}

/// Records what a command of the form `file(INSTALL DESTINATION ... TYPE type ... FILES path...)` installs.
void read_install_command(const Strings& arguments, const std::string& manifest, const BuildFolder& build,
                          InstallScripts& scripts) {
    const bool binary = std::ranges::any_of(arguments, [](const std::string& word) {
        return one_of(word, {"EXECUTABLE", "STATIC_LIBRARY", "SHARED_LIBRARY", "MODULE"});
    });
    for (auto word = std::ranges::find(arguments, "FILES"); word != arguments.end(); ++word) {
        if (binary) {
            scripts.binaries.emplace(file_name(*word));
        } else if (const auto path = is_absolute(*word) ? build.repository_path(*word) : std::nullopt) {
            scripts.files.emplace(*path, manifest);
        }
    }
}

}  // namespace

std::map<std::string, Registration> read_registrations(const BuildFolder& build) {
    std::map<std::string, Registration> registrations;
    walk_scripts(build, "CTestTestfile.cmake", [&](const std::string& folder, const std::string& text) {
        Strings subfolders;
        for (const sources::CmakeCommand& command : sources::parse_cmake(text)) {
            const Strings arguments = command.words();
            if (command.name == "subdirs" && !arguments.empty()) {
                subfolders.push_back(join_path(folder, arguments[0]));
            } else if (command.name == "add_test" && arguments.size() >= 2 && !is_smoke_test(arguments)) {
                Registration& known = registrations[std::string(file_name(arguments[1]))];
                known = std::max(known, arguments.size() == 2 ? Registration::plain : Registration::with_arguments);
            }
        }
        return subfolders;
    });
    return registrations;
}

InstallScripts read_install_scripts(const BuildFolder& build) {
    constexpr std::string_view name = "cmake_install.cmake";
    constexpr std::string_view heading = "# Install script for directory: ";
    InstallScripts scripts;
    walk_scripts(build, name, [&](const std::string& folder, const std::string& text) {
        Strings subfolders;
        if (!text.starts_with(heading)) {
            return subfolders;
        }
        const std::string manifest = build.manifest_of(lines_of(text).front().substr(heading.size())).value_or("");
        scripts.manifests[folder] = manifest;
        for (const sources::CmakeCommand& command : sources::parse_cmake(text)) {
            const std::string first = command.arguments.empty() ? "" : command.arguments[0].text;
            if (command.name == "include" && file_name(first) == name) {
                subfolders.push_back(normal_path(parent_of(first)));
            } else if (command.name == "file" && first == "INSTALL" && !manifest.empty()) {
                read_install_command(command.words(), manifest, build, scripts);
            }
        }
        return subfolders;
    });
    return scripts;
}

std::map<std::string, LinkStep> read_ninja_links(const BuildFolder& build) {
    std::map<std::string, LinkStep> steps;
    const std::string text = text_in_build(build, build.configured().build + "/build.ninja");
    std::string target;
    for (const std::string_view line : lines_of(text)) {
        if (line.starts_with("# Link build statements for ")) {
            target = split(line, " ").back();
        } else if (line.starts_with("build ") && contains(line, "_LINKER__")) {
            // The line is `build OUTPUT: RULE INPUTS`. Ninja writes a space within a path as `$ `, so do not split
            // there.
            const std::string plain = replace_all(line, "$ ", "_");
            const auto words = split(plain, " :");
            steps[target] = {std::string(file_name(words[1])), {words.begin() + 2, words.end()}};
        } else if (line.starts_with("  LINK_LIBRARIES = ")) {
            std::ranges::move(native::words_of_command(line), std::back_inserter(steps[target].inputs));
        }
    }
    return steps;
}

std::map<std::string, Strings> read_make_prerequisites(const BuildFolder& build) {
    std::map<std::string, Strings> prerequisites;
    const std::string text = text_in_build(build, build.configured().build + "/CMakeFiles/Makefile2");
    for (const std::string_view line : lines_of(text)) {
        // Look for rules between two targets, such as `CMakeFiles/cart.dir/all: CMakeFiles/zip.dir/all`.
        const auto sides = split(line, ":");
        if (sides.size() == 2 && sides[0].ends_with(".dir/all") && sides[1].ends_with(".dir/all")) {
            prerequisites[std::string(stem_of(parent_of(sides[0])))].emplace_back(stem_of(parent_of(sides[1])));
        }
    }
    return prerequisites;
}

std::optional<LinkStep> read_link_script(const BuildFolder& build, const std::string& object_folder) {
    const Strings words = native::words_of_command(text_in_build(build, object_folder + "/link.txt"));
    // The output's name follows `-o` in a compiler's command, or `qc` in `ar qc OUTPUT`.
    const auto flag = std::ranges::find_if(words, [](const std::string& word) { return one_of(word, {"-o", "qc"}); });
    if (std::distance(flag, words.end()) < 2) {
        return std::nullopt;
    }
    return LinkStep{std::string(file_name(*std::next(flag))), words};
}

}  // namespace covscope::manifests::cmake
