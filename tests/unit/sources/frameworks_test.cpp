#include "sources/frameworks.hpp"

#include <gtest/gtest.h>

#include "sources/outline.hpp"
#include "sources/scan.hpp"

namespace covscope::sources {

TEST(Frameworks, TheSymbolsThatTheSdkDefines) {
    for (const char* symbol :
         {"NET", "NET8_0", "NET5_0_OR_GREATER", "NET8_0_OR_GREATER", "NETCOREAPP", "NETCOREAPP3_1_OR_GREATER"}) {
        EXPECT_EQ(framework_defines("net8.0-windows", symbol), true) << symbol;
    }
    for (const char* symbol : {"NET6_0", "NET10_0_OR_GREATER", "NETSTANDARD", "NETSTANDARD2_0_OR_GREATER",
                               "NET48_OR_GREATER", "NETFRAMEWORK"}) {
        EXPECT_EQ(framework_defines("net8.0", symbol), false) << symbol;
    }
    EXPECT_EQ(framework_defines("net48", "NET472_OR_GREATER"), true);
    EXPECT_EQ(framework_defines("netcoreapp3.1", "NET"), false);
    EXPECT_EQ(framework_defines("netstandard2.1", "NETSTANDARD2_0_OR_GREATER"), true);
    EXPECT_EQ(framework_defines("net8.0", "NETWORK"), std::nullopt);
    EXPECT_EQ(framework_defines("uap10.0", "NET"), std::nullopt);
}

TEST(Frameworks, CodeIsCertainUnderAConditionThatEachOfThemMakesTrue) {
    const auto is_certain = [](const std::string& directives, const Strings& frameworks) {
        const std::string text = directives + "\nclass A { int B() => 1; }\n#endif\n";
        const bool certain = scan("a.cs", text, {}, frameworks).is_certain_on(on_linux);
        EXPECT_EQ(outline("a.cs", text, {}, Detail::functions, frameworks).functions.at(0).built_on == everywhere,
                  certain);
        return certain;
    };
    EXPECT_TRUE(is_certain("#if NET8_0_OR_GREATER", {"net8.0", "net10.0"}));
    EXPECT_TRUE(is_certain("#if NET || NETSTANDARD2_1", {"net8.0", "netstandard2.1"}));
    EXPECT_TRUE(is_certain("#if NETFRAMEWORK\n#else", {"net8.0"}));
    EXPECT_FALSE(is_certain("#if NET8_0_OR_GREATER", {"net8.0", "netstandard2.0"}));
    EXPECT_FALSE(is_certain("#if NET8_0_OR_GREATER\n#else", {"net8.0", "netstandard2.0"}));
    EXPECT_FALSE(is_certain("#if NET8_0_OR_GREATER && DEBUG", {"net8.0"}));
    EXPECT_FALSE(is_certain("#if NET8_0_OR_GREATER", {"net8.0", ""}));
    EXPECT_FALSE(is_certain("#if NET8_0_OR_GREATER", {}));
}

}  // namespace covscope::sources
