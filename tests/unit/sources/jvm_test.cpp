#include <gtest/gtest.h>

#include "answers.hpp"

namespace covscope::testing {

TEST(ScanJava, BodiesAreCertain) {
    expect_answer(
        "certain", "A.java",
        {"package a;\npublic class A { int next(int n) { return n + 1; } }",
         "class A { <T> void f() throws IOException, E { } }", "interface I { default int f() { return 1; } }",
         "class A { static { load(); } }", R"(class A { static final List<String> ALL = List.of("a"); })",
         "enum E { A(1), B(2); E(int n) { } }", "record R(int x) { R { check(x); } }",
         "class A { @Generated void f() { } void g() { } }", "class A { @GeneratedValue long id() { return 1; } }",
         "public non-sealed class A { String s = \"\"\"\n  \"}\n  \"\"\"; void f() { } }",
         "enum E { A, B { int f() { return 1; } } }"});
}

TEST(ScanJava, DeclarationsAreNone) {
    expect_answer(
        "none", "A.java",
        {"/** Docs. */\n@NonNullApi\npackage a;\nimport b.NonNullApi;", "module a.b { requires c; exports a.b; }",
         R"(interface I<T> { int N = 1; @Get("/{id}") T f(int id) throws E; })",
         "@Target({TYPE}) public @interface Mark { String[] value() default {}; }", "enum E { A, B }",
         R"(final class K { static final String S = "a" + "b"; private K() {} })",
         "abstract class A { abstract void f(); native int g(); }"});
}

TEST(ScanJava, RecordsAndInitialValuesAreMaybe) {
    expect_answer("maybe", "A.java", {"record R(int x) { }", "class A { static final int[] SIZES = {1, 2}; }"});
}

TEST(ScanJava, AGeneratedAnnotationExcludes) {
    expect_answer("excluded", "A.java",
                  {"@javax.annotation.Generated(\"tool\")\npublic class A { void f() { } }",
                   "class A { public @ExcludeFromJacocoGeneratedReport void f() { } }"});
}

TEST(ScanKotlin, BodiesAreCertain) {
    expect_answer(
        "certain", "A.kt",
        {"package a\nimport b.*\nfun next(n: Int) = n + 1", "interface I {\n  val name: String?\n  fun f() { }\n}",
         "class A @Inject constructor(\n  val b: B,\n) : C() {\n  fun f(): Int =\n    1\n}",
         "class A { companion object { fun f() = 1 } }", "val String.size: Int\n  get() = length",
         "object A { init { load() } }", "val a by lazy { 1 }",
         "enum class E {\n  A, B;\n  fun `is a`() = \"${if (this == A) \"}\" else \"\"}\"\n}",
         "enum class E {\n  A {\n    override fun f() = 1\n  },\n  B\n}"});
}

TEST(ScanKotlin, DeclarationsAreNone) {
    expect_answer("none", "A.kt",
                  {"@file:JvmName(\"A\")\npackage a\ntypealias Handler = (Int) -> Unit",
                   "interface I<T> : J {\n  val x: Int\n  fun f(n: Int): (Int) -> T\n  suspend fun g()\n}",
                   "fun interface I { fun f() }", "expect class A() { fun f(): Int }\nexpect fun g(): Int",
                   "annotation class Mark(val name: String)", "enum class E { A, B }", "object K { const val N = 1 }"});
}

TEST(ScanKotlin, ConstructorsAndInitialValuesAreMaybe) {
    expect_answer("maybe", "A.kt", {"data class P(val x: Int, val y: Int)", "val size = 3"});
}

}  // namespace covscope::testing
