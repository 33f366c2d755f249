#include "coverage/settings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"

namespace covscope::coverage {
namespace {

bool is_subset(const Strings& part, const Strings& whole) {
    return std::ranges::all_of(part, [&](const std::string& item) { return has(whole, item); });
}

/// A phrase that says how `declaration` exempts more code than `old` did, or "" if it does not.
std::string narrowing_of(const config::Declaration& declaration, const config::Declaration& old) {
    const Role role = declaration.role.value_or(Role::shipped);
    if (role != Role::shipped && old.role.value_or(Role::shipped) == Role::shipped) {
        return fmt::format("gives the role {} to", name_of(role));
    }
    if (!is_subset(declaration.exclude, old.exclude)) {
        return "excludes files from";
    }
    const bool fewer = declaration.sources && old.sources && !is_subset(*old.sources, *declaration.sources);
    return fewer ? "removes a source pattern from" : "";
}

/// Finds the `[[component]]` table in `config` that describes the same component as `declaration`. If there are
/// several, returns the last, since it overrides the others. If there is none, returns an empty table.
config::Declaration twin_of(const config::Declaration& declaration, const config::Config& config) {
    const auto twin = std::find_if(config.components.rbegin(), config.components.rend(), [&](const auto& other) {
        return other.name == declaration.name && other.manifest == declaration.manifest;
    });
    return twin == config.components.rend() ? config::Declaration{} : *twin;
}

/// The `min_coverage` that applies to the table's component.
std::optional<double> floor_of(const config::Declaration& declaration, const config::Config& config) {
    std::optional<double> floor;
    for (const config::Declaration& other : config.components) {
        if (other.min_coverage && other.name == declaration.name && other.manifest == declaration.manifest) {
            floor = other.min_coverage;
        }
    }
    return floor;
}

}  // namespace

std::vector<NarrowedDeclaration> narrowed_declarations(const config::Config& now, const config::Config& at_base) {
    std::vector<NarrowedDeclaration> narrowed;
    for (const config::Declaration& one : now.components) {
        const auto allows_it = [&](const config::Declaration& old) {
            return old.name == one.name && old.manifest == one.manifest && narrowing_of(one, old).empty();
        };
        std::string what = narrowing_of(one, twin_of(one, at_base));
        if (!what.empty() && std::ranges::none_of(at_base.components, allows_it)) {
            narrowed.push_back({one.where, one.name, one.manifest, one.reason, std::move(what)});
        }
    }
    return narrowed;
}

Strings relaxed_settings(const config::Config& now, const config::Config& at_base) {
    Strings keys;
    const auto add = [&](bool is_relaxed, std::string_view key) {
        if (is_relaxed && !has(keys, key)) {
            keys.emplace_back(key);
        }
    };
    const Thresholds& is = now.thresholds;
    const Thresholds& was = at_base.thresholds;
    add(is.fail_under < was.fail_under, "fail_under");
    add(is.fail_under_branches < was.fail_under_branches, "fail_under_branches");
    add(was.judge_the_patch() && is.allow_missed.value_or(0) > was.allow_missed.value_or(0), "allow_missed");
    add(is.min_coverage < was.min_coverage, "min_coverage");
    for (const config::Declaration& old : at_base.components) {
        add(floor_of(old, now) < floor_of(old, at_base),
            "the min_coverage of " + (old.name.empty() ? old.manifest : old.name));
    }
    add(was.max_drop && (!is.max_drop || is.max_drop > was.max_drop), "max_drop");
    for (const auto& [rule, level] : at_base.rules) {
        add((now.rules.contains(rule) ? now.rules.at(rule) : info(rule).level) > level, info(rule).id);
    }
    return keys;
}

}  // namespace covscope::coverage
