#include "results/tests/naming.hpp"

#include <algorithm>
#include <limits>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"

namespace covscope::results {
namespace {

constexpr std::size_t longest_reason = 300;

bool is_dotted_identifier(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return is_word(c) || contains(".+`$", {&c, 1}); });
}

std::string_view up_to(std::string_view text, std::string_view stop) {
    return text.substr(0, text.find(stop));
}

std::string joined(std::string_view suite, std::string_view separator, std::string_view name) {
    return std::string(suite).append(suite.empty() || name.empty() ? "" : separator).append(name);
}

std::string_view enabled_name(std::string_view name) {
    constexpr std::string_view mark = "DISABLED_";
    return name.starts_with(mark) ? name.substr(mark.size()) : name;
}

/// Strips what GoogleTest adds to the name of a parameterised or typed suite: `Prefix/Suite`, `Suite/0` and
/// `Prefix/Suite/0` all give `Suite`.
std::string_view bare_googletest_suite(std::string_view suite) {
    const auto parts = split(suite, "/");
    if (parts.size() < 2) {
        return suite;
    }
    return is_digit(parts[1].front()) ? parts[0] : parts[1];
}

/// Whether the name has the form `method/parameter`, as do GoogleTest's `Adds/0` and `Adds/Small` and Go's
/// `TestAdds/one`. False for a title that merely contains a slash, such as `GET/users` or `in/out`.
bool is_slashed_row(std::string_view name) {
    const std::string_view method = up_to(name, "/");
    if (method.size() == name.size() || !is_dotted_identifier(method)) {
        return false;
    }
    return to_integer(name.substr(method.size() + 1)) ||
           (method.size() > 1 && is_upper(method[0]) && !is_upper(method[1]) && !contains(name, " "));
}

/// Whether `arguments` are a method's arguments, and not a bracketed part of a test's title. They count as arguments if
/// they directly follow a single identifier. Method names in Kotlin and F# may contain spaces, so these forms count
/// after several words too: JUnit's `()` and `(int)[1]`, and xUnit's `(count: 1)`.
bool is_call(std::string_view method, std::string_view arguments) {
    if (!arguments.ends_with(')') && !arguments.ends_with(']') && !arguments.ends_with('>')) {
        return false;
    }
    const bool attached = arguments.starts_with('(') && !method.ends_with(' ');
    const bool named = contains(arguments, ": ") && is_dotted_identifier(up_to(arguments.substr(1), ": "));
    return arguments == "()" || (is_dotted_identifier(method) && !arguments.starts_with("() ")) ||
           (attached && (named || contains(arguments, ")[")));
}

}  // namespace

std::string_view without_parameters(std::string_view name) {
    name = up_to(name, " with data set ");
    if (is_slashed_row(name)) {
        return up_to(name, "/");
    }
    const std::size_t open = name.find_first_of("([<");
    if (open == std::string_view::npos) {
        return name;
    }
    // Gradle names each case of a JUnit 5 parameterised test like `[1] 2, 3`, without the method's name. Group all such
    // cases under the method name `[]`.
    if (open == 0) {
        return name.size() > 2 && name[0] == '[' && is_digit(name[1]) ? "[]" : name;
    }
    const std::size_t call = name.substr(open).starts_with("() ") ? name.rfind('(') : open;
    return is_call(name.substr(0, call), name.substr(call)) ? name.substr(0, call) : name;
}

void name_in_suite(TestCase& test, std::string_view suite, std::string_view name) {
    if (name.size() > suite.size() + 1 && name.starts_with(suite) && name[suite.size()] == '.') {
        name.remove_prefix(suite.size() + 1);
    }
    test.suite = suite == name ? "" : suite;
    test.name = joined(test.suite, ".", name);
    test.method = without_parameters(name);
}

void name_googletest(TestCase& test, std::string_view suite, std::string_view name) {
    test.name = joined(suite, ".", name);
    test.suite = enabled_name(bare_googletest_suite(suite));
    test.method = enabled_name(name.substr(0, name.find_first_of("/<")));
}

void name_ctest(TestCase& test, std::string_view name) {
    static const Regex googletest(R"(^((?:[\w.:-]+/)?[\w.:-]*\w(?:/\d+)?)\.([A-Za-z_]\w*(?:[/<].*)?)$)");
    // Remove the comment with the parameter's value that some CMake versions leave in the name. The value may contain a
    // memory address, which differs between runs.
    name = trim(up_to(name, "  # "));
    if (const auto parts = googletest.groups(name)) {
        name_googletest(test, (*parts)[1], (*parts)[2]);
    } else {
        test.name = test.method = name;
    }
}

void name_go(TestCase& test, std::string_view package, std::string_view name) {
    test.name = joined(package, ".", name);
    test.suite = test.module = package;
    test.method = up_to(name, "/");
}

void name_rust(TestCase& test, std::string_view binary, std::string_view name) {
    test.name = joined(binary, "::", name);
    // The rstest crate turns a parameterised function into a module with one `case_N` test for each row. Drop that last
    // segment to get the function's path.
    static const Regex row(R"(^(.*?)::case_\d)");
    const auto parts = contains(test.name, "::case_") ? row.groups(test.name) : std::nullopt;
    const std::string& path = parts ? (*parts)[1] : test.name;
    const std::size_t last = path.rfind("::");
    test.suite = last == std::string::npos ? "" : path.substr(0, last);
    test.method = last == std::string::npos ? path : path.substr(last + 2);
}

void group_rust_doc_tests(TestCase& test) {
    static const Regex doc_test(R"(^(\S+?\.rs)(?:\.| - ).*\(line \d+\))");
    if (const auto parts = contains(test.name, "(line ") ? doc_test.groups(test.name) : std::nullopt) {
        test.suite = test.file = normal_path((*parts)[1]);
        test.method = rust_doc_tests;
    }
}

void name_qualified(TestCase& test, std::string_view name) {
    // Find the last dot outside brackets and quotes, since arguments may hold dots: `Shop.Tests(1.5).Adds(2.5)`.
    std::size_t dot = std::string_view::npos;
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (quoted && name[i] == '\\') {
            ++i;
        } else if (name[i] == '"') {
            quoted = !quoted;
        } else if (!quoted) {
            depth +=
                static_cast<int>(name[i] == '(' || name[i] == '<') - static_cast<int>(name[i] == ')' || name[i] == '>');
            dot = name[i] == '.' && depth == 0 ? i : dot;
        }
    }
    name_in_suite(test, dot == std::string_view::npos ? "" : name.substr(0, dot), name);
}

void place_in_file(TestCase& test, std::string_view file, std::string_view line) {
    test.file = file.empty() ? "" : normal_path(file);
    const long long number = file.empty() ? 0 : to_integer(line).value_or(0);
    test.file_line = number > 0 && number < std::numeric_limits<int>::max() ? static_cast<int>(number) : 0;
}

Assembly assembly_at(std::string_view path, TestRun& run) {
    const std::string normal = normal_path(path);
    if (!one_of(extension_of(normal), {".dll", ".exe"})) {
        return {};
    }
    run.module_systems.insert(BuildSystem::msbuild);
    // Find the target framework among the folder names. It may follow an underscore, since .NET's artifacts output
    // layout has folders such as `debug_net8.0`.
    static const Regex framework(R"(^(?:.*[/_])?(net(?:coreapp|standard)?\d[\d.]*(?:-[a-z]+[\d.]*)?)[/_])", true);
    const auto parts = framework.groups(std::string(parent_of(normal)) + "/");
    return {.name = std::string(stem_of(normal)), .target = parts ? lower((*parts)[1]) : ""};
}

std::string reason_in(std::string_view message) {
    static const Regex location(R"(^(?:[A-Za-z]:)?[^\s:]+\.\w+:\d+:?\s*(.*))");
    for (const std::string_view line : split(message, "\r\n")) {
        const auto parts = location.groups(line.substr(0, longest_reason));
        std::string text = parts ? parts->back() : std::string(line.substr(0, longest_reason));
        const bool is_mark = text.starts_with("=== ") || text.starts_with("--- ") || text.starts_with("[  ");
        if (!is_mark &&
            !one_of(lower(text), {"", "true", "skip", "skipped", "failed", "failure", "unconditional skip"})) {
            return text;
        }
    }
    return {};
}

std::string reason_in_output(std::string_view output) {
    constexpr std::size_t most_lines = 3;
    Strings last;
    Strings of_skips;
    auto lines = split(output, "\r\n");
    std::ranges::reverse(lines);
    for (const std::string_view line : lines) {
        Strings& kept = contains(lower(line), "skip") ? of_skips : last;
        if (std::string text = kept.size() < most_lines ? reason_in(line) : ""; !text.empty()) {
            kept.insert(kept.begin(), std::move(text));
        }
    }
    return join(of_skips.empty() ? last : of_skips, "; ");
}

}  // namespace covscope::results
