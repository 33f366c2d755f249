#include "writers/wording.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace covscope::writers {

std::string verdict_word(const Result& result) {
    std::string word(result.verdict.name());
    std::ranges::transform(word, word.begin(), [](char c) { return static_cast<char>(std::toupper(c)); });
    return word;
}

std::string run_name(const Result& result) {
    return result.command.empty() ? "covscope" : "covscope " + result.command;
}

std::string run_title(const Result& result) {
    return run_name(result) + ": " + verdict_word(result);
}

std::string label_of(std::string_view key) {
    return replace_all(key, "_", " ");
}

std::string headline(const Finding& finding) {
    return contains(finding.message, finding.where.path) ? finding.message
                                                         : finding.where.text() + ": " + finding.message;
}

Strings finding_lines(const Finding& finding) {
    Strings lines{headline(finding)};
    if (!finding.cause.empty()) {
        lines.push_back("cause: " + finding.cause);
    }
    if (!finding.fix.empty()) {
        lines.push_back("fix: " + finding.fix);
    }
    return lines;
}

std::string base_text(const Base& base) {
    return base.text() + ", from " + base.origin;
}

std::string range_text(LineRange lines) {
    return lines.first == lines.last ? std::to_string(lines.first) : fmt::format("{}-{}", lines.first, lines.last);
}

std::string patch_text(const FileRow& file) {
    return file.patch.lines == 0 ? "" : fmt::format("{} of {}", file.patch.lines_hit, file.patch.lines);
}

std::string missed_text(const FileRow& file, const std::function<std::string(LineRange)>& spell) {
    constexpr std::size_t most_ranges = 8;
    const auto list = [&](std::vector<LineRange> ranges) {
        const std::size_t more = ranges.size() - std::min(ranges.size(), most_ranges);
        ranges.resize(ranges.size() - more);
        return join(mapped(ranges, spell), ", ") + (more > 0 ? fmt::format(" and {} more", more) : "");
    };
    std::vector<LineRange> measured;
    std::ranges::set_difference(file.missed, file.unmeasured, std::back_inserter(measured), {}, &LineRange::first,
                                &LineRange::first);
    Strings parts{list(measured), file.unmeasured.empty() ? "" : "not measured: " + list(file.unmeasured)};
    std::erase(parts, "");
    return join(parts, "; ");
}

bool is_judged_source(const FileRow& file) {
    return has(std::array{Status::not_measured, Status::waived, Status::measured, Status::uncertain}, file.status);
}

std::vector<const Finding*> pointers_to(const Findings& findings) {
    return mapped(findings, [](const Finding& one) { return &one; });
}

std::vector<FindingGroup> grouped(const std::vector<const Finding*>& findings) {
    using Shared = std::tuple<Level, Rule, std::string_view, std::string_view, std::string_view>;
    std::map<Shared, std::size_t> positions;
    std::vector<FindingGroup> groups;
    for (const Finding* finding : findings) {
        const Shared shared{finding->level, finding->rule, finding->component, finding->cause, finding->fix};
        const auto [position, is_new] = positions.try_emplace(shared, groups.size());
        if (is_new) {
            groups.emplace_back();
        }
        groups[position->second].push_back(finding);
    }
    return groups;
}

std::vector<BriefGroup> brief_groups(const Findings& findings) {
    constexpr std::size_t most_shown = 3;
    constexpr std::size_t most_subjects = 4;
    std::vector<FindingGroup> groups;
    std::map<std::tuple<Level, Rule, std::string_view>, std::vector<std::size_t>> alike;
    for (const FindingGroup& group : grouped(pointers_to(findings))) {
        const Finding& first = *group.front();
        if (first.rule == Rule::lines_missed && first.level == Level::note) {
            continue;
        }
        std::vector<std::size_t>& places = alike[{first.level, first.rule, first.component}];
        if (places.size() < most_shown || first.component.empty()) {
            places.push_back(groups.size());
            groups.emplace_back();
        }
        append(groups[places.back()], group);
    }
    std::vector<BriefGroup> brief;
    for (FindingGroup& group : groups) {
        const auto differs = [&](const Finding* one) {
            return one->cause != group[0]->cause || one->fix != group[0]->fix;
        };
        const bool is_mixed = std::ranges::any_of(group, differs);
        Strings others;
        for (std::size_t i = 1; (group.size() > most_shown || is_mixed) && i < group.size(); ++i) {
            const Finding& other = *group[i];
            others.push_back(!other.name.empty()         ? other.name
                             : !other.where.path.empty() ? other.where.path
                                                         : other.message);
        }
        group.resize(group.size() - others.size());
        brief.push_back({std::move(group), listed(others, most_subjects) + (is_mixed ? ", with other causes" : "")});
    }
    return brief;
}

}  // namespace covscope::writers
