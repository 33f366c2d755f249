#include "gates/adoption.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "shipping/folders.hpp"
#include "sources/language.hpp"

namespace covscope::gates {

std::vector<Waiver> waivers_for_holes(const Scope& scope, const std::string& until, Findings& findings) {
    std::vector<Waiver> waivers;
    std::set<std::string> entries;
    for (const Finding& finding : existing_holes(scope)) {
        if (finding.level != Level::error) {
            continue;
        }
        const bool is_component = finding.rule == Rule::component_absent || finding.rule == Rule::component_never_ran;
        const std::string subject = is_component ? finding.component : finding.where.path;
        const std::string reason = "Not measured when the gate was turned on. Cause: " + finding.cause;
        if (!is_component && finding.rule != Rule::file_absent && finding.rule != Rule::function_not_measured &&
            finding.rule != Rule::unowned_source) {
            findings.push_back(finding);
        } else if (shipping::pattern_names(finding.filter, subject + " " + finding.name)) {
            if (entries.insert(finding.filter).second) {
                waivers.push_back({.kind = Waiver::Kind::filter,
                                   .subject = finding.filter,
                                   .reason = "Excluded by name when the gate was turned on"});
            }
        } else if (is_component) {
            const bool is_unique = std::ranges::count(scope.discovery.components, subject, &Component::name) == 1;
            waivers.push_back({.subject = is_unique ? subject : finding.where.path, .reason = reason, .until = until});
        } else {
            waivers.push_back({Waiver::Kind::path, subject, finding.name, reason, until});
        }
    }
    return waivers;
}

std::optional<config::Declaration> component_from_reports(const Scope& scope) {
    Strings patterns;
    for (const std::string& path : scope.evidence.files.paths()) {
        if (scope.evidence.holds(path) && !scope.policy.exemption_of(path)) {
            const std::string_view top = top_folder_of(path);
            const std::string_view extension = file_name(path).substr(stem_of(path).size());
            patterns.push_back(top.empty() || extension.empty() ? path : fmt::format("{}/**/*{}", top, extension));
        }
    }
    sort_unique(patterns);
    return patterns.empty() ? std::nullopt : std::optional(config::Declaration{.name = "product", .sources = patterns});
}

}  // namespace covscope::gates
