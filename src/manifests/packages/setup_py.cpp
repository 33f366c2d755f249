#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "manifests/packages/python_project.hpp"
#include "manifests/packages/token_spans.hpp"

namespace covscope::manifests {
namespace {

/// Expressions by the name of a variable or of a keyword argument.
using PythonValues = std::map<std::string_view, Tokens>;

/// The `NAME = ...` statements outside all brackets. A name that is assigned twice has no known value.
PythonValues python_assignments(Tokens tokens) {
    PythonValues values;
    for (std::size_t start = 0, end = 0; start < tokens.size(); start = end) {
        do {
            end += tokens[end].opens() ? tokens[end].reach + 1 : 1;
        } while (end < tokens.size() && tokens[end].line == tokens[end - 1].line);
        const Tokens statement = tokens.subspan(start, end - start);
        if (statement.size() > 2 && one_of(statement[1].text, {"=", "+", "."})) {
            const auto [entry, added] = values.emplace(statement[0].text, statement.subspan(2));
            if (!added) {
                entry->second = {};
            }
        }
    }
    return values;
}

/// A call's arguments by keyword, with variables replaced by their values. The first positional argument has the
/// keyword "".
PythonValues python_arguments(Tokens call, const PythonValues& variables) {
    PythonValues arguments;
    for (const Tokens argument : comma_separated(inside_brackets(call))) {
        const bool named = argument.size() > 2 && argument[1].is("=");
        const Tokens value = named ? argument.subspan(2) : argument;
        const auto variable =
            value.size() == 1 && !value[0].is_literal() ? variables.find(value[0].text) : variables.end();
        arguments.emplace(named ? argument[0].text : "", variable != variables.end() ? variable->second : value);
    }
    return arguments;
}

/// The strings in a value that is a string, or a list, tuple or dictionary of strings. Nothing for any other value.
std::optional<Strings> python_literals(Tokens value) {
    const auto is_plain = [](const CodeToken& token) {
        return token.is_literal() || token.opens() || token.closes() || token.is(",") || token.is(":");
    };
    return !value.empty() && std::ranges::all_of(value, is_plain) ? std::optional(strings_among(value)) : std::nullopt;
}

/// Finds the last call of a function in `names`, and returns the tokens from its opening parenthesis on.
Tokens python_call_of(Tokens tokens, Words names) {
    for (std::size_t i = tokens.size(); i > 1; --i) {
        if (tokens[i - 1].is("(") && one_of(tokens[i - 2].text, names) && (i == 2 || !tokens[i - 3].is("def"))) {
            return tokens.subspan(i - 1);
        }
    }
    return {};
}

/// Appends the strings of a keyword argument to `list`. Returns false if the argument is present but is not a literal.
bool append_literals(Strings& list, const PythonValues& arguments, std::string_view keyword) {
    const auto found = arguments.find(keyword);
    const auto literals = found != arguments.end() ? python_literals(found->second) : Strings{};
    if (literals) {
        append(list, *literals);
    }
    return literals.has_value();
}

bool read_packages_argument(PythonValues& arguments, const PythonValues& variables, PythonProject& project) {
    const Tokens value = arguments.contains("packages") ? arguments["packages"] : Tokens();
    const Tokens find = python_call_of(value, {"find_packages", "find_namespace_packages"});
    if (find.empty() || find[0].reach + 1 != find.size() ||
        std::ranges::any_of(value.first(value.size() - find.size()), &CodeToken::opens)) {
        return append_literals(project.modules, arguments, "packages");
    }
    const PythonValues search = python_arguments(find, variables);
    project.finds_packages = !search.contains("include");
    append_literals(project.excluded_modules, search, "exclude");
    return append_literals(project.roots, search, search.contains("where") ? "where" : "") &&
           append_literals(project.modules, search, "include");
}

}  // namespace

void read_setup_py(const std::string& path, std::string_view text, PythonProject& project) {
    const sources::TokenList list(path, text);
    const Tokens tokens = list.all();
    require_paired_brackets(path, tokens);
    const PythonValues variables = python_assignments(tokens);
    const Tokens call = python_call_of(tokens, {"setup"});
    const Location origin{path, call.empty() ? 1 : call[0].line};
    PythonValues arguments = python_arguments(call, variables);
    project.is_built = true;

    Strings names;
    append_literals(names, arguments, "name");
    project.name_in(path, names.empty() ? "" : names[0]);
    append_literals(project.requirements, arguments, "install_requires");
    Strings pairs;
    const bool has_folders = append_literals(pairs, arguments, "package_dir");
    for (std::size_t i = 1; i < pairs.size(); i += 2) {
        add_package_dir(project, pairs[i - 1], pairs[i], origin);
    }
    const bool has_modules = read_packages_argument(arguments, variables, project) &&
                             append_literals(project.modules, arguments, "py_modules");
    if (!has_folders || !has_modules) {
        project.finds_packages = true;
        project.incomplete = fmt::format("{} computes its list of packages", origin.text());
    } else if (project.name.empty()) {
        project.incomplete = fmt::format("{} gives setup() no literal name", origin.text());
    }
}

}  // namespace covscope::manifests
