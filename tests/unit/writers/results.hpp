#pragma once

#include <cstddef>
#include <string>

#include "covscope/model/result.hpp"
#include "settle/settle.hpp"

// Results for the writers' tests.
namespace covscope::testing {

inline Result passing_result() {
    Result result{.command = "check", .checked = 1, .summary = {"checked 1 changed file"}};
    settle::settle(result);
    return result;
}

/// The result of a `check` that fails for one file. `name` is put into every field whose text may come from a user.
inline Result failing_result(const std::string& name = "Differ") {
    Result result{
        .command = "check",
        .root = "/repo",
        .checked = 2,
        .summary = {"checked 2 changed files against " + name, "1 of 2 required components is in 1 report"},
        .counts = {{"changed", 2}, {"not-measured", 1}},
        .findings = {{.rule = Rule::component_not_measured,
                      .message = name + ".cs changed",
                      .where = {name + ".cs", 4},
                      .component = name,
                      .cause = name + " is filtered",
                      .fix = "admit " + name}},
        .base = Base{"4f2a91c0123456789", name, "--base"},
        .patch = PatchCoverage{.lines = 5, .lines_hit = 1},
        .components = {{.name = "Core", .manifest = "Core.csproj", .presence = Presence::measured, .files = 30},
                       {.name = name, .manifest = name + ".csproj", .presence = Presence::unmeasured, .files = 10}},
        .files = {{.path = name + ".cs", .status = Status::not_measured, .reason = name, .components = {name}},
                  {.path = "Cart.cs", .status = Status::measured, .patch = {5, 1}, .missed = {{4, 6}, {9, 9}}}},
        .inputs = {{name + ".xml", "cobertura", {{"files", 1}, {"lines_hit", 7}}, {"/ci -> " + name}}},
        .tables = {{"skips", "Skips", {"skip_reason", "tests"}, {{name, std::size_t{12}}}}}};
    settle::settle(result);
    return result;
}

inline void add_findings(Result& result, Rule rule, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        result.findings.push_back({.rule = rule, .message = "item " + std::to_string(i), .fix = "mend them"});
    }
    settle::settle(result);
}

inline std::size_t occurrences(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + part.size())) {
        ++count;
    }
    return count;
}

}  // namespace covscope::testing
