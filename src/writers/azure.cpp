#include <algorithm>

#include <fmt/core.h>

#include "covscope/writers/formats.hpp"
#include "writers/annotations.hpp"
#include "writers/characters.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

std::string azure_escaped(std::string_view text) {
    return replace_all(replace_all(text, "%", "%AZP25"), "\n", "%0A");
}

std::string azure_property(std::string_view text) {
    return replace_all(replace_all(azure_escaped(visible(text)), ";", "%3B"), "]", "%5D");
}

std::string azure_issue(Level level, const std::string& properties, const Strings& lines) {
    return fmt::format("##vso[task.logissue type={};{}]{}\n", name_of(level), properties,
                       azure_escaped(visible_lines(lines)));
}

std::string azure_properties(const Annotation& annotation, const std::string& root) {
    const Location& where = annotation.where;
    std::string properties;
    if (!where.path.empty()) {
        properties +=
            fmt::format("sourcepath={};", azure_property(root.empty() ? where.path : root + "/" + where.path));
    }
    if (where.line > 0) {
        properties += fmt::format("linenumber={};", where.line);
    }
    return properties + fmt::format("code={};", info(annotation.finding->rule).id);
}

}  // namespace

// Azure's annotations are only errors or warnings, so a passing verdict and the notes are printed as plain log lines.
// The exception is a note about missed lines: it is sent as a warning, so that it keeps its file and line.
std::string azure(const Result& result) {
    const LogAnnotations annotations = log_annotations(result);
    const std::string verdict = run_title(result) + "  " + join(annotations.verdict, "; ");
    std::string commands = result.verdict.passed() ? visible(verdict) + "\n" : azure_issue(Level::error, "", {verdict});
    for (const Annotation& annotation : annotations.findings) {
        const Finding& finding = *annotation.finding;
        commands += finding.level == Level::note && finding.rule != Rule::lines_missed
                        ? "note: " + visible(join(finding_lines(finding), "; ")) + "\n"
                        : azure_issue(std::min(finding.level, Level::warning),
                                      azure_properties(annotation, result.root), finding_lines(finding));
    }
    return commands;
}

}  // namespace covscope::writers
