#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coverage/facts.hpp"
#include "model/references.hpp"

namespace covscope::coverage {

/// The components that one CI job is responsible for: all, unless `--only` or `--affected` says otherwise.
class Job {
public:
    Job() = default;
    /// Each selector is a component's name or a glob of names, a build system, a language or a folder.
    explicit Job(Strings only) : only_(std::move(only)) {}

    /// Restricts the job to the `affected` components.
    void narrow_to(ComponentKeys affected) { affected_ = std::move(affected); }

    bool has_selectors() const { return !only_.empty(); }
    bool is_narrowed() const { return affected_.has_value(); }
    bool is_partial() const { return has_selectors() || is_narrowed(); }

    /// Whether `--only` selects the component, which may come from the base commit.
    bool selects(const Component& component) const;
    /// Whether `--only` selects a file that has no component, by the file's folder or language.
    bool selects_stray(const std::string& path, const Components& components) const;
    bool is_affected(const Component& component) const { return !affected_ || affected_->contains(component.key()); }
    bool covers(const Component& component) const { return selects(component) && is_affected(component); }

    std::vector<UnmatchedSelector> unmatched_selectors(const Components& components) const;
    /// Counts the required components that the job leaves out, and names them in the summary.
    void summarise(const Components& components, Result& result) const;

private:
    Strings only_;
    std::optional<ComponentKeys> affected_;
    /// Caches the results of `selects`, which may have to go through all of a component's sources to match a language.
    mutable std::map<const Component*, bool> selected_;
};

/// Whether the component's manifest, or all its sources, lie in the folder. The sources are checked too because one
/// manifest may define targets in several folders.
bool lies_in(const std::string& folder, const Component& component);

/// Whether the file is documentation or an image, which is assumed not to affect builds or tests.
bool is_prose_or_picture(const std::string& path);

/// Whether the file belongs to the component. That covers its manifest, its sources and its assets, and also the
/// non-shipping files in its folders.
bool holds_file(const Component& component, const std::string& path);

}  // namespace covscope::coverage
