#include "sources/go.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/paths.hpp"
#include "base/text.hpp"
#include "sources/conditions.hpp"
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

std::string go_build_line(std::string_view text) {
    for (const std::string_view line : split(text.substr(0, text.find("\npackage ")), "\n")) {
        const auto after = [&](std::string_view marker) { return trim(line.substr(marker.size())); };
        if (line.starts_with("//go:build ")) {
            return std::string(after("//go:build "));
        }
        if (line.starts_with("// +build ")) {
            return replace_all(replace_all(after("// +build "), " ", " || "), ",", " && ");
        }
        if (line.starts_with("package ")) {
            break;
        }
    }
    return "";
}

Condition go_file_doubt(std::string_view path, const AtomisedFile& file) {
    const auto imports_c = [](const Atom& a, const Atom& b) { return a.text == "import" && b.text == "\"C\""; };
    if (file_name(path).starts_with('_') || file_name(path).starts_with('.')) {
        return {"named so that the go command ignores it"};
    }
    return std::ranges::adjacent_find(file.atoms, imports_c) != file.atoms.end()
               ? Condition{"built only with cgo"}
               : go_condition(go_constraint(path, file.header));
}

}  // namespace

std::string go_constraint(std::string_view path, std::string_view text) {
    const std::string_view name = file_name(path);
    std::vector<std::string_view> parts = split(name.substr(0, name.find('.')), "_");
    if (!parts.empty() && parts.back() == "test") {
        parts.pop_back();
    }
    // Go reads the platform from a file name of the form `NAME_GOOS_GOARCH`. Either suffix may be missing.
    Strings terms;
    for (; parts.size() > 1 && terms.size() < 2 && is_go_platform(parts.back()); parts.pop_back()) {
        terms.emplace(terms.begin(), parts.back());
    }
    if (const std::string line = go_build_line(text); !line.empty()) {
        terms.push_back(terms.empty() ? line : "(" + line + ")");
    }
    return join(terms, " && ");
}

Condition go_condition(const std::string& constraint) {
    if (constraint.empty()) {
        return {};
    }
    Condition condition = platforms_where(constraint, ConditionSyntax::go);
    condition.reason = "built only for " + constraint;
    return condition;
}

Grammar go_grammar() {
    Syntax syntax = c_like_syntax();
    syntax.quotes.push_back({"`", "`", Quote::Escape::none, true});
    syntax.characters = true;
    // Go's coverage tool counts statements in functions only, so neither an empty body nor a variable's initial value
    // is code.
    return {.syntax = syntax,
            .layout = Layout::lines,
            .joiners = split("= , . + - * / | &", " "),
            .boundary = go_boundary,
            .rules =
                {
                    inert(R"(^(package|import|type|const) |^func (\(_\) )?_ )"),
                    body(R"(^func .*(?<!struct|interface) \{[^}]+\}( ;)?$)"),
                    inert("^func "),
                    body(R"(= func \(.*\{[^}]+\})"),
                    doubt(R"(^var .*(=>|\bfunc .*(?<!struct|interface) \{))", reasons::initialisers),
                    inert("^var "),
                },
            .head = go_head,
            .braces = go_braces,
            .file_doubt = go_file_doubt};
}

}  // namespace covscope::sources
