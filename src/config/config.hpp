#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "covscope/base/error.hpp"
#include "model/component.hpp"
#include "model/thresholds.hpp"
#include "model/waiver.hpp"

namespace covscope::config {

constexpr std::string_view default_file = "covscope.toml";

/// A `[[component]]` table: it declares a component, or overrides the discovered components that have its name or
/// manifest.
struct Declaration {
    std::string name;
    std::string manifest;
    std::optional<Strings> sources;
    Strings exclude;
    std::optional<Role> role;
    std::string reason;
    Location where;
    std::optional<double> min_coverage;

    bool is_of(const Component& component) const {
        return (name.empty() || iequals(name, component.name)) && (manifest.empty() || manifest == component.manifest);
    }
};

using Declarations = std::vector<Declaration>;

struct Config {
    /// The value of `extends` as written, with its line.
    Setting extends;
    Strings reports;
    Strings results;
    /// Used when the CI service does not name the default branch.
    std::string default_branch;
    Strings build_dirs;
    Strings path_map;
    Declarations components;
    std::vector<Waiver> waivers;
    Thresholds thresholds;
    /// The severity of each rule that the `[rules]` table raises to a warning or an error.
    std::map<Rule, Level> rules;
};

/// Parses one file, without following `extends`. Throws an Error of kind `usage` at the line of a wrong setting.
Config parse(const std::string& path, std::string_view text);

/// Gives a file's text, or nothing if there is no such file. Throws Error for a file that cannot be read.
using TextSource = std::function<std::optional<std::string>(const std::string& path)>;

/// Loads the file and merges it with every file that it extends. A missing file gives an empty Config. Throws as
/// `parse` does, and also if `extends` names a missing file or forms a cycle.
Config load(const std::string& path, const TextSource& source);

}  // namespace covscope::config
