#pragma once

#include <map>
#include <optional>
#include <string>

#include "definitions/catalog.hpp"
#include "definitions/edit.hpp"
#include "definitions/file_skips.hpp"
#include "model/tree.hpp"

namespace covscope::definitions {

/// Compares the skips that apply to a test before an edit and after it. Files are read when first asked about.
class AddedSkips {
public:
    AddedSkips(Tree before, Tree after, const Change& change, PathHints hints);

    /// Whether the edit added a skip to a test. `before` holds the old definitions of the test and of its classes, and
    /// `after` holds the new ones.
    bool between(const Definitions& before, const Definitions& after);
    /// Finds a `.only`, which makes the runner skip other tests. Looks first in `path`, if that file changed, and then
    /// in the other changed test files.
    Location focus_near(const std::string& path);

private:
    struct Side {
        Tree tree;
        /// The skips of each changed file, by path. Unchanged files are left out, since their skips are the same in
        /// both revisions.
        std::map<std::string, std::optional<FileSkips>> files;

        const FileSkips* file(const std::string& path);
        Strings skips_of(const Definitions& definitions, const NameList& foreign_helpers);
    };

    const NameList& skipping_helpers();

    Side before_;
    Side after_;
    PathHints hints_;
    std::optional<NameList> helpers_;
    std::optional<Location> first_focus_;
};

}  // namespace covscope::definitions
