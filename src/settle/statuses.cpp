#include "settle/statuses.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/lists.hpp"

namespace covscope::settle {

void settle_statuses(std::vector<FileRow>& rows, const Findings& settled) {
    constexpr std::array deciding{Rule::component_not_measured, Rule::file_not_measured, Rule::function_not_measured,
                                  Rule::unowned_source,         Rule::scope_lost,        Rule::file_absent,
                                  Rule::file_uncertain,         Rule::ambiguous_path,    Rule::stale_report};
    struct Holes {
        bool are_all_excused = true;
        bool has_error = false;
    };
    std::map<std::string_view, Holes> by_path;
    for (const Finding& finding : settled) {
        if (has(deciding, finding.rule)) {
            Holes& holes = by_path[finding.subject.path];
            holes.are_all_excused = holes.are_all_excused && finding.is_waived;
            holes.has_error = holes.has_error || (!finding.is_waived && (finding.rule == Rule::scope_lost ||
                                                                         finding.rule == Rule::function_not_measured));
        }
    }
    for (FileRow& row : rows) {
        if (const auto holes = by_path.find(row.path); holes != by_path.end()) {
            row.status = holes->second.are_all_excused ? Status::waived
                         : holes->second.has_error     ? Status::not_measured
                                                       : row.status;
        }
    }
}

void settle_presences(std::vector<ComponentRow>& rows, const Excuses& excuses) {
    for (ComponentRow& row : rows) {
        if (row.presence == Presence::unmeasured &&
            excuses.for_absence({Subject::Kind::component, row.name, row.manifest})) {
            row.presence = Presence::waived;
            row.ruling = row.ruling.empty() ? "" : "waived";
        }
    }
}

void use_waivers_of_absent_files(const std::vector<coverage::LeftOutFile>& left_out, const Excuses& excuses) {
    for (const auto& [owner, path] : left_out) {
        if (!excuses.inventory().is_held(*path)) {
            excuses.waivers().mark_needed(
                excuses.waivers().covering(Subject{Subject::Kind::path, owner->name, owner->manifest, *path}));
        }
    }
}

ExcusedCounts count_excused(const std::vector<coverage::LeftOutFile>& left_out, const Excuses& excuses) {
    ExcusedCounts counts;
    for (const auto& [owner, path] : left_out) {
        if (!excuses.waivers_for({Subject::Kind::path, owner->name, owner->manifest, *path}).empty()) {
            ++counts.files_waived;
        } else if (excuses.debt().covers_file(*path)) {
            ++counts.files_recorded;
        }
    }
    counts.functions_waived = static_cast<std::size_t>(
        std::ranges::count_if(excuses.waivers().all(), [](const Waiver& one) { return !one.function.empty(); }));
    for (const auto& [path, entry] : excuses.debt().file().entries) {
        counts.functions_recorded += excuses.debt().has_expired() ? 0 : entry.absent.size();
        counts.components_recorded += excuses.debt().has_expired() ? 0 : entry.never_ran.size();
    }
    return counts;
}

Findings as_forecast(Findings settled) {
    for (Finding& finding : settled) {
        finding.level = Level::note;
        finding.message = "check would say: " + finding.message;
    }
    return settled;
}

}  // namespace covscope::settle
