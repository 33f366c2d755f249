#include "config/config.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "config/section.hpp"

namespace covscope::config {
namespace {

Strings normal_paths(Strings paths) {
    for (std::string& path : paths) {
        path = normal_path(path);
    }
    return paths;
}

Declaration read_declaration(const Section& section) {
    Declaration declaration{.name = section.text("name"),
                            .manifest = normal_path(section.text("manifest")),
                            .exclude = normal_paths(section.list("exclude")),
                            .reason = section.text("reason"),
                            .where = section.where(),
                            .min_coverage = section.percentage("min_coverage")};
    if (declaration.name.empty() && declaration.manifest.empty()) {
        throw section.wrong("a component needs a 'name' or a 'manifest'");
    }
    if (section.find("sources") != nullptr) {
        declaration.sources = normal_paths(section.list("sources"));
    }
    if (const toml::node* role = section.find("role")) {
        declaration.role = role_named(lower(section.text("role")));
        if (!declaration.role) {
            throw section.wrong(*role, "unknown role " + excerpt(section.text("role")),
                                "use shipped, test, benchmark, sample, tool, shadow or none");
        }
    }
    return declaration;
}

/// Extracts the exceptions from a list of paths: removes each entry that starts with `!`, and returns those entries
/// without the `!`. If every entry starts with `!`, there is nothing to make exceptions to, so the entries stay in the
/// list as literal names.
Strings take_negations(Strings& paths) {
    const auto is_negation = [](const std::string& path) { return path.starts_with('!'); };
    if (std::ranges::all_of(paths, is_negation)) {
        return {};
    }
    Strings negations = mapped(those_that(paths, is_negation), [](const std::string& path) { return path.substr(1); });
    std::erase_if(paths, is_negation);
    return negations;
}

/// Gives one waiver for each path, filter entry or function that the `[[waiver]]` table lists.
std::vector<Waiver> read_waivers(const Section& section) {
    Waiver waiver{.reason = section.text("reason"), .where = section.where()};
    Strings subjects;
    int keys = 0;
    for (const auto& [key, kind] : {std::pair{"component", Waiver::Kind::component},
                                    {"path", Waiver::Kind::path},
                                    {"test", Waiver::Kind::test},
                                    {"filter", Waiver::Kind::filter}}) {
        if (section.find(key) != nullptr) {
            waiver.kind = kind;
            const bool takes_list = kind == Waiver::Kind::path || kind == Waiver::Kind::filter;
            subjects = takes_list ? section.list(key) : Strings{section.text(key)};
            ++keys;
        }
    }
    if (keys != 1) {
        throw section.wrong("a waiver takes exactly one of 'component', 'path', 'filter' and 'test'");
    }
    if (waiver.reason.empty()) {
        throw section.wrong("a waiver needs a reason", "add: reason = \"why this is acceptable\"");
    }
    if (waiver.kind == Waiver::Kind::path) {
        waiver.except = normal_paths(take_negations(subjects));
        subjects = normal_paths(std::move(subjects));
    }
    const bool names_functions = section.find("function") != nullptr;
    if (names_functions && (waiver.kind != Waiver::Kind::path || subjects.size() != 1)) {
        throw section.wrong("'function' goes with one 'path'", "write a waiver for each file");
    }
    waiver.until = section.date("until");
    std::vector<Waiver> waivers;
    for (const std::string& function : names_functions ? section.list("function") : Strings{""}) {
        for (const std::string& subject : subjects) {
            waivers.push_back(waiver);
            waivers.back().subject = subject;
            waivers.back().function = function;
        }
    }
    if (waivers.empty()) {
        throw section.wrong("a waiver's list may not be empty", "delete the waiver");
    }
    return waivers;
}

std::map<Rule, Level> read_rules(const std::string& path, const Section& top) {
    const toml::node* node = top.find("rules");
    if (node == nullptr) {
        return {};
    }
    if (!node->is_table()) {
        throw top.wrong(*node, "'rules' must be a table", "start it with [rules], in single brackets");
    }
    Strings ids;
    std::ranges::transform(all_rules(), std::back_inserter(ids),
                           [](const RuleInfo& one) { return std::string(one.id); });
    const Section section(path, *node->as_table(), ids);
    std::map<Rule, Level> levels;
    for (const RuleInfo& rule : all_rules()) {
        if (const toml::node* value = section.find(rule.id)) {
            const std::string word = lower(section.text(rule.id));
            const Level level = word == "error" ? Level::error : word == "warning" ? Level::warning : Level::note;
            if (level == Level::note || level > rule.level) {
                throw section.wrong(*value, fmt::format("{} cannot be set to {}", rule.id, excerpt(word)),
                                    "a rule can only be raised, to \"warning\" or \"error\"; to let something "
                                    "through, write a [[waiver]] for it");
            }
            levels[rule.rule] = level;
        }
    }
    return levels;
}

/// Merges the configuration `own` with the configuration `shared` that it extends. Lists are concatenated. For a single
/// value, `own` wins.
Config on_top_of(Config shared, Config own) {
    std::ranges::for_each(shared.waivers, [](Waiver& waiver) { waiver.is_inherited = true; });
    append(shared.reports, std::move(own.reports));
    append(shared.results, std::move(own.results));
    if (!own.default_branch.empty()) {
        shared.default_branch = std::move(own.default_branch);
    }
    append(shared.build_dirs, std::move(own.build_dirs));
    append(shared.path_map, std::move(own.path_map));
    append(shared.components, std::move(own.components));
    append(shared.waivers, std::move(own.waivers));
    shared.thresholds = own.thresholds.or_else(shared.thresholds);
    own.rules.merge(shared.rules);
    shared.rules = std::move(own.rules);
    return shared;
}

}  // namespace

Config load(const std::string& path, const TextSource& source) {
    Config config = parse(path, source(path).value_or(""));
    Strings chain{path};
    while (!config.extends.value.empty()) {
        const Setting extends = config.extends;
        const std::string shared = join_path(parent_of(chain.back()), extends.value);
        const bool is_circular = has(chain, shared);
        chain.push_back(shared);
        if (is_circular) {
            throw Error(Error::Kind::usage, "'extends' forms a cycle: " + join(chain, " extends "),
                        "delete one of these lines", extends.where);
        }
        const std::optional<std::string> text = source(shared);
        if (!text) {
            throw Error(
                Error::Kind::usage, "'extends' names " + excerpt(shared) + ", which is no file",
                "write the path from this file's folder; if it lies in a submodule or package, fetch that first",
                extends.where);
        }
        config = on_top_of(parse(shared, *text), std::move(config));
    }
    return config;
}

Config parse(const std::string& path, std::string_view text) {
    const toml::table document = io::parse_toml(path, text);
    check_version(path, document);
    const Section top(
        path, document,
        {"version", "extends", "reports", "results", "default_branch", "build_dirs", "path_map", "fail_under",
         "fail_under_branches", "allow_missed", "max_drop", "min_coverage", "rules", "component", "waiver"});
    const toml::node* extends = top.find("extends");
    Config config{
        .extends = {top.text("extends"), {path, extends != nullptr ? io::line_of(*extends) : 0}},
        .reports = top.list("reports"),
        .results = top.list("results"),
        .default_branch = top.text("default_branch"),
        .build_dirs = top.list("build_dirs"),
        .path_map = top.list("path_map"),
        .thresholds = {top.percentage("fail_under"), top.percentage("max_drop"), top.percentage("fail_under_branches"),
                       top.count("allow_missed"), top.percentage("min_coverage")},
        .rules = read_rules(path, top)};
    for (const Section& section :
         top.tables("component", {"name", "manifest", "sources", "exclude", "role", "reason", "min_coverage"})) {
        config.components.push_back(read_declaration(section));
    }
    for (const Section& section :
         top.tables("waiver", {"component", "path", "function", "filter", "test", "reason", "until"})) {
        append(config.waivers, read_waivers(section));
    }
    return config;
}

}  // namespace covscope::config
