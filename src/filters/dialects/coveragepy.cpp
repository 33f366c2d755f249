// Reads the filters of coverage.py 7. `source` names folders or importable modules, and overrides `include`. In the
// globs of `include` and `omit`, `*` stops at a slash except in a leading `*/` or a trailing `/*`. The `run` and
// `report` sections each have their own lists.
#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/paths.hpp"
#include "filters/setups.hpp"
#include "scripts/shell.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view coveragepy_tool = "coverage.py";

/// Reads the options in `section`, which is `run` or `report`. Returns nothing for a shared file, such as setup.cfg,
/// that has no settings for coverage.py.
std::optional<ToolOptions> coveragepy_file(const std::string& section, const std::string& path,
                                           const std::string& text) {
    const bool is_shared = one_of(file_name(path), {"setup.cfg", "tox.ini", "pyproject.toml"});
    const bool is_toml = extension_of(path) == ".toml";
    if (is_shared && !contains(text, is_toml ? "coverage" : "[coverage:")) {
        return std::nullopt;
    }
    const Node document = is_toml ? scripts::toml_nodes(path, text) : scripts::ini_nodes(path, text);
    if (is_shared && is_toml && !document.at("tool/coverage").exists()) {
        return std::nullopt;
    }
    const Node& prefixed = document.at((is_toml ? "tool/coverage/" : "coverage:") + section);
    ToolOptions options =
        options_in(prefixed.exists() || is_shared ? prefixed : document.at(section),
                   {"source", "source_pkgs", "source_dirs", "include", "omit", "exclude_lines", "exclude_also"});
    for (auto& [name, entries] : options) {
        entries = is_toml ? entries : scripts::parts_of(entries, name.starts_with("exclude") ? "\n" : ",\n");
        for (Entry& entry : entries) {
            entry.computed = contains(entry.text, "$");
        }
    }
    return options;
}

/// Reads the options of a `pytest` or `coverage` command. pytest-cov combines all `--cov` values, and a bare `--cov`
/// measures everything. `coverage` uses only the last value of a repeated option.
ToolOptions coveragepy_command(const ShellCommand& whole) {
    static const Regex takes_a_value(
        "-o|--(?:source|include|omit|rcfile|concurrency|contexts?|data-file|debug|fail-under|precision)");
    static const Regex known(
        "-[aimopqL]|--(?:source|include|omit|rcfile|append|branch|concurrency|context|data-file|debug|fail-under|"
        "precision|module|"
        "parallel(?:-mode)?|pylib|timid|save-signal|ignore-errors|quiet|skip-empty|pretty-print|show-contexts|keep-"
        "combined)");
    static const Regex known_to_pytest(
        "(?!--cov).*|--cov(?:-(?:config|report|branch|append|fail-under|context|precision))?");
    ToolOptions options;
    if (whole.words.size() < 2 || !one_of(whole.words[1].text, {"run", "xml", "lcov", "json"})) {
        const Entries sources = scripts::option_values(whole, {"--cov"});
        if (std::ssize(sources) == std::ranges::count_if(whole.words, [](const Entry& word) {
                return word.text == "--cov" || word.text.starts_with("--cov=");
            })) {
            set_option(options, "source", sources);
        }
        set_option(options, "config", scripts::option_values(whole, {"--cov-config"}));
        set_option(options, "unknown", scripts::unknown_options(whole, known_to_pytest));
        return options;
    }
    const ShellCommand run = whole.words[1].text == "run" ? scripts::own_part(whole, takes_a_value, 2) : whole;
    for (const std::string name : {"source", "include", "omit"}) {
        set_option(options, name, scripts::parts_of(scripts::last_of(scripts::option_values(run, {"--" + name})), ","));
    }
    set_option(options, "config", scripts::option_values(run, {"--rcfile"}));
    set_option(options, "unknown", scripts::unknown_options(run, known));
    return options;
}

/// Maps each folder to the `addopts` setting in its pytest configuration. pytest adds those options to every command
/// line.
std::map<std::string, ShellCommand> pytest_additions(Search& search) {
    std::map<std::string, ShellCommand> additions;
    for (const std::string& path : search.files_named({"pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg"})) {
        search.read(path, [&](const std::string& text) {
            if (!contains(text, "addopts") || !contains(text, "--cov")) {
                return;
            }
            const Node document =
                path.ends_with(".toml") ? scripts::toml_nodes(path, text) : scripts::ini_nodes(path, text);
            ShellCommands lines;
            for (const char* key :
                 {"pytest/addopts", "tool:pytest/addopts", "tool/pytest/ini_options/addopts", "tool/pytest/addopts"}) {
                for (const Entry& entry : document.at(key).entries()) {
                    scripts::read_shell({entry.text, entry.where}, lines);
                }
            }
            for (const ShellCommand& line : lines) {
                const std::string folder(parent_of(path));
                append(
                    additions.try_emplace(folder, ShellCommand{{{"pytest", line.where()}}, folder}).first->second.words,
                    line.words);
            }
        });
    }
    return additions;
}

ShellCommands coverage_subcommands(const Search& search, Words names) {
    ShellCommands runs = scripts::runs_of(search.commands, {"coverage", "coverage3"});
    std::erase_if(runs,
                  [&](const ShellCommand& run) { return run.words.size() < 2 || !one_of(run.words[1].text, names); });
    return runs;
}

ShellCommands measuring_commands(Search& search) {
    ShellCommands runs = coverage_subcommands(search, {"run"});
    const auto uses_coverage = [](const ShellCommand& run) {
        return !scripts::prefixed_values(run, {"--cov"}).empty();
    };
    const auto additions = pytest_additions(search);
    for (ShellCommand& run : scripts::runs_of(search.commands, {"pytest", "py.test"})) {
        if (uses_coverage(run)) {
            if (run.folder && additions.contains(*run.folder)) {
                append(run.words, additions.at(*run.folder).words);
            }
            runs.push_back(std::move(run));
        }
    }
    for (const auto& [folder, run] : additions) {
        if (uses_coverage(run)) {
            runs.push_back(run);
        }
    }
    return runs;
}

std::string coveragepy_regex(std::string_view glob) {
    std::string expression = !contains(glob, "/") || take_prefix(glob, "*/") ? "(?:.*/)?" : "";
    while (!glob.empty()) {
        if (glob == "/*" || glob == "/**") {
            return expression + "/.*";
        }
        expression += take_prefix(glob, "**/") ? "(?:.*/)?" : take_glob_item(glob);
    }
    return expression;
}

std::optional<Pattern> coveragepy_glob(Search& search, const Entry& entry, const std::string& folder, bool is_include) {
    static const Regex misplaced_stars(R"(\*\*\*|[^/]\*\*|\*\*[^/]|\*\*/\*\*)");
    std::string glob = replace_all(entry.text, "\\", "/");
    if (misplaced_stars.search(glob)) {
        search.invalid(entry, coveragepy_tool, "it fails on a ** that is not a whole folder name",
                       "write * or **/ instead");
        return std::nullopt;
    }
    // Tests may run an installed copy of the package, which coverage.py's `[paths]` maps back to the repository. So
    // match only the part of the glob after `site-packages/`.
    constexpr std::string_view installed = "site-packages/";
    if (const std::size_t at = glob.find(installed); is_include && at != std::string::npos) {
        glob = "*/" + glob.substr(at + installed.size());
    }
    if (is_include && is_absolute(glob) && !glob.starts_with(scripts::checkout_root)) {
        search.not_audited(entry, coveragepy_tool, "it depends on where the repository is checked out");
        return std::nullopt;
    }
    if (!glob.starts_with('*') && !glob.starts_with('?') && contains(glob, "/")) {
        glob = join_path(scripts::in_checkout(folder), glob);
    }
    const auto regex = search.regex(entry, coveragepy_tool, coveragepy_regex(glob));
    if (!regex) {
        return std::nullopt;
    }
    return Pattern{entry, [=](const PatternSubject& subject) {
                       return Match{regex->matches_whole(scripts::in_checkout(subject.source))};
                   }};
}

/// Whether Python would import the file as the module `dotted_name`, or as part of the package of that name. For
/// example, `src/shop/cart.py` is `shop.cart`. But if `src` is itself a package, the name is `src.shop.cart`, and
/// `shop.cart` does not match.
bool is_imported_as(const Tree& tree, const std::string& source, const std::string& dotted_name) {
    const std::string path = "/" + source;
    const std::string name = "/" + replace_all(dotted_name, ".", "/");
    for (std::size_t at = path.find(name); at != std::string::npos; at = path.find(name, at + 1)) {
        const std::string_view rest = std::string_view(path).substr(at + name.size());
        if ((rest.starts_with('/') || rest == ".py") && (at == 0 || !tree.has(source.substr(0, at) + "__init__.py"))) {
            return true;
        }
    }
    return false;
}

std::optional<Pattern> coveragepy_source(Search& search, const Entry& entry, const std::string& folder) {
    const auto path = scripts::path_from(folder, entry);
    if (!path || contains(entry.text, "site-packages")) {
        search.not_audited(entry, coveragepy_tool, "it names a folder outside the repository");
        return std::nullopt;
    }
    return Pattern{entry, [tree = search.tree(), path = *path, name = entry.text](const PatternSubject& subject) {
                       return Match{is_under(subject.source, path) || is_imported_as(tree, subject.source, name)};
                   }};
}

PatternSet coveragepy_pattern_set(Search& search, const Setup& setup, Stage stage) {
    const std::string folder = setup.folder.value_or("");
    PatternSet pattern_set{
        .excludes = search.excludes(setup["omit"], coveragepy_tool,
                                    [&](const Entry& entry) { return coveragepy_glob(search, entry, folder, false); }),
        .folder = folder};
    Entries sources;
    for (const char* name : {"source", "source_pkgs", "source_dirs"}) {
        append(sources, setup[name]);
    }
    if (sources.empty()) {
        pattern_set.includes = search.includes(setup["include"], coveragepy_tool, [&](const Entry& entry) {
            return coveragepy_glob(search, entry, folder, true);
        });
        pattern_set.inclusion = [folder](const Wanted& wanted) {
            return seen_from(folder, wanted.path) + (wanted.is_folder ? "/*" : "");
        };
        pattern_set.list_name = stage == Stage::report ? "the include list of the report" : "include";
        return pattern_set;
    }
    pattern_set.includes = search.includes(
        sources, coveragepy_tool, [&](const Entry& entry) { return coveragepy_source(search, entry, folder); });
    pattern_set.inclusion = [folder](const Wanted& wanted) {
        const std::string path = seen_from(folder, wanted.path);
        return wanted.is_folder ? path : std::string(contains(path, "/") ? parent_of(path) : stem_of(path));
    };
    pattern_set.list_name =
        sources.front().where.path == setup.config_file ? "source" : "the values of --source or --cov";
    return pattern_set;
}

/// Returns a predicate that says whether a test run in `folder` covers a project. A project below `folder` is not
/// covered if it has its own test settings, since its tests then run from its own folder.
std::function<bool(const Component&)> projects_run_from(const Tree& tree, const std::string& folder) {
    return remembered([tree, folder](const Component& one) {
        const std::string_view own = parent_of(one.manifest);
        const auto has_settings = [&](const char* name) {
            const std::string text = tree.read(join_path(own, name)).value_or("");
            return contains(text, "[tool.pytest") || contains(text, "pytest]") || contains(text, "[tox]");
        };
        return own.empty() || !is_under(own, folder) ||
               std::ranges::none_of(std::array{"pyproject.toml", "pytest.ini", "setup.cfg", "tox.ini"}, has_settings);
    });
}

Marks coveragepy_marks(Search& search, const Setup& setup) {
    Marks marks;
    for (const Entry& entry : followed_by(setup["exclude_lines"], setup["exclude_also"])) {
        if (auto regex = search.regex(entry, coveragepy_tool, "(?m)" + entry.text)) {
            marks.push_back({.line = std::move(regex), .where = entry.where});
        }
    }
    return marks;
}

void read_coveragepy_stage(Search& search, const Strings& files, Stage stage, const ShellCommands& runs) {
    const ConfigurableTool tool{{".coveragerc", ".coveragerc.toml", "setup.cfg", "tox.ini", "pyproject.toml"},
                                [&](const std::string& path, const std::string& text) {
                                    return coveragepy_file(stage == Stage::collection ? "run" : "report", path, text);
                                },
                                coveragepy_command};
    for (const Setup& setup : setups_of(search, tool, files, runs)) {
        if (has_folder(search, setup, coveragepy_tool)) {
            ToolSelection selection = selection_for(setup, coveragepy_tool);
            selection.stage = stage;
            selection.sees = projects_run_from(search.tree(), selection.folder);
            selection.reads = sources_of(sources::Family::python);
            selection.pattern_sets = {coveragepy_pattern_set(search, setup, stage)};
            selection.marks = coveragepy_marks(search, setup);
            search.add(std::move(selection));
        }
    }
}

void read_coveragepy(Search& search, const Strings& named_files) {
    Strings files = named_files;
    std::erase_if(files, [](const std::string& path) { return file_name(path) == "pytest.ini"; });
    read_coveragepy_stage(search, files, Stage::collection, measuring_commands(search));
    // Ignore `coverage report` and `coverage html`. Their output is only for people to read, and they are often limited
    // to one part of the code in order to apply a threshold to that part.
    read_coveragepy_stage(search, files, Stage::report, coverage_subcommands(search, {"xml", "lcov", "json"}));
}

}  // namespace

Dialect coveragepy_dialect() {
    return {.file_names = {"*.coveragerc", ".coveragerc.toml", "setup.cfg", "tox.ini", "pyproject.toml", "pytest.ini"},
            .signature = R"((?m)^\[(?:coverage:|tool\.coverage\.)?(?:run|report)\])",
            .script_words = {"--cov", "coverage run", "coverage xml", "coverage lcov", "coverage json"},
            .read = read_coveragepy};
}

}  // namespace covscope::filters
