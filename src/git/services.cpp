#include "git/services.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "base/text.hpp"
#include "io/documents.hpp"
#include "io/files.hpp"
#include "io/process.hpp"

namespace covscope::git {
namespace {

std::string ci_variable(const std::string& name) {
    return io::environment_variable(name).value_or("");
}

std::string less_prefix(const std::string& text, std::string_view prefix) {
    return text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

std::optional<BaseTarget> branch_target(const std::string& name, const std::string& origin) {
    if (name.empty()) {
        return std::nullopt;
    }
    return BaseTarget{BaseTarget::Kind::branch, less_prefix(name, "refs/heads/"), origin};
}

/// CI services write "no commit" as an empty string or as zeros.
std::optional<BaseTarget> commit_target(const std::string& id, const std::string& origin) {
    if (id.find_first_not_of('0') == std::string::npos) {
        return std::nullopt;
    }
    return BaseTarget{BaseTarget::Kind::commit, id, origin};
}

std::optional<BaseTarget> branch_in(const std::string& variable) {
    return branch_target(ci_variable(variable), variable);
}

std::optional<BaseTarget> commit_in(const std::string& variable) {
    return commit_target(ci_variable(variable), variable);
}

std::vector<BaseTarget> those_given(std::initializer_list<std::optional<BaseTarget>> candidates) {
    std::vector<BaseTarget> targets;
    for (const std::optional<BaseTarget>& candidate : candidates) {
        if (candidate) {
            targets.push_back(*candidate);
        }
    }
    return targets;
}

/// The value of `commit_variable` if `ref_variable` names a pull request's merge ref, else "".
std::string merge_commit_in(const std::string& commit_variable, const std::string& ref_variable) {
    const std::string ref = ci_variable(ref_variable);
    return ref.starts_with("refs/pull/") && ref.ends_with("/merge") ? ci_variable(commit_variable) : "";
}

/// GitHub's JSON file that describes the event. A job in a container may get the variables but not the file.
class GithubEvent {
public:
    GithubEvent() {
        const std::string path = ci_variable("GITHUB_EVENT_PATH");
        if (!path.empty() && io::is_file(path)) {
            root_ = io::parse_json(path, io::read_text(path));
        }
    }

    /// The string at a path such as `pull_request.base.sha`, or "".
    std::string text(std::string_view path) const {
        const Json::Value* value = &root_;
        for (const std::string_view key : split(path, ".")) {
            value = &io::member(*value, key);
        }
        return value->isString() ? value->asString() : "";
    }
    std::optional<BaseTarget> branch(const std::string& path) const { return branch_target(text(path), origin(path)); }
    std::optional<BaseTarget> commit(const std::string& path) const { return commit_target(text(path), origin(path)); }

private:
    static std::string origin(const std::string& path) { return "the GitHub event's " + path; }

    Json::Value root_;
};

CiBuild read_github() {
    const GithubEvent event;
    const std::string name = ci_variable("GITHUB_EVENT_NAME");
    const std::string ref = ci_variable("GITHUB_REF");
    return {.trial_merge = {merge_commit_in("GITHUB_SHA", "GITHUB_REF"), event.text("pull_request.head.sha")},
            // A pull request's base.sha is tried last: it can be stale, and then other people's commits would count as
            // part of the change.
            .targets = those_given({event.commit("merge_group.base_sha"), branch_in("GITHUB_BASE_REF"),
                                    event.branch("pull_request.base.ref"), event.commit("pull_request.base.sha")}),
            .branch = less_prefix(ref, "refs/heads/"),
            .previous_tip = name == "push" ? event.commit("before") : std::nullopt,
            .default_branch = event.branch("repository.default_branch"),
            .commit_without_change = name == "pull_request_target" ? ci_variable("GITHUB_SHA") : "",
            .is_tag = ref.starts_with("refs/tags/"),
            .is_scheduled = name == "schedule",
            .branch_tip = name == "push" ? "" : ci_variable("GITHUB_SHA")};
}

CiBuild read_gitlab() {
    const std::string branch = ci_variable("CI_COMMIT_REF_NAME");
    const bool is_new_branch = branch != ci_variable("CI_DEFAULT_BRANCH") && !commit_in("CI_COMMIT_BEFORE_SHA");
    // Try CI_MERGE_REQUEST_TARGET_BRANCH_SHA first. GitLab sets it only when HEAD is a merge with the target branch,
    // and in that case CI_MERGE_REQUEST_DIFF_BASE_SHA is too old to be the base.
    return {.targets = those_given({commit_in("CI_MERGE_REQUEST_TARGET_BRANCH_SHA"),
                                    commit_in("CI_MERGE_REQUEST_DIFF_BASE_SHA"),
                                    commit_in("CI_EXTERNAL_PULL_REQUEST_TARGET_BRANCH_SHA"),
                                    branch_in("CI_MERGE_REQUEST_TARGET_BRANCH_NAME")}),
            .branch = io::environment_variable("CI_COMMIT_BRANCH").value_or(branch),
            .previous_tip = commit_in("CI_COMMIT_BEFORE_SHA"),
            .default_branch = branch_in("CI_DEFAULT_BRANCH"),
            .branch_start = is_new_branch ? commit_in("CI_COMMIT_DEFAULT_BRANCH_BASE_SHA") : std::nullopt,
            .is_tag = !ci_variable("CI_COMMIT_TAG").empty(),
            .is_scheduled = ci_variable("CI_PIPELINE_SOURCE") == "schedule"};
}

CiBuild read_azure() {
    const std::string ref = ci_variable("BUILD_SOURCEBRANCH");
    return {.trial_merge = {merge_commit_in("BUILD_SOURCEVERSION", "BUILD_SOURCEBRANCH"),
                            ci_variable("SYSTEM_PULLREQUEST_SOURCECOMMITID")},
            .targets = those_given(
                {branch_in("SYSTEM_PULLREQUEST_TARGETBRANCH"), branch_in("SYSTEM_PULLREQUEST_TARGETBRANCHNAME")}),
            .branch = less_prefix(ref, "refs/heads/"),
            .is_tag = ref.starts_with("refs/tags/"),
            .is_scheduled = ci_variable("BUILD_REASON") == "Schedule"};
}

CiBuild read_jenkins() {
    const std::string branch =
        io::environment_variable("BRANCH_NAME")
            .value_or(less_prefix(less_prefix(ci_variable("GIT_BRANCH"), "refs/remotes/"), "origin/"));
    return {.targets = those_given({branch_in("CHANGE_TARGET")}),
            .branch = branch,
            .previous_tip = commit_in("GIT_PREVIOUS_SUCCESSFUL_COMMIT"),
            .default_branch = ci_variable("BRANCH_IS_PRIMARY") == "true" ? branch_in("BRANCH_NAME") : std::nullopt,
            .is_tag = !ci_variable("TAG_NAME").empty()};
}

/// `trial_merge` stays empty, since it describes a merge whose first parent is the target branch. Bitbucket merges the
/// other way round: the target into the pull request's branch.
CiBuild read_bitbucket() {
    return {.targets = those_given(
                {commit_in("BITBUCKET_PR_DESTINATION_COMMIT"), branch_in("BITBUCKET_PR_DESTINATION_BRANCH")}),
            .branch = ci_variable("BITBUCKET_BRANCH"),
            .is_tag = !ci_variable("BITBUCKET_TAG").empty()};
}

CiBuild read_buildkite() {
    const bool merged = ci_variable("BUILDKITE_PULL_REQUEST_USING_MERGE_REFSPEC") == "true";
    // Newer agents set BUILDKITE_COMMIT to the merge, and give the pull request's head in a separate variable.
    const std::string commit = merged ? ci_variable("BUILDKITE_COMMIT") : "";
    return {
        .trial_merge = {commit,
                        merged ? io::environment_variable("BUILDKITE_PULL_REQUEST_HEAD_COMMIT").value_or(commit) : ""},
        .targets = those_given(
            {commit_in("BUILDKITE_MERGE_QUEUE_BASE_COMMIT"), branch_in("BUILDKITE_PULL_REQUEST_BASE_BRANCH")}),
        .branch = ci_variable("BUILDKITE_BRANCH"),
        .default_branch = branch_in("BUILDKITE_PIPELINE_DEFAULT_BRANCH"),
        .is_tag = !ci_variable("BUILDKITE_TAG").empty(),
        .is_scheduled = ci_variable("BUILDKITE_SOURCE") == "schedule"};
}

constexpr std::array ci_services{
    CiService{"GitHub Actions", "GITHUB_ACTIONS", "set `fetch-depth: 0` on actions/checkout", read_github},
    CiService{"GitLab CI", "GITLAB_CI", "set the variable `GIT_DEPTH: 0`", read_gitlab},
    CiService{"Azure Pipelines", "TF_BUILD", "set `fetchDepth: 0` on the checkout step", read_azure},
    CiService{"Jenkins", "JENKINS_URL", "turn off \"Shallow clone\" in the job's clone behaviours", read_jenkins},
    CiService{"Bitbucket Pipelines", "BITBUCKET_BUILD_NUMBER", "set `depth: full` under `clone`", read_bitbucket},
    CiService{"Buildkite", "BUILDKITE", "take `--depth` out of BUILDKITE_GIT_CLONE_FLAGS and BUILDKITE_GIT_FETCH_FLAGS",
              read_buildkite},
};

}  // namespace

const CiService* current_service() {
    const auto* found = std::ranges::find_if(
        ci_services, [](const CiService& service) { return !ci_variable(std::string(service.marker)).empty(); });
    return found == ci_services.end() ? nullptr : found;
}

}  // namespace covscope::git
