#include <string>
#include <string_view>
#include <utility>

#include "base/lists.hpp"
#include "sources/grammar.hpp"
#include "sources/templates.hpp"

namespace covscope::sources {
namespace {

constexpr std::string_view only_when_used = "only templates and static or inline functions, listed only when used";

/// Whether the keyword `class` or `struct` is a macro's argument, as in `ALIGNED(class) Vector {`.
bool has_class_in_macro(const ItemRun& items) {
    const std::size_t group = items.find({"("}, 0, items.find({"{"}));
    if (group == items.size()) {
        return false;
    }
    const ItemRun inside(items.atoms(), items.inside(group));
    return inside.size() == 1 && one_of(inside[0], {"class", "struct"});
}

/// Builds the grammar that C and C++ share, with rules for namespaces, classes and functions. `last_rules` classify the
/// statements that match none of those rules.
Grammar c_family_grammar(const StatementRules& last_rules) {
    Syntax syntax = c_like_syntax();
    syntax.raw_strings = RawStrings::cpp;
    syntax.characters = true;
    syntax.directives = true;
    syntax.line_joiner = "\\";
    StatementRules rules{
        opens(R"(\bnamespace \{)", BlockKind::file, only_when_used),
        opens(R"(\bnamespace ([\w :]|\[\S*\])*(\(\S*\) )?\{|\bextern " \{|^export \{)"),
        // Matches a class, but not a function that returns a `struct`. Before its brace, the class may have a
        // `requires` expression or a macro call, as in `class ALIGNED(8) A {`.
        opens(R"(^(template < [^{]*> )?([^={]*requires (\(\S*\) )?\{)*[^={]*(?<!enum )\b)"
              R"((class|struct|union) ((alignas|__\w+) \(\S*\) |[A-Z][A-Z\d_]* \(\S*\) (?=\w)|)"
              R"((\w+|::) (?!\()|<\S*> |\[\S*\] )*+(: [^{]*)?\{)",
              BlockKind::type, only_when_used),
        only_if(has_class_in_macro, opens(R"(\(_\) \w+ [^(]*\{)", BlockKind::type, only_when_used)),
        // Matches a class whose name or `class` keyword comes from a macro, as in `struct NAME(a) {` or
        // `DECLARE(A) : public B {`.
        opens(
            R"((?<!enum )\b(class|struct|union) \w+ \(\S*\) (: [^{]*)?\{|^[^={]* : (public|protected|private) [^{]*\{)",
            BlockKind::type, only_when_used),
        // A namespace or class that a macro opens, as in `TEST_SUITE("cart") {`.
        only_if(holds_c_members, opens(R"((^\w+|\) [A-Z][A-Z\d_]*) (\(\S*\) )?(: [^{]*)?\{)", BlockKind::file,
                                       "only bodies that follow a macro")),
        body(R"(\b(template|static|inline|constexpr|consteval|__inline\w*|__forceinline|\w*(INLINE|STATIC)\w*)\b)"
             R"(([^{]|requires (\(\S*\) )?\{)*\) ((?!= )[^{]|[=!<]= )*\{)",
             only_when_used),
        only_if(has_auto_parameter, body(R"(\) .*\{)", only_when_used)),
        body(R"(\b(__global__|__device__)\b.*\{)", "only device code"),
        body(R"(^([A-Z][A-Z\d_]* \(\S*\) )+\{)", "only bodies that follow a macro"),
        body(R"(^([^=]|operator [^(]*=|=>)*\) ([^={]* )?\{|^(@ .*)?[-+] \(.*\{)"),
    };
    append(rules, last_rules);
    return {.syntax = syntax,
            .read_types = group_template_arguments,
            .joiners = {",", "="},
            .boundary = c_boundary,
            .attributes = Attributes::brackets,
            .rules = std::move(rules),
            .head = c_head,
            .braces = c_braces,
            .idle = Regex::hot(R"(^\(_\) \w+ ;$|^(static_assert|using|typedef) )")};
}

/// Matches `NAME(...)` with no type before it, or `NAME` alone. That is a macro, which may expand to functions.
StatementRule macro_call() {
    return macro(R"(^(?!(static_assert|_Static_assert) )\w+ \(\S*\)(?! \()|^[A-Z][A-Z\d_]*$)");
}

}  // namespace

Grammar c_grammar() {
    return c_family_grammar({macro_call(), inert(R"(^[^{].*;$|\b(enum|struct|union)\b)")});
}

Grammar cpp_grammar() {
    return c_family_grammar({
        macro_call(),
        inert(R"(^(export )?(using|typedef|namespace|import|module|static_assert|enum|constexpr)\b|^\w+ ;$)"),
        inert(R"(^(class|struct|union) \w+ ;$|^extern [^=]*;$)"),
        in(BlockKind::type, inert("")),
        // Defining a variable of a built-in type runs no code, unless its initial value has a function call.
        inert(R"(^((static|extern|const|constexpr|unsigned|signed|std ::) )*)"
              R"((bool|char|short|int|long|float|double|unsigned|size_t|u?int\d+_t) [^(]*;$)"),
        doubt("", reasons::initialisers),
    });
}

Grammar header_grammar() {
    Grammar grammar = c_family_grammar({opens(R"(\b(class|struct|union)\b.*\{)"), body(R"(\) .*\{)"), inert("")});
    grammar.file_doubt = [](std::string_view, const AtomisedFile&) { return Condition{"a header"}; };
    return grammar;
}

}  // namespace covscope::sources
