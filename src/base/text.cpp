#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <numeric>

#include <fmt/core.h>

namespace covscope {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

/// Puts eight bytes in lower case at once.
std::uint64_t with_lower_case_bytes(std::uint64_t bytes) {
    constexpr std::uint64_t each = 0x0101010101010101U;
    // The additions below compare all eight bytes at once. A byte's top bit is set in `from_a` if the byte is at least
    // 'A', and in `past_z` if it is greater than 'Z'.
    const std::uint64_t ascii = bytes & each * 0x7FU;
    const std::uint64_t from_a = ascii + each * (0x80U - 'A');
    const std::uint64_t past_z = ascii + each * (0x80U - 'Z' - 1);
    return bytes | (from_a & ~past_z & ~bytes & each * 0x80U) >> 2U;
}

}  // namespace

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        c = lower(c);
    }
    return result;
}

bool iequals(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

std::uint64_t hash_ignoring_case(std::string_view text) {
    std::uint64_t hash = text.size();
    for (std::uint64_t bytes = 0; !text.empty(); bytes = 0) {
        if (text.size() >= sizeof bytes) {
            std::memcpy(&bytes, text.data(), sizeof bytes);
            text.remove_prefix(sizeof bytes);
        } else {
            for (; !text.empty(); text.remove_prefix(1)) {
                bytes = bytes << 8U | static_cast<unsigned char>(text.front());
            }
        }
        hash = (hash + with_lower_case_bytes(bytes)) * 0x9E3779B97F4A7C15U;
        hash = (hash ^ hash >> 32U) * 0xD6E8FEB86659FD93U;
        hash ^= hash >> 32U;
    }
    return hash;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::array<bool, 256> is_separator{};
    for (const char c : separators) {
        is_separator[static_cast<unsigned char>(c)] = true;
    }
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start < text.size();) {
        std::size_t end = start;
        while (end < text.size() && !is_separator[static_cast<unsigned char>(text[end])]) {
            ++end;
        }
        if (const std::string_view part = trim(text.substr(start, end - start)); !part.empty()) {
            parts.push_back(part);
        }
        start = end + 1;
    }
    return parts;
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = text.substr(start, end - start);
        lines.push_back(line);
        start = end + 1;
    }
    return lines;
}

int line_at(std::string_view text, std::size_t offset) {
    text = text.substr(0, offset);
    int line = 1;
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
        ++line;
    }
    return line;
}

std::string percent_decoded(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned byte = 0;
        const char* digits = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            result += static_cast<char>(byte);
            i += 2;
        } else {
            result += text[i];
        }
    }
    return result;
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        result.append(&part == parts.data() ? "" : separator).append(part);
    }
    return result;
}

std::string listed(const Strings& items, std::size_t most) {
    if (items.size() < 2) {
        return join(items, "");
    }
    const bool cut = items.size() > most;
    const Strings first(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(cut ? most : items.size() - 1));
    return join(first, ", ") + " and " + (cut ? fmt::format("{} more", items.size() - most) : items.back());
}

std::string counted(std::size_t count, std::string_view noun) {
    const std::string_view ending = noun.ends_with('s') || noun.ends_with("ch") ? "es" : "s";
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : ending);
}

std::string share_text(std::size_t part, std::size_t whole, std::string_view noun) {
    const double percent = std::floor(1000.0 * static_cast<double>(part) / static_cast<double>(whole)) / 10;
    return fmt::format("{} of {} ({}%)", part, counted(whole, noun), percent);
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 80;
    return fmt::format("'{}{}'", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::string shell_word(std::string_view text) {
    const bool plain = std::ranges::all_of(
        text, [](char c) { return is_letter(c) || is_digit(c) || contains("+-_./:=", std::string_view(&c, 1)); });
    return plain && !text.empty() ? std::string(text) : "'" + replace_all(text, "'", "'\\''") + "'";
}

std::optional<std::string> nearest(std::string_view word, const Strings& candidates) {
    std::optional<std::string> best;
    std::size_t least = std::max<std::size_t>(2, word.size() / 3) + 1;
    for (const std::string& candidate : candidates) {
        if (const std::size_t distance = edit_distance(word, candidate); distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

}  // namespace covscope
