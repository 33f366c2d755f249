#pragma once

#include <map>
#include <optional>
#include <string>

#include "manifests/msbuild/files.hpp"
#include "model/component.hpp"

namespace covscope::manifests::msbuild {

/// Caches the evaluated projects. The first git revision that we read fills the cache, and other revisions reuse it.
/// Evaluation takes most of the time in a .NET repository, and a change leaves most projects as they were.
struct KnownProjects {
    struct Evaluated {
        std::string solution;
        Questions questions;
        Component component;
    };

    std::optional<Tree> tree;
    std::map<std::string, Evaluated> by_manifest;
};

/// Reads the projects of one revision.
class ProjectReader {
public:
    /// `files` must read from `tree`. `files` and `known` must outlive the reader.
    ProjectReader(Tree tree, Files& files, KnownProjects& known);

    /// Like `read_project`, but reuses a cached project when it can. The cache records which paths each evaluation
    /// looked at. A project is reused if all of those paths are unchanged in this tree.
    Component read(const std::string& manifest, const std::string& solution);

private:
    bool answers_alike(const Questions& questions) const;

    Tree tree_;
    Files& files_;
    KnownProjects& known_;
    bool is_first_;
    /// The files that are in this tree or in the cached tree, but not in both. In lower case, sorted.
    Strings unshared_;
};

}  // namespace covscope::manifests::msbuild
