#pragma once

#include <optional>
#include <string>

#include "covscope/base/strings.hpp"

namespace covscope::audit {

/// One baseline in the state folder of `ci`. A file beside it holds its checksum, since a cache may come back cut short
/// in a place where the baseline still reads well.
class SavedBaseline {
public:
    /// `name` is `coverage` or `tests`. Each set of `--only` selectors has a file of its own.
    SavedBaseline(const std::string& folder, const std::string& name, Strings only);

    const std::string& path() const { return path_; }
    /// Whether anything of it is there.
    bool exists() const;
    /// What is wrong with one that exists, in words that follow its path. Nothing if it is as it was saved.
    std::optional<std::string> damage() const;

    /// Throws Error. A folder that this creates tells git to ignore it.
    void save(const std::string& text) const;
    void discard() const;

private:
    std::string path_;
    std::string checksum_path_;
};

/// The baselines and checksums in a state folder, of every job.
Strings saved_files_in(const std::string& folder);

}  // namespace covscope::audit
