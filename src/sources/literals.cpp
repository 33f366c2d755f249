#include "sources/literals.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"

namespace covscope::sources {
namespace {

constexpr std::size_t longest_raw_delimiter = 255;
/// The length of the longest character literal, such as `'\U0001F600'`.
constexpr std::size_t longest_character = 12;

std::size_t run_of(std::string_view text, char c) {
    const std::string_view start = text.substr(0, longest_raw_delimiter);
    return std::min(start.find_first_not_of(c), start.size());
}

std::optional<RawString> cpp_raw_string(std::string_view text) {
    for (const std::string_view prefix : {"R\"", "LR\"", "uR\"", "UR\"", "u8R\""}) {
        const std::size_t paren = text.starts_with(prefix) ? text.substr(0, longest_raw_delimiter).find('(') : 0;
        if (paren != 0 && paren != std::string_view::npos) {
            return RawString{paren + 1, ")" + std::string(text.substr(prefix.size(), paren - prefix.size())) + '"'};
        }
    }
    return std::nullopt;
}

std::optional<RawString> csharp_raw_string(std::string_view text) {
    const std::size_t dollars = run_of(text, '$');
    const std::size_t quotes = run_of(text.substr(dollars), '"');
    return quotes >= 3 ? std::optional(RawString{dollars + quotes, std::string(quotes, '"')}) : std::nullopt;
}

std::optional<RawString> rust_raw_string(std::string_view text) {
    const std::size_t r = text[0] == 'b' || text[0] == 'c' ? 1 : 0;
    if (!text.substr(r).starts_with('r')) {
        return std::nullopt;
    }
    const std::size_t hashes = run_of(text.substr(r + 1), '#');
    const std::size_t quote = r + 1 + hashes;
    return text.substr(quote).starts_with('"') ? std::optional(RawString{quote + 1, '"' + std::string(hashes, '#')})
                                               : std::nullopt;
}

/// Reads the start of a heredoc, such as Ruby's `<<~SQL` or PHP's `<<<SQL`. A heredoc inside brackets, as in
/// `run(<<~SQL)`, is not recognised, since skipping its text would also skip the closing bracket.
std::optional<RawString> heredoc(std::string_view text) {
    static const Regex opening(R"re(\A<<[<~-]["']?([A-Z]\w*)["']?[\w.]*\n)re");
    const auto found = text.starts_with("<<") ? opening.groups(text.substr(0, longest_raw_delimiter)) : std::nullopt;
    return found ? std::optional(RawString{found->front().size(), found->back()}) : std::nullopt;
}

/// The deepest nesting of f-strings that is read. Python's own limit is lower.
constexpr int deepest_formatted_string = 200;

/// Each `read_` function moves past its part of a Python string, and returns false if that part does not end.
class PythonStringReader {
public:
    PythonStringReader(std::string_view text, std::size_t at) : text_(text), at_(at) {}

    std::size_t offset() const { return at_; }

    bool read_string(int depth) {
        const bool has_fields = starts_formatted_string(text_, at_);
        const std::string_view quote = text_.substr(at_, run_of(text_.substr(at_), text_[at_]) >= 3 ? 3 : 1);
        for (at_ += quote.size(); at_ < text_.size() && (quote.size() > 1 || text_[at_] != '\n');) {
            const std::string_view rest = text_.substr(at_);
            if (rest.starts_with(quote)) {
                at_ += quote.size();
                return true;
            }
            // A backslash does not escape a brace.
            const bool is_pair = rest.starts_with("{{") || (rest[0] == '\\' && !rest.starts_with("\\{"));
            at_ += is_pair ? 2 : 1;
            if (has_fields && !is_pair && rest[0] == '{' && !read_field(depth + 1)) {
                return false;
            }
        }
        return false;
    }

private:
    bool read_field(int depth) {
        for (int brackets = 0; at_ < text_.size() && depth < deepest_formatted_string;) {
            const char c = text_[at_];
            if (brackets == 0 && (c == '}' || c == ':')) {
                return read_format(depth);
            }
            if (c != '"' && c != '\'') {
                brackets += static_cast<int>(contains("([{", {&c, 1})) - static_cast<int>(contains(")]}", {&c, 1}));
                at_ = c == '#' ? text_.find('\n', at_) : at_ + 1;
            } else if (!read_string(depth)) {
                return false;
            }
        }
        return false;
    }

    /// Reads a field's format specification, which may be empty and may have fields of its own.
    bool read_format(int depth) {
        while ((at_ = text_.find_first_of("{}", at_)) < text_.size()) {
            if (text_[at_++] == '}') {
                return true;
            }
            if (!read_field(depth + 1)) {
                break;
            }
        }
        return false;
    }

    std::string_view text_;
    std::size_t at_;
};

}  // namespace

bool starts_formatted_string(std::string_view text, std::size_t quote) {
    std::size_t start = quote;
    while (start > 0 && quote - start < 3 && is_word(text[start - 1])) {
        --start;
    }
    return start < quote && (text[quote] == '"' || text[quote] == '\'') &&
           one_of(lower(text.substr(start, quote - start)), {"f", "rf", "fr", "t", "rt", "tr"});
}

std::optional<std::size_t> end_of_formatted_string(std::string_view text, std::size_t quote) {
    PythonStringReader reader(text, quote);
    return reader.read_string(0) ? std::optional(reader.offset()) : std::nullopt;
}

std::optional<RawString> raw_string_at(std::string_view text, RawStrings style) {
    switch (style) {
        case RawStrings::cpp:
            return text[0] == 'u' || is_upper(text[0]) ? cpp_raw_string(text) : std::nullopt;
        case RawStrings::csharp:
            return text[0] == '$' || text[0] == '"' ? csharp_raw_string(text) : std::nullopt;
        case RawStrings::rust:
            return rust_raw_string(text);
        case RawStrings::heredoc:
            return heredoc(text);
        case RawStrings::none:
            break;
    }
    return std::nullopt;
}

std::string_view raw_string_openers(RawStrings style) {
    return style == RawStrings::cpp       ? "RLuU"
           : style == RawStrings::rust    ? "rbc"
           : style == RawStrings::csharp  ? "$\""
           : style == RawStrings::heredoc ? "<"
                                          : "";
}

std::size_t character_size(std::string_view text) {
    if (text.size() < 3 || text[0] != '\'' || text[1] == '\n') {
        return 0;
    }
    const bool several_bytes = text[1] == '\\' || static_cast<unsigned char>(text[1]) >= 0x80;
    const std::size_t close = text.substr(0, several_bytes ? longest_character : 3).find('\'', text[1] == '\\' ? 3 : 2);
    return close == std::string_view::npos ? 0 : close + 1;
}

}  // namespace covscope::sources
