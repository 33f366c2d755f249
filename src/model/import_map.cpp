#include "model/import_map.hpp"

#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"

namespace covscope {

bool fits_star_pattern(std::string_view pattern, std::string_view text) {
    const std::size_t star = pattern.find('*');
    return star == std::string_view::npos
               ? pattern == text
               : text.size() + 1 >= pattern.size() && text.starts_with(pattern.substr(0, star)) &&
                     text.ends_with(pattern.substr(star + 1));
}

Strings ImportRule::targets_for(std::string_view imported) const {
    const std::size_t star = name.find('*');
    if (star == std::string::npos) {
        return targets;
    }
    const std::string_view part = imported.substr(star, imported.size() + 1 - name.size());
    return mapped(targets, [&](const std::string& target) { return normal_path(replace_all(target, "*", part)); });
}

const ImportRule* rule_for(const ImportMap& map, std::string_view imported) {
    const auto rank = [](const ImportRule& rule) { return std::pair(rule.name.find('*'), rule.name.size()); };
    const ImportRule* best = nullptr;
    for (const ImportRule& rule : map) {
        if (fits_star_pattern(rule.name, imported) && (best == nullptr || rank(rule) > rank(*best))) {
            best = &rule;
        }
    }
    return best;
}

}  // namespace covscope
