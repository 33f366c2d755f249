#include "coverage/comparison.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "base/lists.hpp"
#include "sources/embedded.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
namespace {

/// Some filters can drop individual functions. This returns the settings files that contain such a filter. Each file is
/// paired with a `Use`, which says how certain it is that the filter is in use.
std::set<std::pair<std::string, Use>> function_filter_files(const FilterSets& sets) {
    std::set<std::pair<std::string, Use>> files;
    for (const FilterSet& set : sets.all()) {
        if (set.on_function) {
            files.emplace(set.where.path, set.use);
        }
        for (const Mark& mark : set.marks) {
            files.emplace(mark.where.path, set.use);
        }
    }
    return files;
}

bool is_worth_matching(const Scope& scope, const std::string& path) {
    return sources::language_of(path) != nullptr || scope.evidence.holds(path);
}

}  // namespace

Comparison::Comparison(const Ownership& ownership, const Review& review)
    : ownership_(ownership), scope_(ownership.scope()), review_(review), owners_at_base_(owners_in(*review.base)) {
    for (const ChangedFile& file : review.change) {
        by_path_.emplace(file.path, &file);
        by_old_path_.emplace(file.old_path, &file);
        changes_more_than_sources_ |= may_change_settings(
            file, file.kind == ChangeKind::deleted ? owners_at_base_[file.path] : ownership.owners_of(file.path));
    }
    if (changes_more_than_sources_) {
        const auto files = function_filter_files(ownership.scope().filters());
        changes_function_filters_ =
            std::ranges::any_of(files, [this](const auto& file) { return by_path_.contains(file.first); }) ||
            (!files.empty() && files != function_filter_files(base().filters()));
    }
}

const ChangedFile* Comparison::change_from(const std::string& old_path) const {
    return value_at(by_old_path_, old_path);
}

std::optional<FileAtBase> Comparison::file_at_base(const std::string& path) const {
    const ChangedFile* change = value_at(by_path_, path);
    const std::string& old_path = change != nullptr ? change->old_path : path;
    if (!base().index.tree().has(old_path)) {
        return std::nullopt;
    }
    return old_file(old_path);
}

FileAtBase Comparison::old_file(const std::string& old_path) const {
    const Component* const* owner = first_that(owners_at_base_[old_path], &Component::required);
    return {old_path, owner != nullptr ? *owner : nullptr};
}

const changes::FileMatch* Comparison::match_of(const std::string& path) const {
    if (is_unchanged(path) || !is_worth_matching(scope_, path)) {
        return nullptr;
    }
    const auto entry_in = [&](const changes::Matching& matching) {
        const auto found = matching.find(path);
        return found != matching.end() ? &found->second : nullptr;
    };
    if (const auto* early = has_early_matching() ? entry_in(review_.matched_sources.get()) : nullptr) {
        return early;
    }
    if (!matching_) {
        matching_ = match_statements(scope_, base().index.tree(), review_.change);
    }
    return entry_in(*matching_);
}

// All judged files must be matched together. Otherwise two copies of one removed function could both count as moved.
bool Comparison::has_early_matching() const {
    const auto is_matched = [this](const ChangedFile& file) {
        const bool is_judged = file.kind != ChangeKind::deleted && file.kind != ChangeKind::submodule &&
                               is_worth_matching(scope_, file.path) && is_required(file.path);
        return !is_judged || review_.matched_sources.get().contains(file.path);
    };
    if (!has_early_matching_) {
        has_early_matching_ = review_.matched_sources.valid() && std::ranges::all_of(review_.change, is_matched);
    }
    return *has_early_matching_;
}

bool Comparison::is_required(const std::string& path) const {
    const Owners& owners = ownership_.owners_of(path);
    return owners.empty() ? scope_.evidence.holds(path) : std::ranges::any_of(owners, [&](const Component* owner) {
        return owner->required && (owner->compiles(path) || sources::embeds_code(path));
    });
}

bool Comparison::is_only_listed(const std::string& path) const {
    return std::ranges::binary_search(review_.listed_unchanged, path);
}

const Component* Comparison::component_at_base(const Component& component) const {
    const ChangedFile* change = value_at(by_path_, component.manifest);
    const std::string& manifest = change != nullptr ? change->old_path : component.manifest;
    const Components& all = base().discovery.components;
    const auto first = std::ranges::lower_bound(all, manifest, {}, &Component::manifest);
    const auto last = std::ranges::upper_bound(all, manifest, {}, &Component::manifest);
    const auto namesake = std::ranges::find(first, last, component.name, &Component::name);
    // If the manifest had only one component, a different name means that the component was renamed.
    const bool is_renamed = last - first == 1 && first->system != BuildSystem::declared;
    return namesake != last ? &*namesake : is_renamed ? &*first : nullptr;
}

bool Comparison::had_to_measure(const FileAtBase& file) const {
    if (file.owner == nullptr || file.owner->condition_on(file.path) != nullptr) {
        return false;
    }
    return base().index.is_certain_in(*file.owner, file.path) && !base().policy.foreign_origin(*file.owner, file.path);
}

bool Comparison::is_built_alike(const std::string& path, const Component& old_owner, const Component& owner) const {
    const auto is_as_it_was = [this](const std::string& part) { return is_unchanged(part); };
    return is_unchanged(path) && old_owner.name == owner.name && old_owner.manifest == owner.manifest &&
           old_owner.platforms == owner.platforms &&
           (old_owner.condition_on(path) == nullptr) == (owner.condition_on(path) == nullptr) &&
           std::ranges::all_of(scope_.index.possible_parts(path), is_as_it_was) &&
           std::ranges::all_of(base().index.possible_parts(path), is_as_it_was) &&
           base().policy.foreign_place(old_owner, path).has_value() ==
               scope_.policy.foreign_place(owner, path).has_value();
}

bool Comparison::was_test(const std::string& old_path) const {
    const Owners& owners = owners_at_base_[old_path];
    if (owners.empty()) {
        return base().policy.exemption_of(old_path).value_or(Claim{}).role == Role::test;
    }
    return std::ranges::all_of(owners, [](const Component* owner) { return owner->role == Role::test; });
}

bool Comparison::was_manifest(const std::string& old_path) const {
    return has(owners_at_base_[old_path], old_path, &Component::manifest);
}

bool may_change_settings(const ChangedFile& file, const Owners& owners) {
    return file.kind != ChangeKind::untracked && !is_prose_or_picture(file.path) &&
           std::ranges::none_of(owners, [&](const Component* owner) { return owner->compiles(file.path); });
}

changes::Matching match_statements(const Scope& scope, const Tree& before, const Change& change) {
    return changes::match_statements(before, scope.index.tree(), change,
                                     [&](const std::string& path) { return is_worth_matching(scope, path); });
}

}  // namespace covscope::coverage
