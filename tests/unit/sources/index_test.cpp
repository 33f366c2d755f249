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

TEST(SourceIndex, ThePossiblePartsOfAClassShareTheStartOfItsName) {
    const sources::Index index(tree_of({{"a/Cart.cs", ""}, {"a/Cart.Tax.cs", ""}, {"a/Carts.cs", ""}, {"a/b.js", ""}}));
    const auto parts = index.possible_parts("a/Cart.cs");
    EXPECT_EQ(Strings(parts.begin(), parts.end()), (Strings{"a/Cart.Tax.cs", "a/Cart.cs"}));
    EXPECT_TRUE(index.possible_parts("a/b.js").empty());
}

}  // namespace covscope::testing
