#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "support/shop.hpp"

// Input that exceeds a limit must be refused with a message that names the limit. These tests run covscope with little
// memory and processor time.
namespace covscope::testing {
namespace {

#ifdef __SANITIZE_ADDRESS__
// ASan reserves terabytes of address space, so use its own memory limit instead of `ulimit -v`.
constexpr const char* memory_cap = "export ASAN_OPTIONS=hard_rss_limit_mb=1024:exitcode=99";
#else
constexpr const char* memory_cap = "ulimit -Sv 1048576";
#endif

/// Runs covscope with 1 GiB of memory and 30 seconds of processor time. Returns its text output and its exit code.
std::string capped(const Scratch& folder, const Strings& arguments) {
    Strings command{"sh", "-c", std::string(memory_cap) + R"(; ulimit -t 30; "$@"; echo "exit $?")", "sh",
                    covscope_binary()};
    append(command, arguments);
    return folder.tool(command);
}

auto is_refusal(const std::string& words) {
    return ::testing::AllOf(::testing::HasSubstr(words), ::testing::EndsWith("exit 2"));
}

std::string times(std::size_t count, const std::string& text) {
    std::string repeated;
    for (std::size_t i = 0; i < count; ++i) {
        repeated += text;
    }
    return repeated;
}

/// Defines `&e0;` to `&e30;`, each twice the one before.
std::string doubling_entities() {
    std::string text = "<!DOCTYPE x [<!ENTITY e0 \"ha\">";
    for (int i = 1; i <= 30; ++i) {
        text += "<!ENTITY e" + std::to_string(i) + " \"" + times(2, "&e" + std::to_string(i - 1) + ";") + "\">";
    }
    return text + "]>";
}

}  // namespace

TEST(Limits, OnReportsAndResults) {
    const std::map<std::string, std::string> cases{
        {"<coverage><packages>" + times(100000, "<a>"), "limit of 200"},
        {"SF:" + std::string(std::size_t{17} << 20, 'a'), "limit of 16 MiB"},
        {"<testsuites>" + times(100000, "<testsuite>"), "nest deeper than the limit"},
        {"{\"context\": {}, \"benchmarks\": " + times(100000, "["), "limit of 200"}};
    for (const auto& [text, words] : cases) {
        EXPECT_THAT(capped(Scratch().write({{"input", text}}), {"inspect", "input"}), is_refusal(words));
    }
    const Files entities{{"input", doubling_entities() + "<coverage><sources><source>&e30;"}};
    EXPECT_THAT(capped(Scratch().write(entities), {"release", "input"}), is_refusal("declares an entity"));
}

TEST(Limits, OnManifests) {
    Files chain{{"a.csproj", csproj(R"(<Import Project="0.props" />)")}};
    for (int i = 0; i < 150; ++i) {
        chain[std::to_string(i) + ".props"] =
            "<Project><Import Project=\"" + std::to_string(i + 1) + ".props\"/></Project>";
    }
    const auto properties = [](const std::string& body) {
        return Files{{"a.csproj", csproj("<PropertyGroup>" + body + "</PropertyGroup>")}};
    };
    const std::vector<Files> cases{chain,
                                   properties("<P>ha</P>" + times(60, "<P>$(P)$(P)</P>")),
                                   properties("<P>" + times(5000, "$(P.Trim(") + times(5000, "))") + "</P>"),
                                   properties("<P Condition=\"" + times(100000, "(") + "\">a</P>"),
                                   properties(times(100000, "<a>")),
                                   {{"Cargo.toml", "a = " + times(100000, "[")}},
                                   {{"package.json", "{}"}, {"pnpm-workspace.yaml", times(100000, "[")}}};
    for (const Files& files : cases) {
        EXPECT_THAT(capped(Scratch().write(files), {"components"}), is_refusal("limit"));
    }
}

TEST(Limits, OnARegularExpressionThatRunsAway) {
    Scratch folder;
    folder.write(shop({{"test.runsettings", runsettings({"(.*.*.*)*(.*)*[0-9]{3}$"})}}));
    EXPECT_THAT(capped(folder, {"filters"}), is_refusal("limit of 1000000 steps"));
}

TEST(Limits, OnTheEntriesOfAnArchive) {
    Scratch folder;
    // Build an archive of over a million entries: compress 2^14 copies of one tar header, and concatenate 62 copies of
    // that gzip stream.
    folder.write(shop()).tool({"sh", "-ec", R"(mkdir d; tar c d | head -c 512 >h
        for i in $(seq 14); do cat h h >2; mv 2 h; done
        gzip h; for i in $(seq 62); do cat h.gz; done >a.tgz)"});
    EXPECT_THAT(capped(folder, {"release", "--artifact", "a.tgz"}), is_refusal("limit of 1,000,000"));
}

TEST(Limits, AManifestCannotRunAProgramOrLoadAnEntity) {
    Scratch folder;
    folder.write({{"secret", "Leaked"},
                  {"a/A.cs", csharp("A")},
                  {"a/a.csproj", "<!DOCTYPE Project [<!ENTITY s SYSTEM \"../secret\">]>" + csproj(R"(
                      <PropertyGroup><AssemblyName>a&s;$([System.Diagnostics.Process]::Start('touch', 'ran'))</AssemblyName>
                      </PropertyGroup><Target Name="Build"><Exec Command="touch ran" /></Target>)")},
                  {"b/b.py", "print(1)\n"},
                  {"b/setup.py", "open('ran', 'w')\nsetup(name='b', py_modules=['b'])\n"}});
    EXPECT_THAT(capped(folder, {"components"}),
                ::testing::AllOf(::testing::HasSubstr("a.csproj"), ::testing::Not(::testing::HasSubstr("Leaked"))));
    EXPECT_EQ(folder.tool({"find", ".", "-name", "ran"}), "");
}

}  // namespace covscope::testing
