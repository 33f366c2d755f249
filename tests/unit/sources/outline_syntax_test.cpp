// Tests of tricky syntax, where covscope's outline must agree with the language's own parser.
#include <gtest/gtest.h>

#include "outlines.hpp"

namespace covscope::sources {

TEST(OutlineSyntax, TheTextOfJsxHidesNothing) {
    for (const char* text :
         {"Upload image/* files", "Sorry :(", "It's `here", "1) a // b", "function () => a", "\"{'}'}"}) {
        EXPECT_EQ(functions_in("a.tsx",
                               fmt::format("function A() {{\n  return <p>{}</p>;\n}}\nfunction b() {{ c() }}\n", text)),
                  "A:1-3 b:4-4")
            << text;
    }
}

TEST(OutlineSyntax, AnElementIsOneValueWithCodeInItsBraces) {
    const std::string text = R"(const List = <T,>(rows: T[]) => <>
  <Row<{ on: () => void }> title="a \" // b
    onClick={() => {
      open(`${<b>{rows}'</b>}`)
    }} />
  {rows.length / 2} of <i/>
</>
const after = () => 1
)";
    EXPECT_EQ(functions_in("a.tsx", text), "List:1-7 List.<lambda>:3-5 after:8-8");
    EXPECT_EQ(statements_in("a.tsx", text), "1 1 1 4 1 1 1 8");
}

TEST(OutlineSyntax, AngleBracketsThatStartNoElement) {
    EXPECT_EQ(
        functions_in("a.tsx", "type F = <T>(a: T) => T\nconst b = <T extends U>(c: T) => c\nconst d = () => e.in <f\n"),
        "b:2-2 d:3-3");
    EXPECT_EQ(functions_in("a.ts", "const a = <Row>b\nconst c = <T>(d: T) => d\nconst e = () => f! / 2 / (g)\n"),
              "c:2-2 e:3-3");
    EXPECT_EQ(functions_in("a.jsx", "const A = () => <b>(c)</b>\n"), "A:1-1");
}

TEST(OutlineSyntax, AnArrowOutsideAFunctionIsOneWhateverItsBody) {
    EXPECT_EQ(functions_in("a.ts", R"(export const table = {
  rate: (n: number) =>
    n * 2,
  name: () => "cart",
  pick: on ? (a): number => a : (b) =>
    b,
}
export const make = (a) => (b): (A | B) => ({ a }) as Shape<
  () => void
>
function run(user$) { return all.map((n) => n * 2) }
)"),
              "rate:2-3 name:4-4 <lambda>:5-6 <lambda>:5-5 make:8-10 run:11-11");
}

TEST(OutlineSyntax, TypesAreNoCode) {
    const std::string text = R"(function open(
  done: () => { code: number },
): asserts done is Done {
  let step: (n: number) => { next(): void }
  interface Row {
    read: () => string
  }
  type Pick<T> = T extends (a: infer U) => { b: U }
    ? U
    : never
  done(a < b, c > d)
}
abstract class Till {
  close?: () => { code: number }
  abstract count(): number
}
)";
    EXPECT_EQ(functions_in("a.ts", text), "open:1-12");
    EXPECT_EQ(statements_in("a.ts", text), ". . . . . . - . . . 11 - . 14 . .");
}

TEST(OutlineSyntax, AMethodMayHaveAKeywordsName) {
    EXPECT_EQ(functions_in("a.js", R"(class Task {
  catch(handle) { return handle }
  static { start() }
  *[Symbol.iterator]() { yield 1 }
}
const steps = { if(a) { return a }, async for(b) { await b } }
try { run() } catch (error) { log(error) }
)"),
              "Task.catch:2-2 Task.static:3-3 Task.<lambda>:4-4 for:6-6 if:6-6");
    EXPECT_EQ(functions_in("a.kt", "class A {\n    fun expect(n: Int) { check(n) }\n}\n"), "A.expect:2-2");
}

TEST(OutlineSyntax, AFunctionDeclaredBeforeTheFirstStatementKeepsItsLines) {
    EXPECT_EQ(statements_in("a.js", "function a() {\n  function b() {\n    c()\n  }\n  return b\n}\n"), ". - 3 . 5 -");
}

TEST(OutlineSyntax, ABlockOfItsOwnIsNoPartOfTheStatementBefore) {
    EXPECT_EQ(statements_in("a.js", "import a from 'a'\n{\n  a()\n}\nb(a)\n{\n  for (c of a) {\n    c()\n  }\n}\n"),
              ". - 3 - 5 - 7 8 - -");
    EXPECT_EQ(functions_in("a.js", "function a() {\n  let b = c\n  {\n    while (b) { b-- }\n  }\n}\n"), "a:1-6");
}

TEST(OutlineSyntax, PythonsFormattedStringsMayHoldAnyQuote) {
    EXPECT_EQ(functions_in("a.py", R"py(def a(row):
    return f"{row["("]:'>{row["#"]}} \{row} {{" + rf'''{
        row  # it's }
    }'''
def b():
    pass
    return f"{f"{"]"}"}"
"""At the margin."""
)py"),
              "a:1-4 b:5-7");
}

TEST(OutlineSyntax, PythonsClausesAndValuesOnOneLine) {
    EXPECT_EQ(
        statements_in(
            "a.py",
            "def a():\n    try: b()\n    finally: c()\n    d({\n        1: 2,\n    } if e else f @ g)\n    h()\n"),
        ". 2 3 4 4 4 7");
}

TEST(OutlineSyntax, CSharpExtensionBlocksHoldMembers) {
    EXPECT_EQ(functions_in("a.cs", R"(static class Text {
    extension<T>(List<T> rows) where T : class
    {
        public int Words() { return rows.Count; }
        public bool IsEmpty => rows.Count == 0;
    }
}
)"),
              "Text.Words:4-4 Text.IsEmpty:5-5");
}

TEST(OutlineSyntax, CSharpSignaturesAndValues) {
    EXPECT_EQ(functions_in("a.cs", R"(class Cart {
    System.Threading.Tasks.Task Run() { return Next(); }
    static Rule Any { get; } = new(row => row.IsOpen);
    int Size { get; set => field = value; } = Count(() => 1);
    int Order(Cart? other) => other is { } known
        ? 1 : 0;
    static T OK<T>(T a) where T : new() { List<(int a, int b)> Pairs() { return []; } return a; }
    string Day() => $"{Now:dd//MM 'at'} {(IsOpen ? "}" : "")}";
}
)"),
              "Cart.Run:2-2 Cart.set:4-4 Cart.Order:5-6 Cart.OK:7-7 Cart.OK.Pairs:7-7 Cart.Day:8-8");
}

TEST(OutlineSyntax, AHeadOrLabelIsApartFromItsStatement) {
    EXPECT_EQ(statements_in("a.cs", R"(class A { void B() {
    if (c)
        return;
    else
        D(new E {
            F = 1,
        });
    switch (g) {
        default:
            H();
            break;
    }
} }
)"),
              "- 2 3 4 5 5 5 8 9 10 11 - -");
    EXPECT_EQ(statements_in("a.js", "function a() {\n  /* istanbul ignore next */\n  if (b)\n    c()\n  d()\n}\n"),
              ". . . . 5 -");
}

TEST(OutlineSyntax, ABlockInsideAValueHasStatementsOfItsOwn) {
    EXPECT_EQ(statements_in("a.rs",
                            "fn a() {\n    let b = match c {\n        D => E {\n            f: 1,\n        },\n"
                            "        G => h(),\n    };\n}\n"),
              "- 2 3 3 3 6 2 -");
    EXPECT_EQ(statements_in("a.kt", "fun a() {\n    val b = c.map { d ->\n        e(d)\n        f(d)\n    }\n}\n"),
              "- 2 3 4 - -");
    EXPECT_EQ(statements_in("a.cpp", "void a() {\n  auto b = [] {\n    c();\n    d();\n  };\n}\n"), "- 2 3 4 2 -");
}

TEST(OutlineSyntax, GoEndsAStatementByItsLastToken) {
    EXPECT_EQ(
        statements_in("a.go",
                      "func a() {\n\tb := C{\n\t\tD: 1,\n\t}\n\t*e = 2\n\tif f := g(); f &&\n\t\th {\n\t\ti()\n\t}\n"
                      "\tfunc() {\n\t\tj()\n\t}()\n}\n"),
        "- 2 2 - 5 6 6 8 - 10 11 10 -");
}

TEST(OutlineSyntax, JavaAnonymousClassesHaveMembers) {
    EXPECT_EQ(functions_in("A.java", R"(class A {
    Map<B, C> all = new HashMap<>() {
        { put(d, e); }
        @Override public java.util.Set<B> keys$() { return f; }
    };
}
)"),
              "A.init:3-3 A.keys$:4-4");
}

TEST(OutlineSyntax, KotlinConstructorsLambdasAndExpressionBodies) {
    EXPECT_EQ(functions_in("a.kt", R"(class Route
@Inject
constructor(val size: Int) {
    var count = 0
    constructor() : this(1) { count = 1 }
    val step: (Int) -> Int =
        { n -> n + 1 }
    fun sign(n: Int, log: () -> Unit = { print(n) }) =
        if (n < 0) -1
        else 1
}
)"),
              "Route.constructor:5-5 Route.step:7-7 Route.sign:8-10 Route.<lambda>:8-8");
}

TEST(OutlineSyntax, CppTemplatesMacrosAndLocalClasses) {
    EXPECT_EQ(
        functions_in("a.cpp", R"(BEGIN_NAMESPACE
int first() { return 1; }
int half(std::integral auto x) { return x / 2; }
template <class T = int, bool = is_small<T>{}> class Box {
public:
    enable_if_t<sizeof(T) >= 4, T> get() LOCKS(mutex) { return t; }
    static int (max)() { return 9; }
};
template <class T> requires requires (T t) { t + 1; } T next(T t) { return t + 1; }
std::function<void()> hook{noop};
struct Row* find() NOEXCEPT { struct Less { bool less() { return true; } }; return nullptr; }
void run() try { go(); }
catch (...) { stop(); }
template <int N> int twice() requires (N > 1) { return N * 2; }
Row* head GUARDED_BY(mutex){nullptr};
)"),
        "first:2-2 half:3-3? Box.get:6-6? Box.max:7-7? next:9-9? find:11-11 find.less:11-11? run:12-13 twice:14-14?");
}

TEST(OutlineSyntax, WhatOnlyLooksLikeAFunctionInGoAndVisualBasic) {
    EXPECT_EQ(functions_in("a.go", "package a\nvar all = []func() func(){b, c}\nfunc (T) _() { d() }\n"), "");
    EXPECT_EQ(functions_in("a.vb", R"(Class Cart
    Property Tax As New Rate With {.Percent = 20}
    Function [Next]() As Integer
        Return 1
    End Function
End Class
)"),
              "Cart.Next:3-5");
}

TEST(OutlineSyntax, ALocalFunctionMayHaveASignatureForEachBuild) {
    EXPECT_EQ(
        functions_in(
            "a.cs",
            "class A { void B() {\n#if C\nstatic int D(int e)\n#else\nint D(int e)\n#endif\n{ return e; }\n} }\n"),
        "A.B:1-8? A.B.D:3-7");
}

TEST(OutlineSyntax, AnExpressionBodyMayHaveAValueForEachBuild) {
    const std::string text = "class A {\nint B() =>\n#if C\n  D();\n#else\n  E();\n#endif\nint F() => 1;\n}\n";
    EXPECT_EQ(functions_in("a.cs", text), "A.B:2-6? A.F:8-8");
    EXPECT_EQ(statements_in("a.cs", text), ". - . 4 . 4 . 8 .");
}

TEST(OutlineSyntax, AnEnumsOnlyConstantIsNoConstructor) {
    EXPECT_EQ(
        functions_in(
            "A.java",
            "enum A {\n  B(1) {\n    @Override int c() { return 1; }\n  };\n  A(int d) { if (d > 1) { e(); } }\n}\n"),
        "A.B.c:3-3 A.A:5-5");
}

TEST(OutlineSyntax, AMacroMayOpenANamespaceOrStandBeforeAnEnum) {
    EXPECT_EQ(
        functions_in("a.cpp",
                     "HANDLE(Row)\ntypedef enum Kind { a } Kind;\nSUITE(\"b\") {\n  static int c() { return 1; }\n}\n"),
        "c:4-4?");
    EXPECT_EQ(functions_in("a.cpp", "SUITE(a) {\n  SUITE(b) {\n    int c() { return 1; }\n  }\n}\n"),
              "SUITE:1-5? SUITE.c:3-3?");
}

TEST(OutlineSyntax, AMacroMayOpenAClass) {
    EXPECT_EQ(functions_in("a.cpp", R"(ROUTE("/", Root) {
    INIT(Root)
    Action act() const override { return done(); }
};
WIDGET(Door) {
public:
    Door() { shut(); }
};
TEST(Door, Opens) {
    if (a) { b(); } else if (c) { d(); } else each(e) { f(); }
}
)"),
              "act:3-3? Door:7-7? TEST:9-11?");
}

TEST(OutlineSyntax, AMacroMayWriteTheNameOrKeywordOfAClass) {
    EXPECT_EQ(functions_in("a.cpp", R"(struct NAME(a) : Base {
    bool operator!() { return true; }
};
final_class(B) : public Base {
    ~B() { shut(); }
};
widget_class {
    int c() const LIB_override { return 1; }
};
)"),
              "NAME.operator!:2-2? ~B:5-5? c:8-8?");
}

TEST(OutlineSyntax, AMacroNeedsNoSemicolonToEndItsStatement) {
    EXPECT_EQ(statements_in("a.cpp", R"(int a() {
    LOG("a")
    trace(b)
    NO_WARNINGS
    DWORD
        c = 1;
    CHECK(c)
        << "d";
    new (e)
        Row(f);
    return c;
}
)"),
              "- 2 3 4 5 5 7 7 9 9 11 -");
}

TEST(OutlineSyntax, ANameInBracketsMayFollowAMacro) {
    EXPECT_EQ(functions_in("a.cpp", "DEFINE(pow)\nbool (isnan)(int a) { return a != a; }\n"), "isnan:2-2");
}

TEST(OutlineSyntax, ANamespaceMayHaveAnAttribute) {
    EXPECT_EQ(functions_in("a.cpp", "namespace [[deprecated]] a { int b() { return 1; } }"), "b:1-1");
}

TEST(OutlineSyntax, AFunctionInAParametersDefaultKeepsItsLines) {
    EXPECT_EQ(statements_in("a.js", "function a(\n  b = () => {\n    c()\n  },\n) {\n  b()\n}\n"), ". . 3 . . 6 -");
}

TEST(OutlineSyntax, EachInterpolationMayStartWithARegularExpression) {
    EXPECT_EQ(functions_in("a.js", "a = `${b} ${/`(/g}`\nfunction c() { d() }\n"), "c:2-2");
}

TEST(OutlineSyntax, ABranchThatNeverBuildsNeedNotPair) {
    EXPECT_EQ(functions_in("a.c", "#if A\nint b() { return 1; }\n#else\n#error No port\n}\n#endif\n"), "b:2-2?");
    EXPECT_EQ(functions_in("a.c", "int b() {\n#if 0\n  c());\n#endif\n  return 1;\n}\n"), "b:1-6");
}

TEST(OutlineSyntax, EachBranchMayCloseTheParametersAndOpenTheBody) {
    EXPECT_EQ(functions_in("a.cpp", "int a(int b,\n#if C\n  int c) {\n#else\n  int) {\n#endif\n  return b;\n}\n"),
              "a:1-8?");
}

TEST(OutlineSyntax, ABranchWithAWrongBracketIsLeftOut) {
    EXPECT_EQ(functions_in("a.cpp", "int a() {\n#if B\n  c());\n#endif\n  return 1;\n}\n"), "a:1-6");
    EXPECT_EQ(functions_in("a.cpp", "#if A\nvoid b() { c((; }\n#endif\nint d() { return 1; }\n"), "d:4-4");
    EXPECT_EQ(functions_in("a.cpp", "#ifdef __linux__\nvoid b() { c((; }\n#endif\n"), "unread");
}

TEST(OutlineSyntax, ProseUnderIf0IsNoPartOfTheNextFunction) {
    EXPECT_EQ(functions_in("a.cpp", "#if 0\nspeed = distance over time\n#endif\nint a() { return 1; }\n"), "a:4-4");
}

TEST(OutlineSyntax, ATemplatesParametersMayHaveAComparison) {
    EXPECT_EQ(functions_in("a.cpp", R"(template <int N, class = enable_if_t<N < 2>> int a() { return 1; }
int b() { return 2; }
template <int N, bool = N < 2> struct C { int d() { return 3; } };
)"),
              "a:1-1? b:2-2 d:3-3?");
}

TEST(OutlineSyntax, ARequirementIsNoBody) {
    EXPECT_EQ(functions_in("a.cpp", R"(template <class T> requires A<T> or requires (T t) { t + 1; }
int b(T) { return 1; }
template <class T> requires requires (T t) { t + 1; } class C {
    auto d() -> const T& requires (E<T>) { return t; }
    int f() { return 2; }
};
)"),
              "b:2-2? d:4-4? f:5-5?");
}

TEST(OutlineSyntax, AMacroInSmallLettersMayStandBeforeADeclaration) {
    EXPECT_EQ(functions_in("a.cpp", "declare(a)\nRow b{1, 2};\ndeclare(c)\nint GET() { return 1; }\n"), "GET:4-4");
}

TEST(OutlineSyntax, AFunctionMayReturnAReferenceToAnArray) {
    EXPECT_EQ(functions_in("a.cpp", "int (&rows())[3] { return all; }\n"), "rows:1-1");
}

TEST(OutlineSyntax, TheFirstValueOfAConditionalDoesNotNameTheSecond) {
    EXPECT_EQ(functions_in("a.js", "b(a ? nop : (e) => {\n  c(e)\n})\n"), "<lambda>:1-3");
}

TEST(OutlineSyntax, AClassKeywordMayStandInAMacro) {
    EXPECT_EQ(functions_in("a.cpp", "ALIGNED(class)\nVector : Base {\n  int size() { return 3; }\n};\n"), "size:3-3?");
}

TEST(OutlineSyntax, FSharpCasesMembersAndPrimes) {
    EXPECT_EQ(functions_in("a.fs", R"(module A
let text' = "a"
let length = function
| [] -> 0
| _ -> 1
type Row =
  { Size: int }
    member this.Twice = this.Size * 2
    override val Children = []
)"),
              "length:3-5 Row.Twice:8-8");
}

TEST(OutlineSyntax, AFileThatCannotBeReadNamesThePlace) {
    const auto place = [](const std::string& path, const std::string& text) { return outline(path, text).unread_line; };
    EXPECT_EQ(place("a.c", "int a;\nint b() {\n  return 1;\n"), 2);
    EXPECT_EQ(place("a.c", "int a() {\n  b(];\n}\n"), 2);
    EXPECT_EQ(place("a.cs", "class A {\n\n#line hidden\n}\n"), 3);
    EXPECT_EQ(place("a.js", "a()\n/* b\nc()\n"), 2);
    EXPECT_EQ(place("a.tsx", "a()\nb(<p>\n<i/>\nc()\n"), 2);
    EXPECT_EQ(place("a.py", "a()\nb = f'{c\nd()\n"), 2);
    EXPECT_EQ(place("a.vue", "<p/>\n<script>\na(\n</script>\n"), 3);
    EXPECT_EQ(place("a.rb", "def a\n"), 0);
}

TEST(OutlineSyntax, WhatFollowsAMisreadingIsNotTakenForAComment) {
    EXPECT_EQ(statements_in("a.js", "a()\n/* b\nc()\n"), "- - -");
}

TEST(OutlineSyntax, MarksOfDenoGcovrAndCoveragePy) {
    EXPECT_EQ(functions_in("a.ts",
                           "// deno-coverage-ignore-start\nfunction a() { b() }\n// deno-coverage-ignore-stop\n"
                           "function c() { b() }\n// deno-coverage-ignore\nfunction d() { b() }\n"),
              "a:2-2! c:4-4 d:6-6!");
    EXPECT_EQ(functions_in("a.ts", "// deno-coverage-ignore-file\nfunction a() { b() }\n"), "a:2-2!");
    EXPECT_EQ(functions_in("a.c", "void a() { // GCOVR_EXCL_FUNCTION\n  b();\n}\nvoid c() { b(); }\n"), "a:1-3! c:4-4");
    EXPECT_EQ(functions_in("a.py", "def a():  # pragma no cover\n    b()\ndef c():  # no coverage yet\n    b()\n"),
              "a:1-2! c:3-4");
    EXPECT_EQ(functions_in("a.kt", "@Preview fun a() { b() }\n", {{.attribute = "Preview"}}), "a:1-1!");
}

TEST(OutlineSyntax, MarksLeaveLinesOutWhereThereIsNoOutline) {
    const std::string ruby = "a\n# :nocov:\ndef b\n  c\nend\n# :nocov:\nd\n";
    EXPECT_EQ(statements_in("a.rb", ruby), "- . . . . . -");
    EXPECT_EQ(outline("a.rb", ruby).excluded_lines, (std::vector<LineRange>{{3, 5}}));
    EXPECT_EQ(statements_in("a.php", R"(<?php
class A {
    /** @codeCoverageIgnore */
    function b() {
        c();
    }
    function d() {
        e(); // @codeCoverageIgnore
        f();
        // @codeCoverageIgnoreStart
        g();
        // @codeCoverageIgnoreEnd
    }
}
)"),
              "- - . . . . - . - . . . - -");
}

}  // namespace covscope::sources
