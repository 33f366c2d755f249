#include <gmock/gmock.h>

#include "io/documents.hpp"
#include "support/shop.hpp"

namespace covscope::testing {

using ::testing::HasSubstr;

TEST(CheckOutputs, EachServiceGetsTheFindingOnTheFirstChangedLine) {
    const std::string odd = "src/tools/Differ/<b>, 100%.cs";
    Scratch scratch;
    scratch.start(shop({{odd, csharp("Odd")}})).edit({odd});
    const Outcome outcome = check(scratch, cobertura(core_only),
                                  {"--output=github=out/github", "--output=azure=out/azure",
                                   "--output=gitlab=out/gitlab", "--output=html=out/html"});
    EXPECT_TRUE(outcome.is("fail", "component-not-measured", {{"path", odd}}));
    EXPECT_EQ(outcome.count("not-measured"), 1);
    EXPECT_THAT(scratch.read("out/github"), HasSubstr("\n::error file=src/tools/Differ/<b>%2C 100%25.cs,line=4,"));
    EXPECT_THAT(scratch.read("out/azure"),
                HasSubstr("sourcepath=" + scratch.root() + "/src/tools/Differ/<b>, 100%AZP25.cs;linenumber=4;"));
    const Json::Value place = io::parse_json("gitlab", scratch.read("out/gitlab"))[0]["location"];
    EXPECT_EQ(place["path"], odd);
    EXPECT_EQ(place["lines"]["begin"], 4);
    EXPECT_THAT(scratch.read("out/html"), HasSubstr("<p class=\"unmeasured\"><i>4</i>"));
}

TEST(CheckOutputs, CoberturaHasRepositoryPathsAndIsNoReportOfTheNextRun) {
    Scratch scratch;
    scratch.start(shop()).edit({cart});
    const std::string report = cobertura(core_and_differ, {.prefix = "/_/"});
    for (int run = 0; run < 2; ++run) {
        EXPECT_TRUE(check(scratch, report, {"--output=cobertura=out/cobertura.xml"}).is("pass"));
    }
    EXPECT_THAT(scratch.read("out/cobertura.xml"), HasSubstr("filename=\"" + compare + "\""));
    const Json::Value read_back = scratch.run({"inspect", "out/cobertura.xml"}).json["inputs"][0];
    EXPECT_EQ(read_back["format"], "cobertura");
    EXPECT_EQ(read_back["lines_hit"], 3);
    EXPECT_TRUE(scratch.run({"check", "--base=main"}).is("empty", "no-reports"));
}

}  // namespace covscope::testing
