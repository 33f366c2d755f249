#pragma once

#include <string>
#include <string_view>

// What the comments at the top of a file say of its origin.
namespace covscope::sources {

/// Whether a generator wrote these comments. Prose about something that is generated is no such notice.
bool has_generator_notice(std::string_view comments);

/// Whether the generator writes the file once, for a person to add to.
bool has_scaffold_notice(std::string_view comments);

/// Whom the first copyright line near the top of the text names, in lower case and with no years, or "".
/// A dedication to the public domain gives "public domain".
std::string copyright_holder(std::string_view text);

}  // namespace covscope::sources
