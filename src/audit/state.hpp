#pragma once

#include <optional>
#include <string>

#include "covscope/base/strings.hpp"

namespace covscope::audit {

/// One baseline in the state folder of `ci`. A file beside it holds its checksum, since a CI cache may restore a
/// truncated baseline that still parses.
class SavedBaseline {
public:
    /// `name` is `coverage` or `tests`. Each set of `--only` selectors has a file of its own.
    SavedBaseline(const std::string& folder, const std::string& name, Strings only);

    const std::string& path() const { return path_; }
    /// Whether the baseline or its checksum exists.
    bool exists() const;
    /// What is wrong with an existing baseline, as words to follow its path in a message. Nothing if it is intact.
    std::optional<std::string> damage() const;

    /// Throws Error. If it creates the folder, it adds a .gitignore that ignores the contents.
    void save(const std::string& text) const;
    void discard() const;

private:
    std::string path_;
    std::string checksum_path_;
};

/// The baselines and checksums in a state folder, of every job.
Strings saved_files_in(const std::string& folder);

}  // namespace covscope::audit
