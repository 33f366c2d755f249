#pragma once

#include <optional>
#include <string>

#include "config/config.hpp"

namespace covscope::config {

/// What `init` records.
struct Additions {
    Strings reports;
    Strings results;
    std::string default_branch;
    /// With a name and sources.
    std::optional<Declaration> component;
    /// The entries of coverage filters to waive.
    Strings filter_entries;

    /// The names of what it holds, such as `reports`.
    Strings names() const;
};

/// A first `covscope.toml`, with comments on the components that were found.
std::string starter_text(const Components& components, const Additions& additions);

/// The file's bytes with the new keys before its first table and the new tables at its end, in its own line ends.
/// Throws Error if that is no valid file.
std::string with_additions(const std::string& path, std::string bytes, const Additions& additions);

}  // namespace covscope::config
