#pragma once

#include <optional>
#include <string>

#include "config/config.hpp"

namespace covscope::config {

/// What `init` records.
struct Additions {
    /// With a name and sources.
    std::optional<Declaration> component;
    /// The entries of coverage filters to waive.
    Strings filter_entries;
};

/// A first `covscope.toml`, with comments on the components that were found.
std::string starter_text(const Components& components, const Strings& reports, const Additions& additions);

/// The file's bytes, and after them the new tables, with the file's own line ends. Throws Error if that is no valid
/// file.
std::string with_additions(const std::string& path, std::string bytes, const Additions& additions);

}  // namespace covscope::config
