#include <gmock/gmock.h>

#include "config/debt.hpp"
#include "support/world.hpp"

namespace covscope::testing {
namespace {

config::TextSource source_of(const Files& files) {
    return [files](const std::string& path) { return files.contains(path) ? files.at(path) : std::nullopt; };
}

template <typename Load>
std::string failure_of(Load load) {
    try {
        load();
    } catch (const Error& error) {
        return finding_for(error).message;
    }
    return "no error";
}

}  // namespace

TEST(Extends, AddsToListsAndOverridesValues) {
    const config::Config config = config::load(
        "covscope.toml",
        source_of(
            {{"covscope.toml",
              "extends = 'policy\\team.toml'\nreports = 'own'\nfail_under = 70\n[rules]\nold-report = 'warning'\n"},
             {"policy/team.toml", "extends = '../all.toml'\nreports = 'team'\nmax_drop = 2\n"},
             {"all.toml",
              "reports = 'all'\nfail_under = 80\nmax_drop = 1\n[rules]\nold-report = 'error'\ndead-filter = "
              "'error'\n"}}));
    EXPECT_EQ(config.reports, (Strings{"all", "team", "own"}));
    EXPECT_EQ(config.thresholds.fail_under, 70);
    EXPECT_EQ(config.thresholds.max_drop, 2);
    EXPECT_EQ(config.rules,
              (std::map<Rule, Level>{{Rule::old_report, Level::warning}, {Rule::dead_filter, Level::error}}));
}

TEST(Extends, AMissingOrCircularOneIsAnErrorAtItsLine) {
    const auto failure = [](const Files& files) {
        return failure_of([&] { config::load("a.toml", source_of(files)); });
    };
    EXPECT_EQ(failure({{"a.toml", "\nextends = 'b.toml'"}}), "a.toml:2: 'extends' names 'b.toml', which is no file");
    EXPECT_EQ(failure({{"a.toml", "extends = 'b.toml'"}, {"b.toml", "extends = './a.toml'"}}),
              "b.toml:1: 'extends' forms a cycle: a.toml extends b.toml extends a.toml");
    EXPECT_THAT(failure({{"a.toml", "extends = 'b.toml'"}, {"b.toml", "\n\nfail_undr = 1"}}),
                ::testing::StartsWith("b.toml:3: unknown key"));
}

TEST(Extends, AChangeToTheSharedFileIsJudgedAndItsWaiversNeedNotBeUsed) {
    const World world =
        shop_world(cobertura(core_and_differ),
                   {{"covscope.toml", "extends = 'all.toml'\n"},
                    {"all.toml", "fail_under = 80\n[[waiver]]\npath = '**/Migrations/**'\nreason = 'Scaffolded'\n"}});
    EXPECT_EQ(world.release().json["findings"].size(), 0U);
    EXPECT_TRUE(world.check_change({{"all.toml", "fail_under = 70\n"}}).is("pass", "scope-narrowed"));
}

TEST(DebtFile, ThatIsDamagedIsAnErrorAtItsLine) {
    const auto failure = [](const std::string& text) {
        return failure_of([&] { config::load_debt("d", source_of({{"d", text}})); });
    };
    const std::string start = "version = 1\n[holes]\n'a' = { functions = 1 }\n";
    EXPECT_EQ(failure(start), "no error");
    EXPECT_EQ(failure(start + "<<<<<<< HEAD\n'b' = { functions = 1 }\n=======\n>>>>>>> topic\n"),
              "d:4: a merge conflict is not resolved");
    for (const char* line : {"'a' = { functions = 2 }", "'b' = 3", "'b' = {}", "'b' = { functions = -1 }",
                             "'b' = { functions = '1' }", "'b' = { function = 1 }", "'b' = { absent = [1] }",
                             "'b' = { functi", "src/b.c = { functions = 1 }", "b.c = { functions = 1 }"}) {
        EXPECT_THAT(failure(start + line), ::testing::StartsWith("d:4: ")) << line;
    }
    EXPECT_EQ(failure(""), "d:1: it lacks its 'version' or its table [holes]");
    EXPECT_EQ(failure("version = 2\n[holes]\n"), "d:1: this covscope reads only version 1 of the file");
}

}  // namespace covscope::testing
