// Jest: `collectCoverageFrom` holds globs relative to `rootDir`, and the last glob that matches a file decides.
// `coveragePathIgnorePatterns` holds regular expressions that may match anywhere in the absolute path.
#include <algorithm>
#include <array>
#include <iterator>

#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/javascript/globs.hpp"
#include "filters/javascript/literals.hpp"
#include "filters/javascript/packages.hpp"
#include "filters/paths.hpp"
#include "filters/setups.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view jest_tool = "Jest";

constexpr std::array jest_keys{"collectCoverageFrom", "coveragePathIgnorePatterns", "rootDir", "projects"};

/// The values of `jest_keys` in a JavaScript configuration, as one table. A key that is set twice, as for two projects,
/// is marked as computed.
Node jest_program(const std::string& path, const std::string& text) {
    Node table{.value = {.where = {path, 1}}};
    for (const char* key : jest_keys) {
        const std::vector<Node> values = values_in_program(path, text, key);
        if (!values.empty()) {
            table.children.push_back(values.size() == 1 ? values.front()
                                                        : Node{key, {key, values.front().value.where, true}});
        }
    }
    return table;
}

std::optional<ToolOptions> jest_file(const std::string& path, const std::string& text) {
    const bool is_package = file_name(path) == "package.json";
    if (is_package && !contains(text, "\"jest\"")) {
        return std::nullopt;
    }
    const Node document = extension_of(path) == ".json" ? scripts::json_nodes(path, text) : jest_program(path, text);
    const Node& table = is_package ? document.at("jest") : document;
    if (!table.exists()) {
        return std::nullopt;
    }
    ToolOptions options = options_in(table, {"collectCoverageFrom", "coveragePathIgnorePatterns", "rootDir"});
    if (table.at("projects").exists()) {
        options["projects"] = {table.at("projects").value};
    }
    return options;
}

ToolOptions jest_command(const ShellCommand& run) {
    // Jest has too many options to list. So treat every option as known, except those that start like `--coverage`,
    // `--root` or `--changed` and may affect which files are measured. Of those, accept only the listed ones.
    static const Regex known(
        "(?!--(?:(?:collect-?)?coverage|root|only-?changed|changed|last-?commit|find-?related|select-?projects|ignore-?"
        "projects)).*|"
        "--(?:collect-?)?coverage(?:-?(?:from|directory|reporters|provider|threshold|path-?ignore-?patterns))?|--root-?"
        "dir",
        true);
    ToolOptions options;
    Entries globs = scripts::option_values(run, {"--collectCoverageFrom", "--collect-coverage-from"});
    if (globs.size() == 1 && globs[0].text.starts_with("[\"")) {
        const Entry list = globs[0];
        globs = scripts::parts_of(list, "\"");
        std::erase_if(globs, [](const Entry& part) { return one_of(part.text, {"[", ",", "]"}); });
    }
    set_option(options, "collectCoverageFrom", globs);
    set_option(options, "coveragePathIgnorePatterns",
               scripts::greedy_values(run, {"--coveragePathIgnorePatterns", "--coverage-path-ignore-patterns"}));
    set_option(options, "rootDir", scripts::option_values(run, {"--rootDir", "--root-dir"}));
    set_option(options, "config", scripts::option_values(run, {"--config", "-c"}));
    set_option(options, "unknown", scripts::unknown_options(run, known));
    return options;
}

/// The entry without `<rootDir>/`. Jest removes that text first, so `<rootDir>/!a.js` counts as a negated glob.
std::string less_root_dir(const Entry& entry) {
    return replace_all(entry.text, "<rootDir>/", "");
}

bool is_negation(const Entry& entry) {
    return less_root_dir(entry).starts_with('!');
}

/// Compiles one glob. For a negated glob, the returned pattern matches the files to drop. Jest also treats a glob that
/// starts with `!(`, such as `!(lib)/**`, as negated: it drops every file that the whole glob does not match.
std::optional<Pattern> jest_glob(Search& search, const Entry& entry, const std::string& root) {
    const std::string text = less_root_dir(entry);
    std::string_view glob = text;
    const bool is_inverted = glob.starts_with("!(");
    take_prefix(glob, is_inverted ? "" : "!");
    const auto regex = search.regex(entry, jest_tool, picomatch_regex(glob));
    if (!regex) {
        return std::nullopt;
    }
    return Pattern{entry, [=](const PatternSubject& subject) {
                       return Match{regex->matches_whole(seen_from(root, subject.source)) != is_inverted};
                   }};
}

PatternSet jest_globs(Search& search, const Entries& entries, const std::string& root) {
    const Compiler compile = [&](const Entry& entry) { return jest_glob(search, entry, root); };
    PatternSet pattern_set{.inclusion = [root](const Wanted& wanted) { return quoted_glob(root, wanted); },
                           .list_name = "collectCoverageFrom",
                           .folder = root};
    Entries includes;
    std::ranges::remove_copy_if(entries, std::back_inserter(includes), is_negation);
    pattern_set.includes = search.includes(includes, jest_tool, compile);
    Patterns last_first = search.excludes(entries, jest_tool, compile);
    std::ranges::reverse(last_first);
    Patterns later_includes;
    for (const Pattern& pattern : last_first) {
        if (is_negation(pattern.entry)) {
            pattern_set.excludes.push_back(unless(pattern, later_includes));
        } else {
            later_includes.push_back(pattern);
        }
    }
    std::ranges::reverse(pattern_set.excludes);
    return pattern_set;
}

PatternSet jest_ignores(Search& search, const Entries& entries, const std::string& root) {
    const auto compile = [&](const Entry& entry) -> std::optional<Pattern> {
        const auto regex = search.regex(
            entry, jest_tool, replace_all(entry.text, "<rootDir>", regex_escaped(scripts::in_checkout(root))));
        if (!regex) {
            return std::nullopt;
        }
        return Pattern{entry, [=](const PatternSubject& subject) {
                           return Match{regex->search(scripts::in_checkout(subject.source))};
                       }};
    };
    return {.excludes = search.excludes(entries, jest_tool, compile), .folder = root};
}

void read_jest(Search& search, const Strings& files) {
    const ConfigurableTool tool{{"jest.config.js", "jest.config.ts", "jest.config.mjs", "jest.config.cjs",
                                 "jest.config.mts", "jest.config.cts", "jest.config.json", "package.json"},
                                jest_file,
                                jest_command};
    for (Setup& setup : setups_of(search, tool, files, scripts::runs_of(search.commands, {"jest"}))) {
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
        const auto root =
            setup["rootDir"].empty() ? setup.folder : scripts::path_from(setup.folder, setup["rootDir"].back());
        if (has_folder(search, setup, jest_tool) && root) {
            ToolSelection selection = selection_for(setup, jest_tool);
            selection.folder = *root;
            selection.sees = packages_run_from(search, *setup.folder);
            selection.reads = sources_of(sources::Family::javascript);
            selection.pattern_sets = {jest_globs(search, setup["collectCoverageFrom"], *root),
                                      jest_ignores(search, setup["coveragePathIgnorePatterns"], *root)};
            search.add(std::move(selection));
        } else if (setup.folder) {
            search.not_audited(setup.where, "the Jest configuration",
                               "its rootDir is computed, or lies outside the repository");
        }
    }
}

}  // namespace

Dialect jest_dialect() {
    return {.file_names = {"jest*.json", "package.json", "jest*config*.js", "jest*config*.cjs", "jest*config*.mjs",
                           "jest*config*.ts", "jest*config*.mts", "jest*config*.cts"},
            .signature = R"re(\A\s*\{[\s\S]*"(?:collectCoverageFrom|coveragePathIgnorePatterns)")re",
            .script_words = {"jest"},
            .read = read_jest};
}

}  // namespace covscope::filters
