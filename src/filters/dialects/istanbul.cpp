// Reads the filters of nyc and c8, which match in the same way. Globs are relative to the working folder, and a glob
// that matches a folder also matches the files in it. An `exclude` entry that starts with `!` brings excluded files
// back. Setting `exclude` replaces the tool's default exclusions.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/javascript/globs.hpp"
#include "filters/javascript/literals.hpp"
#include "filters/javascript/packages.hpp"
#include "filters/paths.hpp"
#include "filters/setups.hpp"

namespace covscope::filters {
namespace {

/// The default exclusions that can match a shipped file. The other defaults name tests and tools' configuration files.
constexpr std::string_view istanbul_defaults =
    "coverage/** test{,-*}.{js,cjs,mjs,ts,tsx,jsx} **/*{.,-}test.{js,cjs,mjs,ts,tsx,jsx}";

/// The known options: those that take a value, and then the switches.
constexpr std::string_view istanbul_values =
    "include|exclude|extension|nycrc-?path|config|reporter|reports?-?dir|temp-?dir(?:ectory)?|cache-?dir|require|src|"
    "lines|"
    "functions|branches|statements|ignore-?class-?methods?|parser-?plugins|wrapper-?length|resolve";
constexpr std::string_view istanbul_switches =
    "all|100|check-?coverage|per-?file|cache|clean|silent|eager|compact|es-?modules|(?:produce-?)?source-?map|skip-?(?:"
    "full|empty)|"
    "exclude-?(?:after-?remap|node-?modules)|auto-?wrap|preserve-?comments|show-?process-?tree|babel-?cache|use-?spawn-"
    "?wrap|"
    "hook-[a-z-]+|watermarks|omit-?relative|allow-?external|merge-?async|extends|\\$schema";

std::optional<ToolOptions> istanbul_file(const std::string& tool, const std::string& path, const std::string& text) {
    static const Regex known(fmt::format("{}|{}", istanbul_values, istanbul_switches), true);
    const bool is_package = file_name(path) == "package.json";
    if (is_package && !contains(text, "\"" + tool + "\"")) {
        return std::nullopt;
    }
    Node document{.value = {.where = {path, 1}}};
    if (path.ends_with("js")) {
        for (const char* key : {"include", "exclude", "extension", "extends"}) {
            append(document.children, values_in_program(path, text, key));
        }
    } else {
        document = one_of(extension_of(path), {".yml", ".yaml"}) ? scripts::yaml_nodes(path, text)
                                                                 : scripts::json_nodes(path, text);
    }
    const Node& table = is_package ? document.at(tool) : document;
    ToolOptions options = options_in(table, {"include", "exclude", "extension", "extends"});
    set_option(options, "unknown", unknown_keys(table, known));
    return table.exists() ? std::optional(options) : std::nullopt;
}

/// Reads the options of nyc or c8. Stops where the wrapped command begins, such as at `mocha` in `nyc --all mocha`.
ToolOptions istanbul_command(const ShellCommand& run) {
    static const Regex takes_a_value(fmt::format("-[nxerotci]|--(?:{})", istanbul_values), true);
    static const Regex known(fmt::format("-[nxerotcias]|--(?:no-)?(?:{}|{})", istanbul_values, istanbul_switches),
                             true);
    const bool has_verb = run.words.size() > 1 && one_of(run.words[1].text, {"report", "check-coverage"});
    const ShellCommand own = scripts::own_part(run, takes_a_value, has_verb ? 2 : 1);
    ToolOptions options;
    set_option(options, "include", scripts::option_values(own, {"--include", "-n"}));
    set_option(options, "exclude", scripts::option_values(own, {"--exclude", "-x"}));
    set_option(options, "extension", scripts::option_values(own, {"--extension", "-e"}));
    set_option(options, "unknown", scripts::unknown_options(own, known));
    set_option(options, "config", scripts::option_values(own, {"--nycrc-path", "--config", "-c"}));
    return options;
}

class IstanbulRun {
public:
    IstanbulRun(Search& search, std::string tool, std::string folder)
        : search_(search),
          tool_(std::move(tool)),
          folder_(std::move(folder)),
          has_packages_below_(std::ranges::count(search.tree().under(folder_), "package.json", file_name) > 1) {}

    PatternSet pattern_set(const Setup& setup) {
        Entries includes;
        Entries excludes;
        for (const Entry& entry : setup["include"]) {
            (entry.text.starts_with('!') ? excludes : includes).push_back(entry);
        }
        Entries readmissions;
        for (const Entry& entry : setup["exclude"]) {
            (entry.text.starts_with('!') ? readmissions : excludes).push_back(entry);
        }
        const Compiler compile = [this](const Entry& entry) { return pattern(entry); };
        PatternSet pattern_set{
            .includes = search_.includes(includes, tool_, [this](const Entry& entry) { return include(entry); }),
            .excludes = search_.excludes(excludes, tool_, compile),
            .inclusion = [folder = folder_](const Wanted& wanted) { return quoted_glob(folder, wanted); },
            .list_name = "include",
            .folder = folder_};
        if (includes.empty() && !setup["include"].empty()) {
            pattern_set.includes = {include_of_nothing(setup["include"].front(),
                                                       "files that match a glob without !, and there is no such glob")};
        }
        if (!setup.options.contains("exclude")) {
            for (Pattern& built_in : search_.excludes(
                     scripts::parts_of({std::string(istanbul_defaults), setup.where}, " "), tool_, compile)) {
                built_in.built_in_fix = "set exclude, which replaces the defaults";
                pattern_set.excludes.push_back(std::move(built_in));
            }
        }
        const Patterns readmitted = search_.excludes(readmissions, tool_, compile);
        for (Pattern& exclude : pattern_set.excludes) {
            exclude = unless(std::move(exclude), readmitted);
        }
        return pattern_set;
    }

private:
    std::optional<Pattern> pattern(const Entry& entry) {
        std::string_view glob = entry.text;
        take_prefix(glob, "!");
        const auto regex = search_.regex(entry, tool_, test_exclude_regex(glob));
        if (!regex) {
            return std::nullopt;
        }
        const auto matches_file_or_folder = [regex = *regex, folder = folder_](const PatternSubject& subject) {
            return Match{is_under(subject.source, folder) && regex.matches_whole(below(subject.source, folder))};
        };
        return Pattern{.entry = entry, .test = matches_file_or_folder, .open_ended = has_packages_below_};
    }

    std::optional<Pattern> include(const Entry& entry) {
        const std::string top = entry.text.substr(0, entry.text.find('/'));
        if (one_of(top, {"dist", "build", "lib", "out", "esm", "cjs"}) &&
            search_.tree().under(join_path(folder_, top)).empty()) {
            search_.not_audited(entry, tool_, "it names build output, which source maps lead back to sources");
            return std::nullopt;
        }
        return pattern(entry);
    }

    Search& search_;
    std::string tool_;
    std::string folder_;
    /// True if there are packages below the folder. Those packages inherit this configuration and match its globs from
    /// their own folders, so a glob that matches nothing here may still be in use.
    bool has_packages_below_;
};

PatternSet extension_pattern_set(Search& search, const std::string& tool, const Entries& extensions) {
    // nyc always measures `.js` files, even if the `extension` list omits them.
    const auto compile = [keeps_js = tool == "nyc"](const Entry& entry) {
        const auto test = [keeps_js, end = entry.text](const PatternSubject& subject) {
            return Match{subject.source.ends_with(end) || (keeps_js && subject.source.ends_with(".js"))};
        };
        return Pattern{.entry = entry, .test = test, .open_ended = true};
    };
    const auto inclusion = [](const Wanted& wanted) {
        const auto source = std::ranges::find_if(wanted.component.sources, [&](const std::string& path) {
            return path == wanted.path || is_under(path, wanted.path);
        });
        return "\"" + extension_of(*source) + "\"";
    };
    return {.includes = search.includes(extensions, tool, compile), .inclusion = inclusion, .list_name = "extension"};
}

/// An exclusion of the files whose extension is not in c8's default list. The tool checks the extension of the file
/// that ran, which may be a compiled copy. So the exclusion is certain only if `judges_sources` says that the tool sees
/// the sources themselves.
Pattern default_extensions(const Setup& setup, bool judges_sources) {
    const auto test = [judges_sources](const PatternSubject& subject) {
        if (one_of(extension_of(subject.source), {".js", ".cjs", ".mjs", ".ts", ".tsx", ".jsx"})) {
            return Match{};
        }
        return judges_sources ? Match{true}
                              : Match{.doubt = "drops it unless the tests run a compiled copy",
                                      .remedy = "list its extension under extension"};
    };
    return {.entry = {"of all but .js, .cjs, .mjs, .ts, .tsx and .jsx files", setup.where},
            .test = test,
            .built_in_fix = "list its extension under extension, with all the others"};
}

void read_istanbul_tool(Search& search, const std::string& name, const Strings& default_files, const Strings& files) {
    const ConfigurableTool tool{
        .default_files = default_files,
        .read_file = [&](const std::string& path, const std::string& text) { return istanbul_file(name, path, text); },
        .read_command = istanbul_command,
        .base_file = "package.json"};
    for (const Setup& setup : setups_of(search, tool, files, scripts::runs_of(search.commands, {name}))) {
        for (const Entry& base : setup["extends"]) {
            search.not_audited(base.where, "the " + name + " configuration " + excerpt(base.text),
                               "covscope does not follow extends");
        }
        if (has_folder(search, setup, name)) {
            ToolSelection selection = selection_for(setup, name);
            selection.sees = packages_run_from(search, *setup.folder);
            selection.reads = sources_of(sources::Family::javascript);
            selection.has_idle_filter = setup.options.contains("exclude") && setup["exclude"].empty();
            selection.pattern_sets = {IstanbulRun(search, name, *setup.folder).pattern_set(setup),
                                      extension_pattern_set(search, name, setup["extension"])};
            if (const Patterns& includes = selection.pattern_sets.front().includes; setup["extension"].empty()) {
                const bool names_sources = !includes.empty() && std::ranges::none_of(includes, &Pattern::unaudited);
                selection.pattern_sets.back().excludes.push_back(
                    default_extensions(setup, name == "nyc" || names_sources));
            }
            search.add(std::move(selection));
        }
    }
}

void read_istanbul(Search& search, const Strings& files) {
    const bool runs_c8_alone =
        scripts::runs_of(search.commands, {"nyc"}).empty() && !scripts::runs_of(search.commands, {"c8"}).empty();
    Strings for_nyc;
    Strings for_c8;
    for (const std::string& path : files) {
        // c8 also reads nyc's configuration files, so those belong to c8 if the scripts run c8 and never nyc.
        const bool is_package = file_name(path) == "package.json";
        const bool is_for_c8 = contains(file_name(path), "c8") || runs_c8_alone;
        if (is_package || is_for_c8) {
            for_c8.push_back(path);
        }
        if (is_package || !is_for_c8) {
            for_nyc.push_back(path);
        }
    }
    read_istanbul_tool(search, "nyc",
                       {".nycrc", ".nycrc.json", ".nycrc.yml", ".nycrc.yaml", "nyc.config.js", "nyc.config.cjs",
                        "nyc.config.mjs", "package.json"},
                       for_nyc);
    read_istanbul_tool(search, "c8", {".c8rc", ".c8rc.json", ".nycrc", ".nycrc.json", "package.json"}, for_c8);
}

}  // namespace

Dialect istanbul_dialect() {
    return {.file_names = {".nycrc", ".nycrc*.json", ".nycrc.yml", ".nycrc.yaml", ".c8rc", ".c8rc*.json",
                           "package.json", "nyc.config.js", "nyc.config.cjs", "nyc.config.mjs"},
            .signature = R"re(\A\s*\{[^{]*"(?:include|exclude)"\s*:)re",
            .script_words = {"nyc", "c8 "},
            .read = read_istanbul};
}

}  // namespace covscope::filters
