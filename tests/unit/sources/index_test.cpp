#include "sources/index.hpp"

#include <gtest/gtest.h>

#include "support/memory.hpp"

namespace covscope::testing {

TEST(SourceIndex, AnAttributeOnOnePartOfAClassCoversItsOtherParts) {
    const std::string part = "public sealed partial class Cart { int Sum() => 1; }\n";
    sources::Index index(tree_of({{"a/Cart.cs", "[ExcludeFromCodeCoverage]\npublic partial class Cart { }"},
                                  {"a/Cart.Tax.cs", part},
                                  {"a/Cart.More.cs", part + "class Line { int Sum() => 1; }"},
                                  {"b/Cart.cs", "// [ExcludeFromCodeCoverage]\npublic partial class Cart { }"},
                                  {"b/Cart.Tax.cs", part}}));
    EXPECT_EQ(index.facts("a/Cart.Tax.cs").code, sources::Code::maybe);
    EXPECT_EQ(index.facts("a/Cart.More.cs").code, sources::Code::certain);
    EXPECT_EQ(index.facts("b/Cart.Tax.cs").code, sources::Code::certain);
}

}  // namespace covscope::testing
