#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "config/config.hpp"
#include "gates/waivers.hpp"
#include "git/repository.hpp"
#include "manifests/discover.hpp"
#include "model/tree.hpp"
#include "sources/index.hpp"

namespace covscope::cli {

/// The repository that a command runs in. Each part is loaded when first asked for, and may throw Error then.
/// Outside git, the working folder is the root and all its files count as tracked.
class Workspace {
public:
    Workspace(const CommonOptions& options, Progress& progress);

    /// The absolute folder that arguments are relative to.
    const std::string& folder() const { return folder_; }
    std::string absolute(const std::string& argument) const;
    /// An absolute path as output shows it: relative to the root where it lies below it.
    std::string shown(const std::string& path);

    const std::string& root();
    /// The root if something has needed it, else nothing.
    std::string known_root() const { return root_.value_or(""); }
    /// For commands that can judge without git: if it is absent or refuses the folder, carry on as outside git.
    void make_git_optional();
    bool in_git();
    /// Throws an Error of kind `base` outside git.
    const git::Repository& repository();
    const Tree& tree();
    sources::Index& index();
    /// As output shows it. The file need not exist.
    std::string config_path();
    const config::Config& config();
    /// For `init`, whose `--config` names a file that is not there yet.
    void start_without_config() { config_.emplace(); }
    /// The configuration at another revision. It is empty if there was none, or one that could not be read.
    config::Config config_at(const Tree& revision);
    gates::Waivers waivers();
    /// With the configuration applied and `required` set.
    const Discovery& discovery();
    Discovery discover_in(sources::Index& revision, const config::Config& settings);
    /// The files that git does not track, ignored ones too, as absolute paths. Package caches are left out.
    const Strings& loose_files();
    Progress& progress() { return progress_; }

private:
    Strings build_folders();

    const CommonOptions& options_;
    Progress& progress_;
    std::string folder_;
    std::optional<std::string> root_;
    std::optional<git::Repository> repository_;
    std::optional<Error> git_failure_;
    std::optional<sources::Index> index_;
    std::optional<config::Config> config_;
    std::optional<Discovery> discovery_;
    std::optional<Strings> loose_files_;
};

/// The date in UTC, some days from now, as `YYYY-MM-DD`.
std::string date_in_days(int days);

}  // namespace covscope::cli
