#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/packages/go_files.hpp"
#include "manifests/packages/ownership.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

struct GoModule {
    std::string manifest;
    /// Empty for a go.mod that only keeps its folder out of the module around it.
    std::string path;
    Strings files;
};

struct GoPackage {
    Package package;
    bool is_program = false;
    bool imports_testing = false;
    bool uses_cgo = false;
};

/// Import paths that a test of another package imports.
using TestImports = std::set<std::string, std::less<>>;

GoModule parse_go_module(const std::string& manifest, const std::string& text) {
    const std::vector<GoDirective> directives = parse_go_directives(manifest, text);
    const auto module = std::ranges::find(directives, "module", &GoDirective::verb);
    if (module == directives.end() && !directives.empty()) {
        throw Error({manifest, 1}, "there is no module directive");
    }
    return {.manifest = manifest, .path = module == directives.end() ? "" : module->argument};
}

void check_go_workspace(const Tree& tree, const std::string& path, const std::string& text, Discovery& discovery) {
    for (const GoDirective& directive : parse_go_directives(path, text)) {
        const std::string manifest = join_path(parent_of(path), directive.argument + "/go.mod");
        if (directive.verb == "use" && !tree.has(manifest) && !is_beside_product(parent_of(path))) {
            discovery.gaps.push_back({{path, directive.line},
                                      {fmt::format("it uses the module in {}, which this repository does not hold",
                                                   excerpt(directive.argument)),
                                       "run covscope in that module's own repository too"}});
        }
    }
}

/// Why the go command sees no package in this folder of a module.
std::optional<std::string> why_go_ignores(std::string_view folder) {
    // A package may itself be called `vendor`; only those below such a folder are copies.
    const bool vendored = contains("/" + std::string(folder), "/vendor/");
    for (const std::string_view name : segments_of(folder)) {
        if (name == "testdata" || (name == "vendor" && vendored) || name.starts_with('_') || name.starts_with('.')) {
            return fmt::format("in the folder '{}', which holds no package of the module", name);
        }
    }
    return std::nullopt;
}

/// By custom these tags are never set in a build: they mark generators and lists of tools.
bool is_never_built(const std::string& constraint) {
    const auto terms = split(constraint, "&() ");
    return !contains(constraint, "|") && std::ranges::any_of(terms, [](std::string_view term) {
        return one_of(term, {"ignore", "tools", "mage", "generate", "none"});
    });
}

Condition go_condition(const std::string& constraint) {
    if (constraint.empty()) {
        return {};
    }
    return {.reason = "built only for " + excerpt(constraint), .elsewhere = !holds_in_usual_go_build(constraint)};
}

void enter_go_file(const Tree& tree, GoPackage& go, const std::string& path, TestImports& test_imports) {
    Package& package = go.package;
    const std::string text = tree.read(path).value_or("");
    const GoHeader header = parse_go_header(path, text);
    const auto place = place_among_sources(file_name(path));
    if (path.ends_with("_test.go")) {
        leave_out(package, path, "a test by its name");
        package.has_tests = true;
        package.component.runs_tests |= header.constraint.empty() && contains(text, "\nfunc Test");
        for (const std::string& import : header.imports) {
            if (import != package.component.name) {
                test_imports.insert(import);
            }
        }
    } else if (file_name(path).starts_with('_') || file_name(path).starts_with('.')) {
        leave_out(package, path, "ignored by the go command, for the first character of its name");
    } else if (is_never_built(header.constraint)) {
        leave_out(package, path, "never built: //go:build " + header.constraint);
    } else {
        ship_unless_placed(package, path,
                           place && place->kind == sources::Place::Kind::generated ? place : std::nullopt,
                           go_condition(header.constraint));
        append(package.needs, header.imports);
        go.is_program = go.is_program || header.package == "main";
        go.imports_testing = go.imports_testing || std::ranges::count(header.imports, "testing") > 0;
        go.uses_cgo = go.uses_cgo || std::ranges::count(header.imports, "C") > 0;
    }
}

/// cgo and assembly files are part of the package, but `go test -cover` instruments only Go.
void enter_go_companions(const Tree& tree, ByFolder<GoPackage>& packages) {
    for (const std::string& path : tree.files()) {
        const auto found = packages.find(parent_of(path));
        if (found != packages.end() &&
            (extension_of(path) == ".s" || (found->second.uses_cgo && is_in_family(path, "C")))) {
            ship(found->second.package, path,
                 {.reason = "C or assembly, which Go does not measure", .elsewhere = true});
        }
    }
}

/// `go build` names a program after its import path, less a major version.
std::string go_program_name(std::string_view import_path) {
    const std::string_view last = file_name(import_path);
    const bool is_version = last.starts_with('v') && to_integer(last.substr(1));
    return std::string(is_version ? file_name(parent_of(import_path)) : last);
}

/// Test helpers are ordinary packages to the go command, so only a name and their users tell them.
bool is_go_test_helper(const GoPackage& go, const TestImports& test_imports) {
    const std::string_view name = file_name(go.package.folder);
    const bool by_chance = std::ranges::any_of(Words{"latest", "attest", "contest"},
                                               [&](std::string_view word) { return contains(name, word); });
    const bool named_so = (contains(name, "test") && !by_chance) || contains(name, "mock") || contains(name, "fake");
    return named_so && !go.is_program && go.package.component.name != go.package.component.import_root &&
           (go.imports_testing || test_imports.contains(go.package.component.name));
}

Package finished_go_package(GoPackage go, const TestImports& test_imports) {
    Component& component = go.package.component;
    if (go.is_program) {
        component.binaries = {go_program_name(component.name)};
    }
    if (is_go_test_helper(go, test_imports) && !is_beside_product(go.package.folder)) {
        exempt(go.package.component, {Role::test, "is named like a test helper, and only tests import it", true});
    }
    return std::move(go.package);
}

GoPackage& go_package_in(std::string_view folder, const GoModule& module, ByFolder<GoPackage>& packages) {
    const auto [entry, added] = packages.try_emplace(std::string(folder));
    if (added) {
        const std::string_view root = parent_of(module.manifest);
        const std::string name = folder == root ? module.path : join_path(module.path, below(folder, root));
        entry->second.package = package_at(BuildSystem::go, module.manifest, folder, name);
        entry->second.package.component.import_root = module.path;
        entry->second.package.aliases = {name};
    }
    return entry->second;
}

void enter_go_module(const Tree& tree, const GoModule& module, ByFolder<GoPackage>& packages,
                     TestImports& test_imports) {
    const std::string_view root = parent_of(module.manifest);
    for (const std::string& path : module.files) {
        if (const auto reason = why_go_ignores(parent_of(below(path, root)))) {
            leave_out(go_package_in(root, module, packages).package, path, *reason);
        } else {
            enter_go_file(tree, go_package_in(parent_of(path), module, packages), path, test_imports);
        }
    }
}

}  // namespace

void read_go(const Checkout& checkout, Discovery& discovery) {
    const Tree& tree = checkout.tree;
    ByFolder<GoModule> modules;
    for_each_package_manifest(
        tree, discovery, [](std::string_view name) { return name == "go.mod" || name == "go.work"; },
        [&](const std::string& path, const std::string& text) {
            if (file_name(path) == "go.work") {
                check_go_workspace(tree, path, text, discovery);
            } else {
                modules.emplace(parent_of(path), parse_go_module(path, text));
            }
        });
    hand_out_sources(tree, "Go", modules);
    ByFolder<GoPackage> by_folder;
    TestImports test_imports;
    for (const auto& [folder, module] : modules) {
        if (!module.path.empty()) {
            enter_go_module(tree, module, by_folder, test_imports);
        }
    }
    enter_go_companions(tree, by_folder);
    std::vector<Package> packages;
    for (auto& [folder, go] : by_folder) {
        packages.push_back(finished_go_package(std::move(go), test_imports));
    }
    add_packages(checkout.tree, std::move(packages), discovery);
}

}  // namespace covscope::manifests
