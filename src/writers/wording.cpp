#include "writers/wording.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <tuple>

#include <fmt/core.h>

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

std::vector<FindingGroup> grouped(const Findings& findings) {
    using Shared = std::tuple<Level, Rule, std::string_view, std::string_view, std::string_view>;
    std::map<Shared, std::size_t> positions;
    std::vector<FindingGroup> groups;
    for (const Finding& finding : findings) {
        const Shared shared{finding.level, finding.rule, finding.component, finding.cause, finding.fix};
        const auto [position, is_new] = positions.try_emplace(shared, groups.size());
        if (is_new) {
            groups.emplace_back();
        }
        groups[position->second].push_back(&finding);
    }
    return groups;
}

}  // namespace covscope::writers
