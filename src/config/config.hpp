#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "covscope/base/error.hpp"
#include "model/component.hpp"
#include "model/waiver.hpp"

namespace covscope::config {

constexpr std::string_view default_file = "covscope.toml";

/// A `[[component]]` table: it declares a component, or overrides those of that name or manifest.
struct Declaration {
    std::string name;
    std::string manifest;
    std::optional<Strings> sources;
    Strings exclude;
    std::optional<Role> role;
    std::string reason;
    Location where;
};

using Declarations = std::vector<Declaration>;

struct Config {
    Strings reports;
    Strings build_dirs;
    Strings path_map;
    Declarations components;
    std::vector<Waiver> waivers;
    std::optional<double> fail_under;
    std::optional<double> max_drop;
    /// The levels that `[rules]` raises.
    std::map<Rule, Level> rules;
};

/// Throws an Error of kind `usage` at the line of a wrong setting.
Config parse(const std::string& path, std::string_view text);

}  // namespace covscope::config
