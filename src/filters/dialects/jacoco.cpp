// JaCoCo's Maven plugin: the `includes` and `excludes` of its report goals are Ant globs over class files. The lists of
// the JaCoCo agent remove nothing from the report: a class that only the agent excludes stays in the report, as
// uncovered.
#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/by_folder.hpp"
#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/paths.hpp"
#include "filters/values.hpp"
#include "sources/jvm.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view jacoco_tool = "JaCoCo";

/// The `includes` and `excludes` of one report goal of the Maven plugin.
struct JacocoReport {
    Entries includes;
    Entries excludes;
    Location where;
    /// The goal is in a parent or aggregator POM, so it may apply to modules outside that POM's folder.
    bool is_for_others = false;
    /// True for `report-aggregate`. That goal reports on the dependencies of its module, even if they do not inherit
    /// from its POM.
    bool aggregates = false;
    /// True if the `prepare-agent` goal has `includes` or `excludes`. Those lists remove nothing from the report.
    bool filters_agent = false;
};

/// The class file that each source is built to, such as `com/shop/Cart.class`.
class ClassFiles {
public:
    explicit ClassFiles(Tree tree) : tree_(std::move(tree)) {}

    const std::string& of(const std::string& source) {
        const auto [place, is_new] = paths_.try_emplace(source);
        if (is_new && sources::belongs_to(source, sources::Family::jvm)) {
            place->second = join_path(sources::jvm_package_folder(source, tree_.read(source).value_or("")),
                                      std::string(stem_of(source)) + ".class");
        }
        return place->second;
    }

private:
    Tree tree_;
    std::map<std::string, std::string> paths_;
};

/// Reads the `includes` or `excludes` list. A list in the `<execution>` replaces the list in the plugin's own
/// configuration.
Entries jacoco_list(const Node& plugin, const Node& execution, const std::string& name) {
    const Node& own = execution.at("configuration/" + name);
    Entries entries = scripts::parts_of((own.exists() ? own : plugin.at("configuration/" + name)).entries(), ",\n");
    for (Entry& entry : entries) {
        entry.computed = contains(entry.text, "${");
    }
    return entries;
}

void add_plugin_reports(const Node& plugin, bool is_parent, std::vector<JacocoReport>& reports) {
    const std::vector<Node>& executions = plugin.at("executions").children;
    const bool filters_agent = std::ranges::any_of(executions, [](const Node& execution) {
        return execution.at("goals/goal").value.text.starts_with("prepare-agent") &&
               (execution.at("configuration/includes").exists() || execution.at("configuration/excludes").exists());
    });
    bool has_goal = false;
    for (const Node& execution : executions) {
        for (const Entry& goal : execution.at("goals").entries()) {
            if (goal.text.starts_with("report")) {
                reports.push_back(
                    {jacoco_list(plugin, execution, "includes"), jacoco_list(plugin, execution, "excludes"), goal.where,
                     is_parent || goal.text == "report-aggregate", goal.text == "report-aggregate", filters_agent});
                has_goal = true;
            }
        }
    }
    // If the POM has no report goal, assume that the goal is run from the command line. It then uses the lists in the
    // plugin's own configuration.
    if (!has_goal) {
        reports.push_back({jacoco_list(plugin, {}, "includes"), jacoco_list(plugin, {}, "excludes"), plugin.value.where,
                           is_parent, false, filters_agent});
    }
}

void find_jacoco_reports(const Node& node, bool is_parent, std::vector<JacocoReport>& reports) {
    if (node.name == "plugin" && node.at("artifactId").value.text == "jacoco-maven-plugin") {
        add_plugin_reports(node, is_parent, reports);
    }
    for (const Node& child : node.children) {
        find_jacoco_reports(child, is_parent, reports);
    }
}

PatternSet jacoco_pattern_set(Search& search, const JacocoReport& report, const std::shared_ptr<ClassFiles>& classes) {
    const auto compile = [&](const Entry& entry) {
        const Glob glob(replace_all(entry.text, "\\", "/") + (entry.text.ends_with('/') ? "**" : ""), {.sets = false});
        return Pattern{entry, [=](const PatternSubject& subject) {
                           const std::string& path = classes->of(subject.source);
                           return Match{!path.empty() && glob.matches(path)};
                       }};
    };
    const auto inclusion = [classes](const Wanted& wanted) {
        const auto inside = std::ranges::find_if(wanted.component.sources, [&](const std::string& source) {
            return source == wanted.path || is_under(source, wanted.path);
        });
        const std::string_view path = classes->of(*inside);
        return fmt::format("<include>{}</include>",
                           wanted.is_folder ? join_path(parent_of(path), "**") : std::string(path));
    };
    return {.of_names = true,
            .includes = search.includes(report.includes, jacoco_tool, compile),
            .excludes = search.excludes(report.excludes, jacoco_tool, compile),
            .inclusion = inclusion};
}

/// Which POMs each module inherits its settings from. Being listed in a POM's `modules` is not inheritance.
class PomInheritance {
public:
    PomInheritance(const Tree& tree, const Components& components) : tree_(tree) {
        for (const Component& module : components) {
            Strings lineage = followed_by({module.manifest}, module.facts.parents);
            for (; module.system == BuildSystem::maven && !lineage.empty(); lineage.erase(lineage.begin())) {
                lineages_.try_emplace(lineage.front(), lineage);
            }
        }
    }

    /// Whether the file `settings` applies to the module that `pom` defines. If `settings` is not one of the
    /// repository's POMs, it applies to all modules.
    bool reaches(const std::string& settings, const std::string& pom) const {
        return has(value_at(lineages_, pom), settings) || file_name(settings) != "pom.xml" || !tree_.has(settings);
    }

private:
    Tree tree_;
    std::map<std::string, Strings> lineages_;
};

/// If a module does not set `includes` or `excludes`, copies that list from its nearest parent POM.
void inherit_lists(std::vector<JacocoReport>& reports, const PomInheritance& poms) {
    std::ranges::stable_sort(reports, {},
                             [](const JacocoReport& report) { return segments_of(report.where.path).size(); });
    for (auto report = reports.begin(); report != reports.end(); ++report) {
        const std::string_view folder = parent_of(report->where.path);
        for (auto parent = std::make_reverse_iterator(report); parent != reports.rend(); ++parent) {
            if (parent->is_for_others && parent_of(parent->where.path) != folder &&
                poms.reaches(parent->where.path, report->where.path)) {
                report->includes = report->includes.empty() ? parent->includes : report->includes;
                report->excludes = report->excludes.empty() ? parent->excludes : report->excludes;
                break;
            }
        }
    }
}

/// Adds a filter set that drops the modules in which JaCoCo is turned off, by `jacoco.skip` or the plugin's `skip`
/// outside any profile. A module takes the value from its own POM, or else from the nearest parent POM that sets it.
void add_skips(Search& search, const std::map<std::string, Entry, std::less<>>& skips) {
    std::map<std::string, Location> skipped;
    for (const Component& module : search.components()) {
        const Strings lineage = followed_by({module.manifest}, module.facts.parents);
        const std::string* nearest = first_that(lineage, [&](const std::string& pom) { return skips.contains(pom); });
        if (nearest != nullptr && skips.at(*nearest).text == "true") {
            skipped.emplace(module.manifest, skips.at(*nearest).where);
        }
    }
    const auto on_component = [skipped](const Component& module) {
        const auto skip = skipped.find(module.manifest);
        return skip == skipped.end()
                   ? Ruling{}
                   : Ruling{Ruling::Kind::dropped, skip->second, "turns JaCoCo off", "remove that setting"};
    };
    search.add(FilterSet{
        .tool = std::string(jacoco_tool),
        .on_component = on_component,
        .on_file = [on_component](const Component& module, const std::string&) { return on_component(module); },
        .stage = Stage::build});
}

const Node& skip_setting(const Node& project) {
    for (const Node& plugin : project.at("build/plugins").children) {
        if (plugin.at("artifactId").value.text == "jacoco-maven-plugin" && plugin.at("configuration/skip").exists()) {
            return plugin.at("configuration/skip");
        }
    }
    return project.at("properties/jacoco.skip");
}

/// Adds the filters of `jacoco.skip`, and returns the report goals that the POMs configure.
std::vector<JacocoReport> read_poms(Search& search, const Strings& files) {
    std::vector<JacocoReport> reports;
    std::map<std::string, Entry, std::less<>> skips;
    for (const std::string& path : files) {
        search.read(path, [&](const std::string& text) {
            if (contains(text, "jacoco")) {
                const Node document = scripts::xml_nodes(path, text);
                const Node& skip = skip_setting(document.at("project"));
                if (skip.exists()) {
                    // If the POM also sets `jacoco.skip` to false, a profile may turn JaCoCo on again, so do not count
                    // it as off.
                    skips[path] = contains(text, "<jacoco.skip>false") ? Entry{} : skip.value;
                }
                find_jacoco_reports(document, document.at("project/packaging").value.text == "pom", reports);
            }
        });
    }
    const auto turns_it_on = [](const ShellCommand& run) {
        return !scripts::prefixed_values(run, {"-Djacoco.skip=false"}).empty();
    };
    add_skips(search, std::ranges::any_of(search.commands, turns_it_on) ? decltype(skips){} : skips);
    return reports;
}

void read_jacoco(Search& search, const Strings& files) {
    std::vector<JacocoReport> reports = read_poms(search, files);
    const auto poms = std::make_shared<PomInheritance>(search.tree(), search.components());
    inherit_lists(reports, *poms);
    const auto has_lists = [](const JacocoReport& report) {
        return !report.includes.empty() || !report.excludes.empty();
    };
    const bool any_has_lists = std::ranges::any_of(reports, has_lists);
    std::erase_if(reports, [&](const JacocoReport& report) {
        return any_has_lists ? !has_lists(report) : !report.filters_agent;
    });
    const auto folders = std::make_shared<std::set<std::string, std::less<>>>();
    const auto classes = std::make_shared<ClassFiles>(search.tree());
    for (const JacocoReport& report : reports) {
        std::string folder = search.home_of(report.where.path);
        folder = report.is_for_others && !search.ships_below(folder) ? "" : folder;
        folders->insert(folder);
        // A module's own `includes` and `excludes` replace its parent's. So apply this report goal to a module only if
        // no other goal is configured in a folder closer to that module.
        const auto is_nearest = [folders, folder, poms, settings = report.where.path,
                                 aggregates = report.aggregates](const Component& module) {
            const auto nearest = nearest_above(*folders, module.manifest);
            return module.system == BuildSystem::maven && nearest != folders->end() && *nearest == folder &&
                   (aggregates || poms->reaches(settings, module.manifest));
        };
        search.add({.tool = std::string(jacoco_tool),
                    .where = report.where,
                    .sees = is_nearest,
                    .reads = sources_of(sources::Family::jvm),
                    .has_idle_filter = !any_has_lists,
                    .pattern_sets = {jacoco_pattern_set(search, report, classes)},
                    .is_in_manifest = true});
    }
}

}  // namespace

Dialect jacoco_dialect() {
    return {.file_names = {"pom.xml"},
            .signature = "<artifactId>jacoco-maven-plugin<",
            .script_words = {"jacoco.skip"},
            .read = read_jacoco};
}

}  // namespace covscope::filters
