#include <string>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {

void read_goreleaser(const Checkout& checkout, Discovery& discovery) {
    const auto is_goreleaser_file = [](std::string_view name) {
        return one_of(name.substr(name.starts_with('.') ? 1 : 0), {"goreleaser.yml", "goreleaser.yaml"});
    };
    for_each_manifest(checkout.tree, discovery, is_goreleaser_file, [&](const std::string& path) {
        static const Regex program(R"((?m)^[ \t-]++main:[ \t]*+['"]?([^\s'"#]++))");
        const std::string text = checkout.tree.read(path).value_or("");
        for (const Strings& match : program.all(text)) {
            const std::string main = join_path(parent_of(path), match[1]);
            const std::string_view folder = main.ends_with(".go") ? parent_of(main) : main;
            for (Component& component : discovery.components) {
                if (component.system == BuildSystem::go && component.facts.folder == folder) {
                    component.facts.published_by.push_back({path, line_at(text, text.find(match[0]))});
                }
            }
        }
    });
}

}  // namespace covscope::manifests
