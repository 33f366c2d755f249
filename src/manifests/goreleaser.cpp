#include <string>

#include "base/glob.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {

void read_goreleaser(const Checkout& checkout, Discovery& discovery) {
    const auto is_goreleaser_file = [](std::string_view name) {
        return contains(name, "goreleaser") && one_of(extension_of(name), {".yml", ".yaml"});
    };
    for_each_manifest(checkout.tree, discovery, is_goreleaser_file, [&](const std::string& path) {
        static const Regex program(R"((?m)^[ \t-]++main:[ \t]*+['"]?((?:\{\{.*?\}\}|[^\s'"#])++))");
        static const Regex variable(R"(\{\{.*?\}\})");
        const std::string text = checkout.tree.read(path).value_or("");
        for (const Strings& match : program.all(text)) {
            // A template variable in the path may expand to several programs' folders, so replace it with `*`. Also try
            // the path from the repository's root, since GoReleaser is often run there.
            std::string main = match[1];
            for (const std::string_view name : variable.matches_in(match[1])) {
                main = replace_all(main, name, "*");
            }
            const std::string_view folder = main.ends_with(".go") ? parent_of(main) : main;
            const Glob beside(join_path(parent_of(path), folder), {.sets = false});
            const Glob from_root(normal_path(folder), {.sets = false});
            for (Component& component : discovery.components) {
                if (component.system == BuildSystem::go && component.facts.shape == Shape::program &&
                    (beside.matches(component.facts.folder) || from_root.matches(component.facts.folder))) {
                    component.facts.published_by.push_back({path, line_at(text, text.find(match[0]))});
                }
            }
        }
    });
}

}  // namespace covscope::manifests
