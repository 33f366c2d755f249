#include <gmock/gmock.h>

#include "definitions/outline.hpp"
#include "unit/sets/scenario.hpp"

namespace covscope::testing {
namespace {

/// How one language defines a test: a source file with `@@` in place of the test's definition, and the test case that a
/// runner reports for it.
struct Spelling {
    std::string label;
    std::string path;
    std::string around;
    std::string definition;
    std::string result;

    std::string with(const std::string& text) const { return replace_all(around, "@@", text); }
};

void PrintTo(const Spelling& spelling, std::ostream* out) {
    *out << spelling.label;
}

const std::string csharp_class =
    "namespace Shop.Tests;\npublic class CartTests : IClassFixture<Db> {\n"
    "  int Count => Adds();\n  [Fact] public void Other() { Adds(); }\n@@\n}\n";
const std::string java_class = "package com.shop;\nclass CartTest {\n  @Test void other() { adds(); }\n@@\n}\n";
const std::string kotlin_class =
    "package com.shop\n\ndata class Row(val a: Int)\n\nclass CartTest {\n"
    "  @Test fun `it's other`() = runTest { }\n@@\n}\n";
const std::string python_module =
    "def test_other():\n    '''\ndef test_adds():\n'''\n    def test_adds(): pass\n\n@@\n";
const std::string script_suite = "describe('Cart', () => {\n  it(\"other\", () => { /'/.test('adds') });\n@@\n});\n";
const std::string rust_module =
    "fn adds<'a>(x: &'a str) {}\n#[cfg(test)]\nmod tests {\n  #[test]\n  fn other() {}\n@@\n}\n";
const std::string go_file = "package cart\n\nfunc TestOther(t *testing.T) { TestAdds(t) }\n@@\n";
const std::string cpp_file = "namespace {\nTEST(Cart, Other) { puts(\"TEST(Cart, Adds)\"); }\n@@\n}\n";

std::string ctest_case(const std::string& name) {
    return junit_case(name, name, R"(status="run")");
}

const std::vector<Spelling> spellings{
    {"CSharpFact", "tests/CartTests.cs", csharp_class, "[Fact] public async Task Adds() { }",
     junit_case("Shop.Tests.CartTests", "Adds")},
    {"CSharpRegion", "tests/CartTests.cs", csharp_class,
     "#region the class under test\n[Fact] void Adds() { }\n#endregion", junit_case("Shop.Tests.CartTests", "Adds")},
    {"CSharpUnknownAttribute", "tests/CartTests.cs", csharp_class, "[Scenario] public void Adds() => Run();",
     junit_case("Shop.Tests.CartTests", "Adds")},
    {"CSharpGenericTheory", "tests/CartTests.cs", csharp_class,
     "[Theory, InlineData(1)] public void Adds<T>(T a) where T : class { }",
     junit_case("Shop.Tests.CartTests", "Adds<Int32>(a: 1.5)")},
    {"CSharpNestedClass", "tests/CartTests.cs", csharp_class, "public class Inner { [Test] public void Adds() { } }",
     junit_case("Shop.Tests.CartTests+Inner", "Adds")},
    {"CSharpFixtureArguments", "tests/CartTests.cs", csharp_class, "[Test] public void Adds() { }",
     junit_case("Shop.Tests.CartTests(\"a.b\")", "Adds")},
    {"CSharpDisplayName", "tests/CartTests.cs", csharp_class,
     "[Fact(DisplayName = \"Sums up\")] public void Adds() { }", junit_case("Shop.Tests.CartTests", "Sums up")},
    {"CSharpBlockNamespace", "tests/CartTests.cs", "namespace Shop { namespace Tests { class CartTests {\n@@\n} } }",
     "[TestMethod] public void Adds() { }", junit_case("Shop.Tests.CartTests", "Shop.Tests.CartTests.Adds")},
    {"FSharpModule", "tests/Cart.fs", "module Shop.CartTests\n\n[<Fact>]\nlet other () = ()\n@@\n",
     "[<Fact>]\nlet ``adds what's new`` () =\n    ()", junit_case("Shop.CartTests", "adds what's new")},
    {"FSharpRows", "tests/Cart.fs", "module Shop.CartTests\n@@\n", "[<Theory>]\nlet ``adds up`` a = ()",
     junit_case("Shop.CartTests", "adds up(a: 1)")},
    {"FSharpType", "tests/Cart.fs", "namespace Shop\n\n[<TestFixture>]\ntype CartTests() =\n    let x = 1\n@@\n",
     "    [<Test>] member _.Adds() = ()", junit_case("Shop.CartTests", "Adds")},
    {"FSharpExpecto", "tests/Cart.fs", "module Cart\nlet tests = testList \"cart\" [\n@@\n  ]\n",
     "  testCase \"adds up\" <| fun _ -> ()", junit_case("Cart", "cart.adds up")},
    {"JavaSurefire", "src/test/java/CartTest.java", java_class, "@Test public void adds() throws Exception { }",
     junit_case("com.shop.CartTest", "adds")},
    {"JavaRows", "src/test/java/CartTest.java", java_class,
     "@ParameterizedTest @ValueSource(ints = {1}) void adds(int a) { }",
     junit_case("com.shop.CartTest", "adds(int)[1]")},
    {"JavaGradleRows", "src/test/java/CartTest.java", java_class, "@ParameterizedTest void adds(int a) { }",
     junit_case("com.shop.CartTest", "[1] 5")},
    {"JavaDisplayName", "src/test/java/CartTest.java", java_class, "@Test @DisplayName(\"sums up\") void adds() { }",
     junit_case("com.shop.CartTest", "sums up")},
    {"JavaConsoleFactory", "src/test/java/CartTest.java", java_class, "@TestFactory Stream<DynamicTest> adds() { }",
     junit_case("com.shop.CartTest", "adds()[1]")},
    {"JavaNested", "src/test/java/CartTest.java", java_class, "@Nested class Empty { @Test void adds_up() { } }",
     junit_case("com.shop.CartTest$Empty", "adds up")},
    {"KotlinBackticks", "src/test/CartTest.kt", kotlin_class, "@Test fun `doesn't add`() { }",
     junit_case("com.shop.CartTest", "doesn't add()")},
    {"KotlinMultiplatform", "src/test/CartTest.kt", kotlin_class, "@Test fun adds() { }",
     junit_case("com.shop.CartTest", "adds[jvm]")},
    {"Kotest", "src/test/CartTest.kt", "package com.shop\nclass CartTest : FunSpec({\n@@\n})\n",
     "test(\"adds up\") { }", junit_case("com.shop.CartTest", "adds up")},
    {"PythonFunction", "tests/test_cart.py", python_module, "async def test_adds(): pass",
     junit_case("tests.test_cart", "test_adds[a.b-1]")},
    {"PythonClass", "api/tests/test_cart.py", python_module, "class TestCart:\n    def test_adds(self): pass",
     junit_case("tests.test_cart.TestCart", "test_adds")},
    {"PythonExpanded", "tests/test_cart.py", python_module, "@parameterized.expand([1])\ndef test_adds(a): pass",
     junit_case("tests.test_cart", "test_adds_0_one")},
    {"PythonUnittest", "tests/test_cart.py", python_module, "class Cart(TestCase):\n    def test_adds(self): pass",
     junit_case("Cart", "test_adds", R"(file="tests/test_cart.py")")},
    {"Jest", "src/cart.test.ts", script_suite, "it('doesn\\'t add', async () => {});",
     junit_case("Cart doesn't add", "Cart doesn't add")},
    {"JestEach", "src/cart.test.ts", script_suite, "it.each([[1]])('adds %i to $name', () => {});",
     junit_case("Cart adds 1 to x", "Cart adds 1 to x")},
    {"JestComputedSuite", "src/cart.test.ts", script_suite, "describe(Tax.name, () => { test('adds', () => {}) });",
     junit_case("Cart Tax adds", "Cart Tax adds")},
    {"JestOwnTitle", "src/cart.test.ts", script_suite, "it('adds', () => {});", junit_case("src/cart.test.ts", "adds")},
    {"JestOwnTitleRows", "src/cart.test.ts", script_suite, "it.each([1])('adds %i', () => {});",
     junit_case("src/cart.test.ts", "adds 1")},
    {"Vitest", "web/src/cart.test.tsx", script_suite, "test.concurrent(`adds`, () => {});",
     junit_case("src/cart.test.tsx", "Cart > adds")},
    {"Playwright", "e2e/cart.spec.ts", "test.describe('Cart', () => {\n@@\n});",
     "test('adds', async ({ page }) => {});", junit_case("cart.spec.ts", "Cart › adds")},
    {"CompiledTypeScript", "src/cart.test.ts", script_suite, "it('adds', () => {});",
     junit_case("Cart", "adds", R"(file="/ci/dist/cart.test.js")")},
    {"GoSubtest", "cart/cart_test.go", go_file, "func TestAdds(t *testing.T) { }",
     junit_case("example.com/shop/cart", "TestAdds/one")},
    {"GoTestify", "cart/cart_test.go", go_file, "func (s *Suite) TestAdds() { }",
     junit_case("example.com/shop/cart", "TestOther/TestAdds")},
    {"RustUnit", "crates/shop/src/cart.rs", rust_module, "#[tokio::test]\nasync fn adds() { }",
     junit_case("shop", "cart::tests::adds")},
    {"RustLibtest", "src/cart.rs", rust_module, "#[test]\nfn adds() { }", junit_case("cart::tests", "adds")},
    {"RustRows", "src/lib.rs", rust_module, "#[rstest]\n#[case(1)]\nfn adds(#[case] a: u8) { }",
     junit_case("shop", "tests::adds::case_1")},
    {"RustTestCase", "src/lib.rs", rust_module, "#[test_case(1 ; \"one\")]\nfn adds(a: u8) { }",
     junit_case("shop", "tests::adds::one")},
    {"RustMacro", "tests/cli.rs", "checks!(other, || {});\n@@\n", "checks!(adds, || {});",
     junit_case("shop::cli", "adds")},
    {"GoogleTest", "cart_test.cc", cpp_file, "TEST_F(Cart,\n       Adds) { }",
     junit_case("Cart", "Adds", R"(status="run" result="completed")")},
    {"GoogleTestTyped", "cart_test.cc", cpp_file, "TYPED_TEST_P(Cart, Adds) { }",
     junit_case("Ints/Cart/0", "Adds", R"(status="run" result="completed")")},
    {"GoogleTestConvertedRows", "cart_test.cc", cpp_file, "TEST_P(Cart, Adds) { }",
     junit_case("Small/Cart", "Adds/one")},
    {"GoogleTestConvertedTyped", "cart_test.cc", cpp_file, "TYPED_TEST(Cart, Adds) { }", junit_case("Cart/0", "Adds")},
    {"CTestRows", "cart_test.cc", cpp_file, "TEST_P(Cart, Adds) { }", ctest_case("Small/Cart.Adds/(1, 2.5)")},
    {"CTestTyped", "cart_test.cc", cpp_file, "TYPED_TEST(Cart, Adds) { }", ctest_case("unit.Cart.Adds<std::string>")},
    {"CTestPrefix", "cart_test.cc", cpp_file, "TEST(Cart, Adds) { }", ctest_case("unit_Cart.Adds")},
    {"CTestScript", "CMakeLists.txt", "add_test(NAME other COMMAND x)\n@@\n", "add_test(\n  NAME cart-adds COMMAND x)",
     ctest_case("cart-adds")},
    {"Catch2", "cart_test.cc", cpp_file, "TEST_CASE(\"adds up\", \"[cart]\") { SECTION(\"twice\") { } }",
     junit_case("shop.global", "adds up/twice")},
    {"PhpUnit", "tests/CartTest.php", "<?php\nnamespace Shop\\Tests;\nclass CartTest extends TestCase {\n@@\n}",
     "public function testAdds(): void { }", junit_case("Shop.Tests.CartTest", "testAdds with data set #0")},
};

class Spellings : public ::testing::TestWithParam<Spelling> {
protected:
    static Strings errors_when_it_becomes(const std::string& text) {
        const Spelling& spelling = GetParam();
        return errors_after({{spelling.path, spelling.with(spelling.definition)}}, {{spelling.path, text}},
                            {spelling.result});
    }
};

TEST_P(Spellings, DeletingTheDefinitionExcusesIt) {
    EXPECT_THAT(errors_when_it_becomes(GetParam().with("")), ::testing::IsEmpty());
}

TEST_P(Spellings, DeletingItsFileExcusesIt) {
    EXPECT_THAT(errors_when_it_becomes(""), ::testing::IsEmpty());
}

TEST_P(Spellings, CommentingItOutExcusesIt) {
    const std::string mark = GetParam().path.ends_with(".py") || GetParam().path.ends_with(".txt") ? "# " : "// ";
    const std::string comment = mark + replace_all(GetParam().definition, "\n", "\n" + mark);
    EXPECT_THAT(errors_when_it_becomes(GetParam().with(comment)), ::testing::IsEmpty());
}

TEST_P(Spellings, AnotherEditToItsFileExcusesNothing) {
    const std::string edited = replace_all(GetParam().with(GetParam().definition), "other", "another") + "\n";
    EXPECT_THAT(errors_when_it_becomes(edited), ::testing::ElementsAre(::testing::StartsWith("tests-vanished")));
}

TEST_P(Spellings, AFileCutShortAnywhereDefinesNothingPastItsEnd) {
    const std::string text = GetParam().with(GetParam().definition);
    for (std::size_t size = 0; size < text.size(); ++size) {
        for (const auto& definition : definitions::outline_of(GetParam().path, text.substr(0, size))) {
            ASSERT_LE(definition.where.line, line_at(text, size));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Sets, Spellings, ::testing::ValuesIn(spellings),
                         [](const auto& row) { return row.param.label; });

TEST(Outline, NestingPastTheLimitIsNotFollowed) {
    const std::vector<std::pair<std::string, std::string>> openers{
        {"a.cs", "class A {"}, {"a.rs", "mod a {"}, {"a.js", "describe('a', () => {"}};
    for (const auto& [path, opener] : openers) {
        const std::string closer = path == "a.js" ? "})" : "}";
        const std::string text = join(Strings(5000, opener), "\n") + "fn a() {}" + join(Strings(5000, closer), "");
        EXPECT_LE(definitions::outline_of(path, text).size(), 64U) << path;
    }
}

}  // namespace
}  // namespace covscope::testing
