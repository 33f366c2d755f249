#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "model/component.hpp"
#include "model/tree.hpp"
#include "sources/outline.hpp"
#include "sources/scan.hpp"

namespace covscope::sources {

/// Scans a tree's files on demand. The tree caches each scan, so a file that revisions share is scanned once.
class Index {
public:
    explicit Index(Tree tree) : tree_(std::move(tree)) {}

    const Tree& tree() const { return tree_; }
    const SourceFacts& facts(const std::string& path);
    /// Scans these files on all cores, so that asking for their facts is quick.
    void scan_ahead(const std::vector<const std::string*>& paths) const;
    /// Whether the file certainly has code in a build of the component, on its platforms and for all its frameworks.
    bool is_certain_in(const Component& component, const std::string& path);
    /// Like `facts`, for a file that is known to be compiled. A file in an unknown language gets `Code::maybe`.
    const SourceFacts& source_facts(const std::string& path);
    /// The files that may declare other parts of this file's partial types. The result of `facts(path)` depends only on
    /// these files and on the file itself.
    std::span<const std::string> possible_parts(const std::string& path) const;

private:
    bool is_excluded_by_another_part(const std::string& path, const Strings& frameworks = {});

    Tree tree_;
    /// Cached facts for the files that may declare part of a partial type. They are kept here and not in the tree's
    /// per-file cache, since they depend on other files too.
    std::unordered_map<std::string, SourceFacts> parts_;
    /// The partial C# types that are excluded from coverage. The files of one type share a path prefix such as
    /// `src/Cart.`, and that prefix is the key.
    std::unordered_map<std::string, Strings> excluded_types_;
};

/// The file's outline with the default settings, cached in the tree.
const Outline& outline_in(const Tree& tree, const std::string& path);
/// Outlines these files on all cores, so that `outline_in` is quick for them.
void outline_ahead(const Tree& tree, const std::vector<const std::string*>& paths);

}  // namespace covscope::sources
