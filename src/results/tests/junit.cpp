#include <algorithm>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "results/formats.hpp"
#include "results/tests/junit_cases.hpp"
#include "results/tests/naming.hpp"

namespace covscope::results {
namespace {

using Elements = std::vector<const io::XmlElement*>;

bool is_go_suite(const io::XmlElement& suite, const Elements& cases) {
    if (const io::XmlElement* properties = io::child(suite, "properties")) {
        for (const io::XmlElement* property : io::children(*properties)) {
            if (io::attribute(*property, "name") == "go.version") {
                return true;
            }
        }
    }
    // In Go's results, `classname` is an import path, which normally contains a slash. A module's root package may have
    // no slash, so also accept a `classname` that equals the suite's name.
    static const Regex package(R"(^[\w.~-]+(/[\w.~-]+)+$)");
    static const Regex module(R"(^[a-z][a-z\d.-]*$)");
    static const Regex function(R"(^(Test|Example|Fuzz|Benchmark)\w*(/|$))");
    return std::ranges::all_of(cases, [&](const io::XmlElement* element) {
        const std::string_view owner = io::attribute(*element, "classname");
        return function.search(io::attribute(*element, "name")) &&
               (package.search(owner) || (owner == io::attribute(suite, "name") && module.search(owner)));
    });
}

/// JUnit files do not name the tool that wrote them, so each runner is recognised by a quirk of its output.
Runner runner_of(const io::XmlElement& root, const io::XmlElement& suite, const Elements& cases) {
    const io::XmlElement& first = *cases.front();
    const std::string_view owner = io::attribute(first, "classname");
    const std::string_view root_name = io::attribute(root, "name");
    if (root_name == "AllTests" || one_of(io::attribute(first, "result"), {"completed", "suppressed"})) {
        return Runner::googletest;
    }
    if (owner == io::attribute(first, "name") &&
        one_of(io::attribute(first, "status"), {"run", "fail", "notrun", "disabled"})) {
        return Runner::ctest;
    }
    if (io::attribute(suite, "name") == "pytest") {
        return Runner::pytest;
    }
    if (root_name == "nextest-run" || (!io::attribute(root, "uuid").empty() && owner == io::attribute(suite, "name"))) {
        return Runner::nextest;
    }
    if (std::ranges::all_of(cases,
                            [](const auto* element) { return io::attribute(*element, "classname") == "test"; })) {
        return Runner::node;
    }
    return is_go_suite(suite, cases) ? Runner::go : Runner::other;
}

/// Whether the runner never writes why a test was skipped. Jest, Vitest and Mocha are recognised by the root's name,
/// and Gradle by an empty `properties` element in the suite.
bool drops_skip_reasons(const io::XmlElement& root, const io::XmlElement& suite) {
    const io::XmlElement* properties = io::child(suite, "properties");
    return one_of(io::attribute(root, "name"), {"jest tests", "vitest tests", "Mocha Tests"}) ||
           (&root == &suite && properties != nullptr && properties->NoChildren() &&
            io::child(suite, "system-err") != nullptr);
}

/// Returns a key that is the same for all attempts at one test. Returns "" if retries of this test cannot be
/// recognised: a second case with its name could be the same test with other parameters, or a different test.
std::string retry_key(Runner runner, const TestCase& test) {
    // JUnit 5 appends `()` to the name of a method with no parameters. Such a test cannot be repeated with other
    // parameters, so its name is enough as a key.
    const bool is_plain_method =
        runner == Runner::other && test.file.empty() && test.name == test.suite + "." + test.method + "()";
    if (runner == Runner::pytest || runner == Runner::go || is_plain_method) {
        return test.name;
    }
    return test.file_line == 0 ? "" : test.name + '\n' + Location{test.file, test.file_line}.text();
}

/// Marks each case that was retried later as an `earlier_attempt`. `tests` are the cases of one suite.
void mark_retries(Runner runner, std::vector<TestCase>& tests) {
    std::unordered_map<std::string, TestCase*> latest;
    std::vector<TestCase*> retried;
    for (TestCase& test : tests) {
        std::string key = test.kind == CaseKind::test ? retry_key(runner, test) : "";
        TestCase* earlier = key.empty() ? nullptr : std::exchange(latest[std::move(key)], &test);
        if (earlier == nullptr || test.is_skipped()) {
            continue;
        }
        const bool had_failed = earlier->outcome == TestOutcome::failed;
        if (runner != Runner::pytest && !had_failed) {
            return;  // A passed test is never retried, so this suite repeats tests on purpose. Count every outcome.
        }
        // pytest-rerunfailures writes a retried attempt with no `<failure>` element, so with pytest an earlier "pass"
        // is really a retried attempt. An earlier case that does have a failure was therefore not retried, and a later
        // pass must not hide it. If both cases failed, the test counts as failed once.
        if (runner != Runner::pytest || !had_failed || test.outcome == TestOutcome::failed) {
            retried.push_back(earlier);
        }
    }
    for (TestCase* test : retried) {
        test->kind = CaseKind::earlier_attempt;
    }
}

void read_junit_cases(const io::XmlElement& root, const io::XmlElement& element, JunitSuite suite, TestRun& run) {
    const Elements elements = io::children(element, "testcase");
    if (elements.empty()) {
        return;
    }
    suite.runner = runner_of(root, element, elements);
    suite.drops_skip_reasons = suite.runner == Runner::other && drops_skip_reasons(root, element);
    if (suite.runner == Runner::go || suite.runner == Runner::nextest) {
        run.module_systems.insert(suite.runner == Runner::go ? BuildSystem::go : BuildSystem::cargo);
    }
    // For .NET, take the assembly from the suite's name, which is where .NET's JUnit logger writes it.
    const Assembly assembly = assembly_at(suite.name, run);
    std::vector<TestCase> tests;
    tests.reserve(elements.size());
    for (const io::XmlElement* each : elements) {
        TestCase& test = tests.emplace_back(read_junit_case(*each, suite));
        if (!assembly.name.empty()) {
            assembly.holds(test);
        }
        // A case with no name means that pytest was interrupted: it creates the element when a test starts, but fills
        // in the name only when the test ends.
        if (test.kind == CaseKind::listed && io::attribute(*each, "name").empty() &&
            io::attribute(*each, "classname").empty()) {
            run.aborts.push_back({"it was interrupted: a test started and has no name or result", test.line});
        }
    }
    mark_retries(suite.runner, tests);
    append(run.cases, std::move(tests));
}

void read_junit_suite(const io::XmlElement& root, const io::XmlElement& element, JunitSuite suite, TestRun& run) {
    if (io::name_of(element) == "testsuite") {
        suite.name = trim(io::attribute(element, "name"));
        suite.path += (suite.path.empty() ? "" : " > ") + suite.name;
        if (const std::string_view file = io::attribute(element, "file"); !file.empty()) {
            suite.file = file;
        }
    }
    read_junit_cases(root, element, suite, run);
    for (const io::XmlElement* inner : io::children(element)) {
        if (one_of(io::name_of(*inner), {"testsuite", "testsuites"})) {
            read_junit_suite(root, *inner, suite, run);
        } else if (one_of(io::name_of(*inner), {"error", "failure"})) {
            const std::string reason =
                reason_in(io::text_of(inner) + '\n' + std::string(io::attribute(*inner, "message")));
            run.aborts.push_back({"suite " + suite.name + " failed outside any test: " + reason, inner->GetLineNum()});
        }
    }
}

}  // namespace

void read_junit(const io::XmlElement& root, TestRun& run) {
    read_junit_suite(root, root, {}, run);
}

}  // namespace covscope::results
