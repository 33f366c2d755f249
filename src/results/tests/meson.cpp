// Meson's `testlog.json` has a JSON object on each line.

#include "results/meson.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "results/formats.hpp"
#include "results/sniff.hpp"
#include "results/tests/naming.hpp"

namespace covscope::results {
namespace {

Json::Value meson_entry(std::string_view line, const Location& where) {
    try {
        return io::parse_json(where.path, line);
    } catch (const Error& error) {
        throw Error(where, error.what(), "check that meson test ran to its end");
    }
}

void read_meson_test(const Json::Value& entry, int line, TestRun& run) {
    const std::string result = io::string_member(entry, "result");
    TestCase test{.line = line};
    name_in_suite(test, "", io::string_member(entry, "name"));
    if (test.name.empty()) {
        throw Error({run.path, line}, "the entry that starts here has no \"name\"");
    }
    if (one_of(result, {"SKIP", "IGNORED"})) {
        test.outcome = TestOutcome::skipped;
        test.reason = reason_in_output(io::string_member(entry, "stdout") + '\n' + io::string_member(entry, "stderr"));
    } else if (one_of(result, {"FAIL", "ERROR", "TIMEOUT", "UNEXPECTEDPASS"})) {
        test.outcome = TestOutcome::failed;
        test.reason = "Meson gives the result " + result;
    } else if (result == "INTERRUPT") {
        test.kind = CaseKind::listed;
        run.aborts.push_back({"Meson was interrupted while " + test.name + " ran", line});
    } else if (!one_of(result, {"OK", "EXPECTEDFAIL"})) {
        throw Error({run.path, line}, "unknown Meson result " + excerpt(result));
    }
    run.cases.push_back(std::move(test));
}

/// Copies a failure from the JSON log into the JUnit run. For a test with subtests, the JUnit run has no case for the
/// test itself, so this adds one.
void add_meson_failure(const TestCase& failed, TestRun& junit) {
    const auto own = std::ranges::find_if(junit.cases, [&](const TestCase& test) {
        return test.name == (test.suite.empty() ? "" : test.suite + ".") + failed.name;
    });
    if (own == junit.cases.end()) {
        junit.cases.emplace_back(failed).line = 0;
    } else {
        own->outcome = failed.outcome;
        own->reason = failed.reason;
    }
}

}  // namespace

bool is_meson_log(std::string_view text) {
    const auto keys = trim(text).starts_with('{') ? outer_json_keys(text) : std::set<std::string_view>();
    return keys.contains("name") && keys.contains("result") && (keys.contains("stdout") || keys.contains("returncode"));
}

void read_meson_log(std::string_view text, TestRun& run) {
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        if (!trim(line).empty()) {
            read_meson_test(meson_entry(line, {run.path, number}), number, run);
        }
    }
}

void merge_meson_logs(TestRuns& runs) {
    for (std::size_t i = runs.size(); i-- > 0;) {
        const TestRun& log = runs[i];
        const auto junit =
            log.format != meson_format
                ? runs.end()
                : std::ranges::find(runs, log.path.substr(0, log.path.rfind('.')) + ".junit.xml", &TestRun::path);
        if (junit == runs.end() || junit->format == meson_format) {
            continue;
        }
        for (const TestCase& test : log.cases) {
            if (test.outcome == TestOutcome::failed) {
                add_meson_failure(test, *junit);
            }
        }
        for (const Abort& abort : log.aborts) {
            junit->aborts.push_back({abort.reason});
        }
        runs.erase(runs.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

}  // namespace covscope::results
