#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "base/text.hpp"
#include "io/process.hpp"
#include "model/tree.hpp"

namespace covscope::git {

/// The id of each file's content, by its path.
using BlobIds = std::unordered_map<std::string, std::string>;

/// A work tree, driven through the git program. Nothing here writes to it or uses the network.
class Repository {
public:
    /// The repository that holds the folder, if any. Throws Error when git refuses it, as for another owner.
    static std::optional<Repository> containing(const std::string& folder);

    const std::string& root() const { return root_; }
    /// A git command at the root, with the settings that could change its answer neutralised.
    io::Invocation invocation(const Strings& arguments) const;
    /// The command's output. Throws Error if it fails.
    std::string output(const Strings& arguments) const;
    /// The command's trimmed output, or nothing if it fails.
    std::optional<std::string> ask(const Strings& arguments) const;
    /// The full name of the commit, if this clone has it.
    std::optional<std::string> commit_of(const std::string& revision) const;

    Tree working_tree() const;
    Tree tree_at(const std::string& commit) const;
    /// Gives the text of these files. One git process serves all reads.
    Tree::Reader reader_of(BlobIds blobs) const;

private:
    explicit Repository(std::string root);

    std::string root_;
};

/// The fields of output made with `-z`.
Strings nul_separated(const std::string& output);

}  // namespace covscope::git
