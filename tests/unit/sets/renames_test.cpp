#include "match/renames.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Pair;

TEST(LikelyRenames, PairNewParametersNewOwnersAndSimilarNames) {
    EXPECT_THAT(match::likely_renames({"A.Find", "A.Parse", "A.Sort"}, {"A.ParseJson", "A.Sort(N: 1)", "B.Find"}),
                ElementsAre(Pair("A.Find", "B.Find"), Pair("A.Parse", "A.ParseJson"), Pair("A.Sort", "A.Sort(N: 1)")));
}

TEST(LikelyRenames, ASharedOwnerAloneIsNoLikeness) {
    EXPECT_THAT(match::likely_renames({"Shop.Benchmarks.Sort", "src/cart/tax.py", "x.io/a.BenchmarkRead"},
                                      {"Shop.Benchmarks.Find", "src/cart/io.py", "x.io/a.BenchmarkHash"}),
                ::testing::IsEmpty());
}

TEST(LikelyRenames, MostOfANameAllOfAShortOneOrTheSameRowsAreALikeness) {
    EXPECT_THAT(match::likely_renames({"ParseXml"}, {"ParseJson"}), ::testing::SizeIs(1));
    EXPECT_THAT(match::likely_renames({"Sum"}, {"SumOfSquares"}), ::testing::SizeIs(1));
    EXPECT_THAT(match::likely_renames({"Sort/1", "Sort/2"}, {"Order/1", "Order/2"}), ::testing::SizeIs(2));
    EXPECT_THAT(match::likely_renames({"Sort/1", "Sort/2"}, {"Order/1", "Order/3"}), ::testing::IsEmpty());
}

TEST(LikelyRenames, EachNameHasOnePartnerAndEqualRowsPairFirst) {
    EXPECT_THAT(match::likely_renames({"A.Sort", "B.Sort"}, {"C.Sort"}), ::testing::SizeIs(1));
    EXPECT_THAT(match::likely_renames({"C.Sort"}, {"A.Sort", "B.Sort"}), ::testing::SizeIs(1));
    EXPECT_THAT(match::likely_renames({"A.Sort/1", "A.Sort/2"}, {"B.Sort/2"}),
                ElementsAre(Pair("A.Sort/2", "B.Sort/2")));
}

TEST(LikelyRenames, AParameterWithADotIsNoFileExtension) {
    EXPECT_EQ(match::family_of("Sort/1.5"), "Sort");
    EXPECT_EQ(match::family_of("Sort/1."), "Sort");
    EXPECT_EQ(match::family_of("cart::read/a.txt"), "cart::read");
}

TEST(LikelyRenames, EveryRowOfARenamedFamilyKeepsItsParameters) {
    Strings missing;
    Strings added;
    for (int i = 0; i < 3000; ++i) {
        missing.push_back(fmt::format("Old.Case{}/{}", i / 3, i % 3));
        added.push_back(fmt::format("New.Case{}/{}", i / 3, i % 3));
    }
    const auto renames = match::likely_renames(missing, added);
    ASSERT_EQ(renames.size(), missing.size());
    for (const auto& [from, to] : renames) {
        ASSERT_EQ(from.substr(3), to.substr(3));
    }
}

TEST(LikelyRenames, TheDifferenceIsShownInWholeWords) {
    EXPECT_EQ(match::difference("B.Sort", "B.Sort(FileCount: 1)"), "adds '(FileCount: 1)'");
    EXPECT_EQ(match::difference("Sort/8/real_time", "Sort/8"), "drops '/real_time'");
    EXPECT_EQ(match::difference("Sort(N: 10)", "Sort(N: 100)"), "has '100' instead of '10'");
    EXPECT_EQ(match::difference("Sort(N: 100)", "Sort(N: 10)"), "has '10' instead of '100'");
    EXPECT_EQ(match::difference("A.QuickSort", "A.Sort"), "has 'Sort' instead of 'QuickSort'");
    EXPECT_EQ(match::difference("A.Sort", "A.QuickSort"), "has 'QuickSort' instead of 'Sort'");
}

TEST(LikelyRenames, TheSameOwnNameBeatsACloserSpellingAndTwoLettersAreNoLikeness) {
    EXPECT_THAT(match::likely_renames({"Shop.Cart.Sort"}, {"Shop.Cart.Sorts", "Web.Sort"}),
                ElementsAre(Pair("Shop.Cart.Sort", "Web.Sort")));
    EXPECT_THAT(match::likely_renames({"Go"}, {"GoShopping"}), ElementsAre());
    EXPECT_THAT(match::likely_renames({"SumOfPrices"}, {"SumUpBaskets"}), ElementsAre());
}

TEST(LikelyRenames, ANewEndingIsFoundAmongManyNamesThatEndLikeTheOldOne) {
    Strings added{"Sorting"};
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        added.push_back(fmt::format("zzzzzz{}t", letter));
    }
    EXPECT_THAT(match::likely_renames({"Sort"}, added), ElementsAre(Pair("Sort", "Sorting")));
}

}  // namespace
}  // namespace covscope::testing
