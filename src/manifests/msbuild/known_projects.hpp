#pragma once

#include <map>
#include <optional>
#include <string>

#include "manifests/msbuild/files.hpp"
#include "model/component.hpp"

namespace covscope::manifests::msbuild {

/// A cache of the projects of the first revision that is read. Evaluating projects is the main cost of a .NET
/// repository, and a change leaves most of them as they were.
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
    /// `files` must be for the same tree. `files` and `known` must outlive this.
    ProjectReader(Tree tree, Files& files, KnownProjects& known);

    /// Like `read_project`, but reuses a cached project if every path that its evaluation looked at is the same in this
    /// tree.
    Component read(const std::string& manifest, const std::string& solution);

private:
    bool answers_alike(const Questions& questions) const;

    Tree tree_;
    Files& files_;
    KnownProjects& known_;
    bool is_first_;
    /// The files that only one of the two trees has, in lower case, sorted.
    Strings unshared_;
};

}  // namespace covscope::manifests::msbuild
