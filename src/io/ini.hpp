#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace covscope::io {

struct IniKey {
    std::string name;
    /// It keeps its line breaks, with an empty line for each comment, so that each item's line can be told.
    std::string value;
    int line = 0;
};

struct IniSection {
    std::string name;
    int line = 0;
    std::vector<IniKey> keys;
};

/// The text as Python's settings readers see it, to which a no-break space is a space.
std::string with_plain_spaces(std::string_view text);

/// The dialect of Python's configparser: a line that is indented further than a key continues its value.
/// Throws Error with `path` and the line.
std::vector<IniSection> parse_ini(const std::string& path, std::string_view text);

}  // namespace covscope::io
