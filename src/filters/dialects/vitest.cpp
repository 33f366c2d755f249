// Reads Vitest's `coverage.include` and `coverage.exclude`, which hold globs relative to its root. Up to version 3,
// Vitest matches them as nyc does. Version 4 searches for them anywhere in the absolute path. Later versions match them
// against the whole relative path.
#include <algorithm>
#include <array>
#include <utility>

#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/javascript/globs.hpp"
#include "filters/javascript/literals.hpp"
#include "filters/javascript/packages.hpp"
#include "filters/paths.hpp"
#include "filters/setups.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view vitest_tool = "Vitest";
constexpr std::string_view vitest_settings =
    "include|exclude|provider|enabled|all|reporter|reportsDirectory|reportOnFailure|clean|cleanOnRerun|skipFull|"
    "thresholds(?:\\..*)?|100|lines|functions|branches|statements|perFile|watermarks(?:\\..*)?|ignoreEmptyLines|"
    "ignoreClassMethods|processingConcurrency|experimentalAstAwareRemapping|excludeAfterRemap|allowExternal|htmlDir";

std::optional<ToolOptions> vitest_file(const std::string& path, const std::string& text) {
    static const Regex known(vitest_settings);
    const std::vector<Node> values = values_in_program(path, text, "coverage");
    if (values.empty()) {
        return file_name(path).starts_with("vitest") ? std::optional(ToolOptions{}) : std::nullopt;
    }
    ToolOptions options = options_in(values.front(), {"include", "exclude"});
    const bool is_literal = values.size() == 1 && !values.front().value.computed;
    set_option(options, "unknown",
               is_literal ? unknown_keys(values.front(), known)
                          : Entries{{"coverage settings that are computed", values.back().value.where}});
    for (const Node& root : options.empty() ? std::vector<Node>{} : values_in_program(path, text, "root")) {
        options["root"] = {root.value};
    }
    return options;
}

ToolOptions vitest_command(const ShellCommand& run) {
    static const Regex known("(?!--(?:coverage\\.|changed)).*|--coverage\\.(?:" + std::string(vitest_settings) + ")");
    ToolOptions options;
    set_option(options, "include", scripts::option_values(run, {"--coverage.include"}));
    set_option(options, "exclude", scripts::option_values(run, {"--coverage.exclude"}));
    set_option(options, "config", scripts::option_values(run, {"--config", "-c"}));
    set_option(options, "root", scripts::option_values(run, {"--root", "-r"}));
    set_option(options, "unknown", scripts::unknown_options(run, known));
    return options;
}

/// The major version of Vitest that the nearest package.json or pnpm-workspace.yaml asks for, if any.
std::optional<long long> vitest_version(const Tree& tree, std::string_view folder) {
    static const Regex wanted(R"re((?m)(?:"vitest"|^\s+vitest)\s*:\s*["']?[~^]?(\d+)\.)re");
    for (;; folder = parent_of(folder)) {
        for (const char* name : {"package.json", "pnpm-workspace.yaml"}) {
            if (const auto found = wanted.groups(tree.read(join_path(folder, name)).value_or(""))) {
                return to_integer(found->back());
            }
        }
        if (folder.empty()) {
            return std::nullopt;
        }
    }
}

std::optional<Pattern> vitest_glob(Search& search, const Entry& entry, const std::string& root,
                                   std::optional<long long> version) {
    if (entry.text.starts_with('!') && !entry.text.starts_with("!(")) {
        search.not_audited(entry, vitest_tool, "what a negated glob does there differs between versions");
        return std::nullopt;
    }
    const auto as_nyc = search.regex(entry, vitest_tool, test_exclude_regex(entry.text));
    const auto as_picomatch = as_nyc ? search.regex(entry, vitest_tool, picomatch_regex(entry.text)) : std::nullopt;
    if (!as_picomatch) {
        return std::nullopt;
    }
    return Pattern{entry, [=](const PatternSubject& subject) -> Match {
                       const std::string path = seen_from(root, subject.source);
                       const std::array matches{as_nyc->matches_whole(path),
                                                as_picomatch->search(scripts::in_checkout(subject.source)),
                                                as_picomatch->matches_whole(path)};
                       if (version || std::ranges::count(matches, matches[0]) == std::ssize(matches)) {
                           return {matches[static_cast<std::size_t>(std::clamp(version.value_or(0), 3LL, 5LL) - 3)]};
                       }
                       return {.doubt = "matches only in some versions of Vitest",
                               .remedy = "spell out the whole path, and end a folder with /**"};
                   }};
}

/// Whether an `include` glob reaches into a package that has its own test settings. If so, the Vitest run covers the
/// whole workspace.
bool names_other_packages(const Search& search, const ToolSelection& selection) {
    return std::ranges::any_of(search.components(), [&](const Component& package) {
        const auto reaches = [&](const Pattern& include) {
            return !include.unaudited && !include.entry.text.starts_with("**") &&
                   contains(include.entry.text, top_folder_of(seen_from(selection.folder, package.manifest))) &&
                   std::ranges::any_of(package.sources, [&](const std::string& path) {
                       return include.try_on({package, path}).certain;
                   });
        };
        return !selection.sees(package) && std::ranges::any_of(selection.pattern_sets.front().includes, reaches);
    });
}

void read_vitest(Search& search, const Strings& files) {
    ConfigurableTool tool{.read_file = vitest_file, .read_command = vitest_command, .folder_option = "root"};
    for (const std::string stem : {"vitest.config", "vite.config"}) {
        for (const char* extension : {".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"}) {
            tool.default_files.push_back(stem + extension);
        }
    }
    for (const Setup& setup : setups_of(search, tool, files, scripts::runs_of(search.commands, {"vitest"}))) {
        if ((setup.options.size() == 1 && setup.options.contains("root")) || !has_folder(search, setup, vitest_tool)) {
            continue;
        }
        const auto root = setup["root"].empty() ? setup.folder : scripts::path_from(setup.folder, setup["root"].back());
        if (!root) {
            search.not_audited(setup.where, "the Vitest configuration",
                               "its root is computed, or lies outside the repository");
            continue;
        }
        const Compiler compile = [&, version = vitest_version(search.tree(), *root)](const Entry& entry) {
            return vitest_glob(search, entry, *root, version);
        };
        ToolSelection selection = selection_for(setup, vitest_tool);
        selection.folder = *root;
        selection.sees = packages_run_from(search, *setup.folder);
        selection.reads = sources_of(sources::Family::javascript);
        selection.pattern_sets = {{.includes = search.includes(setup["include"], vitest_tool, compile),
                                   .excludes = search.excludes(setup["exclude"], vitest_tool, compile),
                                   .inclusion = [root](const Wanted& wanted) { return quoted_glob(*root, wanted); },
                                   .list_name = "include",
                                   .folder = *root}};
        if (names_other_packages(search, selection)) {
            selection.sees = ToolSelection().sees;
        }
        search.add(std::move(selection));
    }
}

}  // namespace

Dialect vitest_dialect() {
    return {.file_names = {"vite*.config.js", "vite*.config.cjs", "vite*.config.mjs", "vite*.config.ts",
                           "vite*.config.mts", "vite*.config.cts"},
            .script_words = {"vitest"},
            .read = read_vitest};
}

}  // namespace covscope::filters
