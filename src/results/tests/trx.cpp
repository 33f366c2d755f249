#include <algorithm>
#include <exception>
#include <iterator>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/parallel.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "results/formats.hpp"
#include "results/tests/naming.hpp"
#include "results/tests/xml_batches.hpp"

namespace covscope::results {
namespace {

TestOutcome trx_outcome(std::string_view outcome) {
    // An empty outcome counts as failed: TRX omits the attribute when it has its default value, `Error`.
    if (one_of(outcome, {"Failed", "Error", "Timeout", "Aborted", ""})) {
        return TestOutcome::failed;
    }
    return one_of(outcome, {"Passed", "PassedButRunAborted", "Warning", "Completed"}) ? TestOutcome::passed
                                                                                      : TestOutcome::skipped;
}

/// What `TestDefinitions` says of a test.
struct TrxDefinition {
    std::string id;
    std::string owner;
    std::string method;
    const Assembly* assembly = nullptr;
};

using TrxIndex = std::unordered_map<std::string_view, const TrxDefinition*>;

/// The definitions or results read from one batch of the file.
struct TrxPart {
    std::vector<TrxDefinition> definitions;
    /// Keyed by the assembly's path.
    std::unordered_map<std::string, Assembly> assemblies;
    TestRun run;
    std::exception_ptr failure;
};

void read_trx_definitions(const io::XmlElement& list, TrxPart& part) {
    const auto elements = io::children(list);
    part.definitions.reserve(elements.size());
    for (const io::XmlElement* element : elements) {
        const io::XmlElement* method = io::child(*element, "TestMethod");
        const auto of_method = [&](const char* name) { return method != nullptr ? io::attribute(*method, name) : ""; };
        std::string_view owner = of_method("className");
        // Keep only the class, since old versions of MSTest write `Class, Assembly, Version=...`.
        if (const std::size_t comma = owner.find(',');
            comma != std::string_view::npos && comma < owner.find_first_of("(<[")) {
            owner = owner.substr(0, comma);
        }
        // Prefer `codeBase`, since `storage` holds the path in lower case.
        const std::string_view code_base = of_method("codeBase");
        const auto [entry, added] = part.assemblies.try_emplace(
            std::string(code_base.empty() ? io::attribute(*element, "storage") : code_base));
        if (added) {
            entry->second = assembly_at(entry->first, part.run);
        }
        part.definitions.push_back({std::string(io::attribute(*element, "id")), std::string(owner),
                                    std::string(of_method("name")), &entry->second});
    }
}

/// Names the test. The display name `shown` comes from the result element. The class and the method come from the
/// test's definition, if there is one.
void name_trx_result(std::string_view shown, const TrxDefinition* definition, TestCase& test) {
    if (definition == nullptr || definition->owner.empty()) {
        name_qualified(test, shown);
        return;
    }
    const std::string_view declared = definition->method;
    name_in_suite(test, definition->owner, shown.empty() ? declared : shown);
    if (!declared.empty() && declared != test.method) {
        TestCase by_method;
        name_in_suite(by_method, definition->owner, declared);
        test.method = std::move(by_method.method);
    }
}

void read_trx_result(const io::XmlElement& result, const TrxDefinition* definition, int line, TestRun& run) {
    const std::string_view shown = io::attribute(result, "testName");
    const std::string_view outcome = io::attribute(result, "outcome");
    TestCase test{.outcome = trx_outcome(outcome), .line = line};
    name_trx_result(shown, definition, test);
    if (definition != nullptr) {
        definition->assembly->holds(test);
    }
    if (test.outcome != TestOutcome::passed) {
        test.reason = reason_in(io::text_of(io::child(result, "Output/ErrorInfo/Message")) + '\n' +
                                io::text_of(io::child(result, "Output/StdOut")));
    }
    if (shown.starts_with("[Test ") && contains(shown, " Cleanup Failure")) {
        test.kind = CaseKind::stand_in;
    }
    if (run.aborts.empty() && one_of(outcome, {"PassedButRunAborted", "InProgress", "Disconnected"})) {
        run.aborts.push_back({test.name + " was left as " + std::string(outcome), test.line});
    }
    run.cases.push_back(std::move(test));
}

/// Reads the results in a `Results` or `InnerResults` element. If a result has nested results, such as the cases of a
/// parameterised test, only those are read. A nested result with no test definition of its own uses its parent's.
void read_trx_results(const io::XmlElement& list, const TrxIndex& index, const TrxDefinition* inherited,
                      int lines_before, TestRun& run) {
    for (const io::XmlElement* result : io::children(list)) {
        const auto found = index.find(io::attribute(*result, "testId"));
        const TrxDefinition* definition = found != index.end() ? found->second : inherited;
        const io::XmlElement* rows = io::child(*result, "InnerResults");
        if (rows != nullptr && rows->FirstChildElement() != nullptr) {
            read_trx_results(*rows, index, definition, lines_before, run);
        } else {
            read_trx_result(*result, definition, lines_before + result->GetLineNum(), run);
        }
    }
}

/// Reads the batches in two passes: first the test definitions, then the results. A result needs its definition, but
/// the file lists the results first.
std::vector<TrxPart> read_trx_parts(const std::string& path, const std::vector<XmlBatch>& batches) {
    std::vector<TrxPart> parts(batches.size());
    TrxIndex index;
    const auto read_part = [&](std::size_t i, const io::XmlElement& list) {
        if (batches[i].parent == "Results") {
            parts[i].run.cases.reserve(io::children(list).size());
            read_trx_results(list, index, nullptr, batches[i].lines_before, parts[i].run);
        } else if (batches[i].parent == "TestDefinitions") {
            read_trx_definitions(list, parts[i]);
        }
    };
    const auto read_all = [&](bool results) {
        for_each_in_parallel(batches.size(), [&](std::size_t i) {
            try {
                if ((batches[i].parent == "Results") == results) {
                    read_batch(path, batches[i], [&](const io::XmlElement& list) { read_part(i, list); });
                }
            } catch (const Error&) {
                parts[i].failure = std::current_exception();
            }
        });
    };
    read_all(false);
    for (const TrxPart& part : parts) {
        for (const TrxDefinition& definition : part.definitions) {
            index.emplace(definition.id, &definition);
        }
    }
    read_all(true);
    for (TrxPart& part : parts) {
        // Throw the error that comes first in the file, so that the message does not depend on thread timing.
        if (part.failure) {
            std::rethrow_exception(part.failure);
        }
        part.definitions = std::vector<TrxDefinition>();
    }
    return parts;
}

void read_trx_summary(const io::XmlElement& summary, TestRun& run) {
    // Microsoft.Testing.Platform logs its exit code as an error. Two codes do not mean a crash: 2 (a test failed) and 8
    // (no test ran).
    static const Regex exit_code(R"(^Exit code indicates failure: '(\d+)')");
    const std::string_view outcome = io::attribute(summary, "outcome");
    const bool any_failed = std::ranges::count(run.cases, TestOutcome::failed, &TestCase::outcome) > 0;
    const bool cut_short = one_of(outcome, {"Error", "Aborted", "Timeout", "InProgress", "Disconnected"});
    const bool failed_outside = outcome == "Failed" && !any_failed;
    bool ran_nothing = run.cases.empty();
    const io::XmlElement* infos = io::child(summary, "RunInfos");
    for (const io::XmlElement* info : infos != nullptr ? io::children(*infos) : std::vector<const io::XmlElement*>{}) {
        // xUnit logs each failed test as an error of the run, ending in `[FAIL]`. Skip those errors, since they do not
        // mean a crash.
        const std::string text = io::text_of(io::child(*info, "Text"));
        if (!one_of(io::attribute(*info, "outcome"), {"Error", "Aborted", "Timeout"}) || text.ends_with("[FAIL]")) {
            continue;
        }
        const auto code = exit_code.groups(text);
        const std::string words = lower(text);
        const bool says_so = contains(words, "abort") || contains(words, "crash") || contains(words, "run was cancel");
        if (code ? !one_of((*code)[1], {"2", "8"}) : cut_short || failed_outside || says_so) {
            run.aborts.push_back({reason_in(text), info->GetLineNum()});
            return;
        }
        ran_nothing |= code && (*code)[1] == "8";
    }
    if (cut_short || (failed_outside && !ran_nothing)) {
        run.aborts.push_back({"the run's outcome is " + std::string(outcome), summary.GetLineNum()});
    }
}

}  // namespace

void read_trx(std::string_view text, TestRun& run) {
    const SplitXml split = split_xml(text, {"Results", "TestDefinitions", "TestEntries"});
    const auto rest = io::parse_xml(run.path, split.rest);
    std::vector<TrxPart> parts = read_trx_parts(run.path, split.batches);
    std::size_t total = 0;
    for (const TrxPart& part : parts) {
        total += part.run.cases.size();
    }
    run.cases.reserve(total);
    for (TrxPart& part : parts) {
        TestRun own = std::move(part.run);
        std::ranges::move(own.cases, std::back_inserter(run.cases));
        run.module_systems.merge(own.module_systems);
        if (run.aborts.empty()) {
            run.aborts = std::move(own.aborts);
        }
    }
    if (const io::XmlElement* summary = io::child(*rest->RootElement(), "ResultSummary")) {
        read_trx_summary(*summary, run);
    }
}

}  // namespace covscope::results
