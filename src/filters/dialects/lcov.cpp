// lcov: patterns over absolute paths, in which `*` is any text and `?` one character. lcov 1 needs the whole path to
// match, and lcov 2 any part of it. Commands that pass a tracefile from one to the next count as one run.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/paths.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view lcov_tool = "lcov";
/// The limit on the number of chains of filtering commands that lead to one tracefile. A limit is needed because each
/// merge of tracefiles can multiply that number.
constexpr std::size_t most_lcov_routes = 256;

/// The words that are neither an option nor its value.
Entries lcov_operands(const ShellCommand& run) {
    static const Regex takes_a_value(
        "-[reodbtj]|--(?:remove|extract|output(?:-file)?|(?:base-)?directory|test-name|rc|gcov-tool|ignore-errors|"
        "config-file|include|exclude|filter|substitute|omit-lines|erase-functions|parallel)");
    return scripts::operands_of(run, takes_a_value);
}

/// The options that covscope does not model. These include `--no-external`, since the files that it drops depend on
/// where the objects were built.
Entries unknown_lcov_options(const ShellCommand& run) {
    static const Regex known(
        "-[reodbtjcaizlqfv]|--(?:remove|extract|include|exclude|capture|initial|all|zerocounters|add-tracefile|list[a-"
        "z-]*|summary|"
        "output(?:-file)?|(?:base-|build-|source-)?directory|test-name|rc|gcov-tool|ignore-errors|keep-going|parallel|"
        "memory|quiet|verbose|"
        "(?:no-)?(?:checksum|branch-coverage|function-coverage|compat-libtool|markers)|mcdc-coverage|demangle-cpp|"
        "external|follow|"
        "forget-test-names|fail-under-[a-z]+|version|help)");
    return scripts::unknown_options(run, known);
}

Pattern lcov_pattern(const Entry& entry, const std::string& pattern) {
    return {entry, [pattern, anywhere = "*" + pattern + "*"](const PatternSubject& subject) -> Match {
                const std::string path = scripts::in_checkout(subject.source);
                if (name_matches(pattern, path)) {
                    return {true};
                }
                return {.doubt = name_matches(anywhere, path)
                                     ? "matches only in lcov 2; lcov 1 needs the whole absolute path to match"
                                     : "",
                        .remedy = "start it with */ and end it with * or a whole file name"};
            }};
}

bool has_folder_named(const Tree& tree, const std::string& name) {
    return std::ranges::any_of(tree.files(),
                               [&](const std::string& path) { return contains("/" + path, "/" + name + "/"); });
}

/// Compiles an include pattern. The pattern's first folder may be the name of the checkout itself, like `shop` in
/// `*/shop/src/*`. That is considered only if the repository has no folder of that name.
std::optional<Pattern> lcov_include(Search& search, const Entry& entry, bool is_alone) {
    static const Regex in_named_folder(R"(^\*/?([\w.-]+)/([^/]*)(.*)$)");
    const auto parts = in_named_folder.groups(entry.text);
    const bool may_name_checkout = parts && !has_folder_named(search.tree(), (*parts)[1]);
    if (may_name_checkout && !(*parts)[2].empty() && !search.tree().under((*parts)[2]).empty()) {
        return lcov_pattern(entry, scripts::in_checkout((*parts)[2] + (*parts)[3]));
    }
    if ((may_name_checkout && is_alone) ||
        (is_absolute(entry.text) && !entry.text.starts_with(scripts::checkout_root))) {
        search.not_audited(entry, lcov_tool, "it depends on where the repository is checked out");
        return std::nullopt;
    }
    return lcov_pattern(entry, entry.text);
}

PatternSet lcov_pattern_set(Search& search, const ShellCommand& run) {
    Entries includes = scripts::option_values(run, {"--include"});
    const bool extracts = !scripts::option_values(run, {"-e", "--extract"}).empty();
    Entries excludes = scripts::option_values(run, {"--exclude"});
    if (extracts) {
        append(includes, lcov_operands(run));
    } else if (!scripts::option_values(run, {"-r", "--remove"}).empty()) {
        append(excludes, lcov_operands(run));
    }
    return {
        .includes = search.includes(
            includes, lcov_tool, [&](const Entry& entry) { return lcov_include(search, entry, includes.size() == 1); }),
        .excludes =
            search.excludes(excludes, lcov_tool, [](const Entry& entry) { return lcov_pattern(entry, entry.text); }),
        .inclusion =
            [](const Wanted& wanted) { return fmt::format("'*/{}{}'", wanted.path, wanted.is_folder ? "/*" : ""); },
        .list_name = extracts ? "--extract" : "--include"};
}

/// Follows tracefiles from command to command.
class Tracefiles {
public:
    /// One chain of filtering commands that leads to a tracefile, as indexes of the commands.
    using Route = std::vector<std::size_t>;

    void follow(const ShellCommand& run, std::size_t index, bool filters) {
        std::set<Route> routes;
        for (const Entry& input :
             scripts::option_values(run, {"-r", "--remove", "-e", "--extract", "-a", "--add-tracefile"})) {
            File& file = files_[key(run, input.text)];
            file.is_read = true;
            routes.insert(file.routes.begin(), file.routes.end());
        }
        const Entries outputs = scripts::option_values(run, {"-o", "--output-file", "--output"});
        File& output = files_[key(run, outputs.empty() ? run.output : outputs.back().text)];
        finish(output);
        output.routes.clear();
        output.is_read = false;
        for (Route route : routes.empty() ? std::set<Route>{{}} : routes) {
            route.insert(route.end(), filters ? 1 : 0, index);
            output.routes.insert(std::move(route));
        }
        if (output.routes.size() > most_lcov_routes) {
            throw Error(run.where(),
                        fmt::format("the lcov commands pass the limit of {} filtered routes into one tracefile",
                                    most_lcov_routes),
                        "name the other files to audit, or pass one command with --command");
        }
    }

    /// The chains of filtering commands that lead to a final tracefile, meaning a file that no later command reads.
    std::set<Route> final_routes() {
        for (const auto& [name, file] : files_) {
            finish(file);
        }
        finished_.erase(Route{});
        return finished_;
    }

private:
    struct File {
        std::set<Route> routes{{}};
        bool is_read = false;
    };

    static std::string key(const ShellCommand& run, const std::string& name) {
        return run.where().path + "|" + std::string(file_name(name));
    }

    void finish(const File& file) {
        if (!file.is_read) {
            finished_.insert(file.routes.begin(), file.routes.end());
        }
    }

    std::map<std::string, File> files_;
    std::set<Route> finished_;
};

/// The sources that lcov's filters apply to: C and C++. If the repository ships none, lcov is filtering another tool's
/// tracefile, so they apply to all sources.
std::function<bool(const std::string&)> lcov_sources(const Components& components) {
    const auto is_for_gcov = sources_of(sources::Family::c);
    const bool ships_any = std::ranges::any_of(components, [&](const Component& one) {
        return one.required && std::ranges::any_of(one.sources, is_for_gcov);
    });
    return ships_any ? is_for_gcov : ToolSelection().reads;
}

void read_lcov(Search& search, const Strings& /*files*/) {
    const ShellCommands runs = scripts::runs_of(search.commands, {"lcov"});
    std::vector<PatternSet> pattern_sets;
    Tracefiles tracefiles;
    for (const ShellCommand& run : runs) {
        const PatternSet& pattern_set = pattern_sets.emplace_back(lcov_pattern_set(search, run));
        tracefiles.follow(
            run, pattern_sets.size() - 1,
            !pattern_set.includes.empty() || !pattern_set.excludes.empty() || !unknown_lcov_options(run).empty());
    }
    for (const Tracefiles::Route& route : tracefiles.final_routes()) {
        const ShellCommand& first = runs[route.front()];
        const std::string folder = first.folder.value_or("");
        ToolSelection selection{.tool = std::string(lcov_tool),
                                .where = first.where(),
                                .stage = Stage::report,
                                .folder = search.ships_below(folder) ? folder : "",
                                .reads = lcov_sources(search.components())};
        for (const std::size_t index : route) {
            selection.pattern_sets.push_back(pattern_sets[index]);
            append(selection.unknown, unknown_lcov_options(runs[index]));
        }
        search.add(std::move(selection));
    }
}

}  // namespace

Dialect lcov_dialect() {
    return {.script_words = {"lcov"},
            .flags = {{"--lcov-extract", "PATTERN", "Audit this pattern of lcov --extract", {"lcov"}, "--include="},
                      {"--lcov-remove", "PATTERN", "Audit this pattern of lcov --remove", {"lcov"}, "--exclude="}},
            .read = read_lcov};
}

}  // namespace covscope::filters
