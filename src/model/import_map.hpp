#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/strings.hpp"

// Import maps resolve the names in JavaScript and TypeScript imports to files. The maps come from tsconfig's `paths`,
// and from package.json's `imports` and `exports`.
namespace covscope {

struct ImportRule {
    /// The imported name. One `*` in it matches any text, which then replaces the `*` in each target.
    std::string name;
    /// Repository paths, which may lack their extension.
    Strings targets;
    /// True if any of the targets may be loaded, as with the conditional targets of package.json. If false, only the
    /// first target that exists is loaded.
    bool loads_each = false;

    /// The targets for an imported name that matches the rule, with their `*` filled in.
    Strings targets_for(std::string_view imported) const;

    bool operator==(const ImportRule&) const = default;
};

using ImportMap = std::vector<ImportRule>;
/// The maps are tried in order, until one leads to a file.
using ImportMaps = std::vector<ImportMap>;

/// Finds the rule for an imported name. An exact match wins. Otherwise the matching rule with the most text before its
/// `*` wins. Returns null if no rule matches.
const ImportRule* rule_for(const ImportMap& map, std::string_view imported);

/// Whether the text matches the pattern, whose first `*` stands for any text.
bool fits_star_pattern(std::string_view pattern, std::string_view text);

}  // namespace covscope
