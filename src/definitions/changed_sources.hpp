#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "covscope/model/change.hpp"
#include "definitions/catalog.hpp"
#include "definitions/edit.hpp"
#include "model/tree.hpp"

namespace covscope::definitions {

/// The test definitions in the changed files, before and after the change, and the mapping from old definitions to new.
class ChangedSources {
public:
    ChangedSources(const Tree& before, const Tree& after, const Change& change, PathHints hints);

    const Catalog& before() const { return before_; }
    const Catalog& after() const { return after_; }

    /// Whether the change edits the code of the file that contains `definition`. Here and in the next three functions,
    /// `definition` must be from the old version.
    bool edits_file_of(const Definition& definition) const;
    std::string new_path_of(const Definition& definition) const;
    /// An attribute such as `DisplayName` sets a test's name in results. Given a method with such a display name,
    /// returns the same method in the new version, even if the display name has changed. Returns null if the method is
    /// gone, was overloaded, or had no display name.
    const Definition* retitled(const Definition& definition) const;
    /// `definition` may have moved to another file, class or package. Returns the candidates for it in the new version.
    const Definitions& heirs_of(const Definition& definition) const;

    bool drops_target(const std::string& target);

private:
    struct File {
        std::string new_path;
        bool edited = false;
    };

    void add(const ChangedFile& file, const Tree& before, const Tree& after);
    void pair_definitions(Definitions was, const Definitions& is);
    const File* file_of(const Definition& definition) const;

    Catalog before_;
    Catalog after_;
    /// Keyed by the path before the change.
    std::unordered_map<std::string, File> files_;
    /// The definitions that the change adds, renames or moves, each indexed under several keys for `heirs_of`.
    std::unordered_map<std::string, Definitions> arrivals_;
    std::unordered_map<const Definition*, const Definition*> retitled_;
    /// The old and new text of each changed MSBuild file, in lower case.
    std::vector<std::pair<std::string, std::string>> project_texts_;
    std::map<std::string, bool> dropped_targets_;
};

/// Collects the definitions in unchanged files. Reads a file only if its path suggests that it contains tests.
Catalog unchanged_catalog(const Tree& tree, const Change& change, PathHints hints);

}  // namespace covscope::definitions
