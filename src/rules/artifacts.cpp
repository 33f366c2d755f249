#include <fmt/core.h>

#include "rules/coverage.hpp"

namespace covscope::rules {

Findings of_artifacts(const coverage::CoverageFacts& facts) {
    Findings findings;
    for (const std::string& argument : facts.unmatched_artifacts) {
        findings.push_back({.rule = Rule::no_components,
                            .message = "the artifact " + excerpt(argument) + " matches no file",
                            .fix = "check that the packaging step ran, and where it writes"});
    }
    for (const ArtifactContents& artifact : facts.artifacts) {
        for (const std::string& path : artifact.unknown) {
            findings.push_back({.rule = Rule::unknown_binary,
                                .message = fmt::format("{} holds {}, whose origin is unknown", artifact.path, path),
                                .where = {artifact.path},
                                .cause = "no component is built to that name, and no manifest names it as a dependency",
                                .fix = "if it is built here, declare a [[component]] of that name in covscope.toml"});
        }
        if (artifact.components == 0) {
            findings.push_back(
                {.rule = Rule::no_components,
                 .message = artifact.path + " holds nothing that is built from this repository",
                 .where = {artifact.path},
                 .cause = fmt::format("no component has the name of the package or of its binaries ({} found)",
                                      artifact.binaries),
                 .fix = "check the packaging step, and compare with `covscope components`"});
        }
    }
    return findings;
}

}  // namespace covscope::rules
