#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "base/text.hpp"
#include "io/process.hpp"
#include "model/tree.hpp"

namespace covscope::git {

/// The git blob id of each file, by path.
using BlobIds = std::unordered_map<std::string, std::string>;

/// A work tree, driven through the git program. Nothing here writes to it or uses the network.
class Repository {
public:
    /// The repository that holds the folder, if any. Throws Error if git refuses the folder, as when another user owns
    /// it.
    static std::optional<Repository> containing(const std::string& folder);

    const std::string& root() const { return root_; }
    /// A git command that runs at the root, overriding the user's settings that could change its output.
    io::Invocation invocation(const Strings& arguments) const;
    /// The command's output. Throws Error if it fails.
    std::string output(const Strings& arguments) const;
    /// The command's trimmed output, or nothing if it fails.
    std::optional<std::string> ask(const Strings& arguments) const;
    /// The full id of the commit that the revision names, if this clone has it.
    std::optional<std::string> commit_of(const std::string& revision) const;

    Tree working_tree() const;
    Tree tree_at(const std::string& commit) const;
    /// Returns a function that reads the text of any file in `blobs`. One git process serves all reads.
    Tree::Reader reader_of(BlobIds blobs) const;

private:
    explicit Repository(std::string root);

    std::string root_;
};

/// The fields of output made with `-z`.
Strings nul_separated(const std::string& output);

}  // namespace covscope::git
