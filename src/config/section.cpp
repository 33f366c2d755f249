#include "config/section.hpp"

#include <cstdint>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/regex.hpp"

namespace covscope::config {

Section::Section(const std::string& path, const toml::table& table, const Strings& keys) : path_(path), table_(table) {
    constexpr std::size_t most_keys_listed = 15;
    for (const auto& [key, value] : table) {
        if (!has(keys, key.str())) {
            const auto guess = nearest(key.str(), keys);
            throw wrong(
                value, "unknown key " + excerpt(key.str()),
                guess ? "did you mean '" + *guess + "'?" : "the keys here are " + listed(keys, most_keys_listed));
        }
    }
}

Error Section::wrong(const toml::node& node, const std::string& message, std::string fix) const {
    return {Error::Kind::usage, message, std::move(fix), {path_, io::line_of(node)}};
}

Error Section::wrong(const std::string& message, std::string fix) const {
    return wrong(table_, message, std::move(fix));
}

std::string Section::text(std::string_view key) const {
    return find(key) != nullptr ? text_in(*find(key), key) : "";
}

Strings Section::list(std::string_view key) const {
    const toml::node* node = find(key);
    if (node == nullptr) {
        return {};
    }
    if (!node->is_array()) {
        return {text_in(*node, key)};
    }
    return mapped(*node->as_array(), [&](const toml::node& item) { return text_in(item, key); });
}

std::optional<double> Section::percentage(std::string_view key) const {
    const toml::node* node = find(key);
    const std::optional<double> value = node != nullptr && node->is_number() ? node->value<double>() : std::nullopt;
    if (node != nullptr && !(value >= 0.0 && value <= 100.0)) {
        throw wrong(*node, fmt::format("'{}' takes a number from 0 to 100", key),
                    fmt::format("write it with no quotes and no % sign: {} = 80", key));
    }
    return value;
}

std::optional<std::size_t> Section::count(std::string_view key) const {
    const toml::node* node = find(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    if (!node->is_integer() || node->as_integer()->get() < 0) {
        throw wrong(*node, fmt::format("'{}' takes a whole number, 0 or more", key),
                    fmt::format("write it with no quotes and no sign: {} = 3", key));
    }
    return static_cast<std::size_t>(node->as_integer()->get());
}

std::string Section::date(std::string_view key) const {
    const toml::node* node = find(key);
    if (node == nullptr) {
        return "";
    }
    // Also accept a date in quotes, which is an easy mistake to make.
    static const Regex plain_date(R"(\d{4}-\d\d-\d\d)");
    const std::string quoted = node->value_or(std::string());
    std::optional<toml::date> date = node->value<toml::date>();
    try {
        date = plain_date.matches_whole(quoted) ? toml::parse("d=" + quoted)["d"].value<toml::date>() : date;
    } catch (const toml::parse_error&) {
        date.reset();
    }
    if (!date) {
        throw wrong(*node, fmt::format("'{}' takes a date", key),
                    fmt::format("write it as year, month and day: {} = 2030-01-31", key));
    }
    return fmt::format("{:04}-{:02}-{:02}", date->year, date->month, date->day);
}

std::vector<Section> Section::tables(std::string_view key, const Strings& keys) const {
    std::vector<Section> sections;
    if (const toml::node* node = find(key); node != nullptr && !(node->is_array() && node->as_array()->empty())) {
        if (!node->is_array_of_tables()) {
            throw wrong(*node, fmt::format("'{}' must be a list of tables", key),
                        fmt::format("start each with [[{}]], in double brackets", key));
        }
        for (const toml::node& item : *node->as_array()) {
            sections.emplace_back(path_, *item.as_table(), keys);
        }
    }
    return sections;
}

std::string Section::text_in(const toml::node& node, std::string_view key) const {
    if (!node.is_string() || trim(node.as_string()->get()).empty()) {
        throw wrong(node, fmt::format("'{}' takes text in quotes, and it may not be empty", key));
    }
    return std::string(trim(node.as_string()->get()));
}

void check_version(const std::string& path, const toml::table& document) {
    constexpr int format_version = 1;
    if (const toml::node* version = document.get("version");
        version != nullptr && version->value<int>() != format_version) {
        throw Error(Error::Kind::usage, fmt::format("this covscope reads only version {} of the file", format_version),
                    "upgrade covscope", {path, io::line_of(*version)});
    }
}

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(std::string(text)), toml::format_flags::allow_unicode_strings);
    return out.str();
}

}  // namespace covscope::config
