#include "sources/conditions.hpp"

#include <map>

#include <gtest/gtest.h>

#include "sources/scan.hpp"

namespace covscope::testing {
namespace {

using sources::ConditionSyntax;

/// One letter each for Linux, Windows and macOS: `y` if the condition is certainly true there, `?` if it may be, and
/// `n` if it is false.
std::string where(std::string_view expression, ConditionSyntax syntax) {
    const Condition condition = sources::platforms_where(expression, syntax);
    std::string answer;
    for (const Platforms platform : {on_linux, on_windows, on_macos}) {
        answer += (condition.surely & platform) != 0 ? 'y' : (condition.possibly & platform) != 0 ? '?' : 'n';
    }
    return answer;
}

void expect_where(ConditionSyntax syntax, const std::map<std::string, std::string>& answers) {
    for (const auto& [expression, answer] : answers) {
        EXPECT_EQ(where(expression, syntax), answer) << expression;
    }
}

}  // namespace

TEST(Conditions, OfThePreprocessor) {
    expect_where(ConditionSyntax::preprocessor, {{"defined(__linux__) || defined __APPLE__", "yny"},
                                                 {"!defined(_WIN32) && HAVE_ZIP", "?n?"},
                                                 {"_WIN32 || VERSION(2, 1) > 3", "?y?"},
                                                 {"__linux__ == 0", "???"},
                                                 {"0", "nnn"},
                                                 {"", "???"},
                                                 {"((", "yyy"},
                                                 {std::string(500, '!') + "1", "???"}});
}

TEST(Conditions, OfGoTakeTheUsualBuildToHaveNoTagOfItsOwn) {
    expect_where(ConditionSyntax::go, {{"!windows && !plan9", "yny"},
                                       {"unix && go1.21", "?n?"},
                                       {"linux && arm64", "nnn"},
                                       {"enterprise", "nnn"},
                                       {"!race", "???"},
                                       {"darwin || (linux && !cgo)", "nny"}});
}

TEST(Conditions, OfRust) {
    expect_where(ConditionSyntax::rust, {{"unix", "yny"},
                                         {R"(all(target_os = "linux", not(target_arch = "wasm32")))", "ynn"},
                                         {R"(any(windows, feature = "a"))", "?y?"},
                                         {R"(target_arch = "x86_64")", "???"},
                                         {R"(target_os = "redox")", "nnn"}});
}

TEST(Conditions, OfCMake) {
    expect_where(ConditionSyntax::cmake, {{"UNIX AND NOT APPLE", "ynn"},
                                          {"MSVC AND CMAKE_VERSION VERSION_GREATER 3", "n?n"},
                                          {"WITH_ZIP", "???"},
                                          {"${CMAKE_SYSTEM_NAME} MATCHES Darwin", "nny"}});
}

TEST(Conditions, CodeForAPlatformIsCertainThere) {
    const std::string c = "int f(void) { return 1; }\n";
    const auto certain_on = [](std::string_view path, const std::string& text) {
        const sources::SourceFacts facts = sources::scan(path, text);
        return std::string(facts.is_certain_on(on_linux) ? "linux" : "") +
               (facts.is_certain_on(on_windows) ? "windows" : "");
    };
    EXPECT_EQ(certain_on("a.c", "#ifndef _WIN32\n" + c + "#endif\n"), "linux");
    EXPECT_EQ(certain_on("a.c", "#if defined(__linux__)\n#elif defined(_WIN32)\n" + c + "#endif\n"), "windows");
    EXPECT_EQ(certain_on("a.c", "#ifdef _WIN32\n#else\n" + c + "#endif\n"), "linux");
    EXPECT_EQ(certain_on("a.c", "#ifdef ZIP\n#elif __linux__\n" + c + "#endif\n"), "");
    EXPECT_EQ(certain_on("a.c", "#ifdef ZIP\n#ifdef __linux__\n" + c + "#endif\n#endif\n"), "");
    EXPECT_EQ(certain_on("a.rs", "#[cfg(unix)]\nmod os { fn f() { g() } }"), "linux");
    EXPECT_EQ(certain_on("a.rs", "#![cfg(windows)]\nfn f() { g() }"), "windows");
    EXPECT_EQ(certain_on("a_windows.go", "package a\nfunc f() { g() }"), "windows");
    EXPECT_EQ(certain_on("a.h", "#ifdef __linux__\n" + c + "#endif\n"), "");
}

}  // namespace covscope::testing
