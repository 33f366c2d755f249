#include <gmock/gmock.h>

#include "unit/filters/audited.hpp"
#include "unit/settle/worlds.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

const Files readme_edit{{"README.md", "Shop!\n"}};
const Files no_async{
    {"a.runsettings", coverlet_settings("<ExcludeByAttribute>CompilerGeneratedAttribute</ExcludeByAttribute>")}};

World with_files(World world, const Files& edits) {
    for (const auto& [path, text] : edits) {
        world.files[path] = text;
    }
    return world;
}

/// A world whose debt file records Cart's async method Save, which a coverage filter drops.
World with_recorded_function() {
    return with_files(shop_world(cobertura(core_and_differ), no_async),
                      {{cart, class_with("Cart", method("Save", true))}})
        .adopted();
}

}  // namespace

TEST(Debt, AFileWithNoCodeIsNotBlamedForANewHoleBesideIt) {
    const std::string contract = "src/tools/Differ/ICompare.cs";
    const Outcome outcome =
        shop_world(cobertura(core_only))
            .adopted()
            .check_change({{contract, "interface ICompare {}\n"}, {compare, class_with("Compare", method("Merge"))}});
    EXPECT_TRUE(outcome.is("fail", "component-not-measured", {{"path", compare}, {"level", "error"}}));
    EXPECT_EQ(outcome.findings("component-not-measured", {{"level", "error"}}).size(), 1U);
    EXPECT_EQ(outcome.status(contract), "waived");
}

TEST(Debt, RecordsEachKindOfHoleOnALineOfItsOwn) {
    const World world = shop_world(lcov({{"", {cart}}}) + lcov({{"", {compare}}}, {.hits = 0}),
                                   {{cart, class_with("Cart", method("Tax") + method("Save") + method("Save"))},
                                    {price, class_with("Price", method("Net"))},
                                    {"src/Core/Win.cs", "#if WINDOWS\n" + csharp("Win") + "#endif\n"},
                                    {"src/Core/IPrice.cs", "interface IPrice {}\n"},
                                    {"loose/Stray.cs", csharp("Stray")}})
                            .adopted();
    EXPECT_THAT(*world.files.at(debt_file), ::testing::EndsWith(R"(version = 1

[holes]
"loose/Stray.cs" = { functions = 1 }
"src/Core/Cart.cs" = { absent = ["Cart.Save", "Cart.Save", "Cart.Tax"] }
"src/Core/Price.cs" = { functions = 2 }
"src/Core/Win.cs" = { functions = 1 }
"src/tools/Differ/Differ.csproj" = { never_ran = ["Differ"] }
)"));
    EXPECT_THAT(loud_rules(world.release()), IsEmpty());
    const Outcome quiet = world.check_change(readme_edit);
    EXPECT_EQ(quiet.json["findings"].size(), 0U);
    EXPECT_THAT(quiet.out, HasSubstr("(50%), which leaves out 2 of 4 required files"));
    EXPECT_THAT(quiet.out,
                HasSubstr("recorded in covscope-debt.toml: 2 files, 3 functions and 1 component with no hit"));
    EXPECT_THAT(world.release().out,
                HasSubstr("1 of 5 files (1 waived or recorded), and 3 of 5 functions (3 waived or recorded)"));
}

TEST(Debt, LetsOldCodeBeEditedButNotGrow) {
    for (const auto& [modules, path, rule] :
         {std::tuple{without_price, price, "file-not-measured"}, {core_only, compare, "component-not-measured"}}) {
        World world = shop_world(cobertura(modules)).adopted();
        world.fail_under = 100;
        const Outcome edited = world.check_change({{path, replace_all(*world.files[path], "+ 1", "+ 2")}});
        EXPECT_THAT(loud_rules(edited), IsEmpty());
        EXPECT_EQ(edited.status(path), "waived");

        const Files grown{{path, class_with("Any", method("Refund"))}};
        const Outcome outcome = world.check_change(grown);
        EXPECT_TRUE(outcome.is("fail", rule, {{"path", path}}));
        EXPECT_THAT(outcome.finding(rule, "message"),
                    HasSubstr("it has 2 functions, and covscope-debt.toml records 1"));
        EXPECT_THAT(outcome.finding(rule, "fix"), HasSubstr("\"" + path + "\" = { functions = 2 }"));
        EXPECT_TRUE(with_files(world, grown).release().is("fail"));
    }
}

TEST(Debt, OfAComponentCoversItsManifestAndInterfacesButNoNewCode) {
    const World world = shop_world(cobertura(core_only)).adopted();
    EXPECT_THAT(loud_rules(world.check_change(
                    {{"src/tools/Differ/Differ.csproj", csproj("<PropertyGroup><Version>2</Version></PropertyGroup>")},
                     {"src/tools/Differ/IDiffer.cs", "interface IDiffer {}\n"}})),
                IsEmpty());
    const Files added{{"src/tools/Differ/Pay.cs", csharp("Pay")}};
    EXPECT_EQ(loud_rules(world.check_change(added)), Strings{"component-not-measured"});
    EXPECT_THAT(with_files(world, added).release().finding("component-absent", "message"),
                HasSubstr("does not record src/tools/Differ/Pay.cs"));
}

TEST(Debt, TheLineInTheFixMendsTheFindingAndIsShownToTheReviewer) {
    const World world = shop_world(cobertura(core_only)).adopted();
    Files added{{"src/tools/Differ/Pay \"all\".cs", csharp("Pay")}};
    const std::string fix = world.check_change(added).finding("component-not-measured", "fix");
    const std::size_t start = fix.find("\"src/");
    added[debt_file] = *world.files.at(debt_file) + fix.substr(start, fix.find('}') + 1 - start) + "\n";
    const Outcome outcome = world.check_change(added);
    EXPECT_TRUE(outcome.is("pass", "scope-narrowed", {{"path", debt_file}, {"line", 7}}));
}

TEST(Debt, LetsARecordedFunctionBeRenamedButGivesAMendedOnesPlaceToNoOther) {
    const World world = with_recorded_function();
    EXPECT_THAT(loud_rules(world.check_change({{cart, class_with("Cart", method("Store", true))}})), IsEmpty());
    EXPECT_TRUE(world.check_change({{cart, class_with("Cart", method("Save", true) + method("Load", true))}})
                    .is("fail", "function-not-measured", {{"name", "Cart.Load"}, {"level", "error"}}));
    World mended = world;
    mended.reports["out/more"] = lcov({{"", {cart}}}, {.line = 6});
    EXPECT_TRUE(mended.check_change({{cart, class_with("Cart", method("Save") + method("Load", true))}})
                    .is("fail", "function-not-measured"));
}

TEST(Debt, CostsNothingOnceMendedAndHidesNoListedLine) {
    World world = shop_world(cobertura(without_price), {{price, class_with("Price", method("Save", true))}}).adopted();
    world.reports["out/more"] = lcov({{"", {price}}}, {.hits = 0});
    EXPECT_THAT(loud_rules(world.release()), IsEmpty());
    world.fail_under = 50;
    EXPECT_TRUE(
        world.check_change({{price, replace_all(*world.files[price], "+ 1", "+ 2")}}).is("fail", "patch-coverage"));
    EXPECT_THAT(*world.adopted().files.at(debt_file),
                ::testing::EndsWith("[holes]\n\"" + price + "\" = { absent = [\"Price.Save\"] }\n"));
}

TEST(Debt, FollowsRenamesOfTheChangeAndOfHistory) {
    const std::string moved = "src/Core/Money/Prices.cs";
    World world = shop_world(cobertura(without_price)).adopted();
    world.renamed_from = {{moved, price}};
    EXPECT_THAT(loud_rules(world.check_change({})), IsEmpty());

    World later =
        with_files(shop_world(cobertura(without_price)).adopted(), {{price, std::nullopt}, {moved, csharp("Price")}});
    EXPECT_TRUE(later.release().is("fail", "file-absent"));
    later.history.new_paths = {{price, "src/Core/Cost.cs"}, {"src/Core/Cost.cs", moved}};
    EXPECT_THAT(loud_rules(later.release()), IsEmpty());
    EXPECT_THAT(loud_rules(later.check_change({{moved, replace_all(csharp("Price"), "+ 1", "+ 2")}})), IsEmpty());
    EXPECT_THAT(loud_rules(later.check_change({{debt_file, later.adopted().files.at(debt_file)}})), IsEmpty());
}

TEST(Debt, WithNoHistoryGivesAVanishedEntryToOneOldHoleOfItsSize) {
    World world = with_files(shop_world(cobertura(without_price)).adopted(),
                             {{price, std::nullopt}, {"src/Core/Cost.cs", csharp("Price")}});
    world.history.is_complete = false;
    EXPECT_TRUE(world.release().is("pass"));
    EXPECT_TRUE(with_files(world, {{"src/Core/Tax.cs", csharp("Tax")}}).release().is("fail"));
    EXPECT_TRUE(with_files(world, {{"src/Core/Cost.cs", class_with("Price", method("Net"))}}).release().is("fail"));
    EXPECT_TRUE(world.check_change({{"src/Core/Cost.cs", std::nullopt}, {"src/Core/Tax.cs", csharp("Tax")}})
                    .is("fail", "file-not-measured"));
}

TEST(Debt, HoldsPathsOfAnyBytesLiterally) {
    for (const std::string name : {"[id]", "*", "!a", " a\"b'\\c ", "a\nb\t#", "caf\xE9", "\xC3\xA9"}) {
        const World world = shop_world(lcov({{"", {"src/a.c"}}}, {.line = 1}),
                                       {{"src/a.c", "int a() { return 1; }\n"},
                                        {"lib/" + name + ".c", "int b() { return 1; }\n"},
                                        {"covscope.toml", "[[component]]\nname = 'c'\nsources = ['src/a.c', 'lib']\n"}})
                                .adopted();
        EXPECT_TRUE(world.release().is("pass")) << name;
        EXPECT_TRUE(with_files(world, {{"lib/i.c", "int i() { return 1; }\n"}}).release().is("fail")) << name;
    }
}

TEST(Debt, TypedByHandMayHaveBackslashesAndOtherLetterCase) {
    EXPECT_TRUE(shop_world(cobertura(without_price),
                           {{debt_file, "version = 1\n[holes]\n'src\\core\\price.cs' = { functions = 1 }\n"}})
                    .release()
                    .is("pass"));
}

TEST(Debt, PastItsDateExcusesNothingAndALaterDateIsShown) {
    const auto until = [](const std::string& date) {
        return "version = 1\nuntil = " + date + "\n[holes]\n'" + price + "' = { functions = 1 }\n";
    };
    const World world = shop_world(cobertura(without_price), {{debt_file, until("2026-06-15")}});
    EXPECT_TRUE(world.release().is("pass"));
    EXPECT_TRUE(with_files(world, {{debt_file, until("2026-06-14")}})
                    .release()
                    .is("fail", "waiver-expired", {{"path", debt_file}}));
    EXPECT_EQ(loud_rules(world.check_change({{debt_file, until("2027-01-01")}})), Strings{"scope-narrowed"});
}

TEST(Debt, OfAllTheCodeIsNoPass) {
    EXPECT_TRUE(
        shop_world(lcov({{"", {"tests/Shop.Tests/CartTests.cs"}}})).adopted().release().is("empty", "nothing-checked"));
}

TEST(Debt, IsObeyedByFilters) {
    Files files = with_recorded_function().files;
    EXPECT_TRUE(Audited(files).result.verdict.passed());
    files[price] = class_with("Price", method("Load", true));
    EXPECT_EQ(Audited(files).first(Rule::function_filtered).message,
              "the coverage filters drop 1 function: Price.Load");

    Files dropped =
        shop_world(cobertura(core_only), {{"a.runsettings", coverlet_settings("<Include>[Core]*</Include>")}})
            .adopted()
            .files;
    EXPECT_TRUE(Audited(dropped).result.verdict.passed());
    dropped["src/tools/Differ/Pay.cs"] = csharp("Pay");
    EXPECT_FALSE(Audited(dropped).result.verdict.passed());
}

TEST(Debt, DoesNotExcuseLosingWhatWasMeasuredSince) {
    World world = shop_world(cobertura(without_price)).adopted();
    world.baseline = cobertura(core_and_differ);
    EXPECT_TRUE(world.check_change(readme_edit).is("fail", "coverage-lost"));
    const Files recorded{{debt_file, std::exchange(world.files[debt_file], std::nullopt)}};
    EXPECT_TRUE(world.check_change(recorded).is("pass", "scope-narrowed"));
}

TEST(Adopting, WaivesOnlyAnEntryThatNamesAPlace) {
    const std::string attribute = "src/Core/RequireAdminAttribute.cs";
    const World world = with_files(shop_world(cobertura(core_and_differ), no_async),
                                   {{attribute, "class RequireAdminAttribute\n{\n" + method("Check", true) + "}\n"}})
                            .adopted();
    EXPECT_EQ(*world.files.at("covscope.toml"), "");
    EXPECT_THAT(*world.files.at(debt_file), HasSubstr(attribute));
}

}  // namespace covscope::testing
