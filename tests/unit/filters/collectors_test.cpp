#include <gmock/gmock.h>
#include <json/writer.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/documents.hpp"
#include "io/files.hpp"
#include "unit/filters/audited.hpp"

// covscope predicts which sources a filter drops. These tests compare the predictions with what real coverage tools
// dropped. `tests/collectors/run --save` recorded the tools' results.
namespace covscope::testing {
namespace {

void add_files(const Json::Value& texts, Files& files) {
    for (const std::string& path : texts.getMemberNames()) {
        files[path] = texts[path].asString();
    }
}

std::string sorted_paths(const Json::Value& list) {
    Strings paths;
    for (const Json::Value& path : list) {
        paths.push_back(path.asString());
    }
    sort_unique(paths);
    return join(paths, " ");
}

class RealCollector : public ::testing::TestWithParam<std::string> {};

TEST_P(RealCollector, LeavesOutWhatTheAuditPredicts) {
    const std::string path = project_file("tests/fixtures/collectors/" + GetParam() + ".json");
    const Json::Value recorded = io::parse_json(path, io::read_text(path));
    ASSERT_FALSE(recorded["cases"].empty());
    for (const Json::Value& run : recorded["cases"]) {
        Files files;
        add_files(recorded["project"], files);
        add_files(run["files"], files);
        const std::string dropped = " " + Audited(files).dropped_files() + " ";
        Json::Value predicted;
        for (const Json::Value& source : recorded["sources"]) {
            if (contains(dropped, " " + source.asString() + " ")) {
                predicted.append(source);
            }
        }
        EXPECT_EQ(sorted_paths(predicted), sorted_paths(run["absent"])) << run["files"];
    }
}

INSTANTIATE_TEST_SUITE_P(, RealCollector,
                         ::testing::Values("coverlet.collector", "coverlet.msbuild", "coverlet.console", "coverlet.MTP",
                                           "Microsoft.CodeCoverage", "dotnet-coverage", "ReportGenerator", "gcovr",
                                           "lcov-1", "lcov-2", "llvm-cov", "jest", "vitest", "nyc", "c8", "coverage.py",
                                           "go"),
                         [](const auto& test) { return replace_all(replace_all(test.param, ".", "_"), "-", "_"); });

}  // namespace
}  // namespace covscope::testing
