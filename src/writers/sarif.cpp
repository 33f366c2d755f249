#include <fmt/core.h>

#include "covscope/writers/formats.hpp"
#include "writers/annotations.hpp"
#include "writers/characters.hpp"
#include "writers/json_values.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

/// GitHub refuses a run with more results than this.
constexpr std::size_t most_sarif_results = 25'000;

std::string sarif_uri(std::string_view path) {
    std::string uri;
    for (const char c : path) {
        const bool unreserved = is_letter(c) || is_digit(c) || contains("/-._~", {&c, 1});
        uri += unreserved ? std::string{c} : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

/// Joins the lines, and escapes braces and links. Even in SARIF's plain text, `{0}` is a placeholder and
/// `[text](target)` is a link.
std::string sarif_text(const Strings& lines) {
    const std::string text = replace_all(replace_all(visible_lines(lines), "{", "{{"), "}", "}}");
    return replace_all(text, "](", "]\\(");
}

Json::Value sarif_rule(const RuleInfo& rule) {
    Json::Value object;
    object["id"] = json_string(rule.id);
    const std::string when = replace_all(rule.when, "`", "");
    object["shortDescription"]["text"] = when.substr(0, when.find(". ")) + (contains(when, ". ") ? "." : "");
    object["fullDescription"]["text"] = when;
    object["help"]["text"] = replace_all(rule.remedy, "`", "");
    object["help"]["markdown"] = json_string(rule.remedy);
    object["defaultConfiguration"]["level"] = json_string(name_of(rule.level));
    return object;
}

Json::Value sarif_result(const Annotation& annotation) {
    const Finding& finding = *annotation.finding;
    const Location where = annotation.required_place();
    Json::Value object;
    object["ruleId"] = json_string(info(finding.rule).id);
    object["ruleIndex"] = static_cast<int>(finding.rule);
    object["level"] = json_string(name_of(finding.level));
    object["message"]["text"] = sarif_text(finding_lines(finding));
    // Use covscope's own fingerprint key, not `primaryLocationLineHash`. GitHub's upload action computes that key
    // itself, and warns if the file has a different value.
    object["partialFingerprints"]["covscopeFinding/v1"] = annotation.fingerprint;
    Json::Value& place = object["locations"][0]["physicalLocation"];
    place["artifactLocation"]["uri"] = sarif_uri(where.path);
    place["artifactLocation"]["uriBaseId"] = "%SRCROOT%";
    place["region"]["startLine"] = where.line;
    place["region"]["endLine"] = annotation.last_line();
    place["region"]["startColumn"] = 1;
    return object;
}

Json::Value sarif_invocation(const Result& result) {
    Json::Value object;
    object["executionSuccessful"] = result.verdict.failure() != Failure::error;
    object["exitCode"] = result.verdict.exit_code();
    object["exitCodeDescription"] = verdict_word(result) + "  " + visible(join(result.summary, "; "));
    if (result.findings.size() > most_sarif_results) {
        object["toolExecutionNotifications"][0]["message"]["text"] =
            fmt::format("Only the first {} of {} findings are listed.", most_sarif_results, result.findings.size());
    }
    return object;
}

}  // namespace

std::string sarif(const Result& result) {
    Json::Value log;
    log["$schema"] = "https://json.schemastore.org/sarif-2.1.0.json";
    log["version"] = "2.1.0";
    Json::Value& run = log["runs"][0];
    Json::Value& driver = run["tool"]["driver"];
    driver["name"] = "covscope";
    driver["version"] = COVSCOPE_VERSION;
    for (const RuleInfo& rule : all_rules()) {
        driver["rules"].append(sarif_rule(rule));
    }
    // Give each command its own category, so that uploading one command's results does not close the alerts of another
    // command.
    run["automationDetails"]["id"] = replace_all(run_name(result), " ", "/") + "/";
    run["invocations"][0] = sarif_invocation(result);
    run["properties"]["verdict"] = json_string(result.verdict.name());
    run["properties"]["counts"] = counts_json(result.counts);
    Json::Value& results = run["results"] = Json::arrayValue;
    for (const Annotation& annotation : all_annotations(result)) {
        if (results.size() < most_sarif_results) {
            results.append(sarif_result(annotation));
        }
    }
    return printed_json(log);
}

}  // namespace covscope::writers
