#include <algorithm>
#include <random>
#include <set>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "match/compare.hpp"
#include "rules/match.hpp"
#include "rules/tests.hpp"
#include "settle/settle.hpp"
#include "settle/waivers.hpp"
#include "tests/runs.hpp"
#include "unit/sets/scenario.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

TestCase db_test(const std::string& suite, const std::string& method, TestOutcome outcome = TestOutcome::passed) {
    return {.name = suite + "." + method, .suite = suite, .method = method, .module = "Db", .outcome = outcome};
}

tests::TestRemarks remarks_on(const std::vector<TestCase>& cases) {
    return mapped(cases, [](const TestCase& test) { return tests::TestRemark{.test = &test}; });
}

/// Facts that trigger every rule about a test or a suite, all within the component `Db`.
class EveryTestRule : public ::testing::Test {
protected:
    EveryTestRule() {
        runs[0].cases[0].kind = CaseKind::stand_in;
        facts.runs = tests::tally(runs);
        const auto about = [&](std::size_t i) { return tests::TestRemarks{{.test = &old[i]}}; };
        facts.baseline = {.skips = {about(0), about(1), about(2)},
                          .removed = about(3),
                          .unexplained = about(4),
                          .shadowed = about(5),
                          .of_lost_job = about(6),
                          .changed_rows = {&old[7]}};
    }

    /// Lists the findings that this waiver covers, each as its rule and test name. If `are_waived` is false, lists the
    /// other findings instead.
    Strings findings_under(const Waiver& waiver, bool are_waived = true) const {
        Strings found;
        for (const Finding& finding : settled_tests(facts, {waiver}).findings) {
            if (finding.is_waived == are_waived) {
                EXPECT_TRUE(!are_waived || (finding.level == Level::note && finding.message.ends_with("nightly)")));
                found.push_back(fmt::format("{} {}", info(finding.rule).id, finding.name));
            }
        }
        std::ranges::sort(found);
        return found;
    }

    TestRuns runs{
        {.cases = {db_test("T", "stands_in"), db_test("T", "fails", TestOutcome::failed),
                   db_test("T", "forbidden", TestOutcome::skipped), db_test("T", "silent", TestOutcome::skipped)},
         .aborts = {{"crashed"}}},
        {}};
    std::vector<TestCase> old =
        mapped(Strings{"skipped", "skip_added", "skip_of_others", "removed", "vanished", "shadowed", "of_job", "rows"},
               [](const std::string& method) { return db_test("T", method); });
    tests::TestFacts facts{.demands = {.least = 9, .forbidden_skips = {{"forbidden", Regex("forbidden")}}},
                           .unmatched_results = {{"shard2", {}}},
                           .suites = {.missing = {{"Db", "db/Db.csproj"}}}};
};

Waiver nightly(Waiver::Kind kind, const std::string& subject) {
    return {.kind = kind, .subject = subject, .reason = "nightly"};
}

TEST_F(EveryTestRule, AWaiverCoversTheRulesOfItsSubject) {
    const Strings of_tests{"forbidden-skip T.forbidden",   "newly-skipped T.skip_added", "newly-skipped T.skipped",
                           "skip-without-reason T.silent", "tests-vanished T.of_job",    "tests-vanished T.shadowed",
                           "tests-vanished T.vanished"};
    const Strings of_suite{"suite-missing "};
    Strings of_both = followed_by(of_tests, of_suite);
    std::ranges::sort(of_both);
    using enum Waiver::Kind;
    const std::vector<std::pair<Waiver, Strings>> table{
        {nightly(test, "*"), of_both},
        {nightly(test, "Db.*"), of_both},
        {nightly(test, "T.*"), of_tests},
        {nightly(test, "T.vanished"), {"tests-vanished T.vanished"}},
        {nightly(test, "T.fails"), {}},
        {nightly(test, "Db"), of_suite},
        {nightly(test, "Web.*"), {}},
        {nightly(component, "Db"), of_suite},
        {nightly(component, "db/Db.csproj"), of_suite},
        {nightly(component, "Web"), {}},
        {nightly(path, "**"), {}},
        {nightly(filter, "Db"), {}},
    };
    for (const auto& [waiver, covered] : table) {
        EXPECT_EQ(findings_under(waiver), covered) << describe(waiver);
    }
}

TEST_F(EveryTestRule, NoWaiverCoversAFailureAWholeRunOrANote) {
    EXPECT_THAT(findings_under(nightly(Waiver::Kind::test, "*"), false),
                ElementsAre("newly-skipped T.skip_of_others", "no-results ", "no-tests ", "parameters-changed T.rows",
                            "run-aborted ", "run-aborted T.stands_in", "test-failed T.fails", "tests-removed T.removed",
                            "too-few-tests "));
}

/// The verdict and the findings after running the families of rules in an order shuffled by `seed`.
template <typename Facts>
std::multiset<std::string> settled_in_order(std::span<Findings (*const)(const Facts&)> families, const Facts& facts,
                                            unsigned seed) {
    std::vector shuffled(families.begin(), families.end());
    std::shuffle(shuffled.begin(), shuffled.end(), std::mt19937(seed));
    Result result{.checked = 1};
    for (const auto family : shuffled) {
        const Findings found = family(facts);
        EXPECT_THAT(found, ::testing::Not(IsEmpty()));
        append(result.findings, found);
    }
    const std::vector<Waiver> written{nightly(Waiver::Kind::test, "S1*"), nightly(Waiver::Kind::test, "T.s*"),
                                      nightly(Waiver::Kind::test, "Web.*")};
    settle::Waivers waivers(written, "");
    settle::settle(result, {.strict = true,
                            .excuse = [&](const Finding& finding) { return waivers.use(waivers.covering(finding)); },
                            .review = [&] { return waivers.unused(Waiver::Kind::test); }});
    std::multiset<std::string> lines{std::string(result.verdict.name())};
    for (const Finding& one : result.findings) {
        lines.insert(fmt::format("{} {} {} {} {} {}", info(one.rule).id, static_cast<int>(one.level), one.message,
                                 one.where.text(), one.cause, one.fix));
    }
    return lines;
}

/// Three tests in each of the suites `S10`, `S11` and so on.
std::vector<TestCase> suites_of_three(int suites) {
    std::vector<TestCase> cases;
    for (int suite = 10; suite < 10 + suites; ++suite) {
        for (const char* method : {"a", "b", "c"}) {
            cases.push_back(db_test(fmt::format("S{}", suite), method));
        }
    }
    return cases;
}

TEST_F(EveryTestRule, TheFamiliesGiveOneResultInAnyOrder) {
    const std::vector<TestCase> many = suites_of_three(70);
    append(facts.baseline.value().unexplained, remarks_on(many));
    const auto first = settled_in_order(rules::test_rules(), facts, 0);
    ASSERT_THAT(first, SizeIs(::testing::Gt(60)));
    for (unsigned seed = 1; seed < 30; ++seed) {
        ASSERT_EQ(settled_in_order(rules::test_rules(), facts, seed), first) << seed;
    }
}

TEST(EveryNameRule, TheFamiliesGiveOneResultInAnyOrder) {
    match::NameFacts facts;
    match::compare({{.entries = {{"Sort"}, {"Sort"}, {"Old", "", "crashed"}, {"Find"}}}},
                   {{.entries = {{"Sort(N: 1)"}, {"Seek", "", "crashed"}}}},
                   {.allow_removed = {"Old"}, .renames = {"Find=Seek"}}, "/repo", facts);
    facts.expected.unmatched = {{"main.json", {}}};
    facts.actual.empty_files = {"change.json"};
    const auto first = settled_in_order(rules::name_rules(), facts, 0);
    for (unsigned seed = 1; seed < 30; ++seed) {
        ASSERT_EQ(settled_in_order(rules::name_rules(), facts, seed), first) << seed;
    }
}

Strings vanished_messages(const std::vector<TestCase>& cases, const std::vector<Waiver>& waivers = {}) {
    const Result result =
        settled_tests({.baseline = tests::TestBaselineFacts{.unexplained = remarks_on(cases)}}, waivers);
    return mapped(result.findings, [](const Finding& finding) { return finding.message; });
}

TEST(ManyTests, AreGroupedBySuiteAndTheSuitesPastFiftyAsOne) {
    EXPECT_THAT(vanished_messages(suites_of_three(8)), SizeIs(24));
    const Strings messages = vanished_messages(suites_of_three(52));
    ASSERT_THAT(messages, SizeIs(51));
    EXPECT_EQ(messages.front(), "3 tests of S10 vanished: a, b and c");
    EXPECT_EQ(messages.back(), "6 more tests vanished in 2 suites: S60 and S61");
}

TEST(ManyTests, WaivedOnesDoNotCrowdOutTheRest) {
    const std::vector<TestCase> cases = followed_by(suites_of_three(60), {db_test("Z", "a"), db_test("Z", "b")});
    const Strings messages = vanished_messages(cases, {nightly(Waiver::Kind::test, "S*")});
    EXPECT_EQ(messages.at(0), "Z.a vanished");
    EXPECT_EQ(messages.at(1), "Z.b vanished");
}

TEST(ManyTests, AGroupCountsOnlyTheTestsThatAWaiverLeavesInIt) {
    std::vector<TestCase> cases;
    for (int i = 10; i < 40; ++i) {
        append(cases, {db_test("S", fmt::format("fast{}", i)), db_test("S", fmt::format("slow{}", i))});
    }
    cases.push_back(db_test("S", "fast40"));
    EXPECT_THAT(vanished_messages(cases, {nightly(Waiver::Kind::test, "S.slow*")}),
                ElementsAre("31 tests of S vanished: fast10, fast11, fast12 and 28 more",
                            "30 tests of S vanished: slow10, slow11, slow12 and 27 more (waived: nightly)"));
}

}  // namespace
}  // namespace covscope::testing
