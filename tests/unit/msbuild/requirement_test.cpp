#include "manifests/requirement.hpp"

#include <gtest/gtest.h>

#include "support/memory.hpp"

namespace covscope::testing {

TEST(Requirement, ReferencesShipThroughAProjectWithNoSourcesButNotAgainstTheUsersWord) {
    sources::Index index(tree_of({{"A.cs", "class A { int F() => 1; }"}}));
    Components components{
        {.name = "a", .sources = {"A.cs"}, .references = {"|b", "|d"}},
        {.name = "b", .role = Role::none, .references = {"|c"}},
        {.name = "c", .role = Role::sample, .sources = {"A.cs"}},
        {.name = "d", .role = Role::sample, .role_configured = true, .sources = {"A.cs"}},
    };
    manifests::settle_requirements(components, index);
    EXPECT_EQ(components[1].role, Role::none);
    EXPECT_TRUE(components[2].required);
    EXPECT_FALSE(components[3].required);
}

}  // namespace covscope::testing
