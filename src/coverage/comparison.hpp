#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "changes/matching.hpp"
#include "coverage/ownership.hpp"

namespace covscope::coverage {

/// Relates each file and component of the working tree to its earlier version at the base commit.
class Comparison {
public:
    /// `review` must have a base commit. `ownership` and `review` must outlive this object.
    Comparison(const Ownership& ownership, const Review& review);

    const Snapshot& base() const { return *review_.base; }
    /// Whether all manifests of the base commit could be read. If not, a file that seems to have had no component there
    /// may have belonged to one of the unreadable manifests.
    bool is_complete() const { return review_.unreadable_at_base.empty(); }

    /// Looks up a changed file by its path at the base commit. Returns null if that file is unchanged.
    const ChangedFile* change_from(const std::string& old_path) const;
    bool is_unchanged(const std::string& path) const { return !by_path_.contains(path); }
    /// The file as the base had it, or nothing for a new file.
    std::optional<FileAtBase> file_at_base(const std::string& path) const;
    /// The file that the base has at this path.
    FileAtBase old_file(const std::string& old_path) const;
    /// The pairing of one file's old statements with its new ones. Null if the file is unchanged, or is neither in a
    /// programming language nor in a report.
    const changes::FileMatch* match_of(const std::string& path) const;
    /// Whether the file is in the `--files-from` list although it is the same as at the base.
    bool is_only_listed(const std::string& path) const;
    /// The same component at the base, or null for a new component.
    const Component* component_at_base(const Component& component) const;
    /// Whether, at the base commit, the file certainly had code that had to be measured.
    bool had_to_measure(const FileAtBase& file) const;
    /// Whether the file is built as it was at the base. Four things must be unchanged: its text, its component, whether
    /// it has a build condition, and whether its path marks it as vendored or generated. No source is scanned.
    bool is_built_alike(const std::string& path, const Component& old_owner, const Component& owner) const;
    bool was_test(const std::string& old_path) const;
    bool was_manifest(const std::string& old_path) const;
    /// Whether the change touches a file that may hold settings: one that no component compiles and that is not
    /// documentation.
    bool changes_more_than_sources() const { return changes_more_than_sources_; }
    /// Whether the change adds, edits or starts to use a filter that can drop single functions.
    bool changes_function_filters() const { return changes_function_filters_; }

private:
    /// Whether `Review::matched_sources` is complete enough to use. It must include each changed file that needs its
    /// new code judged.
    bool has_early_matching() const;
    /// Whether a required component compiles the file, or the file has no component and is in a report.
    bool is_required(const std::string& path) const;

    const Ownership& ownership_;
    const Scope& scope_;
    const Review& review_;
    mutable std::optional<bool> has_early_matching_;
    /// Computed only where `Review::matched_sources` is not enough.
    mutable std::optional<changes::Matching> matching_;
    ByFile<Owners> owners_at_base_;
    std::unordered_map<std::string_view, const ChangedFile*> by_path_;
    std::unordered_map<std::string_view, const ChangedFile*> by_old_path_;
    bool changes_more_than_sources_ = false;
    bool changes_function_filters_ = false;
};

/// Whether the changed file may hold settings: git tracks it, none of its `owners` compiles it, and it is not
/// documentation.
bool may_change_settings(const ChangedFile& file, const Owners& owners);

/// Pairs old statements with new ones in each changed file that is a source or appears in a report.
changes::Matching match_statements(const Scope& scope, const Tree& before, const Change& change);

}  // namespace covscope::coverage
