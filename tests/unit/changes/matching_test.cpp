#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "changes/subsequence.hpp"
#include "unit/changes/matched.hpp"

namespace covscope::testing {
namespace {

const std::string total_js = "function total(n) {\n  return n + 1;\n}\n";
const std::string refund_js = "function refund(n) {\n  const left = n - 9;\n  audit(left);\n  return left;\n}\n";

std::size_t longest_common_length(const std::vector<std::uint64_t>& a, const std::vector<std::uint64_t>& b) {
    std::vector<std::vector<std::size_t>> lengths(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            lengths[i + 1][j + 1] = a[i] == b[j] ? lengths[i][j] + 1 : std::max(lengths[i][j + 1], lengths[i + 1][j]);
        }
    }
    return lengths.back().back();
}

}  // namespace

TEST(Matching, EveryLineOfAnEditedStatementIsNewButNotItsComments) {
    const std::string text =
        "class A {\n  A F() {\n    G();\n    return new A {\n      B = 1,\n      // Why.\n      C = 2 };\n  }\n}\n";
    EXPECT_EQ(new_lines_in("a.cs", text, replace_all(text, "C = 2", "C = 3")), "4-5 7");
}

TEST(Matching, AnEditInALambdaLeavesTheStatementAroundItOld) {
    const std::string text = "run(1, () => {\n  a();\n  b();\n}, 2);\n";
    EXPECT_EQ(new_lines_in("a.js", text, replace_all(text, "b()", "c()")), "3");
    EXPECT_EQ(new_lines_in("a.js", text, replace_all(text, "2", "3")), "1 4");
}

TEST(Matching, AnEditedHeadLeavesItsBlockOld) {
    const std::string text = "int f(int n) {\n  if (n) {\n    return 0;\n  } else {\n    return 1;\n  }\n}\n";
    EXPECT_EQ(new_lines_in("a.c", text, replace_all(text, "(n)", "(!n)")), "2");
    EXPECT_EQ(new_lines_in("a.c", text, replace_all(text, "f(", "g(")), "1 7");
    EXPECT_EQ(new_lines_in("a.c", text, replace_all(replace_all(text, "int n", "long n"), "0", "2")), "1 3 7");
}

TEST(Matching, AStatementStaysOldWhenABlockIsPutAroundItOrTakenAway) {
    const std::string bare = "void f() {\n  a();\n  b();\n}\n";
    const std::string guarded = "void f() {\n  a();\n  if (c) {\n    b();\n  }\n}\n";
    EXPECT_EQ(new_lines_in("a.c", bare, guarded), "3 5");
    EXPECT_EQ(new_lines_in("a.c", guarded, bare), "");
    EXPECT_TRUE(match_of("a.c", guarded, bare).is_changed({1, 4}));
}

TEST(Matching, AFunctionThatOnlyLosesCodeIsChangedAndItsNeighbourIsNot) {
    const changes::FileMatch match =
        match_of("a.js", refund_js + total_js, replace_all(refund_js, "  audit(left);\n", "") + total_js);
    EXPECT_EQ(new_lines_in(match), "");
    EXPECT_TRUE(match.is_changed({1, 4}));
    EXPECT_FALSE(match.is_changed({5, 7}));
    EXPECT_FALSE(match_of("a.js", refund_js + total_js, total_js).is_changed({1, 3}));
}

TEST(Matching, ANewMethodOfAnObjectLeavesTheOthersUnchanged) {
    const std::string start = "export const api = {\n  a() {\n    return 1;\n  },\n";
    const changes::FileMatch match = match_of("a.js", start + "};\n", start + "  b() {\n    return 2;\n  },\n};\n");
    EXPECT_FALSE(match.is_changed({2, 3}));
    EXPECT_TRUE(match.has_new_code({6, 6}));
}

TEST(Matching, AMovedFunctionIsFollowedToItsOldFileAndLines) {
    const changes::Matching matching =
        matching_of({{"a.js", total_js + refund_js}},
                    {{"a.js", total_js}, {"b.js", replace_all(refund_js, "(left)", "(\n    left,\n  )")}});
    const changes::FileMatch& match = matching.at("b.js");
    EXPECT_FALSE(match.is_changed({1, 7}));
    EXPECT_EQ(match.moved_lines, 7);
    EXPECT_EQ(match.origin_of(2).value().path, "a.js");
    EXPECT_EQ(match.origin_of(2).value().line, 5);
    EXPECT_EQ(match.origin_of(4).value().statement, (LineRange{6, 6}));
    EXPECT_EQ(match.origin_of(4).value().line, 0);
    EXPECT_FALSE(match.origin_of(7));
}

TEST(Matching, OfAFunctionThatIsMovedAndEditedOnlyTheEditIsNew) {
    const changes::FileMatch match =
        matching_of({{"a.js", total_js + refund_js}}, {{"b.js", replace_all(refund_js, "audit", "log")}}).at("b.js");
    EXPECT_EQ(new_lines_in(match), "3");
    EXPECT_TRUE(match.is_changed({1, 1}));
}

TEST(Matching, OfAFunctionThatIsMovedRenamedAndEditedTheRestIsOld) {
    const std::string body = "(n) {\n  const left = limit(n) - 9;\n  audit(left, n);\n  @;\n  return left;\n}\n";
    const changes::Matching matching = matching_of({{"a.js", "function refund" + replace_all(body, "@", "a()")}},
                                                   {{"b.js", "function repay" + replace_all(body, "@", "b()")}});
    EXPECT_EQ(new_lines_in(matching.at("b.js")), "1 4 6");
}

TEST(Matching, ABlockThatBecomesAFunctionIsOld) {
    const std::string before =
        "def f(n):\n    if n:\n        for i in n:\n            show(i)\n    a()\n\ndef z():\n    b()\n";
    const std::string now =
        "def f(n):\n    if n:\n        g(n)\n    a()\n\ndef z():\n    b()\n\ndef g(n):\n    for i in n:\n        "
        "show(i)\n";
    EXPECT_EQ(new_lines_in("a.py", before, now), "3 9");
}

TEST(Matching, ACopyIsNew) {
    EXPECT_EQ(new_lines_in(matching_of({{"a.js", refund_js}}, {{"a.js", refund_js}, {"b.js", refund_js}}).at("b.js")),
              "1-5");
    const changes::Matching twice = matching_of({{"a.js", refund_js}}, {{"b.js", refund_js}, {"c.js", refund_js}});
    EXPECT_EQ(new_lines_in(twice.at("b.js")), "");
    EXPECT_EQ(new_lines_in(twice.at("c.js")), "1-5");
}

TEST(Matching, ACommonStatementOrHeadThatIsDeletedElsewhereIsStillNew) {
    const std::string find = "function find(id) {\n  look(id, cache, true);\n  return null;\n}\n";
    const std::string wipe = "function wipe(id) {\n  drop(id);\n  return null;\n}\n";
    EXPECT_EQ(new_lines_in("a.js", total_js + find, total_js + wipe), "4-7");
    const std::string other = replace_all(wipe, "wipe", "find");
    EXPECT_EQ(new_lines_in(matching_of({{"a.js", find}}, {{"b.js", other}}).at("b.js")), "1-4");
}

TEST(Matching, AOneLineFunctionMoves) {
    const std::string tax = "export const tax = (n) => n * 2;\n";
    EXPECT_EQ(new_lines_in(matching_of({{"a.js", total_js + tax}}, {{"a.js", total_js}, {"b.js", tax}}).at("b.js")),
              "");
}

TEST(Matching, RenamedAndUntrackedFilesAreMatchedAndOnlyGitsLinesCountAsMoved) {
    const Tree before = tree_of({{"old.js", total_js}, {"gone.js", refund_js}});
    const Tree now =
        tree_of({{"new.js", "\n" + replace_all(total_js, " + ", "+")}, {"loose.js", refund_js}, {"a.md", "A"}});
    const Change change{{"a.md", ChangeKind::added, "", {{1, 1}}},
                        {"gone.js", ChangeKind::deleted, "gone.js", {}},
                        {"loose.js", ChangeKind::untracked, "", {{1, INT_MAX}}},
                        {"new.js", ChangeKind::renamed, "old.js", {{1, 1}, {3, 3}}}};
    const auto is_script = [](const std::string& path) { return path.ends_with(".js"); };
    const changes::Matching matching = changes::match_statements(before, now, change, is_script);
    EXPECT_EQ(matching.size(), 2);
    EXPECT_EQ(matching.at("new.js").moved_lines, 1);
    EXPECT_EQ(matching.at("new.js").origin_of(3).value().path, "old.js");
    EXPECT_EQ(matching.at("loose.js").origin_of(3).value().path, "gone.js");
    const auto everything = [](const std::string&) { return true; };
    EXPECT_EQ(new_lines_in(changes::match_statements(before, now, change, everything).at("a.md")), "1");
}

TEST(Matching, AFileThatIsNotWantedStillShowsWhatMovedOutOfIt) {
    const Tree before = tree_of({{"a.test.js", total_js + refund_js}});
    const Tree now = tree_of({{"a.test.js", total_js}, {"b.js", refund_js}});
    const Change change{{"a.test.js", ChangeKind::modified, "a.test.js", {}, {{{6, 10}, 6}}},
                        {"b.js", ChangeKind::added, "", {{1, 5}}}};
    const changes::Matching matching =
        changes::match_statements(before, now, change, [](const std::string& path) { return path == "b.js"; });
    EXPECT_EQ(matching.size(), 1);
    EXPECT_EQ(matching.at("b.js").origin_of(3).value().path, "a.test.js");
}

TEST(Matching, AmongManyIdenticalStatementsOnlyTheAddedOnesAreNew) {
    std::string before;
    std::string now;
    for (int i = 0; i < 3000; ++i) {
        before += "a();\nb();\n";
        now += i % 5 == 0 ? "a();\nb();\nb();\n" : "a();\nb();\n";
    }
    const changes::FileMatch match = match_of("a.js", before, now);
    EXPECT_EQ(match.moved_lines, 6000);
    EXPECT_EQ(match.new_lines.size(), 600);
}

TEST(Subsequence, IsALongestOneForShortListsAndAValidOneForLongLists) {
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        const bool is_long = round < 3;
        std::vector<std::uint64_t> before(is_long ? 900 : random() % 20);
        std::vector<std::uint64_t> now(is_long ? 700 : random() % 20);
        for (auto* list : {&before, &now}) {
            std::ranges::generate(*list, [&] { return 1 + random() % (round == 0 ? 600 : 4); });
        }
        const std::vector<changes::IndexPair> pairs = changes::common_subsequence(before, now);
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            ASSERT_EQ(before.at(pairs[i].before), now.at(pairs[i].now));
            ASSERT_TRUE(i == 0 || (pairs[i - 1].before < pairs[i].before && pairs[i - 1].now < pairs[i].now));
        }
        EXPECT_GE(pairs.size(), is_long ? 1 : longest_common_length(before, now));
    }
}

}  // namespace covscope::testing
