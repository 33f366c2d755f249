#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "unit/changes/matched.hpp"

namespace covscope::testing {
namespace {

struct TwoSpellings {
    std::string path;
    std::string one;
    std::string other;
};

}  // namespace

TEST(Spelling, WhatAFormatterChangesIsNotNew) {
    const std::vector<TwoSpellings> same{
        {"a.cs", "class A { int F(int n) { if (n > 0) { return 1; } else { return 2; } } }",
         "class A\n{\n\tint F(int n) // The sign.\n\t{\n\t\tif (n>0)\n\t\t{\n\t\t\treturn 1;\n\t\t}\n\t\telse\n\t\t{\n"
         "\t\t\treturn 2;\n\t\t}\n\t}\n}\n"},
        {"a.cs", "var s = $\"{a+b} x\";", "var s = $\"{a + b} x\";"},
        {"a.cs", "var s = \"\"\"\n  a\n   b\n  \"\"\";", "var s = \"\"\"\n      a\n       b\n      \"\"\";"},
        {"a.cpp", "void f() { log(\"one two\"); }", "void f()\n{\n    log(\"one \"\n        \"two\");\n}\n"},
        {"a.cpp", "#define TWICE(x) x; x\nint a[] = {1, 2};", "#define TWICE(x) \\\n  x; \\\n  x\nint a[] = {1, 2,};"},
        {"a.ts", "const f = x => g('it\\'s', [x]);\nif (a) b();\nelse c();\n",
         "const f = (x) =>\n  g(\n    \"it's\",\n    [x,],\n  )\nif (a)\n  b()\nelse\n  c()\n"},
        {"a.ts", "type A = 'a' | 'b';\ninterface B { a: A; b?: { c: 1; d: 2 } }",
         "type A =\n  | \"a\"\n  | \"b\"\ninterface B {\n  a: A\n  b?: {\n    c: 1\n    d: 2\n  }\n}\n"},
        {"a.ts", "do { a(); } while (b);\n[c].map(d);", "do {\n  a()\n} while (b)\n;[c].map(d)\n"},
        {"a.ts", "const A = styled(B)`\n  font: \"Inter\", ${f(\"x\")};\n  a b { top: 0 }\n`;",
         "const A = styled(B)`\n    font:\n        'Inter',\n        ${f('x')};\n    a b {\n        top: 0\n    }\n`"},
        {"a.ts", "const a = Symbol.for(\"a\");\nconst b = 1;", "const a = Symbol.for('a')\nconst b = 1"},
        {"a.ts", "if (!await ask(a)) b ? c = 1 : d();", "if (!(await ask(a))) b ? (c = 1) : d()"},
        {"a.ts", "class A {\n  @Input(b) c!: D;\n  @Mark e = 1;\n}",
         "class A {\n  @Input(b)\n  c!: D\n  @Mark\n  e = 1\n}"},
        {"a.js", "x = a && b || `${c['d']+1}`;", "x = (a && b) || `${c[\"d\"] + 1}`;"},
        {"a.tsx", "function A() { return b && <p>It's {c} <b>that's</b></p>; }",
         "function A() {\n  return (\n    b && (\n      <p>\n        It's {c}{\" \"}\n        <b>that's</b>\n      "
         "</p>\n"
         "    )\n  )\n}\n"},
        {"a.py", "from a import b\ndef f(n):\n  '''Says\n  why.'''\n  if n or g(n): return n, 'a' 'b'\n",
         "from a import (\n    b,\n)\n\n\ndef f(\n    n,\n):\n    \"\"\"Says\n    why.\"\"\"\n    if (\n        n\n"
         "        or g(n)\n    ):\n        return (\n            n,\n            \"ab\",\n        )\n"},
        {"a.py", "x = 'a ' f'{b[\"c\"]+1}'\n", "x = f\"a {b['c'] + 1}\"\n"},
        {"a.ts", "let a: { b: 1; c: 2 } | D = e as F | G;\nfrom = to;\n\n{\n  let h: typeof i[0];\n}\n",
         "let a:\n  | { b: 1; c: 2 }\n  | D = e as\n  | F\n  | G\nfrom = to\n\n{\n  let h: (typeof i)[0]\n}\n"},
        {"a.py", "for a, b in c, d: e()\n", "for (a, b) in (\n    c,\n    d,\n):\n    e()\n"},
        {"a.jsx", "a = <p>Sum: {b}</p>;", "a = (\n  <p>\n    Sum:{' '}\n    {b}\n  </p>\n);"},
        {"a.js", "var a = b.c = function () { if (d) { e(), f(); }return new g.H; }();",
         "var a = (b.c = (function () {\n  if (d) {\n    (e(), f());\n  }\n  return new g.H();\n})());\n"},
        {"a.js", "a = { 'b': .50, 'c-d': 0XFF };", "a = { b: 0.5, 'c-d': 0xff };"},
        {"a.py", "for a in b if c else d:\n  e(100., '\\u00E9')\n",
         "for a in (b if c else d):\n    e(100.0, '\\u00e9')\n"},
        {"a.js", "a = !(b.c) && (new D()).e;", "a = !b.c && new D().e;"},
        {"a.go", "func f() { g(1, 2) }", "func f() {\n\tg(\n\t\t1,\n\t\t2,\n\t)\n}\n"},
        {"a.vue", "<p>\n  a\n</p>\n<script>\nf('a');\n</script>\n",
         "<p>\na\n</p>\n<script>\nf(\n\"a\"\n)\n</script>\n"},
        {"a.rb", "def f(a,b)\n  a+b\nend\n", "# Adds.\ndef f(a, b)\n    a + b\nend\n"},
    };
    for (const auto& [path, one, other] : same) {
        EXPECT_FALSE(match_of(path, one, other).is_changed({1, 99})) << other;
        EXPECT_FALSE(match_of(path, other, one).is_changed({1, 99})) << one;
    }
}

TEST(Spelling, WhatChangesTheMeaningIsNew) {
    const std::vector<TwoSpellings> different{
        {"a.js", "s.split(' ');", "s.split('');"},
        {"a.js", "s = `a  b`;", "s = `a b`;"},
        {"a.js", "s = sql`a || ' '`;", "s = sql`a || ''`;"},
        {"a.js", "s = css`margin: 0 0`;", "s = css`margin: 00`;"},
        {"a.js", "x = (a + b) * c;", "x = a + b * c;"},
        {"a.js", "x = a - (b - c);", "x = a - b - c;"},
        {"a.js", "x = (a || b) && c;", "x = a || b && c;"},
        {"a.js", "x = (a ?? b).c;", "x = a ?? b.c;"},
        {"a.js", "x = !(a && b);", "x = !a && b;"},
        {"a.js", "x = f();", "x = f;"},
        {"a.js", "x = `${a}`;", "x = '${a}';"},
        {"a.js", "x = `a ${b}`;", "x = `a${b}`;"},
        {"a.js", "x = /a b/;", "x = /ab/;"},
        {"a.js", "f({ a: 1, b: 2 });", "f({ a: 1 });"},
        {"a.js", "for (a; b; ) {}", "for (; a; b) {}"},
        {"a.c", "int x = 'a';", "int x = \"a\";"},
        {"a.c", "int x = (a & b) == c;", "int x = a & b == c;"},
        {"a.js", "x = new A().b;", "x = new A.b;"},
        {"a.js", "f((a, b));", "f(a, b);"},
        {"a.js", "f(function () {});", "f, function () {};"},
        {"a.js", "x = { a: b ? 'c' : d };", "x = { a: b ? c : d };"},
        {"a.py", "x = 1.0", "x = 1"},
        {"a.py", "x = 10.0", "x = 1.0"},
        {"a.py", "x = {'a': 1}", "x = {a: 1}"},
        {"a.py", "if a in (b or c): pass", "if a in b or c: pass"},
        {"a.c", "#define A 1", "#define A 2"},
        {"a.cs", "var a = new A { B = 1 };", "var a = new A { };"},
        {"a.py", "x = (a,)", "x = (a)"},
        {"a.py", "f((a, b))", "f(a, b)"},
        {"a.py", "x = f'{a}'", "x = '{a}'"},
        {"a.py", "x = b'a'", "x = 'a'"},
        {"a.py", "x = r'\\n'", "x = '\\n'"},
        {"a.py", "x = not (a or b)", "x = not a or b"},
        {"a.py", "x = ['a', 'b']", "x = ['a' 'b']"},
    };
    for (const auto& [path, one, other] : different) {
        EXPECT_EQ(new_lines_in(path, one, other), "1") << other;
        EXPECT_EQ(new_lines_in(path, other, one), "1") << one;
    }
}

TEST(Spelling, NestingCountsWhereIndentationMakesBlocks) {
    const std::string calls = "def f(n):\n    if n:\n        first(n)\n@second(n, n + 1, n + 2)\n@third(n, n + 3)\n";
    const std::string inside = replace_all(calls, "@", "        ");
    const std::string after = replace_all(calls, "@", "    ");
    EXPECT_EQ(new_lines_in("a.py", inside, after), "4-5");
    EXPECT_EQ(new_lines_in("a.py", after, inside), "4-5");
}

TEST(Spelling, ACommentThatNeverEndsHidesNoEdit) {
    EXPECT_EQ(new_lines_in("a.jsx", "a = 0; /*\nb = 1;\nc = 2;\n", "a = 0; /*\nb  =  1;\nc = 3;\n"), "3");
}

TEST(Spelling, BothBranchesOfAConditionThatOpensOneBlockAreCompared) {
    const std::string text = "void f() {\n#if A\n  if (a) {\n#else\n  if (b) {\n#endif\n    g();\n  }\n}\n";
    EXPECT_TRUE(match_of("a.c", text, replace_all(text, "(b)", "(c)")).has_new_code({5, 5}));
    EXPECT_FALSE(match_of("a.c", text, replace_all(text, "(b)", "(c)")).has_new_code({7, 7}));
}

TEST(Spelling, DeepAndUnpairedBracketsAreRead) {
    for (const std::string& text : {std::string(5000, '{') + std::string(5000, '}'), std::string(5000, '('),
                                    std::string(")]} ( ] {"), std::string("x = `${`${`${`${`${`${a}`}`}`}`}`}`")}) {
        EXPECT_EQ(new_lines_in("a.js", text, "\n" + text), "");
        EXPECT_EQ(new_lines_in("a.js", "", text), "1");
    }
}

}  // namespace covscope::testing
