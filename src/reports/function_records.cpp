#include "reports/function_records.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace covscope::reports {
namespace {

bool contains_any(std::string_view text, Words parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

bool is_identifier(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_word);
}

/// Whether the name is mangled by the Itanium C++ ABI or by Rust's v0 scheme.
bool is_mangled(std::string_view name) {
    return name.starts_with("_Z") || name.starts_with("__Z") || name.starts_with("_R") ||
           contains_any(name, {":_Z", ";_Z"});
}

/// Whether a mangled name is a C++ lambda or a Rust closure. A C++ lambda is mangled as the call operator (`cl`) of a
/// type that is local to a function (`_ZZ`).
bool is_mangled_lambda(std::string_view name) {
    return (contains(name, "_ZZ") && contains_any(name, {"_clE", "_clI", "_0clE"})) || name.starts_with("_RNC") ||
           contains(name, "closure$u7d$");
}

/// Matches the names that Istanbul, the .NET compilers, Microsoft's XML, javac and Kotlin give to lambdas.
bool names_lambda(std::string_view name) {
    return name.starts_with("(anonymous_") || name.starts_with("lambda$") ||
           contains_any(name, {">b__", "AnonymousMethod__", "_Lambda$__", "$lambda"});
}

/// Returns a function's name without its type and parameters. For example, it gives `Total` for
/// `System.Int32 Shop.Cart::Total(System.Int32)`, `Cart.Total` or `Total(int) : int`.
std::string_view simple_name(std::string_view name) {
    name = name.substr(0, name.find('('));
    const std::size_t separator = name.find_last_of(" :./");
    const bool is_constructor =
        separator != std::string_view::npos && one_of(name.substr(separator), {".ctor", ".cctor"});
    return is_constructor ? "" : name.substr(separator + 1);
}

bool is_line(long long number) {
    return number > 0 && number <= Lines::highest_number;
}

}  // namespace

FunctionRecord function_named(std::string_view name, std::string_view type) {
    using enum FunctionKind;
    if (is_mangled(name)) {
        return {.kind = is_mangled_lambda(name) ? lambda : other};
    }
    // Check the type's name too: an `async` lambda's body is the `MoveNext` method of a type that is named after the
    // lambda.
    if (!is_identifier(name) || contains_any(type, {"<", "@"}) || contains(name, "__")) {
        if (names_lambda(name) || names_lambda(type)) {
            return {.name = function_name_hash(name) ^ (function_name_hash(type) << 1U), .kind = lambda};
        }
        if (contains_any(name, {"{lambda", "{closure"})) {
            return {.kind = lambda};
        }
        if (contains_any(type, {">d__", "@"}) || contains_any(name, {">d__", "@"})) {
            return {};
        }
    }
    const std::string_view own = simple_name(name);
    return is_identifier(own) ? FunctionRecord{.name = function_name_hash(own), .kind = named} : FunctionRecord{};
}

void place(FunctionRecord& function, long long first, long long last) {
    function.first = is_line(first) ? static_cast<int>(first) : 0;
    function.last = is_line(last) && last >= first ? static_cast<int>(last) : 0;
}

void add_statement(FunctionRecord& function, long long line, bool hit) {
    function.ran = function.ran || hit;
    if (is_line(line)) {
        place(function, function.first == 0 ? line : std::min<long long>(function.first, line),
              std::max<long long>(function.last, line));
        function.spans_statements = true;
    }
}

bool may_have_run(std::string_view count) {
    return trim(count) != "0";
}

}  // namespace covscope::reports
