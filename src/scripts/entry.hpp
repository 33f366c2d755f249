#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/error.hpp"

namespace covscope::scripts {

/// A placeholder for the repository's absolute path, which is unknown for a CI checkout. It uses a control character so
/// that no pattern contains or matches it.
inline constexpr std::string_view checkout_root = "/\x02";

/// One value of a configuration, or one word of a command.
struct Entry {
    std::string text;
    Location where;
    /// The text holds a variable whose value is unknown.
    bool computed = false;
};

using Entries = std::vector<Entry>;

/// Splits a list, giving each part its own line number. Parts keep the space around them, and blank ones are left out.
Entries untrimmed_parts(const Entry& list, std::string_view separators);
Entries parts_of(const Entry& list, std::string_view separators);
Entries parts_of(const Entries& lists, std::string_view separators);

/// The text as a message shows it.
std::string shown(const Entry& entry);
/// The absolute path that a tool would see for this repository path, starting with `checkout_root`.
std::string in_checkout(std::string_view path);

}  // namespace covscope::scripts
