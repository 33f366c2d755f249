#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "model/tree.hpp"

namespace covscope::audit {

/// Finds the symbolic links between files of a working tree. The tree is searched on the first call of `same_files`.
class Links {
public:
    Links(std::string root, Tree tree) : root_(std::move(root)), tree_(std::move(tree)) {}

    /// The file that the path resolves to, followed by all symbolic links to that file. Empty if there are no such
    /// links.
    Strings same_files(const std::string& path);

private:
    std::string target_of(const std::string& path) const;

    std::string root_;
    Tree tree_;
    std::optional<std::map<std::string, Strings>> by_target_;
};

}  // namespace covscope::audit
