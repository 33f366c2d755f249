#include <ostream>

#include <gmock/gmock.h>

#include "base/paths.hpp"
#include "io/files.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

/// A project in tests/fixtures/stacks, with the packages cart and tax. A real coverage tool wrote its reports.
struct RealStack {
    std::string folder;
    std::string extension;
    std::string cart_source;
    std::string tax_source;
    std::string tax_component;
    std::string tax_test;
};

void PrintTo(const RealStack& stack, std::ostream* out) {
    *out << stack.folder;
}

class RealReport : public ::testing::TestWithParam<RealStack> {
protected:
    RealReport() {
        Files files;
        const std::string project = fixture("project");
        for (const std::string& path : io::files_below(project, [](const std::string&) { return true; })) {
            files.emplace(below(path, project), io::read_text(path));
        }
        scratch_.start(files).edit({GetParam().cart_source, GetParam().tax_source});
        scratch_.commit({{GetParam().tax_test, scratch_.read(GetParam().tax_test) + "\n"}});
    }

    static std::string fixture(const std::string& name) {
        return project_file("tests/fixtures/stacks/" + GetParam().folder + "/" + name);
    }

    Outcome run_with(Strings command, const std::string& report) {
        scratch_.write({{"out/report" + GetParam().extension, io::read_text(fixture(report + GetParam().extension))}});
        command.push_back("out/report" + GetParam().extension);
        return scratch_.run(command);
    }

private:
    Scratch scratch_;
};

}  // namespace

TEST_P(RealReport, APackageThatNoTestLoadsIsRed) {
    const Outcome outcome = run_with({"check", "--base", "main"}, "cart");
    EXPECT_TRUE(outcome.is("fail", "component-not-measured",
                           {{"path", GetParam().tax_source}, {"component", GetParam().tax_component}}));
    EXPECT_EQ(outcome.status(GetParam().cart_source), "measured");
    EXPECT_EQ(outcome.count("not-measured"), 1);
    EXPECT_TRUE(
        run_with({"release"}, "cart").is("fail", "component-absent", {{"component", GetParam().tax_component}}));
}

TEST_P(RealReport, ItIsGreenOnceATestLoadsIt) {
    const Outcome outcome = run_with({"check", "--base", "main"}, "both");
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("measured"), 2);
    EXPECT_EQ(outcome.status(GetParam().tax_test), "not-shipped");
    EXPECT_TRUE(run_with({"release"}, "both").is("pass"));
}

INSTANTIATE_TEST_SUITE_P(Stacks, RealReport,
                         ::testing::Values(RealStack{"npm", ".info", "packages/cart/src/total.js",
                                                     "packages/tax/src/total.js", "@shop/tax",
                                                     "packages/tax/test/total.test.js"},
                                           RealStack{"python", ".xml", "cart/src/shop_cart/total.py",
                                                     "tax/src/shop_tax/total.py", "shop-tax", "tax/tests/test_tax.py"},
                                           RealStack{"go", ".out", "cart/total.go", "tax/total.go",
                                                     "example.invalid/shop/tax", "tax/total_test.go"},
                                           RealStack{"maven", ".xml", "cart/src/main/java/shop/cart/Total.java",
                                                     "tax/src/main/java/shop/tax/Total.java", "shop-tax",
                                                     "tax/src/test/java/shop/tax/TotalTest.java"}),
                         ::testing::PrintToStringParamName());

}  // namespace covscope::testing
