#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

using CommandWords = std::vector<std::string_view>;

bool is_dockerfile(std::string_view name) {
    const std::string lowered = lower(name);
    return !lowered.ends_with("ignore") && (one_of(std::string_view(lowered).substr(0, lowered.find_first_of(".-_")),
                                                   {"dockerfile", "containerfile"}) ||
                                            lowered.ends_with(".dockerfile"));
}

/// Finds the components that one Dockerfile builds into its image. Paths in the image differ from repository paths, so
/// they are matched by their ending. If several components match, the one nearest to the Dockerfile wins.
class DockerfileReader {
public:
    DockerfileReader(const std::string& path, Components& components) : where_{path}, components_(components) {}

    void read(std::string_view text) {
        static const Regex instruction(
            R"((?m)^[ \t]*+(\w++)[ \t]++((?:[^\n\\]++|\\[ \t]*+\n(?:[ \t]*+#.*+\n)*+|\\)*+))");
        std::size_t offset = 0;
        for (const Strings& match : instruction.all(text)) {
            offset = text.find(match[0], offset);
            where_.line = line_at(text, offset);
            const std::string arguments = replace_all(replace_all(match[2], "\\\n", " "), "\\", "/");
            const std::string name = lower(match[1]);
            if (name == "from") {
                folder_.clear();
            } else if (one_of(name, {"workdir", "run", "entrypoint", "cmd"})) {
                const std::string before = folder_;
                const std::string script = (name == "workdir" ? "cd " : "") + arguments;
                for (const std::string_view command : split(script, "&;|")) {
                    read_command(split(command, " \t\n\"'[],"));
                }
                folder_ = name == "workdir" ? folder_ : before;
            }
        }
    }

private:
    void read_command(const CommandWords& words) {
        const auto follows = [&](std::string_view program, Words verbs) {
            const auto found =
                std::ranges::adjacent_find(words, [&](auto a, auto b) { return a == program && one_of(b, verbs); });
            return found == words.end() ? std::nullopt : std::optional(CommandWords(found + 2, words.end()));
        };
        if (words.size() == 2 && words[0] == "cd") {
            folder_ = join_path(folder_, words[1]);
        } else if (const auto publish = follows("dotnet", {"publish"})) {
            read_dotnet_publish(*publish);
        } else if (const auto build = follows("go", {"build", "install"})) {
            read_go_build(*build);
        } else if (const auto crates = follows("cargo", {"build", "install"})) {
            read_cargo_build(*crates);
        } else if (words.size() > 1 && words[0] == "dotnet" && extension_of(words[1]) == ".dll") {
            publish_nearest(
                [&](const Component& one) { return one.managed && assembly_key(one.name) == assembly_key(words[1]); });
        }
    }

    void read_dotnet_publish(const CommandWords& arguments) {
        const auto project = std::ranges::find_if(arguments, [](auto word) { return word.ends_with("proj"); });
        if (project != arguments.end()) {
            publish_nearest(
                [&](const Component& one) { return iequals(file_name(one.manifest), file_name(*project)); });
        } else {
            const bool names_folder =
                !arguments.empty() && !arguments[0].starts_with('-') && !arguments[0].starts_with("/p:");
            publish_folder(BuildSystem::msbuild, names_folder ? arguments[0] : ".");
        }
    }

    void read_go_build(const CommandWords& arguments) {
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            const std::string_view word = arguments[i];
            if ((word.starts_with('.') || word.ends_with(".go")) && (i == 0 || arguments[i - 1] != "-o")) {
                publish_folder(BuildSystem::go, word.ends_with(".go") ? parent_of(word) : word);
            }
        }
    }

    void read_cargo_build(const CommandWords& arguments) {
        for (std::size_t i = 1; i < arguments.size(); ++i) {
            if (one_of(arguments[i - 1], {"-p", "--package", "--bin"})) {
                publish_nearest([&](const Component& one) {
                    return one.system == BuildSystem::cargo &&
                           (one.name == arguments[i] || std::ranges::count(one.binaries, arguments[i]) > 0);
                });
            } else if (arguments[i - 1] == "--path") {
                publish_folder(BuildSystem::cargo, arguments[i]);
            }
        }
    }

    /// Marks the component in this folder as published. The folder is tried relative to the image's working folder, and
    /// then relative to the Dockerfile's folder.
    void publish_folder(BuildSystem system, std::string_view folder) {
        const std::string in_image = "/" + join_path(folder_, folder);
        const auto is_in_image = [&](const Component& one) {
            return one.system == system && !one.facts.folder.empty() && in_image.ends_with("/" + one.facts.folder);
        };
        if (!publish_nearest(is_in_image)) {
            const std::string beside = join_path(parent_of(where_.path), folder);
            publish_nearest([&](const Component& one) { return one.system == system && one.facts.folder == beside; });
        }
    }

    bool publish_nearest(const std::function<bool(const Component&)>& is_meant) {
        const auto nearness = [&](const Component& one) {
            return folder_holding(one.manifest, parent_of(where_.path)).size();
        };
        Component* nearest = nullptr;
        for (Component& component : components_) {
            if (is_meant(component) && (nearest == nullptr || nearness(component) > nearness(*nearest))) {
                nearest = &component;
            }
        }
        if (nearest != nullptr) {
            nearest->facts.published_by.push_back(where_);
        }
        return nearest != nullptr;
    }

    Location where_;
    Components& components_;
    std::string folder_;
};

}  // namespace

void read_dockerfiles(const Checkout& checkout, Discovery& discovery) {
    for_each_manifest(checkout.tree, discovery, is_dockerfile, [&](const std::string& path) {
        DockerfileReader(path, discovery.components).read(checkout.tree.read(path).value_or(""));
        // A package with a Dockerfile in its folder is probably a service, so treat it as a program. This applies to
        // the build systems below, where a service's manifest can look the same as a library's.
        for (Component& one : discovery.components) {
            using enum BuildSystem;
            if (one.facts.shape == Shape::library && one.facts.folder == parent_of(path) &&
                has(std::array{npm, python, maven, gradle}, one.system)) {
                one.facts.shape = Shape::program;
            }
        }
    });
}

}  // namespace covscope::manifests
