#include <boost/filesystem/operations.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "git/diff.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

/// covscope derives the base commit's files from the working tree and the diff. Checks that their paths and contents
/// equal those that git has for that commit.
void expect_whole_base(const Scratch& scratch, const std::string& revision) {
    const git::Repository repository = git::Repository::containing(scratch.root()).value();
    const std::string commit = repository.commit_of(revision).value();
    const Tree listed = repository.tree_at(commit);
    const Tree derived = git::base_tree(repository, git::tracked_diff(repository, commit), repository.working_tree());
    EXPECT_EQ(derived.files(), listed.files());
    for (const std::string& path : listed.files()) {
        EXPECT_EQ(derived.read(path), listed.read(path)) << path;
    }
}

}  // namespace

TEST(BaseTree, IsTheCommitWhateverTheChangeDid) {
    Scratch scratch;
    Files files{{"empty", ""}, {"binary", std::string("a\0b", 3)}};
    for (const char* path : {"same", "edited", "deleted", "moved", "uncached", "unstaged", "missing", "to folder",
                             "to submodule", "from folder/a", "caf\xC3\xA9"}) {
        files[path] = std::string("The old text of ") + path + "\n";
    }
    scratch.start(files);
    scratch.commit({{"to folder", std::nullopt}, {"to submodule", std::nullopt}, {"deleted", std::nullopt}});
    scratch.git({"mv", "moved", "arrived"});
    scratch.git({"rm", "-r", "from folder"});
    scratch.commit({{"edited", "New\n"},
                    {"added", "New\n"},
                    {"empty", "New\n"},
                    {"binary", std::string("a\0c", 3)},
                    {"caf\xC3\xA9", "New\n"},
                    {"to folder/a", "New\n"},
                    {"from folder", "New\n"}});
    scratch.git(
        {"update-index", "--add", "--cacheinfo", "160000," + scratch.git({"rev-parse", "main"}) + ",to submodule"});
    scratch.git({"rm", "--cached", "uncached"});
    scratch.write({{"unstaged", "New\n"},
                   {"uncached", "New\n"},
                   {"missing", std::nullopt},
                   {"untracked", "New\n"},
                   {"intended", "New\n"}});
    scratch.git({"add", "--intent-to-add", "intended"});
    expect_whole_base(scratch, "main");
}

TEST(WorkingTree, HasTheUntrackedFilesThatGitListsWhetherFewOrMany) {
    Scratch scratch;
    scratch.start(
        {{".gitignore", "out/\n*.log\n"}, {"a/b/kept", ""}, {"a/gone", ""}, {"to folder", ""}, {"to file/a", ""}});
    scratch.write({{"a/gone", std::nullopt}, {"to folder", std::nullopt}, {"to file/a", std::nullopt}});
    boost::filesystem::remove(scratch.root() + "/to file");
    Strings untracked{"-a[1]", "a/b/new", "a/c/d/new", "to file", "to folder/new"};
    scratch.write({{"out/ignored", ""}, {"a/ignored.log", ""}});
    for (const int more : {0, 100}) {
        for (int i = 0; i < more; ++i) {
            untracked.push_back("z" + std::to_string(100 + i));
        }
        for (const std::string& path : untracked) {
            scratch.write({{path, ""}});
        }
        const Tree tree = git::Repository::containing(scratch.root()).value().working_tree();
        EXPECT_EQ(tree.untracked(), untracked);
        EXPECT_TRUE(tree.is_tracked("a/b/kept"));
        EXPECT_FALSE(tree.has("a/gone") || tree.has("to file/a"));
    }
}

TEST(BaseTree, IsTheCommitDuringAConflict) {
    Scratch scratch;
    scratch.start({{"a", "Old\n"}, {"b", "Old\n"}}).commit({{"a", "Ours\n"}, {"b", std::nullopt}, {"c", "Ours\n"}});
    scratch.git({"checkout", "-b", "theirs", "main"});
    scratch.commit({{"a", "Theirs\n"}, {"b", "Theirs\n"}, {"c", "Theirs\n"}});
    scratch.git({"read-tree", "-m", "-u", "main", "theirs", "topic"});
    ASSERT_NE(scratch.git({"ls-files", "--unmerged"}), "");
    expect_whole_base(scratch, "main");
}

}  // namespace covscope::testing
