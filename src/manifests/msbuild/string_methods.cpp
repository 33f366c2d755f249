#include <algorithm>

#include "base/paths.hpp"
#include "manifests/msbuild/functions.hpp"

namespace covscope::manifests::msbuild {
namespace {

std::string upper_case(std::string text) {
    for (char& c : text) {
        c = is_letter(c) && !is_upper(c) ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return text;
}

std::string trimmed_by(std::string text, const Call& call) {
    const std::string characters = call.arguments.empty() ? " \t\r\n" : join(call.arguments, "");
    if (call.name != "trimstart") {
        text.erase(text.find_last_not_of(characters) + 1);
    }
    if (call.name != "trimend") {
        text.erase(0, text.find_first_not_of(characters));
    }
    return text;
}

/// The string methods that search for their first argument, and may take a `StringComparison` as their second.
std::optional<std::string> search_method(const std::string& original, const Call& call) {
    const std::string comparison = call.arguments.size() > 1 ? lower(call.arguments[1]) : "ordinal";
    if (call.arguments.empty() || !(contains(comparison, "ordinal") || contains(comparison, "culture"))) {
        return std::nullopt;
    }
    const bool ignore_case = comparison.ends_with("ignorecase");
    const std::string text = ignore_case ? lower(original) : original;
    const std::string part = ignore_case ? lower(call.arguments[0]) : call.arguments[0];
    if (call.name == "contains") {
        return boolean_text(contains(text, part));
    }
    if (call.name == "startswith") {
        return boolean_text(text.starts_with(part));
    }
    if (call.name == "endswith") {
        return boolean_text(text.ends_with(part));
    }
    if (call.name == "equals") {
        return boolean_text(text == part);
    }
    if (one_of(call.name, {"indexof", "lastindexof"})) {
        const std::size_t at = call.name == "indexof" ? text.find(part) : text.rfind(part);
        return at == std::string::npos ? "-1" : std::to_string(at);
    }
    return std::nullopt;
}

/// Evaluates the string methods `Substring` and `Remove`.
std::optional<std::string> range_method(std::string text, const Call& call) {
    const auto start = call.arguments.empty() ? std::nullopt : to_index(call.arguments[0]);
    if (!start || *start > text.size()) {
        return std::nullopt;
    }
    const auto count = call.arguments.size() > 1 ? to_index(call.arguments[1]) : text.size() - *start;
    if (!count || *count > text.size() - *start) {
        return std::nullopt;
    }
    return call.name == "substring" ? text.substr(*start, *count) : text.erase(*start, *count);
}

std::string replaced(const std::string& text, const std::string& from, const std::string& to, const Context& context) {
    // Check the result's size before building it. Replacing each of n characters with a text of n characters would give
    // n * n.
    const std::size_t kept = replace_all(text, from, "").size();
    check_size(kept + (text.size() - kept) / from.size() * to.size(), context);
    return replace_all(text, from, to);
}

}  // namespace

std::optional<std::string> call_method(const std::string& text, const Call& call, const Context& context) {
    if (one_of(call.name, {"tolower", "tolowerinvariant"})) {
        return lower(text);
    }
    if (one_of(call.name, {"toupper", "toupperinvariant"})) {
        return upper_case(text);
    }
    if (one_of(call.name, {"trim", "trimstart", "trimend"})) {
        return trimmed_by(text, call);
    }
    if (one_of(call.name, {"substring", "remove"})) {
        return range_method(text, call);
    }
    if (call.name == "length") {
        return std::to_string(text.size());
    }
    // Some .NET objects are represented by strings: a `DirectoryInfo` (with `FullName`, `Parent` and `Name`) by its
    // path, and a regular expression's match (with `Value`) by its text.
    if (one_of(call.name, {"parent", "name"})) {
        return std::string(call.name == "parent" ? parent_of(text) : file_name(text));
    }
    if (one_of(call.name, {"tostring", "value", "fullname"}) && call.arguments.empty()) {
        return text;
    }
    if (call.name == "replace" && call.arguments.size() == 2 && !call.arguments[0].empty()) {
        return replaced(text, call.arguments[0], call.arguments[1], context);
    }
    return search_method(text, call);
}

Strings split_at_each(std::string_view text, std::string_view separators) {
    Strings parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        parts.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::optional<std::size_t> to_index(std::string_view text) {
    const auto number = to_integer(trim(text));
    return number && *number >= 0 ? std::optional(static_cast<std::size_t>(*number)) : std::nullopt;
}

std::string boolean_text(bool value) {
    return value ? "True" : "False";
}

}  // namespace covscope::manifests::msbuild
