#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/by_file.hpp"
#include "model/component.hpp"
#include "model/tree.hpp"
#include "sources/imports.hpp"

namespace covscope::shipping {

/// What one import loads from this repository.
struct ImportTargets {
    /// Pointers into the tree's list of files.
    std::vector<const std::string*> files;
    const Component* package = nullptr;
};

/// Resolves imports as Node, TypeScript, Python and C compilers do. Construct it before `sort_candidates` empties the
/// components' `facts.candidates`. The components must not move in memory afterwards.
class ImportResolver {
public:
    ImportResolver(Tree tree, const Components& components);

    /// Resolves each of `imports`, which are written in the file `path` of the component `user`. `imports` must be
    /// cached in the tree, since the resolver keeps views of their names.
    std::vector<const ImportTargets*> resolve(const Component& user, const std::string& path,
                                              const sources::Imports& imports);

private:
    enum class Syntax { script, python, c };

    /// The key of the cache of resolved imports: everything that an import's targets depend on. Many imports in a
    /// package have the same key.
    struct Lookup {
        const Component* user;
        Syntax syntax;
        const ImportMaps* maps;
        /// The folder where the search starts, or "" if the result does not depend on it.
        std::string_view folder;
        std::string_view name;

        bool operator==(const Lookup&) const = default;
    };

    struct LookupHash {
        std::size_t operator()(const Lookup& lookup) const;
    };

    ImportTargets look_up(const Lookup& lookup) const;
    std::string_view above_python_packages(std::string_view folder) const;
    void add_include(const Lookup& lookup, ImportTargets& targets) const;
    void add_python_module(const Lookup& lookup, ImportTargets& targets) const;
    void add_named_script(const Lookup& lookup, ImportTargets& targets) const;
    const Component* package_named(const Component& user, std::string_view name) const;
    bool add_mapped(const ImportMaps& maps, std::string_view name, ImportTargets& targets) const;
    bool add_script(const std::string& path, ImportTargets& targets) const;
    /// Adds the file whose path is `start` followed by `ending`, if it exists.
    bool add_file(std::string_view start, std::string_view ending, ImportTargets& targets) const;

    Tree tree_;
    std::unordered_multimap<std::string_view, const Component*> by_import_name_;
    std::unordered_map<std::string_view, const Component*> packages_by_folder_;
    ByFile<std::shared_ptr<const ImportMaps>> maps_;
    std::unordered_map<Lookup, ImportTargets, LookupHash> found_;
    /// A buffer that `add_file` reuses, since a large repository makes it try 100,000 paths.
    mutable std::string tried_path_;
};

}  // namespace covscope::shipping
