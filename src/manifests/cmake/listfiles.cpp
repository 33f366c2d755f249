#include "manifests/cmake/listfiles.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/cmake/types.hpp"
#include "sources/cmake.hpp"

namespace covscope::manifests::cmake {
namespace {

/// A longer value cannot be a path, so it is dropped. This also stops endless growth when a variable includes itself.
constexpr std::size_t longest_path = 4096;

/// Strips a generator expression from around a value: `$<$<BOOL:x>:a.c>` gives `a.c`.
std::string_view without_generator_expression(std::string_view word) {
    if (word.starts_with("$<INSTALL_INTERFACE:")) {
        return "";
    }
    word = word.substr(0, word.find_last_not_of('>') + 1);
    return word.substr(word.rfind(':') + 1);
}

/// Reads one CMake file. Conditions are not evaluated, so a variable keeps every value that it is ever given. In those
/// values, a leading slash means the repository's root.
class ListfileReader {
public:
    ListfileReader(const std::string& path, const std::string& source, const std::string& project, Listfiles& listfiles)
        : path_(path), folder_(parent_of(path)), listfiles_(listfiles) {
        variables_["CMAKE_CURRENT_SOURCE_DIR"] = variables_["CMAKE_CURRENT_LIST_DIR"] = {"/" + folder_};
        variables_["CMAKE_SOURCE_DIR"] = {"/" + source};
        start_project(project, source);
    }

    void read(const sources::CmakeCommand& command) {
        const Strings texts = command.words();
        const std::span<const std::string> words = texts;
        const Location where{path_, command.line};
        if (follow_branch(command) || words.empty()) {
            return;
        }
        if (command.name == "project") {
            start_project(substituted(words[0]), folder_);
        } else if (command.name == "set") {
            remember(words[0], values_of(words.subspan(1)), where);
        } else if (command.name == "list" && words.size() > 1 && words[0] == "APPEND") {
            remember(words[1], values_of(words.subspan(2)), where);
        } else if (command.name == "file" && words.size() > 1 && words[0].starts_with("GLOB")) {
            remember(words[1], globs_of(words), where);
        } else if (one_of(command.name, {"add_library", "add_executable", "target_sources"})) {
            read_target(command, where);
        } else if (command.name == "target_include_directories") {
            add_include_folders(substituted(words[0]), values_of(words.subspan(1)));
        } else if (command.name == "add_subdirectory") {
            listfiles_.subfolders.try_emplace(repository_pattern(substituted(words[0])),
                                              GuardedCommand{where, conditions_});
        } else if (command.name == "install" && words[0] == "TARGETS") {
            const Strings names = values_of(words.subspan(1));
            listfiles_.installed_targets.insert(
                names.begin(), std::ranges::find_if(names, [](const std::string& word) {
                    return one_of(word, {"EXPORT", "DESTINATION", "COMPONENT", "RUNTIME", "LIBRARY", "ARCHIVE"});
                }));
        } else if (!one_of(command.name, {"add_custom_target", "add_custom_command", "message", "source_group"})) {
            mention(values_of(words), "", where);
        }
    }

private:
    /// Updates the current conditions, and returns true if the command was `if`, `elseif`, `else` or `endif`.
    bool follow_branch(const sources::CmakeCommand& command) {
        const std::string condition = join(command.words(), " ");
        if (command.name == "if") {
            block_starts_.push_back(conditions_.size());
            conditions_.push_back(condition);
        } else if (block_starts_.empty() || !one_of(command.name, {"elseif", "else", "endif"})) {
            return false;
        } else if (command.name == "endif") {
            conditions_.resize(block_starts_.back());
            block_starts_.pop_back();
        } else {
            // A later branch is taken only if the conditions of all earlier branches are false.
            conditions_.back() = "NOT (" + conditions_.back() + ")";
            append(conditions_, command.name == "elseif" ? Strings{condition} : Strings{});
        }
        return true;
    }

    void start_project(const std::string& name, const std::string& folder) {
        variables_["PROJECT_NAME"] = {name};
        variables_["PROJECT_SOURCE_DIR"] = variables_[name + "_SOURCE_DIR"] = {"/" + folder};
    }

    /// Replaces each `${variable}` with its value, or with `**` if it does not have exactly one known value.
    std::string substituted(std::string_view word) const {
        std::string text;
        for (std::size_t open = 0; (open = word.find("${")) != std::string_view::npos && text.size() <= longest_path;) {
            const std::size_t close = std::min(word.find('}', open), word.size() - 1);
            const auto found = variables_.find(word.substr(open + 2, close - open - 2));
            text.append(word.substr(0, open));
            text.append(found != variables_.end() && found->second.size() == 1 ? *found->second.begin() : "**");
            word.remove_prefix(close + 1);
        }
        return text.size() > longest_path ? "" : text.append(word);
    }

    Strings values_of(std::span<const std::string> words) const {
        Strings values;
        for (const std::string& word : words) {
            for (const std::string_view part : split(word, ";")) {
                const std::string_view plain = without_generator_expression(part);
                const bool is_variable = plain.starts_with("${") && plain.ends_with('}');
                const auto list = is_variable ? variables_.find(plain.substr(2, plain.size() - 3)) : variables_.end();
                if (list != variables_.end()) {
                    values.insert(values.end(), list->second.begin(), list->second.end());
                } else if (std::string value = substituted(plain); !contains(file_name(value), "**")) {
                    values.push_back(std::move(value));
                }
            }
        }
        return values;
    }

    Strings globs_of(std::span<const std::string> words) const {
        Strings globs = values_of(words.subspan(2));
        for (std::string& glob : globs) {
            if (words[0] == "GLOB_RECURSE") {
                glob.insert(glob.size() - file_name(glob).size(), "**/");
            }
        }
        return globs;
    }

    std::string repository_pattern(const std::string& value) const {
        if (value.starts_with('/')) {
            return normal_path(value.substr(std::min(value.find_first_not_of('/'), value.size())));
        }
        return value.starts_with("**") ? normal_path(value) : join_path(folder_, value);
    }

    void mention(const Strings& values, const std::string& target, const Location& where) {
        for (const std::string& value : values) {
            if (is_translation_unit(value)) {
                listfiles_.sources.push_back({repository_pattern(value), target, where});
            }
        }
    }

    void remember(const std::string& name, const Strings& values, const Location& where) {
        std::set<std::string>& known = variables_[name];
        for (const std::string& value : values) {
            // Record a plain file name as a source now. Record a glob only later, when a command such as `add_library`
            // uses the variable, since the glob may merely collect files for a formatter.
            if (known.insert(value).second && !has_wildcard(file_name(value))) {
                mention({value}, "", where);
            }
        }
    }

    void read_target(const sources::CmakeCommand& command, const Location& where) {
        const Strings words = command.words();
        const std::string name = substituted(words[0]);
        const Strings values = values_of(std::span(words).subspan(1));
        if (command.name == "add_library" && has(values, "INTERFACE") && !has(values, "IMPORTED") &&
            !has_wildcard(name)) {
            listfiles_.interface_libraries.push_back({.name = name, .manifest = path_});
        }
        if (command.name != "target_sources") {
            listfiles_.targets.try_emplace(name,
                                           TargetDefinition{{where, conditions_}, command.name == "add_executable"});
        }
        Strings header_folders = mapped(those_that(values, sources::is_header),
                                        [](const std::string& header) { return std::string(parent_of(header)); });
        sort_unique(header_folders);
        add_include_folders(name, header_folders);
        mention(values, has_wildcard(name) ? "" : name, where);
    }

    void add_include_folders(const std::string& target, const Strings& values) {
        const auto library = std::ranges::find(listfiles_.interface_libraries, target, &InterfaceLibrary::name);
        for (const std::string& value : values) {
            if (library != listfiles_.interface_libraries.end() && !value.empty()) {
                library->include_folders.push_back(repository_pattern(value));
            }
        }
    }

    const std::string& path_;
    std::string folder_;
    Listfiles& listfiles_;
    Strings conditions_;
    /// For each open `if` block, the index of its first entry in `conditions_`.
    std::vector<std::size_t> block_starts_;
    std::map<std::string, std::set<std::string>, std::less<>> variables_;
};

}  // namespace

void read_listfiles(const Tree& tree, const std::string& source, const std::string& project_name,
                    Listfiles& listfiles) {
    for (const std::string& path : tree.under(source)) {
        if ((file_name(path) == "CMakeLists.txt" || path.ends_with(".cmake")) && tree.is_tracked(path)) {
            ListfileReader reader(path, source, project_name, listfiles);
            for (const sources::CmakeCommand& command : sources::parse_cmake(tree.read(path).value_or(""))) {
                reader.read(command);
            }
        }
    }
    std::ranges::stable_sort(listfiles.sources, {}, [](const NamedSource& mention) { return mention.target.empty(); });
}

}  // namespace covscope::manifests::cmake
