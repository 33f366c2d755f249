#include "sources/imports.hpp"

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "sources/grammar.hpp"
#include "sources/language.hpp"
#include "sources/lexer.hpp"

namespace covscope::sources {
namespace {

Imports javascript_imports(std::string_view text) {
    static const Regex import =
        Regex::hot(R"(\b(?:(?:import|export)\s+type\s+(?:\{[^{}]*+\}|\w+|\*(?: as \w+)?)\s*from\b|)"
                   R"((?:from|import|(?:import|require|require\.resolve|URL|glob|Worker)\s*\(\s*\[?))"
                   R"(\s*(?:/\*[^*]*+\*/\s*)?['"`]([^'"`\n]++)['"`](\s*\+)?))");
    static const Regex hole(R"(\$\{[^}]*\})");
    Imports imports;
    for (const Strings& match : import.all(text)) {
        std::string name = match[1].substr(0, match[1].find('?')) + (match[2].empty() ? "" : "*");
        for (const Strings& computed : hole.all(contains(name, "${") ? std::string_view(name) : "")) {
            name = replace_all(name, computed[0], "*");
        }
        // A module name that is built at run time is kept only if it starts with a literal folder. Otherwise it could
        // match any file.
        const std::size_t computed = name.find('*');
        if (computed == std::string::npos ? !name.empty() : name.find('/') < computed) {
            imports.push_back(
                {std::move(name), computed == std::string::npos ? Import::Kind::always : Import::Kind::mention});
        }
    }
    return imports;
}

/// `from a import b` gives `a` and `a.b`, as `b` may be a module.
Imports python_imports(std::string_view text) {
    static const Regex import = Regex::hot(
        R"((?m)^[ \t]*+(?:from[ \t]++([\w.]++)[ \t]*+)?import\b[ \t]*+(\([^()]*+\)|(?:[^\n;#\\]++|\\\n)++))");
    static const Regex mention = Regex::hot(R"(['"]([A-Za-z_]\w*+(?:\.\w++)++)[:'"])");
    Imports imports;
    for (const Strings& match : import.all(text)) {
        const std::string& from = match[1];
        if (!from.empty()) {
            imports.push_back({from});
        }
        for (const std::string_view item : split(match[2], ",()\\\n")) {
            const std::string_view name = item.substr(0, item.find_first_of(" \t#"));
            if (!name.empty() && name != "*") {
                imports.push_back({from + (from.empty() || from.ends_with('.') ? "" : ".") + std::string(name)});
            }
        }
    }
    for (const Strings& match : mention.all(text)) {
        imports.push_back({match[1], Import::Kind::mention});
    }
    return imports;
}

Imports c_includes(std::string_view text) {
    static const Regex directive =
        Regex::hot(R"((?m)^[ \t]*+#[ \t]*+(?:(if)|(endif)|(?:include|import)[ \t]*+["<]([^">\n]++)))");
    Imports imports;
    int depth = 0;
    for (const Strings& match : directive.all(text)) {
        depth += !match[1].empty() ? 1 : !match[2].empty() ? -1 : 0;
        if (!match[3].empty()) {
            imports.push_back({match[3], depth > 0 ? Import::Kind::sometimes : Import::Kind::always});
        }
    }
    return imports;
}

/// Go's imports come before all other declarations, so every string before the first declaration is an import path.
Imports go_imports(std::string_view text) {
    for (const char* declaration : {"\nfunc ", "\nconst ", "\ntype ", "\nvar "}) {
        text = text.substr(0, text.find(declaration));
    }
    static const Regex path(R"(["`]([^"`\s]++)["`])");
    Imports imports;
    for (const Strings& match : path.all(text)) {
        imports.push_back({match[1]});
    }
    return imports;
}

using ImportReader = Imports (*)(std::string_view text);

ImportReader reader_for(std::string_view path) {
    // Declaration files (`.d.ts`, `.pyi`) load nothing at run time, so they get no reader.
    return belongs_to(path, Family::javascript) && !contains(file_name(path), ".d.")    ? javascript_imports
           : belongs_to(path, Family::python) && !has_trait(path, Trait::only_declares) ? python_imports
           : belongs_to(path, Family::c)                                                ? c_includes
           : belongs_to(path, Family::go)                                               ? go_imports
                                                                                        : nullptr;
}

bool has_reader(const std::string& source) {
    return reader_for(import_syntax_of(source)) != nullptr;
}

template <Imports (*Read)(std::string_view path, std::string_view text)>
Imports read_source(const std::string& source, const std::string& text) {
    return Read(import_syntax_of(source), text);
}

template <Imports (*Read)(std::string_view path, std::string_view text)>
const Imports& kept_imports(const Tree& tree, const std::string& source) {
    static const Imports none;
    return has_reader(source) ? tree.examined<read_source<Read>>(source) : none;
}

}  // namespace

Imports possible_imports_of(std::string_view path, std::string_view text) {
    const ImportReader read = reader_for(path);
    return read != nullptr ? read(text) : Imports{};
}

Imports imports_of(std::string_view path, std::string_view text) {
    // Lex a Vue or Svelte file as TypeScript, so that the comments in its script are blanked and its markup is not
    // taken for JSX.
    const bool is_markup = belongs_to(path, Family::javascript) && grammar_of(path)->head == nullptr;
    const std::string_view syntax = is_markup ? "script.ts" : path;
    return possible_imports_of(path, code_only(syntax, text, Literals::long_blanked));
}

std::string_view import_syntax_of(const std::string& source) {
    return language_of(source) != nullptr ? std::string_view(source) : "included.h";
}

const Imports& imports_in(const Tree& tree, const std::string& source) {
    return kept_imports<imports_of>(tree, source);
}

const Imports& possible_imports_in(const Tree& tree, const std::string& source) {
    return kept_imports<possible_imports_of>(tree, source);
}

void find_possible_imports_ahead(const Tree& tree, const std::vector<const std::string*>& sources) {
    tree.examine_ahead<read_source<possible_imports_of>>(
        those_that(sources, [](const std::string* source) { return has_reader(*source); }));
}

}  // namespace covscope::sources
