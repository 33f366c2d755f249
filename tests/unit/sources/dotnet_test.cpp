#include <gtest/gtest.h>

#include "answers.hpp"

namespace covscope::testing {

TEST(ScanCSharp, BodiesAreCertain) {
    expect_answer("certain", "A.cs",
                  {"class A { int Next(int n) { return n + 1; } }", "namespace N;\nclass A { void F() {} }",
                   "namespace N { class A { class B { int X => 1; } } }", "class A { int X { get { return 1; } } }",
                   "class A { int X { get => 1; } }", "class A { int this[int i] { set { } } }",
                   "class A { (int, int) X { get { return default; } } }", "class A { A() : base(1) { } }",
                   "class A { void F<T>() where T : class, new() { } }",
                   "class A { public static bool operator ==(A a, A b) { return true; } }",
                   "class A { static readonly List<int> X = new(); }", "class A { static readonly int X = Load(); }",
                   "interface I { int F() => 1; }", "record R(int X) { int Twice() => X * 2; }",
                   "enum E { A }; class A { ~A() { } }", "var app = new App();\napp.Run();"});
}

TEST(ScanCSharp, DeclarationsAreNone) {
    expect_answer(
        "none", "A.cs",
        {"// int F() { return 1; }", "global using System;\nusing static System.Math;\nusing Pair = (int, int);",
         R"([assembly: InternalsVisibleTo("Tests")])",
         "interface I { int F(int n = 1); int X { get; set; } int this[int i] { get; } event Action E; }",
         "interface I<in T> where T : class, new() { void F<U>() where U : new(); }",
         "[Flags] enum E : byte { A = 1 << 0, B = (1 << 1) }", "public delegate T Make<T>() where T : new();",
         R"(static class K { public const string S = "() { return; }", N = nameof(S); })",
         "abstract class A { public abstract int X { get; } protected abstract void F(); }",
         R"(class A { [DllImport("c")] static extern int getpid(); partial void F(); })",
         "[AttributeUsage(AttributeTargets.Class)] sealed class MarkAttribute : Attribute { }",
         "struct P { public int X, Y; }", "#region Don't\ninterface I { }\n#endregion"});
}

TEST(ScanCSharp, CodeThatTheCompilerWritesIsMaybe) {
    expect_answer(
        "maybe", "A.cs",
        {"class A { public int X { get; set; } }", R"(class A { public string S { get; init; } = ""; })",
         "record R(int X);", "class A(int x) : B(x) { }", "class A { int x = 1; }", R"(Console.WriteLine("hello");)"});
}

TEST(ScanCSharp, CodeOnlyInsideIfIsMaybe) {
    expect_answer(
        "maybe", "A.cs",
        {"#if NET462\nclass A { void F() { } }\n#endif", "class A {\n#if A\n#if B\n#endif\nvoid F() { }\n#endif\n}"});
}

TEST(ScanCSharp, CodeBesideIfIsCertain) {
    expect_answer("certain", "A.cs",
                  {"#if A\nusing B;\n#endif\nclass A { void F() { } }",
                   "#if A\npublic\n#endif\nclass A { void F() {\n#if B\nG();\n#endif\n} }",
                   "class A {\n#if A\nvoid F(int n)\n#else\nvoid F()\n#endif\n{ } }"});
}

TEST(ScanCSharp, AFileIsExcludedWhenAllOfItsCodeIs) {
    expect_answer(
        "excluded", "A.cs",
        {"[System.Diagnostics.CodeAnalysis.ExcludeFromCodeCoverage]\nclass A { void F() { } class B { int X => 1; } }",
         R"([Serializable, ExcludeFromCodeCoverageAttribute(Justification = "x")] class A { void F() { } })",
         R"(class A { [DebuggerHidden] void F() { } [GeneratedCode("t", "1")] int X => 1; })",
         "class A { int X { [DebuggerNonUserCode] get { return 1; } } }",
         "class A { [ExcludeFromCodeCoverage] int F(int n) => n switch { _ => 1 } + G(() => 2); }"});
}

TEST(ScanCSharp, AnExclusionCoversOnlyItsOwnMember) {
    expect_answer("certain", "A.cs",
                  {"class A { [ExcludeFromCodeCoverage] void F() { } void G() { } }",
                   "[ExcludeFromCodeCoverage] class A { void F() { } } class B { void G() { } }",
                   "[assembly: ExcludeFromCodeCoverage]\nnamespace N { class A { void F() { } } }",
                   "// [ExcludeFromCodeCoverage]\n[Obsolete(\"ExcludeFromCodeCoverage\")] class A { void F() { } }"});
}

TEST(ScanFSharp, FunctionsAndMembersAreCertain) {
    expect_answer("certain", "A.fs",
                  {"module A\nlet next n = n + 1", "namespace N\nmodule A =\n    let private run () =\n        1",
                   "module A\nlet id<'T> (x: 'T) = x", "module A\nlet f = fun x -> x", "module A\nlet (+.) a b = a + b",
                   "type A() =\n    member _.X = 1",
                   "type U =\n    | A\n    | B\n    with\n        override _.ToString() = \"u\"",
                   "type A() =\n    interface IDisposable with\n        member _.Dispose() = ()",
                   "module A\nlet product = List.fold (*) 1\nlet f x = x"});
}

TEST(ScanFSharp, DeclarationsAreNone) {
    expect_answer(
        "none", "A.fs",
        {"namespace N\nopen System\n(* let f x = (* nested *) x *)",
         "namespace N\ntype I =\n    abstract member F: int -> int", "namespace N\ntype E =\n    | A = 1\n    | B = 2",
         "namespace N\ntype Id = int", "module K\n[<Literal>]\nlet Size = 3",
         "namespace N\n[<assembly: AssemblyVersion(\"1.0\")>]\ndo ()"});
}

TEST(ScanFSharp, ValuesAndInlineFunctionsAreMaybe) {
    expect_answer("maybe", "A.fs",
                  {"module A\nlet size = 3", "module A\nlet private size = 3",
                   "module A\nlet values: Map<int, int> = Map.empty", "module A\nlet inline twice x = x + x",
                   "type A() =\n    member val X = 1 with get, set", "module A\n#if DEBUG\nlet f x = x\n#endif"});
}

TEST(ScanFSharp, AnAttributeExcludesItsModule) {
    expect_answer("excluded", "A.fs",
                  {"[<ExcludeFromCodeCoverage>]\nmodule A\nlet f x = x",
                   "namespace N\n[<ExcludeFromCodeCoverage>]\nmodule A =\n    let f x = x"});
}

TEST(ScanVisualBasic, BodiesAreCertain) {
    expect_answer(
        "certain", "A.vb",
        {"Public Class A\n    Sub F()\n    End Sub\nEnd Class",
         "module a\nfunction f() as integer\nreturn 1\nend function\nend module",
         "Class A\n ReadOnly Property X As Integer\n  Get\n   Return 1\n  End Get\n End Property\nEnd Class",
         "Class A\n    Private items As New List(Of Integer)\nEnd Class",
         "Class A\n    <ExcludeFromCodeCoverage>\n    Sub F()\n    End Sub\n    Sub G()\n    End Sub\nEnd Class",
         "Class A\n    Const S =\n\"a\nb\"\n    Sub F()\n    End Sub\nEnd Class"});
}

TEST(ScanVisualBasic, DeclarationsAreNone) {
    expect_answer(
        "none", "A.vb",
        {"Imports System\n' Sub F() : End Sub\nREM End Sub\n<Assembly: AssemblyTitle(\"End Sub\")>",
         "Namespace N\n Interface I\n  Sub F()\n  Property X As Integer\n End Interface\nEnd Namespace",
         "Enum E\n    A = 1\nEnd Enum",
         "MustInherit Class A\n    Inherits B\n    Const N As Integer = 1\n    MustOverride Sub F()\nEnd Class"});
}

TEST(ScanVisualBasic, AutoPropertiesAndConditionalCodeAreMaybe) {
    expect_answer("maybe", "A.vb",
                  {"Class A\n    Property X As Integer\nEnd Class",
                   "#If DEBUG Then\nClass A\n    Sub F()\n    End Sub\nEnd Class\n#End If"});
}

TEST(ScanVisualBasic, AnAttributeExcludesItsBlock) {
    expect_answer("excluded", "A.vb",
                  {"<ExcludeFromCodeCoverage> _\nClass A\n    Sub F()\n        G()\n    End Sub\nEnd Class",
                   "Class A\n    <DebuggerHidden()> Sub F()\n    End Sub\nEnd Class"});
}

}  // namespace covscope::testing
