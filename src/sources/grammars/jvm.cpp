#include "sources/jvm.hpp"

#include "base/regex.hpp"
#include "base/text.hpp"
#include "sources/grammar.hpp"
#include "sources/lexer.hpp"

namespace covscope::sources {
namespace {

/// JaCoCo leaves out whatever has an annotation with `Generated` in its simple name.
StatementRule jacoco_exclusion() {
    return excludes(R"(^@ (\w+ [.:] )*(?!GeneratedValue\b)\w*Generated\w*( \(|$))");
}

}  // namespace

Grammar java_grammar() {
    Syntax syntax = c_like_syntax();
    syntax.quotes = {{R"(""")", R"(""")", Quote::Escape::backslash, true}, {"\"", "\""}};
    syntax.characters = true;
    syntax.in_names = '$';
    return {.syntax = syntax,
            .joiners = {",", ".", "="},
            .boundary = expression_boundary,
            .attributes = Attributes::at_sign,
            .attribute_rules = {jacoco_exclusion()},
            .rules =
                {
                    inert(R"(^(package|import|(open )?module) |@ interface )"),
                    hint(R"(^(\w+ )*record \w+ [(<])", reasons::constructors),
                    opens(R"(^(\w+ |- )*(class|interface|enum|record) \w+ [\w(<{])", BlockKind::type),
                    // These two rules match enum constants. A constant may have a body with methods, so look inside its
                    // braces.
                    opens(R"(^\w+ (\(\S*\) )?(\{\S*\} )?,)"),
                    only_if(holds_java_methods, opens(R"(^\w+ (\(\S*\) )?\{)")),
                    // An empty private constructor, as in a utility class, does not count as code, since JaCoCo leaves
                    // it out.
                    inert(R"(^private \w+ \(\) \{\}( ;)?$)"),
                    body(R"(\) (\[\] )*(throws [^{]*)?\{|^(static )?\{[^}]| = (new |.*(->|\w \())|^(\w+ )?\w+ \{[^}])"),
                    inert(R"(^[^=]* = ([-+*/|&~<>] |" |0 |true |false |\(_\) )+;$)"),
                    doubt(" = ", reasons::initialisers),
                    in(BlockKind::type, inert("^[^{]*$")),
                },
            .head = java_head,
            .braces = java_braces,
            .idle = Regex::hot(R"(^super \(\) ;$)")};
}

Grammar kotlin_grammar() {
    using enum Quote::Escape;
    Syntax syntax = c_like_syntax();
    syntax.comments_nest = true;
    syntax.quotes = {{R"(""")", R"(""")", none, true, "${"}, {"\"", "\"", backslash, false, "${"}, {"`", "`", none}};
    syntax.characters = true;
    return {
        .syntax = syntax,
        .layout = Layout::lines,
        .joiners = split("= , . : + - | & < -> as by where", " "),
        .boundary = kotlin_boundary,
        .attributes = Attributes::at_sign,
        .attribute_rules = {jacoco_exclusion()},
        .rules =
            {
                inert(
                    R"(^(package|import) |^((?!fun |va[lr] )\w+ )*(typealias|expect|external|const|annotation class) )"),
                hint(R"(^(\w+ )*(class|object) [^{]*\([^)])", reasons::constructors),
                opens(R"(^(\w+ )*(class|interface|object)\b)", BlockKind::type),
                body(R"(^(\w+ )*fun .*\) .*(\{|= )|^(\w+ )*(init|constructor) .*\{|\b[gs]et \(\S*\) (: [^=]*)?[={])"),
                body(R"(^(\w+ )*va[lr] .*( = | by ).*[\w>] [({])"),
                doubt(R"( = | by |^(\w+ )*lateinit )", reasons::initialisers),
                inert(R"(^(\w+ )*(fun|val|var) )"),
                // Matches enum constants. If a constant has a body, look inside it for methods.
                in(BlockKind::type, opens(R"(^\w+ (\(\S*\) )?[,{]|^[^{]*$)")),
            },
        .head = kotlin_head,
        .braces = kotlin_braces};
}

std::string jvm_package_folder(std::string_view path, std::string_view text) {
    static const Regex declaration(R"((?m)^[ \t]*package[ \t]+([\w.`\x80-\xff]+))");
    const auto found = declaration.groups(code_only(path, text));
    return found ? replace_all(replace_all((*found)[1], "`", ""), ".", "/") : "";
}

}  // namespace covscope::sources
