#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/error.hpp"

namespace covscope::scripts {

/// Stands for the repository's absolute path. Where CI checks it out is unknown, so no pattern may hold or match it.
inline constexpr std::string_view checkout_root = "/\x02";

/// One value of a configuration, or one word of a command.
struct Entry {
    std::string text;
    Location where;
    /// It holds a variable whose value is unknown.
    bool computed = false;
};

using Entries = std::vector<Entry>;

/// The parts of a list, each on its own line. They keep the space around them, and blank ones are left out.
Entries untrimmed_parts(const Entry& list, std::string_view separators);
Entries parts_of(const Entry& list, std::string_view separators);
Entries parts_of(const Entries& lists, std::string_view separators);

/// The text as a message shows it.
std::string shown(const Entry& entry);
/// A repository path as a tool sees it.
std::string in_checkout(std::string_view path);

}  // namespace covscope::scripts
