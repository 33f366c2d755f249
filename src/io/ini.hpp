#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace covscope::io {

struct IniKey {
    std::string name;
    /// A multi-line value keeps its line breaks, and each comment line in it becomes an empty line. That lets callers
    /// compute the line number of each item in the value.
    std::string value;
    int line = 0;
};

struct IniSection {
    std::string name;
    int line = 0;
    std::vector<IniKey> keys;
};

/// Replaces each no-break space with a space, since Python's settings readers treat both alike.
std::string with_plain_spaces(std::string_view text);

/// The dialect of Python's configparser: a line that is indented further than a key continues its value.
/// Throws Error with `path` and the line.
std::vector<IniSection> parse_ini(const std::string& path, std::string_view text);

}  // namespace covscope::io
