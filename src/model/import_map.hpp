#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/strings.hpp"

// The names by which scripts import files: tsconfig's `paths`, and package.json's `imports` and `exports`.
namespace covscope {

struct ImportRule {
    /// One `*` in it stands for any text, which takes the place of the `*` in each target.
    std::string name;
    /// Repository paths, which may lack their extension.
    Strings targets;
    /// Each target is loaded under some condition, as in package.json. Otherwise the first that exists is.
    bool loads_each = false;

    /// The targets for a name that fits the rule.
    Strings targets_for(std::string_view imported) const;

    bool operator==(const ImportRule&) const = default;
};

using ImportMap = std::vector<ImportRule>;
/// They are tried in order, until one leads to a file.
using ImportMaps = std::vector<ImportMap>;

/// The rule of that very name, else the one that fits with the most text before its `*`, else null.
const ImportRule* rule_for(const ImportMap& map, std::string_view imported);

/// Whether the text is the pattern, with anything in place of its first `*`.
bool fits_star_pattern(std::string_view pattern, std::string_view text);

}  // namespace covscope
