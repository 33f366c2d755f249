// Swift: each target of Package.swift that has a literal name is a component.
#include <algorithm>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/packages/token_spans.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

std::string swift_target_folder(const Tree& tree, std::string_view root, std::string_view kind, Tokens call,
                                const std::string& name) {
    if (const Strings stated = strings_among(argument_named(call, "path", ":")); stated.size() == 1) {
        return join_path(root, stated.front());
    }
    const Strings usual{"Sources", "Source", "src", "srcs"};
    const Strings tops = kind == "testTarget" ? followed_by({"Tests"}, usual)
                         : kind == "plugin"   ? Strings{"Plugins"}
                                              : usual;
    for (const std::string& top : tops) {
        if (std::string folder = join_path(join_path(root, top), name); !tree.under(folder).empty()) {
            return folder;
        }
    }
    // No folder is named after the target. SwiftPM lets the only target of a kind lie directly in `Sources` or `Tests`.
    const std::string* top =
        first_that(tops, [&](const auto& one) { return !tree.under(join_path(root, one)).empty(); });
    return join_path(root, top != nullptr && kind != "testTarget" ? *top : tops.front());
}

/// Whether the file is in a folder that SwiftPM skips or treats as one resource. `file` is relative to the target's
/// folder.
bool is_in_opaque_folder(std::string_view file) {
    return std::ranges::any_of(segments_of(file), [](std::string_view name) {
        return name.starts_with('.') ||
               one_of(extension_of(name), {".docc", ".playground", ".xcodeproj", ".xcworkspace"});
    });
}

Component swift_target(const Tree& tree, const std::string& manifest, std::string_view kind, Tokens call,
                       const std::string& name) {
    const std::string folder = swift_target_folder(tree, parent_of(manifest), kind, call, name);
    Component package = package_at(BuildSystem::swiftpm, manifest, folder, name);
    package.facts.aliases = {name};
    package.facts.shape = kind == "executableTarget" ? Shape::program : Shape::library;
    if (kind == "testTarget" || kind == "plugin") {
        package.facts.claims.push_back({kind == "plugin" ? Role::tool : Role::test,
                                        Basis::manifest,
                                        "is a " + std::string(kind),
                                        {manifest, call[0].line}});
    }
    for (const std::string& used : strings_among(argument_named(call, "dependencies", ":"))) {
        package.facts.uses.push_back({used});
    }
    const Strings listed = strings_among(argument_named(call, "sources", ":"));
    const Strings excluded = strings_among(argument_named(call, "exclude", ":"));
    const Strings resources = strings_among(argument_named(call, "resources", ":"));
    for (const std::string& path : tree.under(folder)) {
        const auto covers = [&](const std::string& entry) {
            return path == join_path(folder, entry) || is_under(path, join_path(folder, entry));
        };
        if (!sources::has_trait(path, sources::Trait::compiles_to_object_files) || path == manifest) {
            continue;
        }
        if (is_in_opaque_folder(below(path, folder)) || std::ranges::any_of(resources, covers)) {
            add_claim(package, path, Role::none, Basis::manifest,
                      "documentation or a resource, which SwiftPM does not compile");
        } else if ((listed.empty() || std::ranges::any_of(listed, covers)) && std::ranges::none_of(excluded, covers)) {
            package.sources.push_back(path);
        }
    }
    return package;
}

}  // namespace

void read_swiftpm(const Checkout& checkout, Discovery& discovery) {
    const auto read = [&](const std::string& path, const std::string& text) {
        const sources::TokenList list(path, text);
        const Tokens tokens = list.all();
        require_paired_brackets(path, tokens);
        // The index at which the previous target's call ends. A `.target` inside that call is a dependency, not a new
        // target.
        std::size_t next = 0;
        for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
            const Tokens call = tokens.subspan(i + 1);
            if (i < next || !tokens[i - 1].is(".") || !call[0].is("(") ||
                !one_of(tokens[i].text, {"target", "executableTarget", "testTarget", "macro", "plugin"}) ||
                (tokens[i].is("plugin") && argument_named(call, "capability", ":").empty())) {
                continue;
            }
            next = i + 1 + call[0].reach;
            if (const Tokens name = argument_named(call, "name", ":"); name.size() == 1 && name[0].is_literal()) {
                discovery.components.push_back(
                    swift_target(checkout.tree, path, tokens[i].text, call, std::string(name[0].text)));
            } else {
                discovery.gaps.push_back({{path, tokens[i].line},
                                          {"the name of this target is computed",
                                           "declare its sources as a [[component]] in covscope.toml"}});
            }
        }
    };
    for_each_package_manifest(checkout, discovery, {"Package.swift"}, read);
}

}  // namespace covscope::manifests
