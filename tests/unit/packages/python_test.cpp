#include <gmock/gmock.h>

#include "support/discovered.hpp"

namespace covscope::testing {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

namespace {

std::string pyproject(const std::string& more = "") {
    return "[build-system]\nrequires = []\n[project]\nname = 'Shop.Kit'\n" + more;
}

}  // namespace

TEST(Python, InASrcLayoutOnlySrcShips) {
    expect_standings({{"pyproject.toml", pyproject()}, {"docs/requirements.txt", ""}},
                     {{"src/shop/cart.py", "ships"},
                      {"src/shop/templates/mail.py", "ships"},
                      {"src/shop/setup.py", "ships"},
                      {"src/shop/scripts/sync.py", "ships"},
                      {"src/single.py", "ships"},
                      {"src/shop/tests/test_a.py", "unshipped"},
                      {"src/shop/_vendor/six.py", "unshipped"},
                      {"docs/conf.py", "unshipped"},
                      {"release.py", "unshipped"}});
}

TEST(Python, InAFlatLayoutTheImportPackagesShip) {
    expect_standings({{"pyproject.toml", pyproject()}}, {{"cart/__init__.py", "ships"},
                                                         {"cart/examples/deep/a.py", "unshipped?"},
                                                         {"shop/kit/a.py", "ships"},
                                                         {"tests/__init__.py", "unshipped"},
                                                         {"noxfile.py", "unshipped"},
                                                         {"release.py", "conditional"}});
    expect_standings({{"pyproject.toml", pyproject()}}, {{"shop_kit.py", "ships"}, {"test_shop.py", "unshipped"}});
}

TEST(Python, AScriptAmongAnExtensionsSourcesDoesNotMakeASrcLayout) {
    expect_standings({{"pyproject.toml", pyproject()}},
                     {{"shop_kit/__init__.py", "ships"}, {"src/tables.py", "conditional"}});
}

TEST(Python, EachBackEndsListDecidesWhatShips) {
    for (const char* settings : {"[tool.setuptools]\npackages = ['cart']\npackage-dir = { '' = 'lib' }",
                                 "[tool.setuptools.packages.find]\nwhere = ['lib']\ninclude = ['cart*']",
                                 "[tool.setuptools.packages.find]\nwhere = ['lib']\nexclude = ['other']",
                                 "[tool.hatch.build.targets.wheel]\npackages = ['lib/cart']",
                                 "[tool.hatch.build]\ninclude = ['/lib']\nexclude = ['other/']",
                                 "[tool.poetry]\npackages = [{ include = 'cart', from = 'lib' }]",
                                 "[tool.pdm.build]\nincludes = ['lib/cart/']",
                                 "[tool.uv.build-backend]\nmodule-root = 'lib'\nmodule-name = 'cart'"}) {
        SCOPED_TRACE(settings);
        expect_standings({{"pyproject.toml", pyproject(settings)}},
                         {{"lib/cart/a.py", "ships"},
                          {"lib/other/__init__.py", contains(settings, "exclude") ? "unshipped" : "left out"}});
    }
    expect_standings({{"pyproject.toml", pyproject("[tool.flit.module]\nname = 'till'")}},
                     {{"till.py", "ships"}, {"other/__init__.py", "left out"}});
    expect_standings(
        {{"pyproject.toml", pyproject("[tool.maturin]\npython-source = 'python'\n[tool.uv]\npackage = false")}},
        {{"python/cart/a.py", "ships"}, {"other/__init__.py", "left out"}});
}

TEST(Python, OutsideTheDistributionAModuleIsNotExcusedAndAScriptIsInDoubt) {
    const std::string script = "import a\nif __name__ == '__main__':\n    a.run()\n";
    for (const std::string& manifest : {pyproject(), std::string("[project]\nname = 'shop-kit'")}) {
        expect_standings({{"pyproject.toml", manifest}, {"extra/issues.py", script}},
                         {{"src/shop_kit/a.py", "ships"},
                          {"worker/jobs.py", "left out"},
                          {"extra/issues.py", "conditional"},
                          {"main.py", "conditional"},
                          {"testing/helpers.py", "unshipped?"},
                          {"hooks/post_gen_project.py", "unshipped"}});
    }
    expect_standings(
        {{"pyproject.toml", pyproject()}, {"extra/issues.py", script}},
        {{"shop_kit/__init__.py", "ships"}, {"worker/jobs.py", "ships"}, {"extra/issues.py", "conditional"}});
}

TEST(Python, AProjectWithANameCanBeAWheelAndOneWithoutMayBeOnlyForTesting) {
    const Discovered found({{"pyproject.toml", "[project]\nname = 'shop'"},
                            {"shop/__init__.py", ""},
                            {"testing/plugins/requirements.txt", ""},
                            {"testing/plugins/a.py", ""}});
    EXPECT_THAT(found["shop"].binaries, ElementsAre("shop.whl"));
    EXPECT_THAT(found.roles(), ElementsAre("plugins test?", "shop shipped"));
}

TEST(Python, ReadsSetupCfg) {
    const Discovered found({{"setup.cfg",
                             "[metadata]\r\nName: shop\r\n\r\n[options]\r\npackages = find:\r\npackage_dir =\r\n"
                             "    # all\r\n    =lib\r\n[options.packages.find]\r\nwhere = lib\r\n"},
                            {"setup.py", "import setuptools\nsetuptools.setup()"},
                            {"lib/cart/a.py", ""},
                            {"x/__init__.py", ""}});
    EXPECT_THAT(found["shop"].sources, ElementsAre("lib/cart/a.py"));
    EXPECT_THAT(found["shop"].incomplete, IsEmpty());
}

TEST(Python, ReadsALiteralSetupPy) {
    const Discovered found({{"setup.py",
                             "from setuptools import setup\nNAME = 'shop'\n# setup(name='no')\n"
                             "setup(name=NAME, packages=['cart'], py_modules=(\"till\",))\n"},
                            {"cart/a.py", ""},
                            {"till.py", ""},
                            {"other/__init__.py", ""}});
    EXPECT_THAT(found["shop"].sources, ElementsAre("cart/a.py", "till.py"));
    EXPECT_THAT(found["shop"].binaries, ElementsAre("shop.whl"));
}

TEST(Python, ListedModulesDoNotRuleOutFoundPackages) {
    expect_standings(
        {{"setup.py", "import setuptools\nsetup(name='a', packages=find_packages(), py_modules=['till'])"}},
        {{"till.py", "ships"}, {"cart/__init__.py", "ships"}});
}

TEST(Python, AComputedSetupPyFallsBackOnTheLayoutAndSaysSo) {
    const std::string script = "import setuptools\nP = ['a']\nP += more()\nsetup(name='shop', packages=P)";
    const Discovered found({{"setup.py", script}, {"a/__init__.py", ""}, {"b/__init__.py", ""}});
    EXPECT_THAT(found["shop"].sources, ElementsAre("a/__init__.py", "b/__init__.py"));
    EXPECT_THAT(found["shop"].incomplete, HasSubstr("setup.py:4"));
    EXPECT_EQ(Discovered({{"setup.py", script}}).all().gaps.size(), 1U);
}

TEST(Python, AllOfAnApplicationShips) {
    for (const char* manifest : {"requirements.txt", "pyproject.toml"}) {
        expect_standings({{manifest, ""}, {"site/requirements.txt", ""}}, {{"app.py", "ships"},
                                                                           {"jobs/mail.py", "ships"},
                                                                           {"alembic/versions/a.py", "conditional"},
                                                                           {"site/__init__.py", "ships"},
                                                                           {"tools/__init__.py", "unshipped?"},
                                                                           {"site/tests.py", "unshipped"},
                                                                           {"scripts/seed.py", "unshipped"}});
    }
}

TEST(Python, ToolsInAnotherLanguagesRepositoryAreNoApplication) {
    expect_standings({{"requirements.txt", ""}, {"src/a.c", ""}, {"src/b.c", ""}}, {{"stamp.py", "unshipped?"}});
}

TEST(Python, ABackEndShipsBesideALargerFrontEnd) {
    const auto beside_front_end = [](const char* manifest, const char* text) {
        return std::map<std::string, std::string>{
            {manifest, text}, {"web/a.ts", ""}, {"web/b.ts", ""}, {"web/c.ts", ""}};
    };
    expect_standings(beside_front_end("pyproject.toml", "[project]\nname = 'shop'\ndependencies = ['flask']"),
                     {{"backend/cart.py", "ships"}, {"stamp.py", "unshipped?"}});
    expect_standings(beside_front_end("requirements.txt", ""),
                     {{"backend/main.py", "ships"}, {"backend/cart/__init__.py", "ships"}});
    expect_standings(beside_front_end("requirements.txt", ""), {{"misc/stamp.py", "unowned"}});
}

TEST(Python, AnInnerPackageNamedTestShipsUnlessItHoldsTests) {
    expect_standings({{"pyproject.toml", pyproject("[tool.hatch.build]\npackages = ['shop']")},
                      {"shop/__init__.py", ""},
                      {"shop/db/__init__.py", ""},
                      {"shop/db/test/test_rows.py", "def test_a():\n    pass\n"}},
                     {{"shop/test/__init__.py", "ships"},
                      {"shop/db/test/__init__.py", "unshipped"},
                      {"shop/db/test/test_rows.py", "unshipped"}});
}

TEST(Python, RequirementsNameProjectsInAnySpelling) {
    const Discovered found({{"a/pyproject.toml", "[project]\nname = 'a'\ndependencies = ['shop-kit[x]>=1', 'six']"},
                            {"b/pyproject.toml", pyproject()},
                            {"tests/six/pyproject.toml", "[project]\nname = 'six'"},
                            {"a/a.py", ""},
                            {"b/b.py", ""},
                            {"tests/six/six.py", ""}});
    EXPECT_THAT(found["a"].references, ElementsAre("b/pyproject.toml|Shop.Kit"));
}

TEST(Python, ADamagedSetupFileIsAnError) {
    EXPECT_THAT(discovery_error({{"setup.cfg", "[metadata]\rname = 'shop'\r"}}), StartsWith("setup.cfg:2:"));
    EXPECT_THAT(discovery_error({{"setup.cfg", "[metadata]\nname\n"}}), StartsWith("setup.cfg:2:"));
    EXPECT_THAT(discovery_error({{"setup.py", "import setuptools\nsetup(name='a',\n"}}), StartsWith("setup.py:2:"));
}

}  // namespace covscope::testing
