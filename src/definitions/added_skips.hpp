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

    /// Each list holds one test's definition and classes, in its own revision.
    bool between(const Definitions& before, const Definitions& after);
    /// The first `.only` in this file, if the edit changed it, or else in any file that it changed.
    Location focus_near(const std::string& path);

private:
    struct Side {
        Tree tree;
        /// By the paths that the edit changed. Other files have the same skips on both sides.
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
