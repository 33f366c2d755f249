#include "definitions/outline.hpp"

#include <algorithm>
#include <array>

#include "base/paths.hpp"
#include "definitions/languages/languages.hpp"

namespace covscope::definitions {
namespace {

struct Outliner {
    /// Each has a space on both sides.
    std::string_view extensions;
    void (*add)(const TokenList&, TestOutline&);

    bool reads(const std::string& extension) const { return contains(extensions, " " + extension + " "); }
};

/// Every row that has a file's extension applies, in this order.
constexpr std::array outliners{
    Outliner{" .cs .java .kt .scala .groovy .php .swift ", outline_classes},
    Outliner{" .fs ", outline_fsharp},
    Outliner{" .py ", outline_python},
    Outliner{" .go ", outline_go},
    Outliner{" .rs ", outline_rust},
    Outliner{" .cc .cpp .cxx .c++ .cu .mm .h .hh .hpp ", outline_googletest},
    Outliner{" .js .jsx .mjs .cjs .ts .tsx .mts .cts .cc .cpp .cxx .kt .scala .fs .rb .dart .exs ", outline_titles},
};

bool is_cmake_script(std::string_view path) {
    return file_name(path) == "CMakeLists.txt" || path.ends_with(".cmake");
}

}  // namespace

bool is_build_script(std::string_view path) {
    return is_cmake_script(path) || file_name(path) == "meson.build";
}

bool has_outline(std::string_view path) {
    const std::string extension = extension_of(path);
    return is_build_script(path) ||
           std::ranges::any_of(outliners, [&](const Outliner& outliner) { return outliner.reads(extension); });
}

TestOutline outline_of(const std::string& path, std::string_view text) {
    TestOutline outline;
    if (is_cmake_script(path)) {
        outline_cmake(path, text, outline);
    } else if (is_build_script(path)) {
        outline_meson(path, text, outline);
    } else if (has_outline(path)) {
        const TokenList tokens(path, text);
        for (const Outliner& outliner : outliners) {
            if (outliner.reads(extension_of(path))) {
                outliner.add(tokens, outline);
            }
        }
    }
    if (extension_of(path) == ".rs") {
        outline_rust_docs(path, text, outline);
    }
    return outline;
}

}  // namespace covscope::definitions
