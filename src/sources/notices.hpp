#pragma once

#include <string>
#include <string_view>

// Reads a file's header comments for its origin: a generator's notice, or a copyright holder.
namespace covscope::sources {

/// Whether these comments are a generator's notice. Prose that only mentions something generated does not count.
bool has_generator_notice(std::string_view comments);

/// Whether the comments say that the file was generated only once, and that people may edit it.
bool has_scaffold_notice(std::string_view comments);

/// The holder in the first copyright line near the top of the text, in lower case and without years, or "". A
/// dedication to the public domain gives "public domain".
std::string copyright_holder(std::string_view text);

}  // namespace covscope::sources
