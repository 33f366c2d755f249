#include "unit/filters/audited.hpp"

#include <algorithm>

#include "audit/filter_audit.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "config/config.hpp"
#include "coverage/rulings.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

Tree tree_of_present(const Files& files) {
    std::map<std::string, std::string> present;
    for (const auto& [path, text] : files) {
        if (text) {
            present[path] = *text;
        }
    }
    return tree_of(present);
}

/// Each top folder with C files is declared as a component.
config::Config with_c_folders(const Tree& tree) {
    std::map<std::string, Strings> folders;
    for (const std::string& path : tree.files()) {
        if (extension_of(path) == ".c") {
            folders[std::string(segments_of(path).front())].push_back(path);
        }
    }
    config::Config settings;
    for (const auto& [name, sources] : folders) {
        settings.components.push_back({.name = name, .sources = sources, .where = {"covscope.toml"}});
    }
    return settings;
}

std::string sorted_words(Strings words) {
    sort_unique(words);
    return join(words, " ");
}

}  // namespace

Audited::Audited(const Files& files, const Strings& commands) : tree(tree_of_present(files)) {
    config::Config settings = config::parse("covscope.toml", tree.read("covscope.toml").value_or(""));
    settings.components = settings.components.empty() ? with_c_folders(tree).components : settings.components;
    audit::Revision revision(tree, "/home/ci/shop", {}, settings);
    components = revision.components();
    filters::Survey survey = filters::survey(
        tree, components, {.whole_tree = commands.empty(), .commands = commands, .root = "/home/ci/shop"});
    sets = survey.sets;
    const config::Debt debt =
        config::load_debt("covscope-debt.toml", [this](const std::string& path) { return tree.read(path); });
    audit::audit_filter_sets(revision, survey, {}, {}, {.debt = debt, .today = "2030-01-01"}, result);
}

std::string Audited::dropped() const {
    Strings names;
    for (const Finding& finding : result.findings) {
        if (finding.rule == Rule::component_filtered) {
            names.push_back(finding.component);
        }
    }
    return sorted_words(names);
}

std::string Audited::dropped_files() const {
    Strings paths;
    for (const Component& component : components) {
        for (const std::string& source : component.required ? component.sources : Strings{}) {
            if (coverage::joint_ruling(sets, component, source).drops()) {
                paths.push_back(source);
            }
        }
    }
    return sorted_words(paths);
}

std::string Audited::places(Rule rule) const {
    Strings found;
    for (const Finding& finding : result.findings) {
        if (finding.rule == rule) {
            found.push_back(finding.where.path.empty() ? "no file" : finding.where.text());
        }
    }
    return sorted_words(found);
}

std::string Audited::rulings() const {
    Strings names;
    for (const auto& row : result.tables.at(0).rows) {
        names.push_back(std::get<std::string>(row.at(1)));
    }
    return join(names, " ");
}

std::size_t Audited::count(const std::string& key) const {
    return std::map(result.counts.begin(), result.counts.end()).at(key);
}

Finding Audited::first(Rule rule) const {
    const auto found = std::ranges::find(result.findings, rule, &Finding::rule);
    if (found == result.findings.end()) {
        ADD_FAILURE() << "there is no finding of " << info(rule).id;
        return {.rule = rule};
    }
    return *found;
}

std::string Audited::suggestion() const {
    const std::string fix = first(Rule::component_filtered).fix;
    EXPECT_TRUE(fix.starts_with("add ")) << fix;
    return replace_all(fix.substr(0, fix.find(" to ")), "add ", "");
}

std::string runsettings_for(const std::string& collector, const std::string& configuration) {
    return "<RunSettings><DataCollectionRunSettings><DataCollectors>\n<DataCollector friendlyName=\"" + collector +
           "\"><Configuration>\n" + configuration +
           "\n</Configuration></DataCollector></DataCollectors></DataCollectionRunSettings></RunSettings>\n";
}

std::string workflow_running(const std::string& lines) {
    return "on: push\njobs:\n  test:\n    steps:\n      - run: |\n          " +
           replace_all(lines, "\n", "\n          ") + "\n";
}

Files c_folders(const Files& more) {
    Files files = more;
    for (const char* path : {"core/cart.c", "core/net/socket.c", "tool/main.c"}) {
        files.emplace(path, "int next(int n) { return n + 1; }\n");
    }
    return files;
}

}  // namespace covscope::testing
