#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "manifests/native/units.hpp"

namespace covscope::manifests::native {
namespace {

Target merged(const std::vector<const Target*>& variants) {
    Target all{.name = variants.front()->name,
               .manifest = variants.front()->manifest,
               .kind = variants.front()->kind,
               .unique_name = variants.front()->unique_name,
               .subproject = variants.front()->subproject};
    for (const Target* variant : variants) {
        for (const auto list : {&Target::sources, &Target::include_folders, &Target::links, &Target::libraries}) {
            append(all.*list, variant->*list);
            sort_unique(all.*list);
        }
        append(all.binaries, those_that(variant->binaries, [&](const auto& name) { return !has(all.binaries, name); }));
        for (const auto flag : {&Target::installed, &Target::compiles, &Target::instrumented}) {
            all.*flag = all.*flag || variant->*flag;
        }
        all.registration = std::max(all.registration, variant->registration);
    }
    return all;
}

Cause lacks_flags(const Target& target, const std::vector<const Target*>& variants, const Model& model) {
    const auto is_in_a_coverage_build = [&](const Target* variant) {
        return std::ranges::any_of(model.targets, [&](const Target& other) {
            return other.instrumented && other.build_folder == variant->build_folder;
        });
    };
    const auto measured = std::ranges::find(model.targets, true, &Target::instrumented);
    if (measured != model.targets.end() && std::ranges::none_of(variants, is_in_a_coverage_build)) {
        return {fmt::format("{} is enabled only in the build folder {}, which is not the one with coverage flags",
                            target.name, variants.front()->build_folder),
                fmt::format("turn it on in {} too, or waive it", measured->build_folder)};
    }
    return {fmt::format("{} is compiled without coverage flags", target.name),
            model.system == BuildSystem::meson
                ? "configure the build with -Db_coverage=true"
                : fmt::format(
                      "compile and link it with --coverage, as in target_compile_options({0} PRIVATE --coverage) and "
                      "target_link_options({0} PUBLIC --coverage)",
                      target.name)};
}

Component component_for(const Target& target, const std::vector<const Target*>& variants, const Model& model) {
    Component component{.name = target.name, .manifest = target.manifest, .system = model.system};
    component.uses_llvm_cov = std::ranges::any_of(variants, &Target::uses_llvm_cov);
    component.sources = target.sources;
    component.binaries = target.binaries;
    std::set<std::string_view> instrumented;
    for (const Target* variant : variants) {
        // An alias is the name by which other targets link this one. Prefix it with the build folder, since target
        // names are unique only within one build folder. A program gets no alias, because no target can link it.
        const auto alias = [&](const std::string& name) { return variant->build_folder + "|" + name; };
        if (target.kind != Kind::executable) {
            component.facts.aliases.push_back(alias(target.link_name()));
        }
        append(component.facts.uses, mapped(variant->links, [&](const auto& name) { return Dependency{alias(name)}; }));
        if (variant->instrumented) {
            instrumented.insert(variant->sources.begin(), variant->sources.end());
            append(component.uninstrumented, variant->uninstrumented);
        }
    }
    sort_unique(component.uninstrumented);
    for (const std::string& path : target.sources) {
        if (target.instrumented && !instrumented.contains(path)) {
            component.conditional[path] = {"compiled only in a configuration without coverage flags"};
        }
    }
    if (target.compiles && !target.instrumented) {
        component.unmeasurable = lacks_flags(target, variants, model);
    }
    return component;
}

}  // namespace

Units merge_targets(const Model& model) {
    std::map<std::pair<std::string, std::string>, std::vector<const Target*>> variants_by_key;
    for (const Target& target : model.targets) {
        if (!target.manifest.empty()) {
            variants_by_key[{target.manifest, target.name}].push_back(&target);
        }
    }
    return mapped(variants_by_key, [&](const auto& entry) {
        const Target target = merged(entry.second);
        return Unit{target, component_for(target, entry.second, model)};
    });
}

}  // namespace covscope::manifests::native
