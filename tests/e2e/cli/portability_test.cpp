#include <gmock/gmock.h>

#include "support/shop.hpp"

// Tests of behaviour that can differ between operating systems. tests/packaging/run also runs them on the Windows build
// and the static build.
namespace covscope::testing {
namespace {

const std::string odd_source = "src/Core/Größe 日本.cs";

std::string as_utf16(const std::string& ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii) {
        bytes.append({c, '\0'});
    }
    return bytes;
}

/// The repository's path as the program under test sees it. Under Wine, the file system's root is drive Z:.
std::string native_root(const Scratch& repo) {
    const bool is_windows = contains(repo.run({"tests", "no-such-file"}).finding("no-results", "cause"), "Z:");
    return (is_windows ? "z:" : "") + repo.root();
}

}  // namespace

TEST(Portability, AChangedFileWithANameThatIsNotAsciiIsReadAndFails) {
    Scratch repo;
    repo.start(shop({{odd_source, replace_all(csharp("Size"), "\n", "\r\n")}})).edit({odd_source});
    EXPECT_TRUE(check(repo, cobertura(core_and_differ)).is("fail", "file-not-measured", {{"path", odd_source}}));
    repo.write({{"out/Bericht ü.xml", cobertura({{"Core", {cart, odd_source}}})}});
    EXPECT_TRUE(repo.run({"check", "out/*ü.xml", "--output", "json=out/é/結果.json"}).is("pass"));
    EXPECT_THAT(repo.read("out/é/結果.json"),
                ::testing::AllOf(::testing::HasSubstr("\"pass\""), ::testing::Not(::testing::HasSubstr("\r"))));
}

TEST(Portability, Utf16SourcesAndReportsAreRead) {
    Scratch repo;
    repo.start(shop()).commit({{price, as_utf16(csharp("Price"))}});
    EXPECT_TRUE(
        check(repo, as_utf16(lcov({{"", {cart, compare}}}))).is("fail", "file-not-measured", {{"path", price}}));
    EXPECT_TRUE(check(repo, as_utf16(cobertura(core_and_differ))).is("pass"));
}

TEST(Portability, ReportsMayHaveDriveLettersBackslashesAndOtherLetterCase) {
    Scratch repo;
    repo.start(shop()).edit({cart});
    for (const std::string& root : {native_root(repo), std::string("D:/a/Shop")}) {
        EXPECT_TRUE(
            check(repo, replace_all(lcov({{"", {"SRC/core/cart.CS", compare}}}, {.prefix = root + "/"}), "/", "\\"))
                .is("pass"))
            << root;
    }
    EXPECT_TRUE(repo.run({"check", native_root(repo) + "/out/report", "-C", native_root(repo) + "/src"}).is("pass"));
}

TEST(Portability, ArgumentsReachGitAsTheyAre) {
    Scratch repo;
    repo.start(shop()).git({"commit", "--allow-empty", "-qm", "say \"a\\b\"\tnow ü\\"});
    repo.edit({cart});
    const Outcome outcome = check(repo, cobertura(core_and_differ));
    const Outcome by_message = repo.run({"check", "out/report", "--base",
                                         R"(HEAD^{/say "a\\b")"
                                         "\t"
                                         R"(now ü\\})"});
    EXPECT_TRUE(by_message.is("pass"));
    EXPECT_EQ(by_message.json["base"]["commit"], repo.git({"rev-parse", "HEAD~"}));
    EXPECT_NE(by_message.json["base"]["commit"], outcome.json["base"]["commit"]);
}

TEST(Portability, AnArchiveMayHoldNamesThatAreNotAscii) {
    Scratch repo;
    repo.start(shop()).write({{"out/report", cobertura(core_and_differ)}});
    repo.tool({"python3", "-c",
               "import zipfile\nwith zipfile.ZipFile('out/shop.zip', 'w') as z:\n"
               " z.writestr('Core.dll', 'MZ'); z.writestr('Gr\\u00f6\\u00dfe.dll', 'MZ')"});
    EXPECT_THAT(repo.run({"release", "out/report", "--artifact", "out/shop.zip"}).finding("unknown-binary", "message"),
                ::testing::HasSubstr("Größe.dll"));
}

TEST(Portability, WideCharactersKeepATablesColumns) {
    Scratch repo;
    repo.write(
        {{"a/a.c", "int a() { return 1; }"}, {"covscope.toml", "[[component]]\nname = '日本'\nsources = 'a'\n"}});
    EXPECT_THAT(
        repo.raw({"components"}).out,
        ::testing::HasSubstr("  component  role     basis       files  manifest       reason\n  日本       shipped"));
}

}  // namespace covscope::testing
