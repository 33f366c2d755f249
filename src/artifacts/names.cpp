#include "artifacts/names.hpp"

#include <algorithm>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"

namespace covscope::artifacts {
namespace {

/// The offset at which a binary's extension, such as `.dll` or `.so.1`, starts in `name`, or the name's size if it has
/// none. `name` must be in lower case.
std::size_t start_of_binary_extension(const std::string& name) {
    const std::size_t versioned = name.find(".so.");
    if (versioned != std::string::npos && is_digit(name[versioned + 4])) {
        return versioned;
    }
    const bool known = one_of(
        extension_of(name), {".dll", ".exe", ".lib", ".so", ".a", ".dylib", ".jar", ".war", ".pyd", ".node", ".wasm"});
    return known ? stem_of(name).size() : name.size();
}

}  // namespace

bool has_binary_name(std::string_view path) {
    return start_of_binary_extension(lower(file_name(path))) < file_name(path).size();
}

std::string binary_key(std::string_view path) {
    std::string name = lower(file_name(path));
    const std::size_t end = start_of_binary_extension(name);
    const std::string extension = name.substr(end, name.find('.', end + 1) - end);
    name.resize(end);
    // Strip the release number that libtool puts before the extension, as in `libcart-1.2.so.0` and `libcart-0.dll`.
    static const Regex release(R"(^lib(.+)-[\d.]+$)");
    if (const auto parts = one_of(extension, {".so", ".a", ".dylib", ".dll"}) ? release.groups(name) : std::nullopt) {
        name = parts->back();
    } else if (one_of(extension, {".so", ".a", ".dylib"}) && name.starts_with("lib")) {
        name.erase(0, 3);
    }
    if (one_of(extension, {".jar", ".war", ".dylib"})) {
        const auto is_version = [&](char mark, char next) {
            return mark == (extension == ".dylib" ? '.' : '-') && is_digit(next);
        };
        name.erase(std::adjacent_find(name.begin(), name.end(), is_version), name.end());
    }
    return name;
}

}  // namespace covscope::artifacts
