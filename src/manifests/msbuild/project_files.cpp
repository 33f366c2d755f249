#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "covscope/base/paths.hpp"
#include "manifests/msbuild/project.hpp"

namespace covscope::manifests::msbuild {
namespace {

/// Builds that have the same rules, and so the same files.
using BuildGroup = std::vector<const Build*>;

std::vector<BuildGroup> grouped_by_rules(const std::vector<Build>& builds) {
    std::vector<BuildGroup> groups;
    for (const Build& build : builds) {
        const auto same = std::ranges::find_if(
            groups, [&](const BuildGroup& group) { return group.front()->file_rules == build.file_rules; });
        (same != groups.end() ? *same : groups.emplace_back()).push_back(&build);
    }
    return groups;
}

Strings values_in(const std::vector<const BuildGroup*>& groups, std::string Variant::*field) {
    Strings values;
    for (const BuildGroup* group : groups) {
        for (const Build* build : *group) {
            values.push_back((build->variant.*field).empty() ? "the default" : build->variant.*field);
        }
    }
    sort_unique(values);
    return values;
}

/// Names the first of system, framework, configuration and platform that sets `some` apart from `all`.
std::string only_for(const std::vector<const BuildGroup*>& some, const std::vector<const BuildGroup*>& all) {
    for (const auto field : {&Variant::host, &Variant::framework, &Variant::configuration, &Variant::platform}) {
        if (const Strings values = values_in(some, field); values != values_in(all, field)) {
            return "compiled only for " + listed(values);
        }
    }
    return "compiled only in some configurations";
}

bool adds_sources_while_building(const Document& project) {
    for (const io::XmlElement* target : io::children(project.root(), "Target")) {
        for (const io::XmlElement* group : io::children(*target, "ItemGroup")) {
            const auto includes = [](const io::XmlElement* item) { return !io::attribute(*item, "Include").empty(); };
            if (std::ranges::any_of(io::children(*group, "Compile"), includes)) {
                return true;
            }
        }
    }
    return false;
}

void note_gaps(const Items& items, Project& project) {
    for (const ItemRule* rule : items.unresolved) {
        if (is_source_type(rule->type)) {
            project.sources_in_doubt = true;
            note_incomplete(project.component, fmt::format("{} includes {}, which cannot be evaluated",
                                                           rule->where.text(), excerpt(rule->include)));
        }
    }
    for (const auto& [full, rule] : items.dropped) {
        project.dropped.emplace(below(full, virtual_root), rule->where);
    }
}

/// Adds the assets to the component, and gives each source with the rule that puts it in doubt, or null.
std::map<std::string, const ItemRule*> sort_files(const Files& files, const Items& items, Component& component) {
    std::map<std::string, const ItemRule*> sources;
    for (const auto& [type, list] : items.by_type) {
        const bool compiled = is_source_type(type);
        for (const Item& item : list) {
            const bool wanted = compiled || one_of(extension_of(item.full_path),
                                                   {".razor", ".cshtml", ".vbhtml", ".xaml", ".axaml", ".resx"});
            auto path = wanted ? files.find(item.full_path) : std::nullopt;
            if (path && compiled) {
                const auto entry = sources.emplace(std::move(*path), item.doubted_by).first;
                entry->second = item.doubted_by == nullptr ? nullptr : entry->second;
            } else if (path) {
                component.assets.push_back(std::move(*path));
            }
        }
    }
    return sources;
}

}  // namespace

void collect_files(Files& files, const std::vector<Build>& builds, Project& project) {
    Component& component = project.component;
    const std::vector<BuildGroup> groups = grouped_by_rules(builds);
    std::vector<const BuildGroup*> all;
    std::map<std::string, std::vector<const BuildGroup*>> compiled_in;
    for (const BuildGroup& group : groups) {
        all.push_back(&group);
        const Items items = resolve_items(files, component.manifest, group.front()->file_rules);
        note_gaps(items, project);
        for (const auto& [path, doubted_by] : sort_files(files, items, component)) {
            compiled_in[path].push_back(&group);
            if (doubted_by != nullptr) {
                component.conditional.emplace(
                    path, "compiled under a condition that only a build can settle, at " + doubted_by->where.text());
                note_incomplete(component,
                                fmt::format("the condition at {} cannot be evaluated", doubted_by->where.text()));
            }
        }
    }
    for (const auto& [path, some] : compiled_in) {
        component.sources.push_back(path);
        if (some.size() < all.size()) {
            component.conditional[path] = only_for(some, all);
        }
    }
    sort_unique(component.assets);
    project.sources_in_doubt =
        project.sources_in_doubt || adds_sources_while_building(files.document(component.manifest));
}

}  // namespace covscope::manifests::msbuild
