#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "audit/decisions.hpp"
#include "audit/progress.hpp"
#include "audit/revision.hpp"
#include "config/config.hpp"
#include "covscope/audit/commands.hpp"
#include "git/repository.hpp"
#include "io/inputs.hpp"
#include "model/tree.hpp"
#include "settle/settle.hpp"

namespace covscope::audit {

/// The repository that a command runs in. Each part is loaded when first asked for, and may throw Error then.
/// Outside git, the working folder is the root and all its files count as tracked.
class Workspace {
public:
    explicit Workspace(const Options& options);

    /// The absolute folder that arguments are relative to.
    const std::string& folder() const { return folder_; }
    std::string absolute(const std::string& argument) const;
    /// Formats an absolute path for output. A path below the root becomes relative to the root.
    std::string shown(const std::string& path);

    const std::string& root();
    /// The root if it has already been looked up, otherwise "".
    std::string known_root() const { return root_.value_or(""); }
    /// For commands that can work without git: if git is not installed or refuses the folder, treat the folder as being
    /// outside any repository.
    void make_git_optional();
    bool in_git();
    /// Throws an Error of kind `base` outside git.
    const git::Repository& repository();
    const Tree& tree();
    /// The configuration file's path as output shows it. The file need not exist.
    std::string config_path();
    const config::Config& config();
    /// Uses an empty configuration, for `init`, which has yet to write the file. Call it before `config()`.
    void do_without_config() { config_.emplace(); }

    const Options& options() const { return options_; }
    /// Like `io::expand`, but leaves out the files that this run will write.
    std::vector<io::InputFile> expand(const std::string& argument, const std::string& folder) const;
    /// Like `expand`, but for finding build output. A folder or glob skips the files that git tracks, and skips cache
    /// folders unless the argument names them.
    std::vector<io::InputFile> expand_outputs(const std::string& argument, const std::string& folder);
    /// Returns a function that reads a settings file. That function takes the file's path in the form that `shown`
    /// returns.
    config::TextSource settings();
    /// Like `settings`, but reads the files as they were at the base. `difference` must list every file that differs
    /// from the base.
    config::TextSource settings_at(const Tree& base, const Change& difference);
    /// Whether any file of settings that has been read so far differs from the base.
    bool has_changed_settings(const Change& difference);
    /// Pass false to leave out the debt file, when it is about to be rewritten.
    Circumstances circumstances(bool with_debt = true);
    /// The working tree with its configuration.
    Revision& revision();
    const Discovery& discovery() { return revision().policy().discovery(); }
    /// The files that git does not track, ignored ones too, as absolute paths. Caches are left out.
    const Strings& loose_files();
    /// Sets the findings' final levels and the verdict by calling `settle::settle`, taking `--strict` and the
    /// configuration's `[rules]` into account.
    Findings settle(Result& result, settle::Terms terms = {});
    /// Applies `--strict` and `[rules]` to findings about the command's own inputs, and adds them to a result whose
    /// verdict is already set. The verdict becomes the worse of the two.
    void add_findings(Result& result, Findings findings);
    Progress& progress() { return progress_; }
    /// The CMake and Meson build folders that are named or found, as absolute paths.
    Strings build_folders();

private:
    /// If the settings file differs from the base, returns its path in `difference`. For a symbolic link, that may be
    /// the path of the link's target.
    std::optional<std::string> changed_name_of(const std::string& path, const Change& difference);

    const Options& options_;
    Progress progress_;
    std::string folder_;
    std::optional<std::string> root_;
    std::optional<git::Repository> repository_;
    std::optional<Error> git_failure_;
    std::optional<Tree> tree_;
    std::optional<config::Config> config_;
    Strings settings_read_;
    std::optional<Revision> revision_;
    std::optional<Strings> loose_files_;
};

using Fill = std::function<void(Workspace&, Result&)>;

/// Runs a command in the workspace that the options name, and turns any exception into a finding. `fill` does the
/// command's work, and must call `settle` to set the verdict.
Result run_gate(std::string name, const Options& options, const Fill& fill);
/// Like `run_gate`, but calls `settle` itself after `fill`. It suits commands with no waivers and nothing to save.
Result run_command(std::string name, const Options& options, const Fill& fill);

/// The configuration at the base. It is empty if there was none, or one that could not be read.
config::Config config_at_base(const std::string& path, const config::TextSource& source);
config::Debt debt_at_base(const std::string& config_path, const config::TextSource& source);

/// Turns the exception that stopped a command into a finding of the result.
void record_failure(const std::exception& failure, Result& result);

/// The date in UTC, some days from now, as `YYYY-MM-DD`.
std::string date_in_days(int days);

}  // namespace covscope::audit
