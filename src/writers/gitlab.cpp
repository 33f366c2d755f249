#include <array>

#include "base/lists.hpp"
#include "covscope/writers/formats.hpp"
#include "writers/annotations.hpp"
#include "writers/characters.hpp"
#include "writers/json_values.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {

std::string gitlab(const Result& result) {
    constexpr std::array severity_of_level{"major", "minor", "info"};
    Json::Value entries(Json::arrayValue);
    // Write an empty report for `release`, which runs on the target branch. GitLab shows a finding as fixed if it is in
    // the target branch's report and not in the merge request's. A merge request reports only its own findings, so
    // every finding of the target would wrongly show as fixed.
    const bool is_of_a_target = has(result.commands, "release");
    for (const Annotation& annotation : is_of_a_target ? std::vector<Annotation>{} : all_annotations(result)) {
        const Finding& finding = *annotation.finding;
        const Location where = annotation.required_place();
        Json::Value& entry = entries.append({});
        entry["description"] = visible(join(finding_lines(finding), "; "));
        entry["check_name"] = json_string(info(finding.rule).id);
        entry["fingerprint"] = annotation.fingerprint;
        entry["severity"] = severity_of_level[static_cast<std::size_t>(finding.level)];
        entry["location"]["path"] = json_string(where.path);
        entry["location"]["lines"]["begin"] = where.line;
    }
    return printed_json(entries);
}

}  // namespace covscope::writers
