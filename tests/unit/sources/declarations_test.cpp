#include "sources/declarations.hpp"

#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "sources/partial_types.hpp"

namespace covscope::testing {
namespace {

/// The full name of each type and the simple name of each method, each followed by its attributes.
Strings declared_in(std::string_view text) {
    const sources::TokenList tokens("A.cs", text);
    return mapped(sources::declarations_in(tokens), [&](const sources::TypeOrMethod& one) {
        const bool is_type = one.kind == sources::TypeOrMethod::Kind::type;
        return join(followed_by({is_type ? one.full_name : std::string(tokens[one.name].text)},
                                mapped(one.attributes, &sources::Attribute::name)),
                    " ");
    });
}

Strings assembly_attributes_of(const std::string& path, std::string_view text) {
    return mapped(sources::assembly_attributes_in({path, text}), [](const sources::AssemblyAttribute& one) {
        return std::to_string(one.line) + " " + one.name + (one.is_conditional ? "?" : "");
    });
}

}  // namespace

TEST(Declarations, NameTypesAsMetadataDoes) {
    EXPECT_EQ(
        declared_in("namespace A { namespace B.C { class Cache<K, V> { struct Slot {} int[] Get<T>() => F(); } }\n"
                    "interface I<in T, [X] out U> {} } record struct Top(int N);"),
        (Strings{"A.B.C.Cache`2", "A.B.C.Cache`2+Slot", "Get", "A.I`2", "Top"}));
}

TEST(Declarations, HaveOnlyTheirOwnAttributes) {
    EXPECT_EQ(declared_in("[assembly: One, Two] class A {} [Old] delegate void D(); class B {}\n"
                          "[type: System.ObsoleteAttribute, Of<Other>(1)] class C { [Old] int N; [Fact] void F() {} }"),
              (Strings{"A", "B", "C Obsolete Of", "F Fact"}));
}

TEST(Declarations, AreNotTakenFromTheLabelOfARegion) {
    EXPECT_EQ(declared_in("#region class members\nclass A {}\n#endregion"), Strings{"A"});
}

TEST(AssemblyAttributes, AreReadInEachDotnetLanguage) {
    EXPECT_EQ(
        assembly_attributes_of("A.cs", "[assembly: A(typeof(No)), global::S.BAttribute]\n#if X\n[assembly:C]\n#endif"),
        (Strings{"1 A", "1 B", "3 C?"}));
    EXPECT_EQ(assembly_attributes_of("A.fs", "module M\n[<assembly: A; assembly: B(\"x\")>]\ndo ()"),
              (Strings{"2 A", "2 B"}));
    EXPECT_EQ(
        assembly_attributes_of("A.vb", "#If X Then\n<Assembly: A()>\n#End If\n<Assembly: B, Assembly: C>\n<D> Class E"),
        (Strings{"2 A?", "4 B", "4 C"}));
}

TEST(PartialTypes, AreExcludedOnlyByTheirOwnAttribute) {
    EXPECT_EQ(sources::excluded_partial_types(
                  "A.cs",
                  "namespace N; [ExcludeFromCodeCoverage] partial class A<T> { partial class B {} }\n"
                  "[ExcludeFromCodeCoverage] class C {} [Of(typeof(ExcludeFromCodeCoverage))] partial class D {}\n"
                  "[ExcludeFromCodeCoverageAttribute] partial record struct E {}"),
              (Strings{"N.A`1", "N.E"}));
}

TEST(PartialTypes, CoverAFileOnlyIfAllItsCodeLiesInThem) {
    const std::string text =
        "namespace N {\npartial class A { int n = 1;\nint F() => n; }\npartial class B { int G() => 2; }\n}";
    EXPECT_TRUE(sources::has_code_only_in("A.cs", text, {"N.A", "N.B"}));
    EXPECT_FALSE(sources::has_code_only_in("A.cs", text, {"N.A"}));
    EXPECT_FALSE(sources::has_code_only_in("A.cs", text, {"M.A", "M.B"}));
}

}  // namespace covscope::testing
