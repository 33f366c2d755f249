#include "unit/sets/scenario.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "results/read.hpp"
#include "rules/tests.hpp"
#include "settle/settle.hpp"
#include "settle/waivers.hpp"
#include "shipping/folders.hpp"
#include "support/memory.hpp"
#include "tests/baseline.hpp"
#include "tests/runs.hpp"
#include "tests/summary.hpp"

namespace covscope::testing {
namespace {

std::string as_attribute(const std::string& text) {
    return replace_all(replace_all(text, "<", "&lt;"), "\"", "&quot;");
}

TestRuns runs_of(const Strings& texts) {
    TestRuns runs;
    for (const std::string& text : texts) {
        runs.push_back(results::read_tests("results.xml", text).value());
    }
    return runs;
}

definitions::Edit edit_of(const Scenario& scenario, const TestRuns& current) {
    Texts after = scenario.before;
    Change change;
    for (const auto& [from, to] : scenario.renames) {
        after[to] = after.extract(from).mapped();
        change.push_back({.path = to, .kind = ChangeKind::renamed, .old_path = from});
    }
    for (const auto& [path, text] : scenario.edits) {
        const bool existed = after.erase(path) > 0;
        const ChangeKind kind = text.empty() ? ChangeKind::deleted : existed ? ChangeKind::modified : ChangeKind::added;
        change.push_back({.path = path, .kind = kind, .old_path = existed ? path : ""});
        if (!text.empty()) {
            after[path] = text;
        }
    }
    return {tree_of(scenario.before), tree_of(after), change, current, shipping::path_hints};
}

}  // namespace

std::string junit_case(const std::string& owner, const std::string& name, const std::string& more,
                       const std::string& body) {
    return fmt::format(R"(<testcase classname="{}" name="{}" {}>{}</testcase>)", as_attribute(owner),
                       as_attribute(name), more, body);
}

std::string skipped_case(const std::string& owner, const std::string& name, const std::string& reason) {
    return junit_case(owner, name, "", fmt::format(R"(<skipped message="{}"/>)", reason));
}

std::string junit_of(const Strings& cases, const std::string& suite) {
    return fmt::format(R"(<testsuite name="{}">{}</testsuite>)", suite, join(cases, "\n"));
}

Result settled_tests(const tests::TestFacts& facts, const std::vector<Waiver>& waivers) {
    Result result;
    for (const auto family : rules::test_rules()) {
        append(result.findings, family(facts));
    }
    tests::summarize(facts, result);
    result.checked = std::max<std::size_t>(result.checked, 1);
    settle::Waivers in_force(waivers, "");
    settle::settle(result, {.excuse = [&](const Finding& one) { return in_force.use(in_force.covering(one)); }});
    return result;
}

Result Scenario::judge() const {
    const TestRuns runs = runs_of(current);
    const TestRuns expected = runs_of(baseline);
    const auto history = [&] {
        return tests::TestHistory{.steps = {{"the change", is_change, [&] { return edit_of(*this, runs); }}}};
    };
    return settled_tests(
        {.runs = tests::tally(runs), .baseline = tests::compare_with_baseline(runs, expected, history)});
}

Strings Scenario::errors() const {
    Strings names;
    for (const Finding& finding : judge().findings) {
        if (finding.level == Level::error) {
            names.push_back(std::string(info(finding.rule).id) + " " + finding.name);
        }
    }
    return names;
}

Strings errors_after(Texts before, Texts edits, const Strings& lost, const Strings& gained, const Strings& kept) {
    const std::string other = junit_of({junit_case("Other", "runs")});
    return Scenario{.before = std::move(before),
                    .edits = std::move(edits),
                    .baseline = {other, junit_of(kept), junit_of(lost)},
                    .current = {other, junit_of(kept), junit_of(gained)}}
        .errors();
}

}  // namespace covscope::testing
