#pragma once

#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "io/files.hpp"
#include "sources/scan.hpp"

namespace covscope::testing {

/// Whether the scanner finds code in the text: "certain", "none", "excluded" or "maybe".
inline std::string answer_for(std::string_view path, std::string_view text) {
    const sources::SourceFacts facts = sources::scan(path, text);
    if (facts.code != sources::Code::maybe) {
        return facts.code == sources::Code::certain ? "certain" : "none";
    }
    EXPECT_NE(facts.reason, "") << text;
    return facts.excluded ? "excluded" : "maybe";
}

/// Checks that each text gives this answer, both unchanged and with a byte order mark and CRLF line endings.
inline void expect_answer(std::string_view answer, std::string_view path, Words texts) {
    for (const std::string_view text : texts) {
        EXPECT_EQ(answer_for(path, text), answer) << text;
        const std::string saved = "\xEF\xBB\xBF" + replace_all(std::string(text) + "\n", "\n", "\r\n");
        EXPECT_EQ(answer_for(path, io::decoded("", saved)), answer) << "with a byte order mark and CRLF: " << text;
    }
}

}  // namespace covscope::testing
