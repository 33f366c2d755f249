#include "sources/grammar.hpp"

namespace covscope::sources {

Grammar rust_grammar() {
    Syntax syntax = c_like_syntax();
    syntax.comments_nest = true;
    syntax.quotes = {{"\"", "\"", Quote::Escape::backslash, true}};
    syntax.raw_strings = RawStrings::rust;
    syntax.characters = true;
    return {
        .syntax = syntax,
        .joiners = {",", ".", "=", "as", "else"},
        .boundary = rust_boundary,
        .attributes = Attributes::hash_brackets,
        .attribute_rules =
            {
                inert(R"(\[ (cfg \( (all \( )?test [,)]|(\w+ :: )*(test|bench) [\](]))"),
                excludes(
                    R"(\bcoverage \( off \)|\bno_coverage\b|cfg \( not \( tarpaulin(_include)? \)|tarpaulin :: skip)"),
                doubt(R"(\[ automatically_derived)", "only derived code"),
            },
        .rules =
            {
                macro(R"(^[\w :]+ ! )"),
                body(R"(\bfn \w+ .*\{\S*\}( ;)?$)"),
                opens(R"(^(pub (\(_\) )?)?(unsafe |default |auto )*(mod|impl|trait)\b)"),
                doubt(R"(^(pub (\(_\) )?)?(static|const) (?!fn ).* = .*[|({\[])", reasons::initialisers),
                inert(R"(^(pub (\(_\) )?)?(unsafe |async )*(use|struct|enum|union|type|const|static|extern|fn) )"),
            },
        .head = rust_head,
        .braces = rust_braces,
        .idle = Regex::hot(R"(^match [^{]*\{\}$|^use )")};
}

}  // namespace covscope::sources
