#include <algorithm>
#include <string_view>
#include <unordered_map>

#include "base/text.hpp"
#include "results/formats.hpp"
#include "results/tests/naming.hpp"

namespace covscope::results {
namespace {

TestOutcome trx_outcome(std::string_view outcome) {
    // The default value, Error, is not written.
    if (one_of(outcome, {"Failed", "Error", "Timeout", "Aborted", ""})) {
        return TestOutcome::failed;
    }
    return one_of(outcome, {"Passed", "PassedButRunAborted", "Warning", "Completed"}) ? TestOutcome::passed
                                                                                      : TestOutcome::skipped;
}

/// A result gives the display name, and its definition the class and the method.
void name_trx_result(std::string_view shown, const io::XmlElement* method, TestCase& test) {
    std::string_view owner = method != nullptr ? io::attribute(*method, "className") : "";
    if (owner.empty()) {
        name_qualified(test, shown);
        return;
    }
    // Old MSTest writes `Class, Assembly, Version=...`.
    if (owner.find(',') < owner.find_first_of("(<[")) {
        owner = owner.substr(0, owner.find(','));
    }
    const std::string_view declared = io::attribute(*method, "name");
    name_in_suite(test, owner, declared.empty() ? shown : declared);
    std::string method_name = std::move(test.method);
    name_in_suite(test, owner, shown.empty() ? declared : shown);
    test.method = std::move(method_name);
}

class TrxResults {
public:
    TrxResults(const io::XmlElement& root, TestRun& run) : run_(run) {
        if (const io::XmlElement* definitions = io::child(root, "TestDefinitions")) {
            for (const io::XmlElement* definition : io::children(*definitions)) {
                definitions_.emplace(io::attribute(*definition, "id"), definition);
            }
        }
    }

    /// Reads the leaves below `Results` or `InnerResults`. Rows that have no definition take their parent's.
    void read(const io::XmlElement& results, const io::XmlElement* inherited) {
        for (const io::XmlElement* result : io::children(results)) {
            const auto found = definitions_.find(io::attribute(*result, "testId"));
            const io::XmlElement* definition = found != definitions_.end() ? found->second : inherited;
            const io::XmlElement* rows = io::child(*result, "InnerResults");
            if (rows != nullptr && rows->FirstChildElement() != nullptr) {
                read(*rows, definition);
            } else {
                read_leaf(*result, definition);
            }
        }
    }

private:
    void read_leaf(const io::XmlElement& result, const io::XmlElement* definition) {
        const std::string_view shown = io::attribute(result, "testName");
        const std::string_view outcome = io::attribute(result, "outcome");
        TestCase test{.outcome = trx_outcome(outcome), .line = result.GetLineNum()};
        const io::XmlElement* method = definition != nullptr ? io::child(*definition, "TestMethod") : nullptr;
        name_trx_result(shown, method, test);
        if (definition != nullptr) {
            // `storage` is in lower case.
            const std::string_view code_base = method != nullptr ? io::attribute(*method, "codeBase") : "";
            assembly(code_base.empty() ? io::attribute(*definition, "storage") : code_base).holds(test);
        }
        if (test.outcome != TestOutcome::passed) {
            test.reason = reason_in(io::text_of(io::child(result, "Output/ErrorInfo/Message")) + '\n' +
                                    io::text_of(io::child(result, "Output/StdOut")));
        }
        if (shown.starts_with("[Test ") && contains(shown, " Cleanup Failure")) {
            test.kind = CaseKind::stand_in;
        }
        if (run_.aborts.empty() && one_of(outcome, {"PassedButRunAborted", "InProgress", "Disconnected"})) {
            run_.aborts.push_back({test.name + " was left as " + std::string(outcome), test.line});
        }
        run_.cases.push_back(std::move(test));
    }

    const Assembly& assembly(std::string_view path) {
        const auto [entry, added] = assemblies_.try_emplace(path);
        if (added) {
            entry->second = assembly_at(path, run_);
        }
        return entry->second;
    }

    TestRun& run_;
    std::unordered_map<std::string_view, const io::XmlElement*> definitions_;
    std::unordered_map<std::string_view, Assembly> assemblies_;
};

void read_trx_summary(const io::XmlElement& summary, TestRun& run) {
    const std::string_view outcome = io::attribute(summary, "outcome");
    const bool any_failed = std::ranges::count(run.cases, TestOutcome::failed, &TestCase::outcome) > 0;
    const bool unexplained = one_of(outcome, {"Error", "Aborted", "Timeout", "InProgress", "Disconnected"}) ||
                             (outcome == "Failed" && !any_failed);
    const io::XmlElement* infos = io::child(summary, "RunInfos");
    for (const io::XmlElement* info : infos != nullptr ? io::children(*infos) : std::vector<const io::XmlElement*>{}) {
        // xUnit logs each failed test as an error of the run, so an error alone shows no crash.
        const std::string text = io::text_of(io::child(*info, "Text"));
        const bool is_error = one_of(io::attribute(*info, "outcome"), {"Error", "Aborted", "Timeout"});
        const bool says_so = contains(lower(text), "abort") || contains(lower(text), "crash");
        if (is_error && !text.ends_with("[FAIL]") && (unexplained || says_so)) {
            run.aborts.push_back({reason_in(text), info->GetLineNum()});
            return;
        }
    }
    if (unexplained) {
        run.aborts.push_back({"the run's outcome is " + std::string(outcome), summary.GetLineNum()});
    }
}

}  // namespace

void read_trx(const io::XmlElement& root, TestRun& run) {
    if (const io::XmlElement* results = io::child(root, "Results")) {
        TrxResults(root, run).read(*results, nullptr);
    }
    if (const io::XmlElement* summary = io::child(root, "ResultSummary")) {
        read_trx_summary(*summary, run);
    }
}

}  // namespace covscope::results
