#include <string_view>

#include "base/text.hpp"
#include "results/formats.hpp"
#include "results/tests/naming.hpp"

namespace covscope::results {
namespace {

TestCase read_xunit_test(const io::XmlElement& element, const std::string& path) {
    TestCase test{.line = element.GetLineNum()};
    if (const std::string_view type = io::attribute(element, "type"); !type.empty()) {
        name_in_suite(test, type, io::attribute(element, "name"));
    } else {
        name_qualified(test, io::attribute(element, "name"));
    }
    if (const std::string_view method = io::attribute(element, "method"); !method.empty()) {
        test.method = method;
    }
    place_in_file(test, io::attribute(element, "source-file"), io::attribute(element, "source-line"));
    const std::string_view result = io::attribute(element, "result");
    if (result == "Fail") {
        test.outcome = TestOutcome::failed;
        test.reason = reason_in(io::text_of(io::child(element, "failure/message")));
    } else if (one_of(result, {"Skip", "NotRun"})) {
        test.outcome = TestOutcome::skipped;
        test.takes_reason = result == "Skip";
        // xUnit 1 puts the reason in a nested `message` element.
        test.reason = reason_in(io::text_of(io::child(element, "reason")) + '\n' +
                                io::text_of(io::child(element, "reason/message")));
    } else if (result != "Pass") {
        throw Error({path, test.line}, "unknown xUnit result " + excerpt(result));
    }
    return test;
}

void read_xunit_group(const io::XmlElement& group, Assembly assembly, TestRun& run) {
    if (io::name_of(group) == "assembly") {
        assembly = assembly_at(io::attribute(group, "name"), run);
    }
    for (const io::XmlElement* inner : io::children(group)) {
        const std::string_view name = io::name_of(*inner);
        if (name == "test") {
            assembly.holds(run.cases.emplace_back(read_xunit_test(*inner, run.path)));
        } else if (name == "error") {
            run.aborts.push_back({std::string(io::attribute(*inner, "type")) + " error outside any test: " +
                                      reason_in(io::text_of(io::child(*inner, "failure/message"))),
                                  inner->GetLineNum()});
        } else if (one_of(name, {"assembly", "collection", "class", "errors"})) {
            read_xunit_group(*inner, assembly, run);
        }
    }
}

}  // namespace

void read_xunit(const io::XmlElement& root, TestRun& run) {
    read_xunit_group(root, {}, run);
}

}  // namespace covscope::results
