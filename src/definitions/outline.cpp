#include "definitions/outline.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/paths.hpp"
#include "definitions/languages/languages.hpp"
#include "sources/language.hpp"

namespace covscope::definitions {
namespace {

using sources::Family;
using sources::Trait;

struct Outliner {
    Trait trait;
    void (*add)(const TokenList&, TestOutline&);
    /// Set if `add` handles the syntax of only one language family.
    std::optional<Family> family{};

    bool reads(std::string_view path) const {
        return sources::has_trait(path, trait) && (!family || sources::belongs_to(path, *family));
    }
};

/// Every outliner whose `reads` accepts a file is run on it, in this order.
constexpr std::array outliners{
    Outliner{Trait::declares_types_in_braces, outline_classes},
    Outliner{Trait::tests_are_functions, outline_fsharp, Family::dotnet},
    Outliner{Trait::tests_are_functions, outline_python, Family::python},
    Outliner{Trait::tests_are_functions, outline_go, Family::go},
    Outliner{Trait::tests_are_functions, outline_rust, Family::rust},
    Outliner{Trait::tests_are_macros, outline_googletest},
    Outliner{Trait::tests_have_titles, outline_titles},
};

bool is_cmake_script(std::string_view path) {
    return file_name(path) == "CMakeLists.txt" || path.ends_with(".cmake");
}

}  // namespace

bool is_build_script(std::string_view path) {
    return is_cmake_script(path) || file_name(path) == "meson.build";
}

bool has_outline(std::string_view path) {
    return is_build_script(path) ||
           std::ranges::any_of(outliners, [&](const Outliner& outliner) { return outliner.reads(path); });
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
            if (outliner.reads(path)) {
                outliner.add(tokens, outline);
            }
        }
    }
    if (sources::belongs_to(path, Family::rust)) {
        outline_rust_docs(path, text, outline);
    }
    return outline;
}

}  // namespace covscope::definitions
