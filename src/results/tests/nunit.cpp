#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "results/formats.hpp"
#include "results/tests/naming.hpp"

namespace covscope::results {
namespace {

/// Reads the outcome of a test case. NUnit 2 and 3 spell outcomes differently, but nest suites and cases in the same
/// way, so they share the rest of the reader.
using NunitOutcome = TestOutcome (*)(const io::XmlElement&, const TestRun&);

TestOutcome nunit2_outcome(const io::XmlElement& element, const TestRun& /*run*/) {
    if (iequals(io::attribute(element, "executed"), "false") || io::attribute(element, "result") == "Inconclusive") {
        return TestOutcome::skipped;
    }
    return iequals(io::attribute(element, "success"), "true") ? TestOutcome::passed : TestOutcome::failed;
}

TestOutcome nunit3_outcome(const io::XmlElement& element, const TestRun& run) {
    const std::string_view result = io::attribute(element, "result");
    // The result is empty if NUnit only listed the tests (`--explore`). `read_nunit_case` marks such a case as
    // `listed`.
    if (one_of(result, {"Passed", "Warning", ""})) {
        return TestOutcome::passed;
    }
    if (!one_of(result, {"Failed", "Skipped", "Inconclusive"})) {
        throw Error({run.path, element.GetLineNum()}, "unknown NUnit result " + excerpt(result));
    }
    return result == "Failed" ? TestOutcome::failed : TestOutcome::skipped;
}

std::string nunit_reason(const io::XmlElement& element) {
    return reason_in(io::text_of(io::child(element, "failure/message")) + '\n' +
                     io::text_of(io::child(element, "reason/message")));
}

std::string_view nunit_full_name(const io::XmlElement& element) {
    const std::string_view full = io::attribute(element, "fullname");
    return full.empty() ? io::attribute(element, "name") : full;
}

TestCase read_nunit_case(const io::XmlElement& element, TestOutcome outcome) {
    TestCase test{.outcome = outcome, .line = element.GetLineNum()};
    const std::string_view full = nunit_full_name(element);
    const std::string_view name = io::attribute(element, "name");
    // Take the suite from the full name. `classname` is the class that declares the method, which for an inherited test
    // is not the fixture that ran it.
    if (full.size() > name.size() && full.ends_with("." + std::string(name))) {
        name_in_suite(test, full.substr(0, full.size() - name.size() - 1), name);
    } else {
        name_qualified(test, full);
    }
    if (const std::string_view method = io::attribute(element, "methodname"); !method.empty()) {
        test.method = method;
    }
    if (outcome != TestOutcome::passed) {
        test.reason = nunit_reason(element);
    }
    if (io::attribute(element, "result").empty() && io::attribute(element, "executed").empty()) {
        test.kind = CaseKind::listed;
    }
    return test;
}

/// Returns whether a failure was recorded for the suite or anything in it.
bool read_nunit_suite(const io::XmlElement& suite, Assembly assembly, NunitOutcome outcome_of, TestRun& run) {
    const std::string_view type = io::attribute(suite, "type");
    if (type == "Assembly" || type.empty()) {
        if (Assembly own = assembly_at(nunit_full_name(suite), run); !own.name.empty()) {
            assembly = std::move(own);
        }
    }
    bool failed = false;
    for (const io::XmlElement* inner : io::children(suite)) {
        if (io::name_of(*inner) == "test-case") {
            TestCase& test = run.cases.emplace_back(read_nunit_case(*inner, outcome_of(*inner, run)));
            assembly.holds(test);
            failed |= test.outcome == TestOutcome::failed;
        } else if (one_of(io::name_of(*inner), {"test-suite", "results"})) {
            failed |= read_nunit_suite(*inner, assembly, outcome_of, run);
        }
    }
    if (failed && io::attribute(suite, "label") == "Cancelled" && run.aborts.empty()) {
        run.aborts.push_back({"it was cancelled", suite.GetLineNum()});
    }
    // A suite fails with no failed case if its assembly cannot be loaded, the agent crashes or a teardown fails.
    if (!failed && one_of(io::attribute(suite, "result"), {"Failed", "Failure", "Error", "Cancelled"})) {
        const std::string reason = nunit_reason(suite);
        const std::string_view name = io::attribute(suite, "name");
        run.aborts.push_back({std::string(name.empty() ? "the run" : name) + " failed outside any test" +
                                  (reason.empty() ? "" : ": " + reason),
                              suite.GetLineNum()});
        return true;
    }
    return failed;
}

}  // namespace

void read_nunit2(const io::XmlElement& root, TestRun& run) {
    read_nunit_suite(root, {}, nunit2_outcome, run);
}

void read_nunit3(const io::XmlElement& root, TestRun& run) {
    read_nunit_suite(root, {}, nunit3_outcome, run);
}

}  // namespace covscope::results
