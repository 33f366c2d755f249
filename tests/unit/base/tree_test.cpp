#include "model/tree.hpp"

#include <atomic>
#include <future>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;

std::size_t size_of_text(const std::string& /*path*/, const std::string& text) {
    return text.size();
}

std::string path_and_text(const std::string& path, const std::string& text) {
    return path + "=" + text;
}

/// A reader that returns `text` for every file. Each path that is read is added to `reads`.
Tree::Reader noting_reader(const std::string& text, Strings& reads) {
    return [text, &reads](const std::string& path) {
        reads.push_back(path);
        return text;
    };
}

}  // namespace

TEST(Tree, ReadsAnExaminedFileOnceForAllFunctions) {
    Strings reads;
    const Tree tree({"a", "b"}, {}, noting_reader("text", reads));
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(tree.examined<size_of_text>("a"), 4);
        EXPECT_EQ(tree.examined<path_and_text>("a"), "a=text");
        EXPECT_EQ(tree.examined<path_and_text>("b"), "b=text");
        EXPECT_EQ(tree.examined<path_and_text>("missing"), "missing=");
    }
    EXPECT_EQ(tree.read("a"), "text");
    EXPECT_THAT(reads, ElementsAre("a", "b"));
}

TEST(Tree, KeepsWhatItFoundInAHugeFileButNotItsText) {
    Strings reads;
    const Tree tree({"a"}, {}, noting_reader(std::string(std::size_t{13} << 20U, 'x'), reads));
    tree.examined<size_of_text>("a");
    tree.examined<size_of_text>("a");
    EXPECT_THAT(reads, ElementsAre("a"));
    tree.read("a");
    EXPECT_THAT(reads, ElementsAre("a", "a"));
}

TEST(Tree, AnotherRevisionSharesWhatIsKnownOfUnchangedFiles) {
    Strings reads_now;
    Strings reads_before;
    const Tree now({"added", "edited", "same", "unread"}, {"loose", "uncached"}, noting_reader("new", reads_now));
    const Tree before =
        now.other_revision({"added"}, {"uncached", "edited", "deleted"}, noting_reader("old", reads_before));
    EXPECT_THAT(before.files(), ElementsAre("deleted", "edited", "same", "uncached", "unread"));
    EXPECT_TRUE(before.is_tracked("uncached"));

    EXPECT_EQ(now.examined<path_and_text>("same"), "same=new");
    EXPECT_EQ(now.examined<path_and_text>("edited"), "edited=new");
    EXPECT_EQ(before.examined<path_and_text>("same"), "same=new");
    EXPECT_EQ(before.examined<path_and_text>("edited"), "edited=old");
    EXPECT_EQ(before.read("uncached"), "old");
    EXPECT_EQ(before.read("unread"), "new");
    EXPECT_EQ(before.read("added"), std::nullopt);
    EXPECT_THAT(reads_now, ElementsAre("same", "edited", "unread"));
    EXPECT_THAT(reads_before, ElementsAre("edited", "uncached"));
}

TEST(Tree, ThreadsThatAskForOneFileExamineItOnce) {
    std::atomic<int> reads = 0;
    Strings paths;
    for (int i = 0; i < 200; ++i) {
        paths.push_back(std::to_string(i));
    }
    const Tree tree(paths, {}, [&](const std::string& path) {
        ++reads;
        std::this_thread::yield();
        return path;
    });
    auto ahead = std::async(std::launch::async, [&] { tree.examine_ahead<size_of_text>(addresses_of(paths)); });
    for (const std::string& path : paths) {
        EXPECT_EQ(tree.examined<size_of_text>(path), path.size());
    }
    ahead.get();
    EXPECT_EQ(reads, 200);
}

TEST(Tree, AFileThatCannotBeReadFailsEachTimeItIsExamined) {
    const Tree tree({"a"}, {}, [](const std::string& path) -> std::string { throw Error({path, 1}, "locked"); });
    tree.examine_ahead<size_of_text>(addresses_of(tree.files()));
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(error_of([&] { tree.examined<size_of_text>("a"); }), "a:1: locked");
    }
}

}  // namespace covscope::testing
