#include <gtest/gtest.h>

#include "answers.hpp"

namespace covscope::testing {

TEST(ScanC, FunctionsAreCertain) {
    expect_answer("certain", "a.c",
                  {"int next(int n) { return n + 1; }", "struct point *origin(void)\n{\n    return 0;\n}",
                   "struct namespace *current(void) { return first; }",
                   "static int a(void) { return 1; }\nint b(void) { return a(); }",
                   "#ifndef A_C\n#define A_C\nvoid f(void) {}\n#endif",
                   "#ifdef __cplusplus\nextern \"C\" {\n#endif\nvoid f(void) {}\n#ifdef __cplusplus\n}\n#endif",
                   "#error don't\nchar quote(void) { return '\"'; }",
                   "void f(void) {\n// LCOV_EXCL_START\ng();\n// LCOV_EXCL_STOP\n}",
                   "// LCOV_EXCL_START\nvoid f(void) {}\n// LCOV_EXCL_STOP\nvoid g(void) {}"});
}

TEST(ScanC, DataIsNone) {
    expect_answer("none", "a.c",
                  {"#include \"a.h\"\nconst int table[] = {1, 2, 3};",
                   "typedef struct { int (*f)(void); } ops;\nstatic const ops all = { 0 };\nint f(void);",
                   "const struct point *origin = &(struct point){0, 0};", "#define TWICE(n) \\\n    ((n) * 2)"});
}

TEST(ScanC, CodeThatMayNotBeCompiledIsMaybe) {
    expect_answer("maybe", "a.c",
                  {"#ifdef _WIN32\nvoid f(void) {}\n#endif", "#ifndef NDEBUG\nvoid f(void) {}\n#endif",
                   "#ifndef HAVE_F\n#define HAVE_F 1\n#endif\n#if X\nvoid f(void) {}\n#endif",
                   "static inline int f(void) { return 1; }", "DEFINE_LIST(int);", R"(#include "other.c")",
                   "#line 1 \"parser.y\"\nvoid f(void) {}"});
}

TEST(ScanC, CommentsExcludeRegionsAndLines) {
    expect_answer("excluded", "a.c",
                  {"// LCOV_EXCL_START\nvoid f(void) {}\n// LCOV_EXCL_STOP",
                   "void f(void) { /* GCOVR_EXCL_START */\n    g();\n} /* GCOVR_EXCL_STOP */",
                   "void f(void) { g(); } // LCOV_EXCL_LINE"});
}

TEST(ScanCpp, FunctionsOutsideClassesAreCertain) {
    expect_answer(
        "certain", "a.cpp",
        {"namespace a::b {\nint Cart::size() const noexcept { return 1'000; }\n}", "Cart::Cart() : a{1}, b{2} {}",
         "Cart& Cart::operator=(const Cart&) { return *this; }", "bool operator==(A, A) { return true; }",
         "auto f() -> std::vector<int> { return {}; }", "namespace { int a() { return 1; } }\nint b() { return a(); }",
         "const char* text = R\"x(\" /* )\" )x\";\nint main() {}"});
}

TEST(ScanCpp, DataOfBuiltInTypesIsNone) {
    expect_answer("none", "a.cpp",
                  {"#include <a>\nnamespace a { const int sizes[] = {1, 2}; constexpr auto name = \"f() {}\"; }",
                   "using namespace std;\nenum class E { a };\nstruct P { int x; };\nstatic_assert(true);"});
}

TEST(ScanCpp, CodeThatIsEmittedOnlyWhenUsedIsMaybe) {
    expect_answer("maybe", "a.cpp",
                  {"template <class T = int> T twice(T n) { return n + n; }", "namespace { int f() { return 1; } }",
                   "template <class T> auto f(T n) -> T { return n; }", "constexpr int f() { return 1; }",
                   "class API(x) A : public B { public: int f() { return 1; } };", R"(const std::string name = "a";)",
                   "Cart::~Cart() = default;"});
}

TEST(ScanHeader, WithBodiesIsMaybe) {
    expect_answer(
        "maybe", "a.h",
        {"int f() { return 1; }", "struct A { int f() const { return 1; } };", "#define SWAP(a, b) do { } while (0)"});
}

TEST(ScanHeader, WithDeclarationsIsNone) {
    expect_answer("none", "a.h",
                  {"#ifndef A_H\n#define A_H\nint f(void);\nclass A { public: virtual int f() const = 0; };\n#endif"});
}

TEST(ScanRust, FunctionsAreCertain) {
    expect_answer(
        "certain", "a.rs",
        {"pub fn next(n: u32) -> u32 { n + 1 }",
         "impl<'a> Iterator for A<'a> { type Item = &'a str; fn next(&mut self) -> Option<&'a str> { None } }",
         "trait T { fn f(&self) -> impl Iterator<Item = u8> { [].into_iter() } }",
         "mod a { pub(crate) const unsafe fn f() {} }", "const S: &str = r#\"\" /* \"#;\nfn quote() -> char { '\"' }",
         "#[cfg(unix)] use a::{b, c};\n#[cfg_attr(docsrs, doc(cfg(unix)))] fn f() {}",
         "#![cfg_attr(nightly, feature(coverage_attribute))]\nfn f() {}"});
}

TEST(ScanRust, DeclarationsAreNone) {
    expect_answer("none", "a.rs",
                  {"//! Docs.\n#![deny(missing_docs)]\npub mod a;\npub use a::{b, c};",
                   "#[derive(Debug)] pub struct P { f: fn(u8) -> u8 }\npub enum E { A(u8) }\npub const N: u8 = 1;",
                   "pub trait T { fn f(&self) -> u8; const N: u8; }\nimpl Marker for P {}",
                   R"(extern "C" { fn getpid() -> i32; })", "/* a /* nested */ fn f() {} */",
                   "struct P;\n#[cfg(test)]\nmod tests { fn helper() {} }", "#[test] fn works() {}"});
}

TEST(ScanRust, MacrosAndConditionalItemsAreMaybe) {
    expect_answer("maybe", "a.rs",
                  {"macro_rules! make { () => { fn f() {} }; }", "cfg_if::cfg_if! { if #[cfg(unix)] { fn f() {} } }",
                   "#[cfg(windows)] impl A { fn f() {} }", "#![cfg(feature = \"a\")]\nuse b;\nfn f() {}",
                   "static A: Lazy<u8> = Lazy::new(|| 1);"});
}

TEST(ScanRust, AnAttributeExcludesItsItem) {
    expect_answer("excluded", "a.rs",
                  {"#[coverage(off)] fn f() {}", "#[cfg_attr(coverage_nightly, coverage(off))] mod a { fn f() {} }",
                   "#[cfg(not(tarpaulin_include))] fn main() {}"});
}

TEST(ScanGo, FunctionsWithStatementsAreCertain) {
    expect_answer("certain", "a.go",
                  {"package a\n\nfunc Next(n int) int {\n\treturn n + 1\n}",
                   "package a\nimport \"b\"\ntype P *int\nfunc (c *Cart[T]) Any() interface{} { return nil }",
                   "package a\nvar hook = func() { run() }", "package a\nconst s = `\\`\nfunc f() { g('\"') }"});
}

TEST(ScanGo, TypesVariablesAndEmptyBodiesAreNone) {
    expect_answer(
        "none", "a.go",
        {"// Package a is empty.\npackage a",
         "package a\ntype I interface {\n\tF() int\n}\nconst (\n\tA = iota\n)\nvar Err = errors.New(\"func() { a }\")",
         "package a\nfunc (A) marker() {}\nfunc assembly(n int) int",
         "//go:build windows\n\npackage a\ntype Handle uintptr"});
}

TEST(ScanGo, AFunctionTypeIsNoFunction) {
    expect_answer("none", "a.go",
                  {"package a\nvar F func(w io.Writer) (io.Writer, error)",
                   "package a\nvar (\n\tF func(interface{}) interface{}\n\tA = []int{1}\n)"});
    expect_answer("certain", "a.go", {"package a\nvar (\n\tF = func(\n\t\tn int,\n\t) int { return n }\n)"});
}

TEST(ScanGo, ConstrainedFilesAreMaybe) {
    expect_answer(
        "maybe", "a.go",
        {"//go:build windows\n\npackage a\nfunc f() { g() }", "// +build ignore\n\npackage main\nfunc main() { g() }",
         "package a\nimport \"C\"\nfunc f() { g() }"});
}

}  // namespace covscope::testing
