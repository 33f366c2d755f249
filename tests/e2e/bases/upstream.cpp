#include "e2e/bases/upstream.hpp"

#include <cstddef>
#include <map>
#include <memory>
#include <sstream>
#include <string_view>

#include "base/lists.hpp"

namespace covscope::testing {
namespace {

Strings check_arguments(const Strings& flags) {
    Strings arguments{"check", "out/report"};
    append(arguments, flags);
    return arguments;
}

/// Uses `cp`, since Boost's copy function waits for the disk after each file.
void copy_into(const Scratch& to, const Scratch& from) {
    to.tool({"cp", "-R", from.root() + "/.", "."});
}

/// The remote repository, built once. Each test copies it, which takes one process instead of twenty.
const Scratch& upstream_original() {
    static const auto original = [] {
        auto remote = std::make_unique<Scratch>();
        remote->start(shop()).commit({{"README.md", "A shop\n"}});
        remote->git({"switch", "-q", "-C", "main"});
        remote->commit({{compare, csharp("Comparer")}}).git({"switch", "-q", "topic"});
        remote->commit({{cart, csharp("Basket")}}).commit({{price, csharp("Cost")}});
        remote->git({"switch", "-q", "--detach", "main"});
        remote->git({"merge", "-q", "--no-ff", "-m", "Merge", "topic"});
        remote->git({"update-ref", "refs/pull/7/merge", "HEAD"});
        remote->git({"switch", "-q", "main"});
        remote->git({"gc", "-q"});
        return remote;
    }();
    return *original;
}

/// Returns a clone that has fetched the commit. All tests share a cache of these clones. A full fetch (depth 0) also
/// copies the remote's branches, so the cache key then includes the remote's refs.
const Scratch& fetched(const Scratch& remote, const std::string& commit, int depth) {
    static std::map<std::string, Scratch> clones;
    const std::string extent = depth > 0 ? "--depth=" + std::to_string(depth) : "+refs/heads/*:refs/remotes/origin/*";
    const auto [clone, added] = clones.try_emplace(commit + (depth > 0 ? extent : remote.git({"for-each-ref"})));
    if (added) {
        clone->second.git({"init", "-q", "--template="});
        clone->second.git({"fetch", "-q", "--keep", "file://" + remote.root(), commit, extent});
    }
    return clone->second;
}

}  // namespace

Upstream::Upstream() {
    static const std::string commits =
        upstream_original().git({"rev-parse", "main~2", "main~1", "main", "topic~1", "topic", "refs/pull/7/merge"});
    copy_into(remote, upstream_original());
    std::istringstream(commits) >> first >> fork >> target >> earlier >> head >> merge;
}

std::string Upstream::push(const std::string& branch, const Files& files) {
    remote.git({"switch", "-q", branch});
    std::string commit = remote.commit(files).git({"rev-parse", "HEAD"});
    remote.git({"switch", "-q", "main"});
    return commit;
}

Job::Job(const Upstream& upstream, const std::string& commit, int depth) {
    copy_into(clone, fetched(upstream.remote, commit, depth));
    clone.write({{".git/config", "[maintenance]\nauto = false\n[remote \"origin\"]\nurl = file://" +
                                     upstream.remote.root() + "\nfetch = +refs/heads/*:refs/remotes/origin/*\n"}});
    clone.git({"switch", "-q", "--detach", commit});
    clone.write({{"out/report", cobertura(core_only)}});
}

Job& Job::with(const Strings& variables) {
    append(variables_, variables);
    return *this;
}

Job& Job::on_github(const std::string& event_name, const std::string& ref, const std::string& event) {
    clone.write({{"out/event.json", event}});
    return with({"GITHUB_ACTIONS=true", "GITHUB_EVENT_NAME=" + event_name, "GITHUB_REF=" + ref,
                 "GITHUB_EVENT_PATH=" + clone.root() + "/out/event.json"});
}

Outcome Job::check(const Strings& flags) const {
    return clone.run(check_arguments(flags), variables_);
}

::testing::AssertionResult Job::finds(const std::string& commit, const std::string& origin, int changed,
                                      const Strings& flags) const {
    const Outcome outcome = clone.raw(check_arguments(flags), variables_);
    const bool found = outcome.exit_code == 0 && contains(outcome.out, commit.substr(0, 7)) &&
                       contains(outcome.out, origin) &&
                       contains(outcome.out, "checked " + counted(static_cast<std::size_t>(changed), "changed file"));
    return ::testing::AssertionResult(found) << "exit " << outcome.exit_code << ": " << outcome.out << outcome.err;
}

::testing::AssertionResult Job::is_mended(const std::string& advice, const Strings& flags) const {
    constexpr std::string_view lead = "run: ";
    const Outcome outcome = check(flags);
    const std::string fix = outcome.finding("no-base", "fix");
    if (!outcome.is("error", "no-base") || !contains(fix, advice) || !contains(fix, lead)) {
        return ::testing::AssertionFailure() << outcome.out;
    }
    clone.tool({"sh", "-c", fix.substr(fix.find(lead) + lead.size())});
    return ::testing::AssertionSuccess();
}

}  // namespace covscope::testing
