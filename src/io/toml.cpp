// Turn off toml++'s assertions, since a damaged file can violate some of them. Also undefine NDEBUG, which would make
// toml++ tell the compiler to assume that the assertions are true.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_IMPLEMENTATION
#include "io/toml.hpp"

#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope::io {

namespace {

/// Refuses a dotted key with too many parts, which could overflow the stack: toml++ recurses for each part, and limits
/// only the nesting of brackets.
void limit_key_parts(const std::string& path, std::string_view text) {
    constexpr int most_key_parts = 64;
    int dots = 0;
    char quote = '\0';
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (quote != '\0' && c != '\n') {
            i += c == '\\' && quote == '"' && !text.substr(i + 1).starts_with('\n') ? 1 : 0;
            quote = c == quote ? '\0' : quote;
        } else if ((c == '=' || c == ']') && dots >= most_key_parts) {
            throw Error({path, line_at(text, i)}, "a key has more parts than the limit of 64");
        } else {
            quote = c == '"' || c == '\'' ? c : '\0';
            dots = contains("\n=,]", {&c, 1}) ? 0 : dots + static_cast<int>(c == '.');
        }
    }
}

}  // namespace

toml::table parse_toml(const std::string& path, std::string_view text) {
    limit_key_parts(path, text);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const bool too_deep = contains(error.description(), "TOML_MAX_NESTED_VALUES");
        throw Error({path, static_cast<int>(error.source().begin.line)},
                    too_deep ? "values nest deeper than the limit of 256"
                             : "not valid TOML: " + std::string(error.description()));
    }
}

}  // namespace covscope::io
