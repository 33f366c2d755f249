#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "model/component.hpp"
#include "model/tree.hpp"
#include "sources/imports.hpp"

namespace covscope::shipping {

/// What one import loads from this repository.
struct ImportTargets {
    /// Strings of the tree.
    std::vector<const std::string*> files;
    const Component* package = nullptr;
};

/// Follows imports as Node, TypeScript, Python, Go and C compilers do. The components must stay where they are.
class ImportResolver {
public:
    ImportResolver(Tree tree, const Components& components);

    /// As `sources::possible_imports_of`, read once for each file.
    const sources::Imports& possible_in(const std::string& path);
    sources::Imports in(const std::string& path) const;

    /// For an import in `path`, which is a file of `user`.
    ImportTargets resolve(const Component& user, const std::string& path, const std::string& name) const;

private:
    void add_script(const std::string& path, ImportTargets& targets) const;
    void add_python_module(const Component& user, const std::string& path, const std::string& name,
                           ImportTargets& targets) const;
    void add_package(const Component& user, const std::string& name, ImportTargets& targets) const;
    bool add_file(const std::string& path, ImportTargets& targets) const;

    Tree tree_;
    std::unordered_multimap<std::string_view, const Component*> by_import_name_;
    std::unordered_map<std::string, sources::Imports> possible_;
};

}  // namespace covscope::shipping
