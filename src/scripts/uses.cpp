#include "scripts/uses.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/paths.hpp"
#include "scripts/read.hpp"

namespace covscope::scripts {
namespace {

/// Pairs of a program and a file that it reads by default. A script that runs `make` counts as using the Makefile,
/// although it does not name that file.
constexpr auto implied_files = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"make", "makefile"},
    {"make", "makefile.am"},
    {"make", "gnumakefile"},
    {"just", "justfile"},
    {"tox", "tox.ini"},
    {"cmake", "cmakelists.txt"},
    {"npm", "package.json"},
    {"yarn", "package.json"},
    {"pnpm", "package.json"},
    {"bun", "package.json"},
    {"task", "taskfile.yml"},
});

ScriptUses::Names names_in(const std::string& text) {
    ScriptUses::Names names;
    for (const std::string_view line : lines_of(text)) {
        for (const std::string_view word : split(trim(line).starts_with('#') ? "" : line, " \t/\\\"'`=:;,()[]{}<>|&")) {
            names.insert(lower(word));
        }
    }
    for (const auto& [program, file] : implied_files) {
        if (names.contains(std::string(program))) {
            names.emplace(file);
        }
    }
    return names;
}

}  // namespace

void ScriptUses::add_script(const std::string& path, const std::string& text) {
    const std::string name = lower(file_name(path));
    words_.emplace(name, names_in(text));
    if (is_yaml(path) && !name.starts_with("taskfile")) {
        pipelines_.insert(name);
    }
}

void ScriptUses::follow_pipelines() {
    used_by_ci_ = pipelines_;
    for (Strings waiting(pipelines_.begin(), pipelines_.end()); !waiting.empty();) {
        const auto [first, last] = words_.equal_range(waiting.back());
        waiting.pop_back();
        for (auto script = first; script != last; ++script) {
            for (const std::string& name : script->second) {
                if (used_by_ci_.insert(name).second) {
                    waiting.push_back(name);
                }
            }
        }
    }
}

Use ScriptUses::of(const std::string& path) const {
    const std::string name = lower(file_name(path));
    const auto is_or_uses_it = [&](const auto& script) { return script.first == name || script.second.contains(name); };
    return used_by_ci_.contains(name)                   ? Use::by_ci
           : std::ranges::any_of(words_, is_or_uses_it) ? Use::by_script
                                                        : Use::unknown;
}

}  // namespace covscope::scripts
