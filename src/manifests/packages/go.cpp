#include "sources/go.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/packages/go_mod.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/readers.hpp"
#include "sources/imports.hpp"
#include "sources/lexer.hpp"

namespace covscope::manifests {
namespace {

struct GoModule {
    std::string manifest;
    /// The module path. Empty for a go.mod with no directives, which only excludes its folder from the enclosing
    /// module.
    std::string path;
    std::vector<GoDirective> directives;
    Strings files;
};

/// The programs that `//go:generate` directives run. The key is a program's folder, and the value is a file with a
/// directive that runs it.
using Generators = std::map<std::string, std::string>;

GoModule parse_go_module(const std::string& manifest, const std::string& text) {
    const std::vector<GoDirective> directives = parse_go_directives(manifest, text);
    const auto module = std::ranges::find(directives, "module", &GoDirective::verb);
    if (module == directives.end() && !directives.empty()) {
        throw Error({manifest, 1}, "there is no module directive");
    }
    return {.manifest = manifest, .path = module == directives.end() ? "" : module->argument, .directives = directives};
}

void check_go_workspace(const Tree& tree, Discovery& discovery, const std::string& path, const std::string& text) {
    for (const GoDirective& directive : parse_go_directives(path, text)) {
        const std::string manifest = join_path(parent_of(path), directive.argument + "/go.mod");
        if (directive.verb == "use" && !tree.has(manifest)) {
            discovery.gaps.push_back({{path, directive.line},
                                      {fmt::format("it uses the module in {}, which this repository does not hold",
                                                   excerpt(directive.argument)),
                                       "run covscope in that module's own repository too"}});
        }
    }
}

/// Returns the reason that the go command ignores this folder of the module, with the role to give its files. Returns
/// nothing if the folder is not ignored.
std::optional<Claim> why_go_ignores(std::string_view folder, const GoModule& module) {
    const std::string enclosed = fmt::format("/{}/", folder);
    for (const GoDirective& directive : module.directives) {
        // A path that starts with `./` is relative to the module's root. Any other path matches at every depth.
        const std::size_t at =
            directive.verb == "ignore" ? enclosed.find("/" + normal_path(directive.argument) + "/") : std::string::npos;
        if (at == 0 || (at != std::string::npos && !directive.argument.starts_with("./"))) {
            const Location where{module.manifest, directive.line};
            return Claim{Role::none, Basis::manifest, "ignored by " + where.text(), where};
        }
    }
    // Only the folders below a `vendor` folder are vendored. A package that is itself called `vendor` is ordinary code.
    const bool vendored = contains("/" + std::string(folder), "/vendor/");
    for (const std::string_view name : segments_of(folder)) {
        if (name == "testdata" || (name == "vendor" && vendored) || name.starts_with('_') || name.starts_with('.')) {
            return Claim{name == "vendor" ? Role::vendored : Role::none, Basis::convention,
                         fmt::format("in the folder '{}', which holds no package of the module", name)};
        }
    }
    return std::nullopt;
}

/// Whether the `//go:build` constraint requires a tag such as `ignore` or `tools`. By convention, no build sets these
/// tags. They mark code generators and lists of tools.
bool is_never_built(const std::string& constraint) {
    const auto terms = split(constraint, "&() ");
    return !contains(constraint, "|") && std::ranges::any_of(terms, [](std::string_view term) {
        return one_of(term, {"ignore", "tools", "mage", "generate", "none"});
    });
}

/// What the go command would learn from the text of a Go file.
struct GoFile {
    std::string constraint;
    bool is_in_main_package = false;
    bool defines_tests = false;
    /// The folders of the programs that its `//go:generate` lines run.
    Strings generators;
    sources::Imports imports;
};

GoFile read_go_file(const std::string& path, const std::string& text) {
    static const Regex program(R"(\A\s*package\s+main\b)");
    static const Regex generator(R"((?m)^//go:generate (?:-command \S+ )?go run(?: -\S+)* (\./[\w./-]+))");
    const std::string_view front = std::string_view(text).substr(0, text.find("\nfunc "));
    GoFile file{.constraint = sources::go_constraint(path, front),
                .is_in_main_package = contains(front, "main") && program.search(sources::code_only(path, front)),
                .defines_tests = contains(std::string_view(text).substr(front.size()), "\nfunc Test"),
                .imports = sources::imports_of(path, front)};
    for (const Strings& match : generator.all(contains(text, "//go:generate") ? std::string_view(text) : "")) {
        file.generators.push_back(
            join_path(parent_of(path), match[1].ends_with(".go") ? parent_of(match[1]) : match[1]));
    }
    return file;
}

void enter_go_file(const Tree& tree, Component& package, const std::string& path, Generators& generators) {
    const GoFile& file = tree.examined<read_go_file>(path);
    const std::string& constraint = file.constraint;
    Dependency::Kind use = Dependency::Kind::development;
    if (path.ends_with("_test.go")) {
        add_claim(package, path, Role::test, Basis::convention, "a test by its name");
        package.runs_tests |= constraint.empty() && file.defines_tests;
    } else if (file_name(path).starts_with('_') || file_name(path).starts_with('.')) {
        add_claim(package, path, Role::none, Basis::convention,
                  "ignored by the go command, for the first character of its name");
    } else if (is_never_built(constraint)) {
        add_claim(package, path, Role::tool, Basis::manifest, "never built: //go:build " + constraint);
    } else {
        add_source(package, path, sources::go_condition(constraint));
        package.facts.shape = file.is_in_main_package ? Shape::program : package.facts.shape;
        use = Dependency::Kind::run_time;
    }
    for (const std::string& folder : file.generators) {
        generators.emplace(folder, path);
    }
    for (const sources::Import& import : file.imports) {
        package.facts.uses.push_back({import.name, use});
        package.facts.packages.push_back({import.name, use});
    }
}

/// Adds each package's C (cgo) and assembly files as sources, and marks them as not measurable, since `go test -cover`
/// instruments only Go code.
void enter_go_companions(const Tree& tree, ByFolder<Component>& packages) {
    for (const std::string& path : tree.files()) {
        const auto found =
            sources::belongs_to(path, sources::Family::c) ? packages.find(parent_of(path)) : packages.end();
        if (found != packages.end() &&
            (extension_of(path) == ".s" || has(found->second.facts.packages, "C", &Dependency::name))) {
            add_source(found->second, path, {.reason = "C or assembly, which Go does not measure", .possibly = 0});
        }
    }
}

/// The file name that `go build` gives a program: the last part of its import path, skipping a major version such as
/// `v2`.
std::string go_program_name(std::string_view import_path) {
    const std::string_view last = file_name(import_path);
    const bool is_version = last.starts_with('v') && to_integer(last.substr(1));
    return std::string(is_version ? file_name(parent_of(import_path)) : last);
}

Component& go_package_in(std::string_view folder, const GoModule& module, ByFolder<Component>& packages) {
    Component& package = packages[std::string(folder)];
    if (package.name.empty()) {
        const std::string_view root = parent_of(module.manifest);
        const std::string name = folder == root ? module.path : join_path(module.path, below(folder, root));
        package = package_at(BuildSystem::go, module.manifest, folder, name);
        package.import_root = module.path;
        package.facts.aliases = {name};
        package.facts.is_workspace_member = true;
        package.facts.shape = Shape::library;
        // A package below `internal` is not published, since no other module can import it.
        package.facts.publishing = contains(name + "/", "/internal/") ? Publishing::withheld : Publishing::unknown;
    }
    return package;
}

void enter_go_module(const Tree& tree, const GoModule& module, ByFolder<Component>& packages) {
    const std::string_view root = parent_of(module.manifest);
    const auto is_seen = [&](const std::string* path) {
        return !why_go_ignores(parent_of(below(*path, root)), module);
    };
    tree.examine_ahead<read_go_file>(those_that(addresses_of(module.files), is_seen));
    Generators generators;
    for (const std::string& path : module.files) {
        if (const auto claim = why_go_ignores(parent_of(below(path, root)), module)) {
            go_package_in(root, module, packages).facts.candidates.push_back({.path = path, .claim = claim});
        } else {
            enter_go_file(tree, go_package_in(parent_of(path), module, packages), path, generators);
        }
    }
    // If a `//go:generate` directive runs a program, mark that program as a tool. Skip directives in the module's root
    // folder, which may run the product itself, for example to write its manual.
    for (const auto& [folder, user] : generators) {
        if (const auto found = packages.find(folder);
            found != packages.end() && parent_of(user) != root && is_under(folder, parent_of(user))) {
            found->second.facts.claims.push_back(
                {Role::tool, Basis::guess, "is run by //go:generate in " + user, {user}});
        }
    }
}

}  // namespace

void read_go(const Checkout& checkout, Discovery& discovery) {
    const auto modules = read_projects<parse_go_module>(checkout, discovery, "go.mod", sources::Family::go);
    for_each_package_manifest(checkout, discovery, {"go.work"},
                              std::bind_front(check_go_workspace, checkout.tree, std::ref(discovery)));
    ByFolder<Component> by_folder;
    for (const auto& [folder, module] : modules) {
        if (!module.path.empty()) {
            enter_go_module(checkout.tree, module, by_folder);
        }
    }
    if (!by_folder.empty()) {
        enter_go_companions(checkout.tree, by_folder);
    }
    for (auto& [folder, package] : by_folder) {
        package.binaries = package.facts.shape == Shape::program ? Strings{go_program_name(package.name)} : Strings{};
        discovery.components.push_back(std::move(package));
    }
}

}  // namespace covscope::manifests
