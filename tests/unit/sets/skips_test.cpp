#include <gmock/gmock.h>

#include "unit/sets/scenario.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

const std::string store_py =
    "import pytest\nclass TestStore:\n    def test_saves(self): pass\n    def test_loads(self): pass\n"
    "def test_other(): pass\n";

/// A scenario in which test_store.py has `from` replaced by `to`, and both tests of TestStore are then skipped.
Scenario store_skipped_after(const std::string& from, const std::string& to) {
    const std::string other = junit_case("test_store", "test_other");
    const std::string owner = "test_store.TestStore";
    return {.before = {{"test_store.py", store_py}},
            .edits = {{"test_store.py", replace_all(store_py, from, to)}},
            .baseline = {junit_of({junit_case(owner, "test_saves"), junit_case(owner, "test_loads"), other})},
            .current = {junit_of({skipped_case(owner, "test_saves"), skipped_case(owner, "test_loads"), other})}};
}

Strings meson_errors(const std::string& before, const std::string& after) {
    const auto entry = [](const std::string& name) {
        return R"({"name": ")" + name + R"(", "result": "OK", "stdout": ""})" + "\n";
    };
    return Scenario{.before = {{"meson.build", before}},
                    .edits = {{"meson.build", after}},
                    .baseline = {entry("cart") + entry("tax")},
                    .current = {entry("cart")}}
        .errors();
}

}  // namespace

TEST(NewSkips, OneOnTheClassOrModuleIsAWarningWithTheNumberOfTests) {
    for (const char* skip :
         {"@pytest.mark.skip(reason='later')\n", "pytestmark = pytest.mark.skip(reason='later')\n"}) {
        const Findings findings = store_skipped_after("class", std::string(skip) + "class").judge().findings;
        ASSERT_THAT(findings, SizeIs(1)) << skip;
        EXPECT_EQ(findings[0].level, Level::warning);
        EXPECT_THAT(findings[0].message, HasSubstr("2 tests"));
    }
}

TEST(NewSkips, OneOnAnotherTestExcusesOnlyThatTest) {
    EXPECT_THAT(store_skipped_after("    def test_saves", "    @pytest.mark.skip\n    def test_saves").errors(),
                ElementsAre("newly-skipped test_store.TestStore.test_loads"));
    EXPECT_THAT(store_skipped_after("def test_other", "@pytest.mark.skip\ndef test_other").errors(), SizeIs(2));
}

TEST(NewSkips, ACommentExcusesNothingEvenIfItSaysSkip) {
    EXPECT_THAT(store_skipped_after("class", "# @pytest.mark.skip\nclass").errors(), SizeIs(2));
}

TEST(NewSkips, AStrayOnlyIsNamedAsTheCause) {
    const std::string tests = "test('adds', () => {});\ntest('pays', () => {});\n";
    const Scenario scenario{
        .before = {{"cart.test.js", tests}},
        .edits = {{"cart.test.js", replace_all(tests, "test('pays", "test.only('pays")}},
        .baseline = {junit_of({junit_case("cart.test.js", "adds"), junit_case("cart.test.js", "pays")})},
        .current = {junit_of({skipped_case("cart.test.js", "adds"), junit_case("cart.test.js", "pays")})}};
    ASSERT_THAT(scenario.errors(), SizeIs(1));
    EXPECT_THAT(scenario.judge().findings.back().cause, HasSubstr(".only at cart.test.js:2"));
}

TEST(MesonTests, DeletingOneOrItsEntryInALoopExcusesIt) {
    const std::string plain = "test('cart', a)\ntest('tax', b)\n";
    EXPECT_THAT(meson_errors(plain, "test('cart', a)\n"), IsEmpty());
    EXPECT_THAT(meson_errors(plain, "test('cart', a)\nif false\n  test('tax', b)\nendif\n"), SizeIs(1));
    const std::string loop =
        "foreach name : ['cart', 'tax']\n  test(name, executable(name, name + '.c'))\nendforeach\n";
    EXPECT_THAT(meson_errors(loop, replace_all(loop, ", 'tax'", "")), IsEmpty());
    EXPECT_THAT(meson_errors(loop, "x = 1\n" + loop), SizeIs(1));
}

TEST(CTestTests, DeletingAnEntryOfAForeachListExcusesIt) {
    const std::string loop = "foreach(t cart tax)\n  add_test(NAME ${t} COMMAND ${t})\nendforeach()\n";
    const auto errors = [&](const std::string& after) {
        return errors_after({{"CMakeLists.txt", loop}}, {{"CMakeLists.txt", after}}, {junit_case("tax", "tax")}, {},
                            {junit_case("cart", "cart")});
    };
    EXPECT_THAT(errors(replace_all(loop, " tax", "")), IsEmpty());
    EXPECT_THAT(errors("set(X 1)\n" + loop), SizeIs(1));
}

TEST(LostJobs, AreOneFindingThatDoesNotBlameRows) {
    const std::string job = junit_of({junit_case("A", "adds"), junit_case("A", "pays"), junit_case("B", "ships")});
    const Findings findings = Scenario{.baseline = {job, job}, .current = {job}}.judge().findings;
    ASSERT_THAT(findings, SizeIs(1));
    EXPECT_THAT(findings[0].message, HasSubstr("a whole job is missing, with 3 tests"));
}

}  // namespace covscope::testing
