#include <algorithm>
#include <future>
#include <map>
#include <memory>

#include "base/lists.hpp"
#include "cli/scope/coverage.hpp"
#include "cli/scope/file_list.hpp"
#include "filters/find.hpp"
#include "gates/narrowing.hpp"
#include "gates/rulings.hpp"
#include "git/base.hpp"
#include "git/diff.hpp"
#include "io/files.hpp"

namespace covscope::cli {
namespace {

struct CheckOptions {
    ReportOptions reports;
    std::optional<std::string> base;
    std::optional<std::string> files_from;
    std::optional<double> fail_under;
};

/// The repository at the base, loaded only as far as a question needs.
class Past {
public:
    Past(Workspace& workspace, std::string commit) : workspace_(workspace), commit_(std::move(commit)) {}

    sources::Index& index() {
        if (!index_) {
            index_.emplace(workspace_.repository().tree_at(commit_));
        }
        return *index_;
    }

    const Tree& tree() { return index().tree(); }

    std::optional<sources::SourceFacts> facts_of(const ChangedFile& file) {
        return tree().has(file.old_path) ? std::optional(index().facts(file.old_path)) : std::nullopt;
    }

    bool admitted(const Component& component) {
        if (!filters_) {
            components_ = components_at_base();
            filters_ = filters::filter_sets(tree(), components_);
            for (const Component& old : components_) {
                by_key_.emplace(old.key(), &old);
            }
        }
        const auto old = by_key_.find(component.key());
        return old != by_key_.end() && !gates::joint_ruling(*filters_, *old->second).drops();
    }

private:
    /// Filters can be MSBuild properties, so the manifests are read again. This change may be what mends one.
    Components components_at_base() {
        try {
            return workspace_.discover_in(index(), workspace_.config_at(tree())).components;
        } catch (const Error&) {
            return workspace_.discovery().components;
        }
    }

    Workspace& workspace_;
    std::string commit_;
    std::optional<sources::Index> index_;
    Components components_;
    std::map<std::string, const Component*> by_key_;
    std::optional<FilterSets> filters_;
};

/// Where git knows a listed file as changed, it also knows its lines and its old path.
Change with_details(Change listed, const Change& from_git) {
    for (ChangedFile& file : listed) {
        const auto known = std::ranges::lower_bound(from_git, file.path, {}, &ChangedFile::path);
        if (known != from_git.end() && known->path == file.path) {
            file.lines = known->lines;
            file.old_path = known->old_path;
        }
    }
    return listed;
}

void run_check(const CheckOptions& options, Workspace& workspace, Result& result) {
    if (options.fail_under > 100.0) {
        throw Error(Error::Kind::usage, "--fail-under takes a percentage from 0 to 100");
    }
    Coverage coverage(options.reports, workspace);
    std::optional<Past> past;
    gates::Review review{
        .fail_under = options.fail_under,
        .facts_at_base =
            [&](const ChangedFile& file) { return past ? past->facts_of(file) : workspace.index().facts(file.path); },
        .admitted_at_base = [&](const Component& component) { return past && past->admitted(component); },
        .modified_at = [&](const std::string& path) { return io::modified_at(workspace.root() + "/" + path); }};
    if (options.base || !options.files_from) {
        // git works on the change while this thread lists the files and reads the manifests.
        auto tracked = std::async(std::launch::async, [&, repository = workspace.repository()] {
            return git::tracked_change(repository,
                                       result.base.emplace(git::find_base(repository, options.base)).commit);
        });
        workspace.discovery();
        review.change = git::with_untracked(tracked.get(), workspace.tree());
        past.emplace(workspace, result.base->commit);
        review.source = "against " + result.base->text();
    }
    if (options.files_from) {
        review.change = with_details(change_from_list(*options.files_from, workspace), review.change);
        review.source = "from " + (*options.files_from == "-" ? "standard input" : *options.files_from);
    }
    gates::check(coverage.scope(workspace.discovery(), result.findings), review, result);
    if (past && std::ranges::count(review.change, workspace.config_path(), &ChangedFile::path) > 0) {
        append(result.findings, gates::scope_narrowed(workspace.config(), workspace.config_at(past->tree()), false));
    }
}

}  // namespace

Command check_command() {
    const auto options = std::make_shared<CheckOptions>();
    std::vector<Flag> flags = options->reports.flags(true);
    flags.insert(
        flags.begin() + 1,
        {{"--base", "REV",
          "Judge the change since the merge base with this. Default: the CI service's base, else the default branch",
          &options->base},
         {"--files-from", "FILE", "Take the changed paths from this list, or from standard input for -",
          &options->files_from},
         {"--fail-under", "PERCENT", "Fail if less than this share of the changed executable lines has a hit",
          &options->fail_under}});
    return {.name = "check",
            .summary = "After coverage in CI: fail unless every changed file is measured",
            .flags = std::move(flags),
            .examples = {{"covscope check", "Find the reports and the base, and judge the change"},
                         {"covscope check 'out/**/*.cobertura.xml' --base main --fail-under 80",
                          "Name both, and also ask for 80% patch coverage"}},
            .run = [options](Workspace& workspace, Result& result) { run_check(*options, workspace, result); }};
}

}  // namespace covscope::cli
