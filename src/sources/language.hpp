#pragma once

#include <span>
#include <string>
#include <string_view>

namespace covscope::sources {

struct Language {
    std::string_view name;
    /// Languages that one coverage tool measures together share it: ".NET", "C", "JVM", "JavaScript".
    std::string_view family;
    bool interpreted = false;
    /// Its files are included, and not compiled on their own.
    bool header = false;
};

/// The programming language that the file's name shows, or null. It knows more languages than `scan` reads.
const Language* language_of(std::string_view path);
/// That language's family, or "".
std::string_view family_of(std::string_view path);
/// Whether the family has at least as many of these files as all other languages together.
bool is_main_family(std::string_view family, std::span<const std::string> paths);
bool is_header(std::string_view path);
/// Plain JavaScript or declarations, which is what TypeScript and Babel write.
bool may_be_compiled_script(std::string_view path);

}  // namespace covscope::sources
