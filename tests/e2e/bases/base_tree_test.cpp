#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "git/diff.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

/// Checks that the base tree derived from the working tree and the diff equals the tree that git lists for the commit.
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
