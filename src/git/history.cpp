#include "git/history.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include <fmt/core.h>

#include "base/paths.hpp"

namespace covscope::git {
namespace {

constexpr std::size_t full_id_length = 40;
constexpr std::size_t short_id_length = 7;

Strings output_lines(const std::string& output) {
    const auto lines = split(output, "\n");
    return {lines.begin(), lines.end()};
}

bool is_object_id(const std::string& name) {
    return name.size() >= short_id_length && name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

/// Whether `name` could be the short name of a branch or tag, unlike `HEAD~2` or `refs/tags/v1`.
bool is_short_ref_name(const std::string& name) {
    return name.find_first_of("~^:@* ") == std::string::npos && !name.starts_with("refs/") && !name.ends_with("HEAD");
}

std::string tracking_refspec(const std::string& source, const std::string& remote, const std::string& name) {
    return fmt::format("+{}:refs/remotes/{}/{}", source, remote, name);
}

std::string branch_refspec(const std::string& remote, const std::string& name) {
    return tracking_refspec("refs/heads/" + name, remote, name);
}

}  // namespace

const Strings& History::remotes() const {
    if (!remotes_) {
        remotes_ = output_lines(repository_.output({"remote"}));
        if (const auto origin = std::ranges::find(*remotes_, "origin"); origin != remotes_->end()) {
            std::iter_swap(remotes_->begin(), origin);
        }
    }
    return *remotes_;
}

bool History::is_shallow() const {
    if (!shallow_) {
        shallow_ = repository_.ask({"rev-parse", "--is-shallow-repository"}) == "true";
    }
    return *shallow_;
}

std::string History::remote() const {
    return remotes().empty() ? "" : remotes()[0];
}

std::optional<Tip> History::find_on_remotes(const std::string& branch) const {
    // A copied checkout may have remote-tracking branches but no configured remote, so try `origin` then.
    for (const std::string& remote : remotes().empty() ? Strings{"origin"} : remotes()) {
        const std::string name = fmt::format("{}/{}", remote, branch);
        if (const auto commit = repository_.commit_of("refs/remotes/" + name)) {
            return Tip{*commit, name};
        }
    }
    return std::nullopt;
}

std::optional<Tip> History::find(const BaseTarget& target) const {
    if (target.kind == BaseTarget::Kind::branch) {
        // Prefer the remote's branch: CI machines reuse their folders, so a local branch may be left over from an old
        // build.
        if (auto tip = find_on_remotes(target.name)) {
            return tip;
        }
        const auto local = repository_.commit_of("refs/heads/" + target.name);
        return local ? std::optional(Tip{*local, target.name}) : std::nullopt;
    }
    if (const auto commit = repository_.commit_of(target.name)) {
        return Tip{*commit, is_object_id(target.name) && commit->starts_with(target.name)
                                ? commit->substr(0, short_id_length)
                                : target.name};
    }
    return target.kind == BaseTarget::Kind::revision ? find_on_remotes(target.name) : std::nullopt;
}

std::optional<BaseTarget> History::default_branch(const CiBuild& build, const std::string& configured) const {
    if (build.default_branch) {
        return build.default_branch;
    }
    if (!configured.empty()) {
        return BaseTarget{BaseTarget::Kind::branch, configured, "the setting default_branch"};
    }
    const std::string prefix = fmt::format("refs/remotes/{}/", remotes().empty() ? "origin" : remote());
    const std::string head = repository_.ask({"symbolic-ref", "--quiet", prefix + "HEAD"}).value_or("");
    Strings names{"main", "master"};
    if (head.starts_with(prefix)) {
        names.insert(names.begin(), head.substr(prefix.size()));
    }
    for (const std::string& name : names) {
        if (find_on_remotes(name)) {
            return BaseTarget{BaseTarget::Kind::branch, name, "the remote's default branch"};
        }
    }
    for (const std::string& name : names) {
        if (repository_.commit_of("refs/heads/" + name)) {
            return BaseTarget{BaseTarget::Kind::branch, name, "the local default branch"};
        }
    }
    return std::nullopt;
}

Strings History::branches() const {
    return output_lines(
        repository_.output({"for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads", "refs/remotes"}));
}

Strings History::parents_of(const std::string& commit) const {
    const std::string object = repository_.output({"cat-file", "commit", commit});
    Strings parents;
    for (const std::string_view line : lines_of(std::string_view(object).substr(0, object.find("\n\n")))) {
        if (line.starts_with("parent ")) {
            parents.emplace_back(line.substr(line.find(' ') + 1));
        }
    }
    return parents;
}

/// Whether a shallow clone's missing history could hold a later merge base than `base`. That is possible only if the
/// history is cut off at a commit that is no older than `base`.
bool History::is_cut_after(const std::string& base, const std::string& commit) const {
    const std::string stamped = repository_.output({"rev-list", "--timestamp", "--max-count=1", base, "--"});
    const std::string since = "--max-age=" + stamped.substr(0, stamped.find(' '));
    const Strings ends =
        output_lines(repository_.output({"rev-list", "--max-parents=0", since, commit, "HEAD", "^" + base, "--"}));
    return std::ranges::any_of(ends, [this](const std::string& end) { return !parents_of(end).empty(); });
}

std::optional<std::string> History::merge_base(const std::string& commit) const {
    auto base = repository_.ask({"merge-base", commit, "HEAD"});
    const bool certain = !base || base == commit || !is_shallow() || base == repository_.commit_of("HEAD") ||
                         !is_cut_after(*base, commit);
    return certain ? base : std::nullopt;
}

std::string History::fetch(const std::string& from, const Strings& what) const {
    std::string command = fmt::format("git fetch {}{}", is_shallow() ? "--unshallow " : "", shell_word(from));
    for (const std::string& word : what) {
        command += " " + shell_word(word);
    }
    return command;
}

std::string History::fetch_command(const BaseTarget& target) const {
    const std::string& name = target.name;
    if (target.kind == BaseTarget::Kind::branch) {
        return fetch(remote(), {branch_refspec(remote(), name)});
    }
    if (is_object_id(name) && name.size() >= full_id_length) {
        return fetch(remote(), {name});
    }
    // Fetch by name only if the name is not a local branch, since a local branch may not exist on the remote.
    if (target.kind == BaseTarget::Kind::revision && !is_object_id(name) && is_short_ref_name(name) &&
        !repository_.commit_of("refs/heads/" + name)) {
        for (const std::string& from : remotes()) {
            if (name.starts_with(from + "/")) {
                return fetch(from, {branch_refspec(from, name.substr(from.size() + 1))});
            }
        }
        // Fetch the name without `refs/heads/`, so that the remote resolves it as either a branch or a tag.
        return fetch(remote(), {tracking_refspec(name, remote(), name)});
    }
    return fetch(remote(), {branch_refspec(remote(), "*"), "--tags"});
}

std::string History::fetch_default_branch_command() const {
    return fmt::format("{} && git remote set-head {} --auto", fetch(remote(), {branch_refspec(remote(), "*")}),
                       shell_word(remote()));
}

std::string History::fetch_parents_command(const std::string& commit) const {
    return fmt::format("git fetch --depth=2 {} {}", shell_word(remote()), commit);
}

}  // namespace covscope::git
