#pragma once

#include <string>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "sources/outline.hpp"

namespace covscope::sources {

/// Lists the functions of the text, as in `Cart.Total:3-5`. `?` marks a function that may not be compiled, and `!` one
/// that is excluded from coverage.
inline std::string functions_in(const std::string& path, const std::string& text, const Marks& marks = {}) {
    Strings lists;
    for (const Detail detail : {Detail::statements, Detail::functions}) {
        const Outline found = outline(path, text, marks, detail);
        Strings names;
        for (const Function& one : found.functions) {
            names.push_back(fmt::format("{}:{}-{}{}{}", one.name, one.lines.first, one.lines.last,
                                        one.on_demand || (one.built_on & on_linux) == 0 ? "?" : "",
                                        one.excluded ? "!" : ""));
        }
        lists.push_back(found.unread.empty() ? join(names, " ") : "unread");
    }
    EXPECT_EQ(lists[0], lists[1]) << "the quicker outline differs";
    return lists[0];
}

/// Returns one entry for each line of the text: the number of the line on which its statement starts, `.` if it has no
/// code, or `-` if its code is outside any statement.
inline std::string statements_in(const std::string& path, const std::string& text) {
    const Outline found = outline(path, text);
    Strings marks;
    for (int line = 1; line < line_at(text, text.size()); ++line) {
        const int statement = found.statement_at(line);
        marks.push_back(statement == 0 ? "." : statement == Outline::loose_line ? "-" : std::to_string(statement));
    }
    return join(marks, " ");
}

}  // namespace covscope::sources
