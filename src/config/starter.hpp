#pragma once

#include <optional>
#include <string>

#include "config/config.hpp"

namespace covscope::config {

/// The settings that `init` adds to `covscope.toml`.
struct Additions {
    Strings reports;
    Strings results;
    std::string default_branch;
    /// A `[[component]]` to declare. Its name and sources are set.
    std::optional<Declaration> component;
    /// The entries of coverage filters to waive.
    Strings filter_entries;

    /// The names of the settings that are set here, such as `reports`.
    Strings names() const;
};

/// Returns the text of a new `covscope.toml`, with comments about the components that were found.
std::string starter_text(const Components& components, const Additions& additions);

/// Adds to an existing file: new keys go before its first table and new tables at its end, with the file's own line
/// endings. Throws Error if the result is not a valid configuration.
std::string with_additions(const std::string& path, std::string bytes, const Additions& additions);

}  // namespace covscope::config
