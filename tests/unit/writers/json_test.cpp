#include <gmock/gmock.h>

#include "covscope/writers/formats.hpp"
#include "io/documents.hpp"
#include "unit/writers/results.hpp"

namespace covscope::testing {

using ::testing::ElementsAre;

namespace {

Json::Value parsed_json(const Result& result) {
    return io::parse_json("json", writers::json(result));
}

}  // namespace

TEST(JsonWriter, HasEveryListEvenWhenItIsEmpty) {
    EXPECT_EQ(parsed_json(passing_result()), io::parse_json("expected", R"({
        "schema": 1, "command": "check", "verdict": "pass", "checked": 1, "summary": ["checked 1 changed file"],
        "counts": {}, "findings": [], "components": [], "files": [], "inputs": []})"));
}

TEST(JsonWriter, FlattensPlacesAndCountsAndLeavesOutWhatIsEmpty) {
    const Json::Value json = parsed_json(failing_result());
    EXPECT_THAT(json["findings"][0].getMemberNames(),
                ElementsAre("cause", "component", "fix", "level", "line", "message", "path", "rule"));
    EXPECT_EQ(json["findings"][0]["line"], 4);
    EXPECT_EQ(json["inputs"][0]["lines_hit"], 7);
    EXPECT_EQ(json["components"][1]["presence"], "unmeasured");
    EXPECT_EQ(json["files"][1]["missed"][0]["last"], 6);
    EXPECT_EQ(json["skips"], io::parse_json("expected", R"([{"skip_reason": "Differ", "tests": 12}])"));
}

TEST(JsonWriter, GivesBranchesOnlyWhereThereAreSome) {
    Result result = failing_result();
    EXPECT_THAT(parsed_json(result)["patch"].getMemberNames(), ElementsAre("lines", "lines_hit"));
    result.patch = {.lines = 1, .branches = 2};
    EXPECT_THAT(parsed_json(result)["patch"].getMemberNames(),
                ElementsAre("branches", "branches_hit", "lines", "lines_hit"));
}

TEST(JsonWriter, NamesComeBackExactly) {
    const std::string name = "a \n\x1b\x7f\"\\###[error] 日本 \U0001F600";
    EXPECT_EQ(parsed_json(failing_result(name))["findings"][0]["component"], name);
}

TEST(JsonWriter, ReplacesEachStrayByteAndKeepsItsNeighbours) {
    EXPECT_EQ(parsed_json(failing_result("caf\xE9.x\xC0\x80"))["findings"][0]["component"], "caf\uFFFD.x\uFFFD\uFFFD");
}

}  // namespace covscope::testing
