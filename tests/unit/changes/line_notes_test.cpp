#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "sources/outline.hpp"

namespace covscope::testing {
namespace {

std::vector<int> executable_lines(const std::string& path, const std::string& text) {
    const sources::Outline outline = sources::outline(path, text);
    std::vector<int> lines;
    for (int line = 1; line < std::ssize(outline.statements); ++line) {
        if (outline.is_executable(line)) {
            lines.push_back(line);
        }
    }
    return lines;
}

}  // namespace

TEST(LineNotes, ABraceAloneIsNoStatement) {
    EXPECT_EQ(executable_lines("a.js", "run(() => {\n  if (a)\n  {\n    b();\n  }\n});\n"), (std::vector{1, 2, 4}));
    EXPECT_EQ(executable_lines("a.swift", "func f() {\n  g()\n}\n"), (std::vector{1, 2}));
}

TEST(LineNotes, AutoPropertiesAndPlainDeclarationsAreNoStatements) {
    EXPECT_EQ(executable_lines("a.cs",
                               "class A\n{\n  int B { get; set; }\n  string C { get; } = \"\";\n  int D => B + 1;\n"
                               "  int E { get => D; set; }\n}\n"),
              (std::vector{5, 6}));
    EXPECT_EQ(executable_lines("a.ts", "export const a = [\n  1,\n];\nexport const b = load(a);\n"), std::vector{4});
    EXPECT_EQ(executable_lines("a.py", "A = [1]\ndef f():\n    b = [2]\n"), std::vector{3});
}

TEST(LineNotes, PlainMarkupIsNoStatement) {
    EXPECT_EQ(executable_lines("a.cshtml",
                               "@page\n@using Shop.Core\n<p>help@shop.example</p>\n<p>@Model.Name</p>\n@if (a)\n{\n"
                               "    var b = F();\n}\n"),
              (std::vector{4, 5, 7}));
    EXPECT_EQ(executable_lines("a.vue", "<p>Hi</p>\n<p v-if=\"a\">\n{{ b }}\n</p>\n<script>\nf();\n</script>\n"),
              (std::vector{2, 3, 6}));
}

TEST(LineNotes, ExclusionCommentsGiveTheLinesThatTheyLeaveOut) {
    const auto excluded = [](const std::string& path, const std::string& text) {
        return sources::outline(path, text).excluded_lines;
    };
    using Ranges = std::vector<LineRange>;
    EXPECT_EQ(excluded("a.py", "def f(n):\n    if n:  # pragma: no cover\n        a()\n\n        b()\n    c()\n"),
              (Ranges{{2, 5}}));
    EXPECT_EQ(excluded("a.c", "void f() {\n  a(); // LCOV_EXCL_LINE\n  b();\n  c(); // LCOV_EXCL_LINE\n}\n"),
              (Ranges{{2, 2}, {4, 4}}));
    EXPECT_EQ(excluded("a.js",
                       "function f() {\n  /* c8 ignore start */\n  a();\n  b();\n  /* c8 ignore stop */\n  c();\n}\n"),
              (Ranges{{3, 4}}));
    EXPECT_EQ(excluded("a.js", "function f() {\n  a();\n}\n"), Ranges{});
}

TEST(LineNotes, ALineThatOnlyOpensABodyDoesNotHoldIt) {
    const std::string text =
        "const a = (n) => n;\nconst b = (f: () => void) => {\n  f();\n};\nconst c = (n) =>\n  n;\n"
        "function d() { e(); }\nconst g = () => ({\n  h: 1,\n});\n";
    EXPECT_EQ(sources::outline("a.ts", text).inline_bodies, (std::vector{1, 6, 7, 8}));
    EXPECT_EQ(sources::outline("a.py", "def f() -> int:\n    return 1\n").inline_bodies, std::vector<int>{});
}

}  // namespace covscope::testing
