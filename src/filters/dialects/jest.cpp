// Jest: `collectCoverageFrom` holds globs from `rootDir`, of which the last that matches decides, and
// `coveragePathIgnorePatterns` holds regular expressions that are searched for in the absolute path.
#include <algorithm>
#include <iterator>

#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/javascript.hpp"
#include "filters/paths.hpp"
#include "filters/setups.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view jest_tool = "Jest";

std::optional<Options> jest_file(const std::string& path, const std::string& text) {
    const bool is_package = file_name(path) == "package.json";
    if ((is_package && !contains(text, "\"jest\"")) || extension_of(path) != ".json") {
        return std::nullopt;
    }
    const Node document = json_nodes(path, text);
    const Node& table = is_package ? document.at("jest") : document;
    if (!table.exists()) {
        return std::nullopt;
    }
    return options_in(table, {"collectCoverageFrom", "coveragePathIgnorePatterns", "rootDir", "projects"});
}

Options jest_command(const Invocation& run) {
    Options options;
    set_option(options, "collectCoverageFrom",
               option_values(run, {"--collectCoverageFrom", "--collect-coverage-from"}));
    set_option(options, "coveragePathIgnorePatterns", option_values(run, {"--coveragePathIgnorePatterns"}));
    set_option(options, "config", option_values(run, {"--config", "-c"}));
    return options;
}

std::optional<Pattern> jest_glob(Search& search, const Entry& entry, const std::string& root) {
    std::string_view glob = entry.text;
    for (const std::string_view prefix : {"!", "<rootDir>/", "./"}) {
        take_prefix(glob, prefix);
    }
    if (glob.starts_with("[\"")) {
        search.not_audited(entry, jest_tool, "it is a JSON list inside a command");
        return std::nullopt;
    }
    // Unlike minimatch, picomatch takes plain brackets as a group.
    const auto regex =
        javascript_glob(search, entry, jest_tool, replace_all(replace_all(glob, ".(", ".@("), "/(", "/@("));
    if (!regex) {
        return std::nullopt;
    }
    return Pattern{
        entry, [=](const Subject& subject) { return Match{regex->matches_whole(seen_from(root, subject.source))}; }};
}

Sieve jest_globs(Search& search, const Entries& entries, const std::string& root) {
    const Compiler compile = [&](const Entry& entry) { return jest_glob(search, entry, root); };
    Sieve sieve{.inclusion = [root](const Wanted& wanted) { return quoted_glob(root, wanted); },
                .list_name = "collectCoverageFrom",
                .folder = root};
    Entries includes;
    std::ranges::copy_if(entries, std::back_inserter(includes),
                         [](const Entry& entry) { return !entry.text.starts_with('!'); });
    sieve.includes = search.includes(includes, jest_tool, compile);
    Patterns last_first = search.excludes(entries, jest_tool, compile);
    std::ranges::reverse(last_first);
    Patterns later_includes;
    for (const Pattern& pattern : last_first) {
        if (pattern.entry.text.starts_with('!')) {
            sieve.excludes.push_back(unless(pattern, later_includes));
        } else {
            later_includes.push_back(pattern);
        }
    }
    std::ranges::reverse(sieve.excludes);
    return sieve;
}

Sieve jest_ignores(Search& search, const Entries& entries, const std::string& root) {
    const auto compile = [&](const Entry& entry) -> std::optional<Pattern> {
        const auto regex =
            search.regex(entry, jest_tool, replace_all(entry.text, "<rootDir>", regex_escaped(in_checkout(root))));
        if (!regex) {
            return std::nullopt;
        }
        return Pattern{entry,
                       [=](const Subject& subject) { return Match{regex->search(in_checkout(subject.source))}; }};
    };
    return {.excludes = search.excludes(entries, jest_tool, compile), .folder = root};
}

void read_jest(Search& search, const Strings& files) {
    const ConfigurableTool tool{{"jest.config.json", "package.json"}, jest_file, jest_command};
    for (Setup& setup : setups_of(search, tool, files, runs_of(search.commands, {"jest"}))) {
        if (setup["collectCoverageFrom"].empty() && setup["coveragePathIgnorePatterns"].empty()) {
            continue;
        }
        if (setup.options.contains("projects")) {
            search.not_audited(setup.where, "the Jest configuration", "each of its projects has a root of its own");
            continue;
        }
        if (!setup.config_file.empty() && !is_absolute(setup.config_file)) {
            setup.folder = parent_of(setup.config_file);
        }
        const auto root = setup["rootDir"].empty() ? setup.folder : path_from(setup.folder, setup["rootDir"].back());
        if (has_folder(search, setup, jest_tool) && root) {
            search.add({.tool = std::string(jest_tool),
                        .where = setup.where,
                        .folder = *root,
                        .sees = packages_run_from(search, *setup.folder),
                        .reads = sources_of("JavaScript"),
                        .sieves = {jest_globs(search, setup["collectCoverageFrom"], *root),
                                   jest_ignores(search, setup["coveragePathIgnorePatterns"], *root)}});
        }
    }
}

}  // namespace

Dialect jest_dialect() {
    return {.file_names = {"jest*.json", "package.json"},
            .signature = R"re(\A\s*\{[\s\S]*"(?:collectCoverageFrom|coveragePathIgnorePatterns)")re",
            .script_words = {"jest"},
            .read = read_jest};
}

}  // namespace covscope::filters
