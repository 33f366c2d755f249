#include "git/web_view.hpp"

#include <array>

#include "base/lists.hpp"
#include "base/regex.hpp"
#include "git/diff.hpp"
#include "git/services.hpp"

namespace covscope::git {
namespace {

using Host = WebView::Host;

/// The repository's URL, from the CI service's variables. `host` is the kind of server, such as GitHub or GitLab. It is
/// set only if those variables reveal it.
struct RemoteAddress {
    std::string url;
    std::optional<Host> host;
};

RemoteAddress remote_address() {
    const auto variable = [](const char* name) { return io::environment_variable(name).value_or(""); };
    if (!variable("GITHUB_REPOSITORY").empty()) {
        return {variable("GITHUB_SERVER_URL") + "/" + variable("GITHUB_REPOSITORY"), Host::github};
    }
    if (!variable("CI_PROJECT_URL").empty()) {
        return {variable("CI_PROJECT_URL"), Host::gitlab};
    }
    if (const std::string provider = variable("BUILD_REPOSITORY_PROVIDER");
        one_of(provider, {"TfsGit", "GitHubEnterprise"})) {
        return {variable("BUILD_REPOSITORY_URI"), provider == "TfsGit" ? Host::azure : Host::github};
    }
    for (const char* name : {"BUILD_REPOSITORY_URI", "BITBUCKET_GIT_HTTP_ORIGIN", "BUILDKITE_REPO", "GIT_URL"}) {
        if (!variable(name).empty()) {
            return {variable(name)};
        }
    }
    return {};
}

/// Turns the repository's address into its web page. Any user name and password are dropped, so that they never appear
/// in the output.
std::optional<WebView> view_at(const RemoteAddress& address) {
    static const Regex parts(R"(^(?:(https?)://(?:[^/]*@)?([\w.:-]+)|(?:ssh://)?[\w.-]+@([\w.-]+)(?::\d+(?=/))?))"
                             R"([/:]([^?#@]+?)(?:\.git)?/?$)");
    constexpr std::array<std::pair<std::string_view, Host>, 3> public_hosts{
        {{"github.com", Host::github}, {"gitlab.com", Host::gitlab}, {"bitbucket.org", Host::bitbucket}}};
    const std::optional<Strings> found = parts.groups(address.url);
    if (!found) {
        return std::nullopt;
    }
    const std::string server = (*found)[2] + (*found)[3];
    if (const auto* known = first_that(public_hosts, [&](const auto& one) { return iequals(one.first, server); })) {
        return WebView{known->second, "https://" + server + "/" + (*found)[4]};
    }
    return address.host && !(*found)[1].empty()
               ? std::optional(WebView{*address.host, (*found)[1] + "://" + server + "/" + (*found)[4]})
               : std::nullopt;
}

/// The commit to link to. Bitbucket and Jenkins merge the target branch into a pull request inside the job, and no
/// server has that merge commit, so its first parent is used.
std::optional<std::string> published_commit(const Repository& repository, const CiService& service) {
    const bool is_own_merge = one_of(service.marker, {"BITBUCKET_BUILD_NUMBER", "JENKINS_URL"}) &&
                              repository.commit_of("HEAD^2") &&
                              repository.output({"for-each-ref", "--points-at=HEAD", "refs/remotes"}).empty();
    return repository.commit_of(is_own_merge ? "HEAD^1" : "HEAD");
}

}  // namespace

std::optional<WebView> web_view_of(const Repository& repository, const Tree& working_tree) try {
    const CiService* service = current_service();
    std::optional<WebView> view = service != nullptr ? view_at(remote_address()) : std::nullopt;
    const std::optional<std::string> commit = view ? published_commit(repository, *service) : std::nullopt;
    if (!view || !commit) {
        return std::nullopt;
    }
    view->commit = *commit;
    view->differing_files =
        mapped(with_untracked(tracked_change(repository, *commit), working_tree), &ChangedFile::path);
    return view;
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace covscope::git
