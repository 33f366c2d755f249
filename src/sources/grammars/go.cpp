#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "covscope/base/paths.hpp"
#include "covscope/base/text.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {
namespace {

/// The values of GOOS and GOARCH that the go command knows in file names.
bool is_go_platform(std::string_view word) {
    static const std::vector<std::string_view> platforms = split(
        "aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 solaris wasip1 "
        "windows zos 386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32 "
        "mips64p32le ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm",
        " ");
    return std::ranges::find(platforms, word) != platforms.end();
}

std::string go_build_constraint(std::string_view path, const AtomisedFile& file) {
    const std::string_view name = file_name(path);
    const std::string_view stem = name.substr(0, name.find('.'));
    if (name.starts_with('_') || name.starts_with('.')) {
        return "named so that the go command ignores it";
    }
    if (const auto last = stem.rfind('_'); last != std::string_view::npos && is_go_platform(stem.substr(last + 1))) {
        return "built only for " + std::string(stem.substr(last + 1));
    }
    for (const std::string_view line : lines_of(file.header)) {
        if (line.starts_with("//go:build ") || line.starts_with("// +build ")) {
            return "built only under " + excerpt(trim(line));
        }
    }
    const auto imports_c = [](const Atom& a, const Atom& b) { return a.text == "import" && b.text == "\"C\""; };
    return std::ranges::adjacent_find(file.atoms, imports_c) != file.atoms.end() ? "built only with cgo" : "";
}

}  // namespace

Grammar go_grammar() {
    Syntax syntax = c_like_syntax();
    syntax.quotes.push_back({"`", "`", Quote::Escape::none, true});
    syntax.characters = true;
    // Go counts statements in functions only, so neither an empty body nor a variable's initial value is code.
    return {.syntax = syntax,
            .layout = Layout::lines,
            .joiners = split("= , . + - * / | &", " "),
            .rules =
                {
                    inert(R"(^(package|import|type|const) |^func _ )"),
                    body(R"(^func .*(?<!struct|interface) \{[^}]+\}( ;)?$)"),
                    inert("^func "),
                    body(R"(= func \(.*\{[^}]+\})"),
                    doubt(R"(^var .*(=>|\bfunc .*\{))", reasons::initialisers),
                    inert("^var "),
                },
            .file_doubt = go_build_constraint};
}

}  // namespace covscope::sources
