#include "sources/language.hpp"

#include <gtest/gtest.h>

#include "definitions/outline.hpp"

namespace covscope::testing {

TEST(LanguageTraits, ComeFromALanguageAndFromItsFamily) {
    using enum sources::Trait;
    EXPECT_TRUE(sources::has_trait("a/Cart.CS", has_partial_types));
    EXPECT_TRUE(sources::has_trait("a/Cart.fs", compiles_to_assemblies));
    EXPECT_FALSE(sources::has_trait("a/Cart.fs", has_partial_types));
    EXPECT_FALSE(sources::has_trait("a/Cart.zig", compiles_to_assemblies));
    EXPECT_FALSE(sources::has_trait("a.cs/README", compiles_to_assemblies));
}

TEST(LanguageTraits, LetTestsBeFoundUnderEveryExtensionOfALanguage) {
    for (const char* path : {"cart.cpp", "cart.c++", "cart.hxx", "cart.inl"}) {
        EXPECT_EQ(definitions::outline_of(path, "TEST(Cart, Adds) {}").size(), 1U) << path;
    }
}

}  // namespace covscope::testing
