#include "sources/outline.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "outlines.hpp"

namespace covscope::sources {

TEST(Outline, CSharpMembersWithStatements) {
    EXPECT_EQ(functions_in("a.cs", R"(namespace Shop;
public record Line(int Price);
public class Cart {
    public Cart(int n) : this() { size = n; }
    public int Size { get; set; } = Compute();
    public int Twice => Size * 2;
    public int Tax {
        get { return tax; }
        set => tax = value;
    }
    public void Idle() { }
    public abstract int Later(int n);
    public (int, int) Pair<T>(T a) where T : new() { return (1, 2); }
    public static Cart operator +(Cart a, Cart b) => a;
    public int[] None() => [];
    void Log() { Debug.Assert(Size > 0); }
}
)"),
              "Cart.Cart:4-4 Cart.Twice:6-6 Cart.Tax.get:8-8 Cart.Tax.set:9-9 Cart.Pair:13-13 Cart.operator+:14-14 "
              "Cart.None:15-15");
}

TEST(Outline, CSharpLocalFunctionsAndLambdas) {
    EXPECT_EQ(functions_in("a.cs", R"(class Cart {
    async Task Run() {
        int Next(int n) => n + 1;
        (int a, int b) Pair() {
            return (1, 2);
        }
        var kind = shape switch { Box when Fits(1) => 1, _ => 2 };
        if (Fits(kind)) { items.Where(x => x > 1).ForEach(x => {
            Use(x);
        }); }
    }
}
)"),
              "Cart.Run:2-11 Cart.Run.Next:3-3 Cart.Run.Pair:4-6 Cart.Run.<lambda>:8-10");
}

TEST(Outline, ConditionsAndMarks) {
    const std::string text = R"(class Cart {
#if NET462
    int Old() { return 1; }
#endif
    [ExcludeFromCodeCoverage]
    int Marked() { return 1; }
    [Obsolete("no")] int Gone() { return 1; }
}
)";
    EXPECT_EQ(functions_in("a.cs", text), "Cart.Old:3-3? Cart.Marked:6-6! Cart.Gone:7-7");
    EXPECT_EQ(functions_in("a.cs", text, {{.attribute = "Obsolete"}}), "Cart.Old:3-3? Cart.Marked:6-6! Cart.Gone:7-7!");
}

TEST(Outline, TheAttributesThatTheCompilerAdds) {
    const std::string text = R"(class Cart {
    public required int Size { get; init; }
    public Cart() { Start(); }
    async Task Run() { await Next(); }
    IEnumerable<int> All() { yield return 1; }
    int Plain() { return 1; }
}
ref struct Cursor { bool Move() { return true; } }
)";
    Strings attributes;
    for (const Function& function : outline("a.cs", text).functions) {
        attributes.emplace_back(attribute_from_compiler(function, text));
    }
    EXPECT_EQ(attributes, (Strings{"Obsolete", "CompilerGenerated", "CompilerGenerated", "", "Obsolete"}));
}

TEST(Outline, FSharpAndVisualBasic) {
    EXPECT_EQ(functions_in("a.fs", R"(module Cart
let limit = 5
let rec even n =
    n = 0 || odd (n - 1)
and private odd n = n <> 0 && even (n - 1)
let inline twice n = n * 2
let load id =
    task {
        return id + 1
    }
type Till() =
    member _.Open(n) = n + 1
)"),
              "even:3-4 odd:5-5 twice:6-6? load:7-10 load.<lambda>:8-10 Till.Open:12-12");
    EXPECT_EQ(functions_in("a.vb", R"(Public Class Cart
    Public Property Size As Integer
    Public Function After(n As Integer) As Integer
        Return n + 1
    End Function
End Class
)"),
              "Cart.After:3-5");
}

TEST(Outline, CAndCpp) {
    const std::string text = R"(namespace shop {
static int helper(int n) { return n; }
template <class T> T least(T a) { return a; }
Cart::Cart(int n) : size_{n}, tax_(0) { check(); }
Cart::~Cart() = default;
bool Cart::operator==(const Cart& o) const { return true; }
int total(int n)
{
    return n;
}
}
)";
    EXPECT_EQ(functions_in("a.cpp", text), "helper:2-2? least:3-3? Cart::Cart:4-4 operator==:6-6 total:7-10");
    EXPECT_EQ(functions_in("a.h", "int total(int n) { return n; }"), "total:1-1?");
}

TEST(Outline, BranchesThatEachOpenOneBlockPair) {
    const std::string text = R"(int make(int n) {
#ifdef _WIN32
    if (mkdir_a(n)) {
#else
    if (mkdir_b(n)) {
#endif
        return 1;
    }
    return 0;
}
int next(int n) { return n; }
)";
    EXPECT_EQ(functions_in("a.c", text), "make:1-10 next:11-11");
    EXPECT_EQ(statements_in("a.c", text), "- . 3 . - . 7 - 9 - 11");
}

TEST(Outline, RustLeavesOutItsTests) {
    const std::string text = R"(impl Display for Cart {
    fn fmt(&self) -> u8 { 1 }
}
trait Priced { fn price(&self) -> u8; }
#[cfg(feature = "tax")]
fn tax() -> u8 { 2 }
#[cfg(test)]
mod tests {
    fn steps() { assert!(true); }
}
)";
    EXPECT_EQ(functions_in("a.rs", text), "Cart.fmt:2-2 tax:6-6?");
    EXPECT_EQ(statements_in("a.rs", text), ". 2 . . - 6 . . . .");
}

TEST(Outline, GoJavaAndKotlin) {
    EXPECT_EQ(functions_in("a.go", R"(package a
type Step func(int) int
func (c *Cart) Next(n int) struct{} { return step(n) }
var rules = map[string]func(int) int{
	"a": func(n int) int { return n },
}
)"),
              "Cart.Next:3-3 <lambda>:5-5");
    EXPECT_EQ(functions_in("A.java", R"(class Cart {
    private Cart() { super(); }
    int next(int n) throws Bad {
        return new Step() { int go() { return n; } }.go();
    }
    @Generated int made() { return 1; }
}
)"),
              "Cart.next:3-5 Cart.next.go:4-4 Cart.made:6-6!");
    EXPECT_EQ(functions_in("a.kt", R"(class Cart(val size: Int) {
    init { check(size) }
    fun next(n: Int) = n + 1
    val isEmpty: Boolean
        get() = size == 0
    val total by lazy { sum() }
    abstract fun later(): Int
}
)"),
              "Cart.init:2-2 Cart.next:3-3 Cart.get:5-5 Cart.total:6-6");
}

TEST(Outline, TypeScriptFunctionsAreNotItsFunctionTypes) {
    EXPECT_EQ(functions_in("a.ts", R"(export function parse(a: string): void;
export function parse(a: unknown): { n: number } { return read(a) }
export const check = <F extends (a: A) => any = (a: A) => any>(f: F) => {
  const twice = (n) => n * 2
  return twice(f)
}
export const handle = (app) => (event) => {
  return app(event)
}
type Step = (n: number) => number
@Module({ make: (n) => { return n } })
class Till { open() { return `${all.map((n) => { return n })}` } }
)"),
              "parse:2-2 check:3-6 check.twice:4-4 handle:7-9 make:11-11 Till.open:12-12 Till.open.<lambda>:12-12");
}

TEST(Outline, PythonBodiesStartAfterTheirHeads) {
    const std::string text = R"(import os
class Cart:
    @cached
    def total(self,
              n):
        """Sums."""
        return max(
            n, 0)
    def stub(self): ...
    def __repr__(self):
        return "cart"
def old():  # pragma: no cover
    return 1
)";
    EXPECT_EQ(functions_in("a.py", text), "Cart.total:4-8 Cart.__repr__:10-11 old:12-13!");
    EXPECT_EQ(functions_in("a.py", text, {{.line = Regex("def __repr__")}}),
              "Cart.total:4-8 Cart.__repr__:10-11! old:12-13!");
    EXPECT_EQ(outline("a.py", text).functions.front().evidence, (LineRange{7, 8}));
    EXPECT_EQ(statements_in("a.py", text), ". . . . . . 7 7 . . 11 . .");
}

TEST(Outline, CodeInsideMarkup) {
    EXPECT_EQ(
        functions_in("a.razor",
                     "@* @code { int Old() { return 0; } } *@\n<p>it's</p>\n@code {\n"
                     "  int Next() { return 1; }\n  RenderFragment Row(int n) => @<text>@{ var a = n; }</text>;\n}\n"),
        "Next:4-4");
    for (const char* path : {"a.vue", "a.svelte"}) {
        EXPECT_EQ(functions_in(path, "<p>it's</p>\n<script lang=\"ts\">\nfunction next() { go() }\n</script>\n"),
                  "next:3-3");
    }
}

TEST(Outline, AFileThatCannotBeReadKeepsOnlyItsComments) {
    EXPECT_EQ(functions_in("a.c", "#line 7 \"a.y\"\n// b\n"), "unread");
    EXPECT_EQ(statements_in("a.c", "#line 7 \"a.y\"\n// b\n"), "- .");
    EXPECT_EQ(functions_in("a.rb", "def a\n  1\nend\n"), "unread");
    EXPECT_EQ(functions_in("a.js", "function f() " + std::string(5000, '{') + "a()" + std::string(5000, '}')),
              "unread");
}

}  // namespace covscope::sources
