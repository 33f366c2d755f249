#include "results/tests/junit_cases.hpp"

#include <algorithm>
#include <string_view>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "results/tests/naming.hpp"
#include "sources/language.hpp"

namespace covscope::results {
namespace {

bool is_script_path(std::string_view text) {
    return sources::has_trait(text, sources::Trait::tests_are_known_by_file) &&
           (!contains(text, " ") || is_absolute(text)) &&
           (text.find_first_of("/\\") != std::string_view::npos || contains(text, "test") || contains(text, "spec"));
}

bool is_rust_path(std::string_view name) {
    return contains(name, "::") && std::ranges::all_of(name, [](char c) { return is_word(c) || c == ':'; });
}

/// Recognises a GoogleTest test by its name. Tools that merge or convert results keep the names, but drop the
/// attributes that identify GoogleTest.
bool is_googletest(std::string_view owner, std::string_view name) {
    static const Regex instance(R"([A-Z]\w*(/[A-Z]\w*(/\d+)?|/\d+))");
    return name.starts_with("DISABLED_") || owner.starts_with("DISABLED_") ||
           (contains(owner, "/") && !contains(name, " ") && instance.matches_whole(owner));
}

std::string junit_message(const io::XmlElement& element) {
    const std::string reason = reason_in(io::attribute(element, "message"));
    return reason.empty() ? reason_in(io::text_of(&element)) : reason;
}

/// The part of `text` after `mark`, or "".
std::string_view after_mark(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    return at == std::string_view::npos ? "" : text.substr(at + mark.size());
}

std::string junit_skip_reason(const io::XmlElement& element, const io::XmlElement& skipped) {
    std::string reason = junit_message(skipped);
    const std::string_view type = io::attribute(skipped, "type");
    if (reason == "collection skipped") {
        // For a module skipped during collection, pytest puts the reason in the body, as a tuple: ('file', 3, "Skipped:
        // why").
        const std::string body = io::text_of(&skipped);
        const std::string_view why = after_mark(body, "Skipped: ");
        return why.size() > 2 ? reason_in(why.substr(0, why.size() - 2)) : reason;
    }
    if (reason == "SKIP_REGULAR_EXPRESSION_MATCHED") {
        // CTest's message does not say why a GoogleTest test skipped, so take the reason from the test's captured
        // output.
        const std::string output = io::text_of(io::child(element, "system-out"));
        const std::string_view rest = after_mark(output, ": Skipped");
        return rest.empty() ? reason : reason_in(rest.substr(0, rest.find("\n[")));
    }
    if (type == "pytest.xfail" || type == "todo") {
        return (type == "todo" ? "todo" : "expected failure") + (reason.empty() ? "" : ": " + reason);
    }
    // Meson and CTest detect a skip by the program's exit code, so look for the reason in what the program printed.
    if (reason.empty() || reason.starts_with("SKIP_RETURN_CODE=")) {
        const std::string printed = reason_in_output(io::text_of(io::child(element, "system-out")) + '\n' +
                                                     io::text_of(io::child(element, "system-err")));
        reason += (reason.empty() || printed.empty() ? "" : ": ") + printed;
    }
    return reason;
}

/// Whether the runner could have recorded a reason for this skip. It could not if the test is disabled by its name
/// (`DISABLED_`) or by a CTest property, or if this runner never records reasons.
bool skip_takes_reason(const io::XmlElement& element, const JunitSuite& suite, const TestCase& test) {
    const bool is_disabled = io::child(element, "skipped") == nullptr;
    // Recognise a JavaScript test by its file, or by a title with spaces and no suite. The suite is empty because
    // jest-junit and Mocha's reporter write the title as both `classname` and `name`.
    const bool is_script = sources::has_trait(test.file, sources::Trait::tests_are_known_by_file) ||
                           (contains(test.name, " ") && test.suite.empty());
    return !is_disabled && !suite.drops_skip_reasons && suite.runner != Runner::nextest &&
           !sources::has_trait(test.file, sources::Trait::results_omit_skip_reasons) &&
           (!is_script || suite.runner == Runner::node);
}

void read_junit_outcome(const io::XmlElement& element, TestCase& test) {
    const io::XmlElement* failure = io::child(element, "failure");
    failure = failure != nullptr ? failure : io::child(element, "error");
    const io::XmlElement* skipped = io::child(element, "skipped");
    // Node writes the failure of a `todo` test, but does not fail the run for it, so it counts as skipped.
    if (failure != nullptr && (skipped == nullptr || io::attribute(*skipped, "type") != "todo")) {
        test.outcome = TestOutcome::failed;
        test.reason = junit_message(*failure);
    } else if (skipped != nullptr) {
        test.outcome = TestOutcome::skipped;
        test.reason = junit_skip_reason(element, *skipped);
    } else if (one_of(io::attribute(element, "status"), {"notrun", "disabled", "skipped"})) {
        test.outcome = TestOutcome::skipped;
    }
}

/// Removes the `@GROUP` suffix that pytest-xdist adds to a test's name, after any parameters, under `--dist loadgroup`.
std::string_view without_xdist_group(std::string_view name, const JunitSuite& suite) {
    static const Regex grouped(R"(^\w++(?:\[.*\])?(?=@[^\[\]]++$))");
    const bool may_have_one = contains(name, "@") && (suite.runner == Runner::pytest || name.starts_with("test_"));
    const auto found = grouped.matches_in(may_have_one ? name : "");
    return found.empty() ? name : found.front();
}

void read_junit_name(std::string_view owner, std::string_view name, const JunitSuite& suite, TestCase& test) {
    if (suite.runner == Runner::go) {
        // Old Go-to-JUnit converters put only the last segment of the package's path in `classname`. In that case, take
        // the package from the suite's name.
        name_go(test, contains(owner, "/") ? owner : suite.name, name);
    } else if (suite.runner == Runner::googletest || (suite.runner == Runner::other && is_googletest(owner, name))) {
        name_googletest(test, owner.empty() ? suite.name : owner, name);
    } else if (suite.runner == Runner::ctest) {
        name_ctest(test, name);
    } else if (suite.runner == Runner::nextest || is_rust_path(name)) {
        name_rust(test, owner, name);
        test.module = suite.runner == Runner::nextest ? owner.substr(0, owner.find("::")) : "";
    } else if (suite.runner == Runner::node) {
        test.suite = suite.path;
        test.method = name;
        test.name = suite.path.empty() ? test.method : suite.path + " > " + test.method;
    } else if (name.ends_with(suite.name + " " + std::string(owner))) {
        // mocha-junit-reporter puts the title in `classname`, and the whole path in `name`.
        name_in_suite(test, "", name);
    } else {
        const bool unowned = owner.empty() && suite.runner != Runner::pytest;
        name_in_suite(test, unowned ? std::string_view(suite.name) : owner, without_xdist_group(name, suite));
    }
}

/// Whether the failed case is not a test, but a file, class or hook that broke. Runners report those as failed tests.
bool stands_for_a_failure(std::string_view owner, std::string_view name, const TestCase& test) {
    static const Regex fixture(
        R"(^(?:initializationError|executionError|classMethod|TestMain|\[(?:build|setup) failed\])$)"
        R"(|^(?:setUp|tearDown)(?:Class|Module)\b|"(?:before|after) \w+" hook)");
    return name.empty() || is_script_path(name) || fixture.search(name) || owner == "Test suite failed to run" ||
           contains(name, "Test execution failure: ") || owner.ends_with("._FailedTest") ||
           one_of(test.reason, {"collection failure", "internal error", "Build error", "Runtime error"});
}

CaseKind junit_kind(const io::XmlElement& element, const JunitSuite& suite, const TestCase& test) {
    const std::string_view name = io::attribute(element, "name");
    if (test.outcome == TestOutcome::failed) {
        return stands_for_a_failure(io::attribute(element, "classname"), name, test) ? CaseKind::stand_in
                                                                                     : CaseKind::test;
    }
    if (test.outcome == TestOutcome::skipped) {
        // CTest writes a test that could not start as skipped, with one of these reasons, although it counts that test
        // as a failure.
        const bool never_started =
            one_of(test.reason, {"Unable to find executable", "Required Files Missing", "Fixture dependency failed",
                                 "Failed to start", "Failed to change working directory"});
        return never_started ? CaseKind::stand_in : CaseKind::test;
    }
    const bool only_listed = suite.runner == Runner::googletest && io::attribute(element, "status").empty() &&
                             io::attribute(element, "time").empty();
    // Two kinds of passed case are not tests. If a file has no tests, Node writes one case with the file's name. If
    // pytest is interrupted, it leaves a case with no name.
    const bool no_test = name.empty() || (suite.runner == Runner::node && suite.path.empty() && is_script_path(name));
    return only_listed || no_test ? CaseKind::listed : CaseKind::test;
}

}  // namespace

TestCase read_junit_case(const io::XmlElement& element, const JunitSuite& suite) {
    TestCase test{.line = element.GetLineNum()};
    const std::string_view owner = trim(io::attribute(element, "classname"));
    read_junit_name(owner, trim(io::attribute(element, "name")), suite, test);
    read_junit_outcome(element, test);
    test.kind = junit_kind(element, suite, test);

    std::string_view file = io::attribute(element, "file");
    if (file.empty()) {
        file = is_script_path(owner) ? owner : is_script_path(suite.name) ? suite.name : suite.file;
    }
    place_in_file(test, file, io::attribute(element, "line"));
    group_rust_doc_tests(test);
    test.takes_reason = !test.is_skipped() || skip_takes_reason(element, suite, test);
    // pytest counts lines from 0.
    test.file_line += suite.runner == Runner::pytest && !io::attribute(element, "line").empty() ? 1 : 0;
    return test;
}

}  // namespace covscope::results
