#include "gates/waivers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "gates/rulings.hpp"

namespace covscope::gates {
namespace {

std::string component_waiver_key(std::string_view name_or_manifest) {
    return lower(normal_path(name_or_manifest));
}

/// An attribute may be written with or without its namespace and ending.
std::string filter_waiver_key(std::string_view entry) {
    constexpr std::string_view ending = "Attribute";
    if (entry.ends_with(ending)) {
        entry.remove_suffix(ending.size());
        entry.remove_prefix(entry.rfind('.') + 1);
    }
    return std::string(entry);
}

/// A subject with no wildcard is its own key. A path glob has its fixed folder, and a test glob has none.
std::string waiver_key(const Waiver& waiver, const Glob& glob) {
    if (waiver.kind == Waiver::Kind::component) {
        return component_waiver_key(waiver.subject);
    }
    if (waiver.kind == Waiver::Kind::filter) {
        return filter_waiver_key(waiver.subject);
    }
    return has_wildcard(waiver.subject) ? glob.fixed_folder() : waiver.subject;
}

}  // namespace

Waivers::Waivers(std::vector<Waiver> waivers, std::string today)
    : waivers_(std::move(waivers)), needed_(waivers_.size()), today_(std::move(today)) {
    for (std::size_t i = 0; i < waivers_.size(); ++i) {
        const Waiver& waiver = waivers_[i];
        const Glob& glob = globs_.emplace_back(waiver.kind == Waiver::Kind::path ? waiver.subject : "");
        if (!has_expired(waiver)) {
            by_key_.emplace(std::pair(waiver.kind, waiver_key(waiver, glob)), i);
        }
    }
}

void Waivers::follow_filters(const FilterSets& filters, const Components& components,
                             const std::function<bool(const std::string&)>& is_held) {
    const auto cover = [&](const Ruling& ruling, const Strings& paths) {
        for (const std::size_t i : naming(ruling.exclusions)) {
            std::ranges::for_each(paths, [&](const std::string& path) { by_dropped_path_.emplace(path, i); });
        }
    };
    for (const Component& component : components) {
        if (!component.required) {
            continue;
        }
        for (const std::string& path : followed_by(component.sources, component.assets)) {
            cover(is_held(path) ? Ruling{} : joint_ruling(filters, component, path), {path});
        }
        if (std::ranges::none_of(component.sources, is_held)) {
            cover(joint_ruling(filters, component), {component.manifest});
        }
    }
}

Waivers::Indices Waivers::naming(const Strings& entries) const {
    Strings keys;
    std::ranges::transform(entries, std::back_inserter(keys), filter_waiver_key);
    return filed_under(Waiver::Kind::filter, keys);
}

const Waiver* Waivers::for_filter(const std::string& entry) {
    return need(naming({entry}));
}

const Waiver* Waivers::for_component(const Component& component) {
    return need(covering(component));
}

const Waiver* Waivers::for_all_of(const Component& component, shipping::Policy& policy) {
    const Waiver* waiver = for_component(component);
    if (waiver != nullptr || !(any_of(Waiver::Kind::path) || any_of(Waiver::Kind::filter))) {
        return waiver;
    }
    for (const std::string& path : component.sources) {
        if (const Waiver* covering = for_path(path)) {
            waiver = covering;
        } else if (policy.needs_measuring(component, path)) {
            return nullptr;
        }
    }
    return waiver;
}

const Waiver* Waivers::for_path(const std::string& path) {
    return need(covering(path));
}

const Waiver* Waivers::for_function(const std::string& path, const std::string& name) {
    return need(covering(path, name));
}

bool Waivers::covers(const std::string& path, const std::string& function) const {
    return !covering(path, function).empty();
}

const Waiver* Waivers::for_test(const std::string& name) {
    Indices found = filed_under(Waiver::Kind::test, {name, ""});
    std::erase_if(found, [&](std::size_t i) { return !name_matches(waivers_[i].subject, name); });
    return need(found);
}

bool Waivers::idle_for_component(const Component& component) const {
    return any_idle(covering(component));
}

bool Waivers::idle_for_path(const std::string& path) const {
    return any_idle(touching(path));
}

bool Waivers::any_idle(const Indices& indices) const {
    return std::ranges::any_of(indices, [&](std::size_t i) { return !needed_[i]; });
}

Waivers::Indices Waivers::covering(const Component& component) const {
    return filed_under(Waiver::Kind::component,
                       {component_waiver_key(component.name), component_waiver_key(component.manifest)});
}

Waivers::Indices Waivers::filed_under(Waiver::Kind kind, const Strings& keys) const {
    Indices found;
    for (const std::string& key : keys) {
        for (auto [entry, last] = by_key_.equal_range({kind, key}); entry != last; ++entry) {
            found.push_back(entry->second);
        }
    }
    return found;
}

Waivers::Indices Waivers::covering(const std::string& path, const std::string& function) const {
    Indices found = touching(path);
    std::erase_if(found, [&](std::size_t i) { return !one_of(waivers_[i].function, {"", function}); });
    return found;
}

Waivers::Indices Waivers::touching(const std::string& path) const {
    Strings keys{path};
    while (!parent_of(keys.back()).empty()) {
        keys.push_back(std::string(parent_of(keys.back())));
    }
    keys.emplace_back();
    Indices found = filed_under(Waiver::Kind::path, keys);
    // A real name may look like a glob, as `app/[id]` does.
    std::erase_if(found, [&](std::size_t i) {
        return waivers_[i].subject != path && !is_under(path, waivers_[i].subject) && !globs_[i].matches(path);
    });
    for (auto [entry, last] = by_dropped_path_.equal_range(path); entry != last; ++entry) {
        found.push_back(entry->second);
    }
    return found;
}

const Waiver* Waivers::need(const Indices& indices) {
    for (const std::size_t i : indices) {
        needed_[i] = true;
    }
    return indices.empty() ? nullptr : &waivers_[std::ranges::min(indices)];
}

bool Waivers::cover_everything(shipping::Policy& policy) const {
    const Components& components = policy.discovery().components;
    const auto is_gated = [&](const Component& component) {
        const auto is_open = [&](const std::string& path) {
            return covering(path).empty() && policy.needs_measuring(component, path);
        };
        return component.required && covering(component).empty() &&
               (std::ranges::any_of(component.sources, is_open) || std::ranges::any_of(component.assets, is_open));
    };
    return !waivers_.empty() && std::ranges::any_of(components, &Component::required) &&
           std::ranges::none_of(components, is_gated);
}

bool Waivers::any_of(Waiver::Kind kind) const {
    return std::ranges::find(waivers_, kind, &Waiver::kind) != waivers_.end();
}

bool Waivers::has_expired(const Waiver& waiver) const {
    return !waiver.until.empty() && waiver.until < today_;
}

Findings Waivers::expired(Waiver::Kind kind) const {
    Findings findings;
    for (const Waiver& waiver : waivers_) {
        if (waiver.kind == kind && has_expired(waiver)) {
            findings.push_back(finding_about(
                waiver, Rule::waiver_expired, fmt::format("{} ended on {}", describe(waiver), waiver.until),
                {"its reason was: " + waiver.reason, "delete it from " + waiver.where.text() + ", or move its date"}));
        }
    }
    return findings;
}

Findings Waivers::unused(Waiver::Kind kind) const {
    Findings findings;
    for (std::size_t i = 0; i < waivers_.size(); ++i) {
        const Waiver& waiver = waivers_[i];
        if (waiver.kind == kind && !needed_[i] && !has_expired(waiver)) {
            findings.push_back(finding_about(waiver, Rule::waiver_unused, describe(waiver) + " is not needed",
                                             {"nothing that it matches would fail",
                                              "delete it from " + waiver.where.text() + ", or check its spelling"}));
        }
    }
    return findings;
}

Finding waived(Finding finding, const Waiver* waiver) {
    if (waiver != nullptr && info(finding.rule).carries > Failure::empty) {
        finding.level = Level::note;
        finding.is_waived = true;
        finding.message +=
            fmt::format(" (waived{}{}: {})", waiver->until.empty() ? "" : " until ", waiver->until, waiver->reason);
    }
    return finding;
}

}  // namespace covscope::gates
