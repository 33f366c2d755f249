// Bazel: each package is a component, with the `srcs` and `hdrs` of its rules.
#include <algorithm>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/packages/token_spans.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

/// From the weakest claim on a file to the strongest.
enum class BazelUse { none, test, selected, shipped };

class BuildFile {
public:
    BuildFile(PackageWithFiles& package, std::string workspace) : package_(package), workspace_(std::move(workspace)) {}

    void read(const std::string& text) {
        // Starlark is spelt as Python is.
        const sources::TokenList list("BUILD.py", text);
        const Tokens tokens = list.all();
        require_paired_brackets(package_.manifest, tokens);
        for (std::size_t i = 1; i < tokens.size(); ++i) {
            if (tokens[i].is("(") && !argument_named(tokens.subspan(i), "name", "=").empty()) {
                read_rule(tokens[i - 1].text, tokens.subspan(i));
                i += tokens[i].reach;
            }
        }
        for (const std::string& path : package_.files) {
            package_.facts.candidates.push_back(candidate_for(path));
        }
    }

private:
    void read_rule(std::string_view rule, Tokens call) {
        const Tokens test_only = argument_named(call, "testonly", "=");
        // Bazel requires this ending of a test rule, and forbids it for any other.
        const bool is_test =
            rule.ends_with("_test") || (!test_only.empty() && one_of(test_only[0].text, {"True", "1"}));
        // These only gather files for some other rule, which may compile them.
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

    void read_files(Tokens value, BazelUse use) {
        for (std::size_t i = 0; i < value.size(); ++i) {
            const Tokens rest = value.subspan(i + 1);
            if (value[i].is_literal()) {
                note(join_path(package_.facts.folder, value[i].text.substr(value[i].text.starts_with(':') ? 1 : 0)),
                     use);
            } else if (value[i].is("glob") && begins_with(rest, {"("})) {
                read_glob(rest, use);
                i += rest[0].reach;
            } else if (value[i].is("select")) {
                use = std::min(use, BazelUse::selected);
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
    std::map<std::string, BazelUse> uses_;
    bool has_computed_lists_ = false;
};

}  // namespace

void read_bazel(const Checkout& checkout, Discovery& discovery) {
    const Tree& tree = checkout.tree;
    ByFolder<bool> workspaces;
    for_each_manifest(
        tree, discovery,
        [](std::string_view name) {
            return one_of(name, {"MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel"});
        },
        [&](const std::string& path) { workspaces.emplace(parent_of(path), true); });
    if (workspaces.empty()) {
        return;
    }
    const Words build_files{"BUILD", "BUILD.bazel"};
    ByFolder<PackageWithFiles> packages;
    for_each_package_manifest(checkout, discovery, build_files, [&](const std::string& path, const std::string&) {
        if (const std::string folder(parent_of(path)); nearest_above(workspaces, path) != workspaces.end()) {
            (packages[folder] = {package_at(BuildSystem::bazel, path, folder, "//" + folder)}).facts.aliases = {folder};
        }
    });
    const auto taken = files_taken(discovery);
    for (const std::string& path : tree.files()) {
        if (const auto owner = nearest_above(packages, path);
            owner != packages.end() && sources::language_of(path) != nullptr && !taken.contains(path)) {
            owner->second.files.push_back(path);
        }
    }
    for_each_package_manifest(checkout, discovery, build_files, [&](const std::string& path, const std::string& text) {
        if (const auto found = packages.find(parent_of(path));
            found != packages.end() && found->second.manifest == path) {
            const std::string& workspace = nearest_above(workspaces, path)->first;
            BuildFile(found->second, workspace).read(text);
            found->second.facts.import_roots = {{"", workspace}};
            discovery.components.push_back(std::move(found->second));
        }
    });
}

}  // namespace covscope::manifests
