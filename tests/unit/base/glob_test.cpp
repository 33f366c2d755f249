#include "base/glob.hpp"

#include <string>

#include <gtest/gtest.h>

#include "base/regex.hpp"
#include "base/text.hpp"

namespace covscope::testing {
namespace {

/// Every string made by joining at most `longest` of the items, with repeats allowed.
Strings sequences_of(Words items, int longest) {
    Strings all{""};
    for (std::size_t from = 0; longest-- > 0;) {
        for (const std::size_t end = all.size(); from < end; ++from) {
            for (const std::string_view item : items) {
                all.push_back(all[from] + std::string(item));
            }
        }
    }
    return all;
}

}  // namespace

TEST(GlobsAgainstRegexes, AgreeOnEveryShortName) {
    const Strings names = sequences_of({"a", "b", "A"}, 4);
    for (const std::string& pattern : sequences_of({"a", "b", "*", "?"}, 4)) {
        for (const bool ignore_case : {false, true}) {
            const Regex same(replace_all(replace_all(pattern, "?", "."), "*", ".*"), ignore_case);
            for (const std::string& name : names) {
                ASSERT_EQ(name_matches(pattern, name, ignore_case), same.matches_whole(name)) << pattern << " " << name;
            }
        }
    }
}

TEST(GlobsAgainstRegexes, AgreeOnEveryShortPath) {
    const Strings paths = sequences_of({"/a", "/ab", "//b"}, 4);
    for (const std::string& pattern : sequences_of({"/a", "/*b", "/**"}, 4)) {
        const Glob glob(pattern);
        const Regex same(replace_all(replace_all(pattern, "*b", "\\w*b"), "/**", "(/\\w+)*"));
        for (const std::string& path : paths) {
            ASSERT_EQ(glob.matches(path), same.matches_whole(replace_all(path, "//", "/"))) << pattern << " " << path;
        }
    }
}

}  // namespace covscope::testing
