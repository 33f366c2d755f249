#include <algorithm>
#include <span>
#include <tuple>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/msbuild/project.hpp"

namespace covscope::manifests::msbuild {
namespace {

/// Builds that have the same rules, and so the same files.
using BuildGroup = std::vector<const ProjectBuild*>;

std::vector<BuildGroup> grouped_by_rules(const std::vector<ProjectBuild>& builds) {
    std::vector<BuildGroup> groups;
    for (const ProjectBuild& build : builds) {
        const auto same = std::ranges::find_if(
            groups, [&](const BuildGroup& group) { return group.front()->file_rules == build.file_rules; });
        (same != groups.end() ? *same : groups.emplace_back()).push_back(&build);
    }
    return groups;
}

Strings values_in(const std::vector<const BuildGroup*>& groups, std::string Variant::*field) {
    Strings values;
    for (const BuildGroup* group : groups) {
        for (const ProjectBuild* build : *group) {
            values.push_back((build->variant.*field).empty() ? "the default" : build->variant.*field);
        }
    }
    sort_unique(values);
    return values;
}

/// Builds the message "compiled only for ...". `some` are the builds that compile the file, out of `all`. The two sets
/// are compared by operating system, framework, configuration and platform, and the message describes the first
/// difference.
std::string only_for(const std::vector<const BuildGroup*>& some, const std::vector<const BuildGroup*>& all) {
    for (const auto field : {&Variant::host, &Variant::framework, &Variant::configuration, &Variant::platform}) {
        if (const Strings values = values_in(some, field); values != values_in(all, field)) {
            return "compiled only for " + listed(values);
        }
    }
    return "compiled only in some configurations";
}

/// The operating systems on which a file is always compiled. `some` are the builds that compile the file, out of `all`.
Platforms hosts_only_in(const std::vector<const BuildGroup*>& some, const std::vector<const BuildGroup*>& all) {
    const auto hosts_of = [](const BuildGroup& group) {
        Platforms hosts = 0;
        for (const ProjectBuild* build : group) {
            hosts |= build->variant.host == "Linux"     ? on_linux
                     : build->variant.host == "Windows" ? on_windows
                                                        : on_macos;
        }
        return hosts;
    };
    Platforms with = 0;
    Platforms without = 0;
    for (const BuildGroup* group : all) {
        (std::ranges::count(some, group) > 0 ? with : without) |= hosts_of(*group);
    }
    return with & ~without;
}

bool adds_sources_while_building(const ProjectFile& project) {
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

void note_gaps(const Items& items, Component& component) {
    for (const ItemRule* rule : items.unresolved) {
        if (is_source_type(rule->type)) {
            component.facts.has_unknown_sources = true;
            note_incomplete(component, fmt::format("{} includes {}, which cannot be evaluated", rule->where.text(),
                                                   excerpt(rule->include)));
        }
    }
    for (const auto& [full, rule] : items.dropped) {
        const std::string path(below(full, virtual_root));
        const std::string reason = fmt::format("left out of {} by {}", component.name, rule->where.text());
        // If the project compiles a file only when a build sets some property, the file is probably an optional aid for
        // developers, so give it the role `tool`. That is only a guess, since CI may set the property too.
        if (component.left_out.emplace(path, reason).second && !rule->build_switch.empty()) {
            component.facts.candidates.push_back(
                {.path = path,
                 .claim = Claim{Role::tool, Basis::guess, reason + ", unless a build sets " + rule->build_switch,
                                rule->where}});
        }
    }
}

/// A file that one group of builds compiles.
struct Compiled {
    /// Points into the tree's sorted list of files, so sorting by address sorts by path.
    const std::string* file;
    const BuildGroup* group;
    const ItemRule* doubted_by;
    bool shadowed_by_output;
};

void sort_items(const Files& files, const Items& items, const BuildGroup& group, std::vector<Compiled>& sources,
                Strings& assets) {
    for (const auto& [type, list] : items.by_type) {
        const bool compiled = is_source_type(type);
        for (const Item& item : list) {
            const std::string* file = item.file != nullptr ? item.file : files.find(item.full_path);
            if (file != nullptr && compiled) {
                sources.push_back({file, &group, item.doubted_by, item.shadowed_by_output});
            } else if (file != nullptr &&
                       one_of(extension_of(*file), {".razor", ".cshtml", ".vbhtml", ".xaml", ".axaml", ".resx"})) {
                assets.push_back(*file);
            }
        }
    }
}

/// Adds one file to the component's sources. `uses` are all the entries for that file, ordered by group. Within a
/// group, the entries with no `doubted_by` come first.
void add_source(std::span<const Compiled> uses, const std::vector<const BuildGroup*>& all, Component& component) {
    const std::string& path = component.sources.emplace_back(*uses.front().file);
    std::vector<const BuildGroup*> some;
    for (const Compiled& use : uses) {
        if (!some.empty() && some.back() == use.group) {
            continue;
        }
        some.push_back(use.group);
        if (use.doubted_by != nullptr) {
            const std::string where = use.doubted_by->where.text();
            component.conditional.try_emplace(
                path, Condition{"compiled under a condition that only a build can evaluate, at " + where});
            note_incomplete(component, fmt::format("the condition at {} cannot be evaluated", where));
        }
    }
    if (uses.front().shadowed_by_output) {
        component.conditional[path] = {
            "in a folder that has the name of the build's output folder, so MSBuild skips it after the first build"};
    } else if (some.size() < all.size()) {
        component.conditional[path] = {only_for(some, all),
                                       component.conditional.contains(path) ? 0 : hosts_only_in(some, all)};
    }
}

}  // namespace

void collect_files(Files& files, const std::vector<ProjectBuild>& builds, Component& component) {
    // Record the frameworks whose preprocessor symbols, such as `NET8_0_OR_GREATER`, the SDK defines. The entry is ""
    // if the project turns those symbols off, or is old-style and so has no `TargetFramework`.
    component.frameworks = mapped(builds, [](const ProjectBuild& build) {
        const Properties& properties = build.evaluation.properties;
        return properties.text("DisableImplicitFrameworkDefines").empty() ? properties.text("TargetFramework") : "";
    });
    sort_unique(component.frameworks);
    const std::vector<BuildGroup> groups = grouped_by_rules(builds);
    std::vector<const BuildGroup*> all;
    std::vector<Compiled> sources;
    for (const BuildGroup& group : groups) {
        all.push_back(&group);
        const Items items = resolve_items(files, component.manifest, group.front()->file_rules);
        note_gaps(items, component);
        sort_items(files, items, group, sources, component.assets);
    }
    std::ranges::stable_sort(
        sources, {}, [](const Compiled& use) { return std::tuple(use.file, use.group, use.doubted_by != nullptr); });
    for (auto first = sources.begin(), last = first; first != sources.end(); first = last) {
        last = std::find_if(first, sources.end(), [&](const Compiled& use) { return use.file != first->file; });
        add_source({first, last}, all, component);
    }
    component.facts.has_unknown_sources |= adds_sources_while_building(files.document(component.manifest));
}

}  // namespace covscope::manifests::msbuild
