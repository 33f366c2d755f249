// Bazel: each package is a component, with the `srcs` and `hdrs` of its rules.
#include <algorithm>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/packages/path_patterns.hpp"
#include "manifests/packages/token_spans.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

/// How a Bazel rule uses a file. If several rules list the file, the highest value wins. `selected` means that the file
/// may or may not be compiled, because it is listed only in a `select()`, a `filegroup` or a `genrule`.
enum class BazelUse { none, test, selected, shipped };

/// The use of each file, by repository path. All packages share the map, since a rule may list another package's file.
using BazelUses = std::map<std::string, BazelUse>;

bool is_true(Tokens value) {
    return !value.empty() && one_of(value[0].text, {"True", "1"});
}

class BuildFile {
public:
    BuildFile(PackageWithFiles& package, std::string workspace, BazelUses& uses)
        : package_(package), workspace_(std::move(workspace)), uses_(uses) {}

    void read(const std::string& text) {
        // Starlark has Python's tokens, so lex it as Python.
        const sources::TokenList list("BUILD.py", text);
        const Tokens tokens = list.all();
        require_paired_brackets(package_.manifest, tokens);
        for (std::size_t i = 1; i < tokens.size(); ++i) {
            if (tokens[i].is("(") && tokens[i - 1].is("package")) {
                is_test_only_ = is_true(argument_named(tokens.subspan(i), "default_testonly", "="));
            } else if (tokens[i].is("(") && !argument_named(tokens.subspan(i), "name", "=").empty()) {
                read_rule(tokens[i - 1].text, tokens.subspan(i));
                i += tokens[i].reach;
            }
        }
    }

    /// Call this after all build files have been read.
    Component finish() {
        package_.facts.candidates =
            mapped(package_.files, [&](const std::string& path) { return candidate_for(path); });
        package_.facts.import_folders = {workspace_};
        return std::move(package_);
    }

private:
    void read_rule(std::string_view rule, Tokens call) {
        const Tokens test_only = argument_named(call, "testonly", "=");
        // Bazel requires a test rule's name to end in `_test`, and forbids that ending for other rules.
        const bool is_test = rule.ends_with("_test") || (test_only.empty() ? is_test_only_ : is_true(test_only));
        // These two rules only gather files for other rules, which may or may not compile them.
        const bool only_gathers = one_of(rule, {"filegroup", "genrule"});
        for (const char* key : {"srcs", "hdrs", "textual_hdrs"}) {
            read_files(argument_named(call, key, "="), is_test        ? BazelUse::test
                                                       : only_gathers ? BazelUse::selected
                                                                      : BazelUse::shipped);
        }
        for (const std::string& label : strings_among(argument_named(call, "deps", "="))) {
            if (label.starts_with("//")) {
                package_.facts.uses.push_back({join_path(workspace_, label.substr(2, label.find(':') - 2)),
                                               is_test ? Dependency::Kind::development : Dependency::Kind::run_time});
            }
        }
    }

    /// The repository path for a file's label, which may be written `cart.cc`, `:cart.cc` or `//shop:cart.cc`.
    std::string path_of_label(std::string_view label) const {
        const bool is_from_root = label.starts_with("//");
        return join_path(is_from_root ? workspace_ : package_.facts.folder, "./" + replace_all(label, ":", "/"));
    }

    void read_files(Tokens value, BazelUse plain_use) {
        // In `a + select(...)`, only the files inside the `select` are conditional.
        for (std::size_t i = 0, select_end = 0; i < value.size(); ++i) {
            const BazelUse use = i < select_end ? std::min(plain_use, BazelUse::selected) : plain_use;
            const Tokens rest = value.subspan(i + 1);
            if (value[i].is_literal()) {
                note(path_of_label(value[i].text), use);
            } else if (value[i].is("glob") && begins_with(rest, {"("})) {
                read_glob(rest, use);
                i += rest[0].reach;
            } else if (value[i].is("select") && begins_with(rest, {"("})) {
                select_end = std::max(select_end, i + 1 + rest[0].reach);
            } else if (value[i].is_word()) {
                has_computed_lists_ = has_computed_lists_ || use != BazelUse::test;
            }
        }
    }

    void read_glob(Tokens call, BazelUse use) {
        const std::vector<Tokens> arguments = comma_separated(inside_brackets(call));
        const auto matches_in = [&](Tokens patterns) {
            Strings paths;
            for (const std::string& pattern : strings_among(patterns)) {
                const Glob glob(pattern, {.sets = false});
                std::ranges::copy_if(package_.files, std::back_inserter(paths), [&](const std::string& path) {
                    return glob.matches(below(path, package_.facts.folder));
                });
            }
            sort_unique(paths);
            return paths;
        };
        const Strings excluded = matches_in(argument_named(call, "exclude", "="));
        for (const std::string& path : matches_in(arguments.empty() ? Tokens() : arguments.front())) {
            note(path, std::ranges::binary_search(excluded, path) ? BazelUse::none : use);
        }
    }

    void note(const std::string& path, BazelUse use) { uses_[path] = std::max(uses_[path], use); }

    Candidate candidate_for(const std::string& path) {
        switch (uses_[path]) {
            case BazelUse::shipped:
                return {path};
            case BazelUse::selected:
                return {.path = path, .condition = {"only in a select() or a group of files in " + package_.manifest}};
            case BazelUse::test:
                return {
                    .path = path,
                    .claim = Claim{
                        Role::test, Basis::manifest, "in a test rule of " + package_.manifest, {package_.manifest}}};
            case BazelUse::none:
                break;
        }
        return has_computed_lists_
                   ? Candidate{.path = path, .condition = {"in no literal list of " + package_.manifest}}
                   : Candidate{path, Listing::omitted, {"in no rule of " + package_.manifest}};
    }

    PackageWithFiles& package_;
    std::string workspace_;
    BazelUses& uses_;
    /// The package sets `default_testonly`.
    bool is_test_only_ = false;
    bool has_computed_lists_ = false;
};

/// The folders that .bazelignore and REPO.bazel's `ignore_directories` exclude, relative to the workspace's folder.
PathPatterns hidden_from_bazel(const Tree& tree, std::string_view workspace) {
    PathPatterns hidden;
    const std::string list = join_path(workspace, ".bazelignore");
    const std::string lines = tree.read(list).value_or("");
    for (const std::string_view line : split(lines, "\n")) {
        if (!line.starts_with('#')) {
            hidden.add(line, {list});
        }
    }
    const std::string settings = join_path(workspace, "REPO.bazel");
    const std::string text = tree.read(settings).value_or("");
    const sources::TokenList tokens("REPO.py", text);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].is("ignore_directories")) {
            for (const std::string& pattern : strings_among(inside_brackets(tokens.all().subspan(i + 1)))) {
                hidden.add(pattern, {settings, tokens[i].line});
            }
        }
    }
    return hidden;
}

}  // namespace

void read_bazel(const Checkout& checkout, Discovery& discovery) {
    const Tree& tree = checkout.tree;
    ByFolder<PathPatterns> workspaces;
    for_each_manifest(
        tree, discovery,
        [](std::string_view name) {
            return one_of(name, {"MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel"});
        },
        [&](const std::string& path) {
            workspaces.emplace(parent_of(path), hidden_from_bazel(tree, parent_of(path)));
        });
    if (workspaces.empty()) {
        return;
    }
    const auto is_visible = [&](const std::string& path) {
        const auto workspace = nearest_above(workspaces, path);
        return workspace != workspaces.end() && !workspace->second.covers(below(path, workspace->first));
    };
    const Words build_files{"BUILD", "BUILD.bazel"};
    ByFolder<PackageWithFiles> packages;
    for_each_package_manifest(checkout, discovery, build_files, [&](const std::string& path, const std::string&) {
        if (const std::string folder(parent_of(path)); is_visible(path)) {
            (packages[folder] = {package_at(BuildSystem::bazel, path, folder, "//" + folder)}).facts.aliases = {folder};
        }
    });
    const auto taken = files_taken(discovery);
    for (const std::string& path : tree.files()) {
        if (const auto owner = nearest_above(packages, path); owner != packages.end() &&
                                                              sources::language_of(path) != nullptr &&
                                                              !taken.contains(path) && is_visible(path)) {
            owner->second.files.push_back(path);
        }
    }
    BazelUses uses;
    std::vector<BuildFile> read;
    for_each_package_manifest(checkout, discovery, build_files, [&](const std::string& path, const std::string& text) {
        if (const auto found = packages.find(parent_of(path));
            found != packages.end() && found->second.manifest == path) {
            BuildFile file(found->second, nearest_above(workspaces, path)->first, uses);
            file.read(text);
            read.push_back(std::move(file));
        }
    });
    for (BuildFile& file : read) {
        discovery.components.push_back(file.finish());
    }
}

}  // namespace covscope::manifests
