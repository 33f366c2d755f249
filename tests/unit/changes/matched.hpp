#pragma once

#include <climits>
#include <map>
#include <string>
#include <vector>

#include "changes/matching.hpp"
#include "support/memory.hpp"

namespace covscope::testing {

using SourceTexts = std::map<std::string, std::string>;

/// Matches the two sets of sources, as if git reported every line as changed and detected no renames.
inline changes::Matching matching_of(const SourceTexts& before, const SourceTexts& now) {
    Change change;
    for (const auto& [path, text] : now) {
        const bool is_old = before.contains(path);
        change.push_back({path, is_old ? ChangeKind::modified : ChangeKind::added, is_old ? path : "", {{1, INT_MAX}}});
    }
    for (const auto& [path, text] : before) {
        if (!now.contains(path)) {
            change.push_back({path, ChangeKind::deleted, path, {}});
        }
    }
    return changes::match_statements(tree_of(before), tree_of(now), change, [](const std::string&) { return true; });
}

inline changes::FileMatch match_of(const std::string& path, const std::string& before, const std::string& now) {
    return matching_of({{path, before}}, {{path, now}}).at(path);
}

/// The file's new lines as text, such as "2 5-7".
inline std::string new_lines_in(const changes::FileMatch& match) {
    std::string text;
    for (const LineRange lines : match.new_lines) {
        text += (text.empty() ? "" : " ") + std::to_string(lines.first) +
                (lines.last > lines.first ? "-" + std::to_string(lines.last) : "");
    }
    return text;
}

inline std::string new_lines_in(const std::string& path, const std::string& before, const std::string& now) {
    return new_lines_in(match_of(path, before, now));
}

}  // namespace covscope::testing
