#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "covscope/base/error.hpp"
#include "io/toml.hpp"

// Helpers for reading and writing covscope's own TOML files.
namespace covscope::config {

/// One TOML table with a fixed set of keys. Each wrong key or value throws an Error of kind `usage` at its line.
class Section {
public:
    /// `path` and `table` must outlive the Section.
    Section(const std::string& path, const toml::table& table, const Strings& keys);

    Location where() const { return {path_, io::line_of(table_)}; }
    const toml::node* find(std::string_view key) const { return table_.get(key); }

    Error wrong(const toml::node& node, const std::string& message, std::string fix = {}) const;
    Error wrong(const std::string& message, std::string fix = {}) const;

    /// Returns the string at `key`. Like the getters below, it returns an empty value if the key is missing.
    std::string text(std::string_view key) const;
    /// A single string is accepted as a list of one.
    Strings list(std::string_view key) const;
    std::optional<double> percentage(std::string_view key) const;
    std::optional<std::size_t> count(std::string_view key) const;
    /// Returns the date at `key`, formatted as `YYYY-MM-DD`.
    std::string date(std::string_view key) const;
    std::vector<Section> tables(std::string_view key, const Strings& keys) const;

private:
    std::string text_in(const toml::node& node, std::string_view key) const;

    const std::string& path_;
    const toml::table& table_;
};

/// Throws Error unless the document's `version` is missing or 1.
void check_version(const std::string& path, const toml::table& document);

/// The text as a quoted TOML string. It has no line breaks, so it is also safe inside a comment.
std::string toml_string(std::string_view text);

}  // namespace covscope::config
