// nyc and c8, which share their matching: globs from the working folder, each of which also matches as a folder.
// A `!` in `exclude` admits again, and a user's `exclude` replaces the default one.
#include <algorithm>
#include <utility>

#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/javascript.hpp"
#include "filters/paths.hpp"
#include "filters/setups.hpp"

namespace covscope::filters {
namespace {

/// The defaults that a shipped file can meet. The rest name tests and tools' configuration files.
constexpr std::string_view istanbul_defaults =
    "coverage/** test{,-*}.{js,cjs,mjs,ts,tsx,jsx} **/*{.,-}test.{js,cjs,mjs,ts,tsx,jsx}";

std::optional<Options> istanbul_file(const std::string& tool, const std::string& path, const std::string& text) {
    const bool is_package = file_name(path) == "package.json";
    if ((is_package && !contains(text, "\"" + tool + "\"")) || path.ends_with("js")) {
        return std::nullopt;
    }
    const Node document =
        one_of(extension_of(path), {".yml", ".yaml"}) ? yaml_nodes(path, text) : json_nodes(path, text);
    const Node& table = is_package ? document.at(tool) : document;
    return table.exists() ? std::optional(options_in(table, {"include", "exclude", "extends"})) : std::nullopt;
}

/// Its own options end where the command that it wraps begins.
Options istanbul_command(const Invocation& run) {
    Invocation own = run;
    const auto is_wrapped = [](const Entry& word) {
        return one_of(file_name(word.text), {"--", "node", "npm", "npx", "yarn", "pnpm", "mocha", "_mocha", "ava",
                                             "tap", "tape", "uvu", "tsx", "jasmine"});
    };
    own.words.erase(std::find_if(own.words.begin() + 1, own.words.end(), is_wrapped), own.words.end());
    Options options;
    set_option(options, "include", option_values(own, {"--include", "-n"}));
    set_option(options, "exclude", option_values(own, {"--exclude", "-x"}));
    set_option(options, "config", option_values(own, {"--nycrc-path", "--config", "-c"}));
    return options;
}

class IstanbulRun {
public:
    IstanbulRun(Search& search, std::string tool, std::string folder)
        : search_(search),
          tool_(std::move(tool)),
          folder_(std::move(folder)),
          has_packages_below_(std::ranges::count(search.tree().under(folder_), "package.json", file_name) > 1) {}

    Sieve sieve(const Setup& setup) {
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
        Sieve sieve{
            .includes = search_.includes(includes, tool_, [this](const Entry& entry) { return include(entry); }),
            .excludes = search_.excludes(excludes, tool_, compile),
            .inclusion = [folder = folder_](const Wanted& wanted) { return quoted_glob(folder, wanted); },
            .list_name = "include",
            .folder = folder_};
        if (includes.empty() && !setup["include"].empty()) {
            sieve.includes = {
                include_of_nothing(setup["include"].front(), "what a glob without ! names, and has none")};
        }
        if (!setup.options.contains("exclude")) {
            for (Pattern& built_in :
                 search_.excludes(parts_of({std::string(istanbul_defaults), setup.where}, " "), tool_, compile)) {
                built_in.built_in_fix = "set exclude, which replaces the defaults";
                sieve.excludes.push_back(std::move(built_in));
            }
        }
        const Patterns readmitted = search_.excludes(readmissions, tool_, compile);
        for (Pattern& exclude : sieve.excludes) {
            exclude = unless(std::move(exclude), readmitted);
        }
        return sieve;
    }

private:
    std::optional<Pattern> pattern(const Entry& entry) {
        std::string_view glob = entry.text;
        take_prefix(glob, "!");
        const auto regex =
            javascript_glob(search_, entry, tool_, glob.substr(0, glob.size() - (glob.ends_with('/') ? 1 : 0)));
        if (!regex) {
            return std::nullopt;
        }
        const auto matches_file_or_folder = [regex = *regex, folder = folder_](const Subject& subject) {
            std::string_view path = is_under(subject.source, folder) ? below(subject.source, folder) : "";
            while (!path.empty() && !regex.matches_whole(path)) {
                path = parent_of(path);
            }
            return Match{!path.empty()};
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
    /// They find this configuration too, and see its globs from their own folders.
    bool has_packages_below_;
};

void read_istanbul_tool(Search& search, const std::string& name, const Strings& default_files, const Strings& files) {
    const ConfigurableTool tool{
        .default_files = default_files,
        .read_file = [&](const std::string& path, const std::string& text) { return istanbul_file(name, path, text); },
        .read_command = istanbul_command};
    for (const Setup& setup : setups_of(search, tool, files, runs_of(search.commands, {name}))) {
        for (const Entry& base : setup["extends"]) {
            search.not_audited(base.where, "the " + name + " configuration " + excerpt(base.text),
                               "covscope does not follow extends");
        }
        if (has_folder(search, setup, name)) {
            search.add({.tool = name,
                        .where = setup.where,
                        .folder = *setup.folder,
                        .sees = packages_run_from(search, *setup.folder),
                        .reads = sources_of("JavaScript"),
                        .has_idle_filter = setup.options.contains("exclude") && setup["exclude"].empty(),
                        .sieves = {IstanbulRun(search, name, *setup.folder).sieve(setup)}});
        }
    }
}

void read_istanbul(Search& search, const Strings& files) {
    const bool runs_c8_alone = runs_of(search.commands, {"nyc"}).empty() && !runs_of(search.commands, {"c8"}).empty();
    Strings for_nyc;
    Strings for_c8;
    for (const std::string& path : files) {
        // c8 reads nyc's files too.
        const bool is_package = file_name(path) == "package.json";
        const bool is_for_c8 = contains(file_name(path), "c8") || runs_c8_alone;
        if (is_package || is_for_c8) {
            for_c8.push_back(path);
        }
        if (is_package || !is_for_c8) {
            for_nyc.push_back(path);
        }
    }
    read_istanbul_tool(search, "nyc", {".nycrc", ".nycrc.json", ".nycrc.yml", ".nycrc.yaml", "package.json"}, for_nyc);
    read_istanbul_tool(search, "c8", {".c8rc", ".c8rc.json", ".nycrc", ".nycrc.json", "package.json"}, for_c8);
}

}  // namespace

Dialect istanbul_dialect() {
    return {
        .file_names = {".nycrc", ".nycrc*.json", ".nycrc.yml", ".nycrc.yaml", ".c8rc", ".c8rc*.json", "package.json"},
        .signature = R"re(\A\s*\{[^{]*"(?:include|exclude)"\s*:)re",
        .script_words = {"nyc", "c8 "},
        .read = read_istanbul};
}

}  // namespace covscope::filters
