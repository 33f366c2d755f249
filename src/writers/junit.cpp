#include <algorithm>

#include <tinyxml2.h>

#include "covscope/writers/formats.hpp"
#include "writers/characters.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

struct JunitCase {
    /// The id of the finding's rule, or `verdict` for the case that reports the verdict.
    std::string kind;
    std::string name;
    Location where;
    bool failed = false;
    /// The lines of the case's text. If the case failed, the first line is also the failure's message.
    Strings lines;
};

/// The verdict is a test case too, so that the suite is never empty, and never green for a failed run.
std::vector<JunitCase> junit_cases(const Result& result) {
    const Strings verdict{verdict_word(result) + "  " + join(result.summary, "; ")};
    std::vector<JunitCase> cases{{"verdict", run_name(result), {}, !result.verdict.passed(), verdict}};
    for (const Finding& finding : result.findings) {
        cases.push_back({std::string(info(finding.rule).id), headline(finding), finding.where,
                         finding.level == Level::error, finding_lines(finding)});
    }
    return cases;
}

void push_attribute(tinyxml2::XMLPrinter& printer, const char* name, std::string_view value) {
    printer.PushAttribute(name, visible(value).c_str());
}

void push_case(tinyxml2::XMLPrinter& printer, const JunitCase& item) {
    printer.OpenElement("testcase");
    push_attribute(printer, "classname", "covscope." + item.kind);
    push_attribute(printer, "name", item.name);
    if (!item.where.path.empty()) {
        push_attribute(printer, "file", item.where.path);
    }
    if (item.where.line > 0) {
        printer.PushAttribute("line", item.where.line);
    }
    printer.OpenElement(item.failed ? "failure" : "system-out");
    if (item.failed) {
        push_attribute(printer, "type", item.kind);
        push_attribute(printer, "message", item.lines.front());
    }
    // Escape `[[ATTACHMENT|path]]`, which Jenkins and GitLab treat as a request to publish that file.
    printer.PushText(replace_all(visible_lines(item.lines), "[[ATTACHMENT", "[\\[ATTACHMENT").c_str());
    printer.CloseElement();
    printer.CloseElement();
}

}  // namespace

std::string junit(const Result& result) {
    const std::vector<JunitCase> cases = junit_cases(result);
    const auto failures = std::ranges::count(cases, true, &JunitCase::failed);
    tinyxml2::XMLPrinter printer;
    printer.PushDeclaration(R"(xml version="1.0" encoding="UTF-8")");
    for (const char* element : {"testsuites", "testsuite"}) {
        printer.OpenElement(element);
        push_attribute(printer, "name", run_name(result));
        push_attribute(printer, "tests", std::to_string(cases.size()));
        push_attribute(printer, "failures", std::to_string(failures));
        push_attribute(printer, "errors", "0");
    }
    for (const JunitCase& item : cases) {
        push_case(printer, item);
    }
    printer.CloseElement();
    printer.CloseElement();
    return printer.CStr();
}

}  // namespace covscope::writers
