#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "definitions/languages/languages.hpp"
#include "model/test_run.hpp"

namespace covscope::definitions {
namespace {

/// What the attributes in front of an item say.
struct RustMarks {
    bool test = false;
    bool ignored = false;
    bool has_rows = false;
    std::optional<std::size_t> start;

    void read(const TokenList& tokens, std::size_t name) {
        start = start.value_or(name - 2);
        const Strings words = tokens.dotted_name(name);
        const std::string last = words.empty() ? "" : words.back();
        test |= last.ends_with("test") || one_of(last, {"test_case", "test_matrix", "quickcheck"});
        ignored |= last == "ignore";
        has_rows |= one_of(last, {"rstest", "test_case", "test_matrix"});
    }
};

void add_rust_function(const TokenList& tokens, std::size_t name, const Strings& scopes, RustMarks marks,
                       TestOutline& outline) {
    Definition function = definition_at(tokens, name, Naming::rust);
    function.scopes = scopes;
    function.marked = marks.test && !marks.ignored;
    function.skipped = marks.test && marks.ignored;
    function.span = {marks.start.value_or(name), name, declaration_end(tokens, name)};
    outline.push_back(function);
    if (marks.has_rows) {
        // A parameterised test's macro turns the function into a module with one test per case, so add a wildcard test
        // in that module.
        function.scopes.push_back(std::exchange(function.name, "*"));
        outline.push_back(std::move(function));
    }
}

/// Finds tests that are nested in a function. They never run, and the compiler only warns of them.
void add_nested_rust_tests(const TokenList& tokens, std::size_t name, Strings scopes, TestOutline& outline) {
    scopes.emplace_back(tokens[name].text);
    RustMarks marks;
    for (std::size_t i = name, end = declaration_end(tokens, name); i < end; ++i) {
        if (tokens[i].is("#") && tokens[i + 1].is("[")) {
            marks.read(tokens, i + 2);
        } else if (tokens[i].is("fn") && std::exchange(marks, {}).test) {
            Definition& test = outline.emplace_back(definition_at(tokens, i + 1, Naming::rust));
            test.scopes = scopes;
            test.nested = true;
        }
    }
}

void scan_rust_items(const TokenList& tokens, std::size_t open, std::size_t end, const Strings& scopes,
                     std::size_t depth, TestOutline& outline) {
    RustMarks marks;
    for (std::size_t i = open; i < end && depth < deepest_scope; i = tokens.after(i)) {
        if (tokens[i].is("#") && tokens[i + 1].is("[")) {
            marks.read(tokens, i + 2);
        } else if (tokens[i].is("fn") && tokens[i + 1].is_word()) {
            add_rust_function(tokens, i + 1, scopes, std::exchange(marks, {}), outline);
            add_nested_rust_tests(tokens, i + 1, scopes, outline);
        } else if (tokens[i].is(";") || tokens[i].is("{")) {
            marks.start.reset();
        } else if (tokens[i].is("mod") && tokens[i + 2].is("{")) {
            Strings inner = scopes;
            inner.emplace_back(tokens[i + 1].text);
            scan_rust_items(tokens, i + 3, tokens.close_of(i + 2), inner, depth + 1, outline);
        } else if (tokens[i].is("!") && tokens[i - 1].is_word() && tokens.close_of(i + 1) > i + 1) {
            // Look for tests in a macro's arguments. The first argument may name a test that the macro generates, or
            // the arguments may contain whole test functions, as with `proptest!`.
            if (tokens[i + 2].is_word() && (tokens[i + 3].is(",") || tokens[i + 3].is(":"))) {
                add_rust_function(tokens, i + 2, scopes, {}, outline);
            }
            scan_rust_items(tokens, i + 2, tokens.close_of(i + 1), scopes, depth + 1, outline);
        }
    }
}

/// Whether rustdoc treats a code block with this opening fence as a test.
bool is_rust_example(std::string_view fence) {
    return std::ranges::all_of(split(fence, "`, "), [](std::string_view word) {
        return one_of(word, {"rust", "no_run", "should_panic", "compile_fail", "test_harness", "standalone_crate"}) ||
               word.starts_with("ignore") || word.starts_with("edition") || word.starts_with("E0");
    });
}

}  // namespace

void outline_rust_docs(const std::string& path, std::string_view text, TestOutline& outline) {
    bool in_block = false;
    int number = 0;
    for (const std::string_view whole_line : lines_of(text)) {
        ++number;
        const std::string_view line = trim(whole_line);
        const std::string_view doc = line.starts_with("///") || line.starts_with("//!") ? trim(line.substr(3)) : "";
        in_block = in_block != doc.starts_with("```");
        if ((in_block && doc.starts_with("```") && is_rust_example(doc)) ||
            (line.starts_with('#') && contains(line, "doc = include_str!"))) {
            outline.push_back({.where = {path, number}, .name = rust_doc_tests});
            return;
        }
    }
}

void outline_rust(const TokenList& tokens, TestOutline& outline) {
    scan_rust_items(tokens, 0, tokens.size(), {}, 0, outline);
}

}  // namespace covscope::definitions
