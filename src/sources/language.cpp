#include "covscope/sources/language.hpp"

#include "covscope/base/paths.hpp"
#include "covscope/base/text.hpp"

namespace covscope::sources {

const Language* language_of(std::string_view path) {
    static constexpr Language csharp{"C#", ".NET"};
    static constexpr Language c{"C", "C"};
    const std::string extension = extension_of(path);
    return extension == ".cs" ? &csharp : one_of(extension, {".c", ".cpp"}) ? &c : nullptr;
}

}  // namespace covscope::sources
