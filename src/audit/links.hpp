#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "model/tree.hpp"

namespace covscope::audit {

/// The symbolic links between files of a working tree. They are looked for when first asked about.
class Links {
public:
    Links(std::string root, Tree tree) : root_(std::move(root)), tree_(std::move(tree)) {}

    /// The file that the path leads to, and all the links to that. Nothing if no link is involved.
    Strings same_files(const std::string& path);

private:
    std::string target_of(const std::string& path) const;

    std::string root_;
    Tree tree_;
    std::optional<std::map<std::string, Strings>> by_target_;
};

}  // namespace covscope::audit
