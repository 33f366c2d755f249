#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "base/glob.hpp"

namespace covscope::shipping {

/// A table of rows that each have `names`: lower-case patterns in which `*` is any text. Every path and dependency of a
/// repository is looked up, so the patterns are grouped by first character for speed.
template <typename Row>
class NameTable {
public:
    NameTable(std::initializer_list<Row> rows) : rows_(rows) {
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            for (const std::string_view pattern : rows_[row].names) {
                for (std::size_t group = 0; group < groups_.size(); ++group) {
                    if (pattern.front() == '*' || group == group_of(pattern)) {
                        groups_[group].push_back({pattern, row});
                    }
                }
            }
        }
    }

    /// Returns the first row that matches the name and passes `accepts`, or null if there is none.
    template <typename Accepts>
    const Row* find(std::string_view lower_name, Accepts accepts) const {
        if (lower_name.empty()) {
            return nullptr;
        }
        for (const auto& [pattern, row] : groups_[group_of(lower_name)]) {
            if ((pattern.back() == '*' || pattern.back() == lower_name.back()) && accepts(rows_[row]) &&
                name_matches(pattern, lower_name)) {
                return &rows_[row];
            }
        }
        return nullptr;
    }

private:
    struct RowPattern {
        std::string_view pattern;
        std::size_t row;
    };

    static constexpr std::size_t group_count = 32;
    static std::size_t group_of(std::string_view name) { return static_cast<unsigned char>(name[0]) % group_count; }

    std::vector<Row> rows_;
    /// The patterns, grouped by first character. Each group is in the order of the rows.
    std::array<std::vector<RowPattern>, group_count> groups_;
};

}  // namespace covscope::shipping
