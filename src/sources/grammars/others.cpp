// Grammars for the languages in which covscope recognises only simple function bodies. Any other text outside comments
// may or may not be code, so reports need not list it.
#include <string>
#include <string_view>
#include <utility>

#include "sources/grammar.hpp"

namespace covscope::sources {
namespace {

Grammar plain_grammar(Syntax syntax, Layout layout) {
    return {.syntax = std::move(syntax),
            .layout = layout,
            .joiners = {",", "="},
            .attributes = Attributes::at_sign,
            .rules = {
                body(R"(^(< \? php )?(\w+ )*(def|defp|fn|func|function|proc|sub|subroutine) .*\{[^}]+\}$)"),
                opens(R"(^(\w+ )*(class|contract|defmodule|extension|mixin|module|namespace|object|struct|trait) )"),
                body(R"(^(?!(\w+ )*(enum|interface|protocol) )[\w <>?,]*\w \(\S*\) (async )?\{[^}]+\}$)"),
                body(R"(\bfunction \(\S*\) \{[^}]+\}$)"),
            }};
}

Syntax syntax_with_comments(std::string_view line, std::string_view open = {}, std::string_view close = {}) {
    return {
        .line_comments = {line}, .comment_open = open, .comment_close = close, .quotes = {{"\"", "\""}, {"'", "'"}}};
}

/// Makes `'` start only a character literal such as `'a'`, never a string, for languages in which an unpaired `'` is
/// common.
Syntax with_characters(Syntax syntax) {
    syntax.quotes = {{"\"", "\""}};
    syntax.characters = true;
    return syntax;
}

Syntax with_long_strings(Syntax syntax) {
    syntax.quotes.insert(syntax.quotes.begin(), {R"(""")", R"(""")", Quote::Escape::none, true});
    return syntax;
}

}  // namespace

Grammar braces_grammar() {
    return plain_grammar(with_long_strings(syntax_with_comments("//", "/*", "*/")), Layout::lines);
}

Grammar shell_grammar() {
    return plain_grammar(syntax_with_comments("#"), Layout::lines);
}

Grammar powershell_grammar() {
    Syntax syntax = syntax_with_comments("#", "<#", "#>");
    syntax.quotes = {{"\"", "\"", Quote::Escape::doubling}, {"'", "'", Quote::Escape::doubling}};
    Grammar grammar = plain_grammar(syntax, Layout::lines);
    grammar.ignores_case = true;
    return grammar;
}

Grammar hash_comment_grammar() {
    return plain_grammar(with_long_strings(syntax_with_comments("#", "=begin", "\n=end")), Layout::indentation);
}

Grammar dash_comment_grammar() {
    return plain_grammar(syntax_with_comments("--", "--[[", "]]"), Layout::indentation);
}

Grammar percent_comment_grammar() {
    return plain_grammar(syntax_with_comments("%"), Layout::lines);
}

Grammar lisp_grammar() {
    return plain_grammar(with_characters(syntax_with_comments(";")), Layout::lines);
}

Grammar ml_grammar() {
    return plain_grammar(with_characters({.comment_open = "(*", .comment_close = "*)", .comments_nest = true}),
                         Layout::lines);
}

Grammar fortran_grammar() {
    Grammar grammar = plain_grammar(syntax_with_comments("!"), Layout::indentation);
    grammar.ignores_case = true;
    grammar.rules.insert(grammar.rules.begin(), opens(R"(^contains\b)"));
    return grammar;
}

/// The grammar for templates, such as Razor and Vue files. Whether their markup is measured depends on the collector
/// and its plug-ins.
Grammar template_grammar() {
    Grammar grammar = plain_grammar({.comment_open = "<!--", .comment_close = "-->"}, Layout::lines);
    grammar.attributes = Attributes::none;
    grammar.file_doubt = [](std::string_view, const AtomisedFile&) { return Condition{"markup mixed with code"}; };
    return grammar;
}

/// The grammar for Yacc, Lex, Cython and assembly. Few collectors report their lines, so reports need not list these
/// files.
Grammar unread_grammar() {
    Grammar grammar = plain_grammar(syntax_with_comments("//", "/*", "*/"), Layout::lines);
    grammar.file_doubt = [](std::string_view, const AtomisedFile&) { return Condition{std::string(reasons::unread)}; };
    return grammar;
}

}  // namespace covscope::sources
