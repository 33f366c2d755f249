#include <cstddef>

#include <gmock/gmock.h>

#include "audit/pipelines/pipelines.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/files.hpp"
#include "io/yaml.hpp"
#include "support/shop.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

/// The first shell script anywhere in the pipeline that holds the text.
std::string script_with(const YAML::Node& node, const std::string& text) {
    if (node.IsScalar()) {
        return contains(node.Scalar(), text) ? node.Scalar() : "";
    }
    for (const auto& child : node) {
        std::string script = script_with(node.IsMap() ? child.second : static_cast<const YAML::Node&>(child), text);
        if (!script.empty()) {
            return script;
        }
    }
    return "";
}

std::string junit_of(const Strings& tests) {
    std::string text = "<testsuite name=\"Shop\">";
    for (const std::string& test : tests) {
        text += R"(<testcase classname="CartTests" name=")" + test + "\"/>";
    }
    return text + "</testsuite>";
}

/// Runs a script with covscope on PATH and these tests' results at hand, and gives its output and `exit N`.
std::string run_step(Scratch& scratch, const std::string& script, const Strings& variables, const Strings& tests) {
    Strings command{"env", "RESULTS=out/**/*.xml", "BASELINE=.covscope/baseline.json"};
    append(command, variables);
    command.insert(command.end(), {"bash", "-c", R"(PATH=$1:$PATH bash -e -c "$0" 2>&1; echo "exit $?")", script,
                                   std::string(parent_of(covscope_binary()))});
    return scratch.write({{"out/run/results.xml", junit_of(tests)}}).tool(command);
}

class SamplePipeline : public ::testing::TestWithParam<std::size_t> {
protected:
    const audit::Pipeline pipeline = audit::pipelines()[GetParam()];
};

TEST_P(SamplePipeline, IsTheFileInSamples) {
    EXPECT_EQ(pipeline.text,
              io::read_text(project_file("samples/pipelines/" + std::string(pipeline.service) + ".yml")));
}

TEST_P(SamplePipeline, WarnsUntilMainSavesABaselineAndThenCatchesAVanishedTest) {
    const std::string script = script_with(io::parse_yaml("sample", std::string(pipeline.text)), "covscope tests");
    const Strings pull_request{"IS_CHANGE=true", "CI_MERGE_REQUEST_IID=7", "BUILD_REASON=PullRequest"};
    Scratch scratch;
    scratch.start(shop()).edit({cart});

    EXPECT_THAT(run_step(scratch, script, pull_request, {}), HasSubstr("exit 3"));
    EXPECT_THAT(run_step(scratch, script, pull_request, {"Adds"}),
                ::testing::AllOf(HasSubstr("No test baseline"), HasSubstr("exit 0")));
    EXPECT_THAT(run_step(scratch, script, {}, {"Adds", "Removes"}), HasSubstr("exit 0"));
    EXPECT_THAT(run_step(scratch, script, pull_request, {"Adds"}),
                ::testing::AllOf(HasSubstr("tests-vanished"), HasSubstr("exit 4")));
}

INSTANTIATE_TEST_SUITE_P(Each, SamplePipeline, ::testing::Range<std::size_t>(0, audit::pipelines().size()));

}  // namespace
}  // namespace covscope::testing
