#include <gmock/gmock.h>

#include "support/shop.hpp"

namespace covscope::testing {
namespace {

/// The `shop()` repository with all shipped code measured, plus an unmeasured sample project.
class Packed : public ::testing::Test {
protected:
    Packed() {
        repo.start(shop({{"samples/Kiosk/Kiosk.csproj", csproj()}, {"samples/Kiosk/Kiosk.cs", csharp("Kiosk")}}));
        repo.write({{"out/lcov.info", lcov(core_and_differ)}});
    }

    /// Packs the files as a zip file, or as a tar file if the name says so.
    Outcome release_of(const std::string& name, const Files& files) {
        const std::string folder = "out/" + name + ".d/";
        for (const auto& [path, content] : files) {
            repo.write({{folder + path, content}});
        }
        const bool tar = name.ends_with("gz") || name.ends_with(".crate");
        repo.tool({"sh", "-c", tar ? R"(cd "$1" && tar czf "../$2" -- *)" : R"(cd "$1" && zip -qr "../$2" .)", "sh",
                   folder, name});
        return release("out/" + name);
    }

    Outcome release(const std::string& artifact) const { return repo.run({"release", "--artifact", artifact}); }

    Scratch repo;
};

const std::string deps_json = R"({"targets": {"net8.0": {
    "Core/1.0.0": {"runtime": {"Core.dll": {}}},
    "Json/13.0.1": {"runtime": {"lib/net6.0/Fast.Json.dll": {}}}}},
  "libraries": {"Core/1.0.0": {"type": "project"}, "Json/13.0.1": {"type": "package"}}})";

}  // namespace

TEST_F(Packed, EveryKindOfPackageShowsWhatShips) {
    const std::map<std::string, Files> packages{
        {"a.nupkg", {{"lib/net8.0/Kiosk.dll", ""}, {"content/Größe.txt", ""}}},
        {"a.tar.gz", {{"shop/bin/Kiosk", ""}}},
        {"a.jar", {{"META-INF/maven/shop/kiosk/pom.properties", ""}}},
        {"a.whl", {{"kiosk-1.0.dist-info/METADATA", "Metadata-Version: 2.1\r\nName: kiosk\r\n"}}},
        {"a.crate", {{"kiosk-1.0.0/Cargo.toml", "[package]\nedition = \"2021\"\nname = \"kiosk\"\n"}}},
        {"a.tgz", {{"package/package.json", R"({"name": "kiosk"})"}}}};
    for (const auto& [name, files] : packages) {
        EXPECT_TRUE(release_of(name, files).is("fail", "component-absent", {{"component", "Kiosk"}})) << name;
    }
}

TEST_F(Packed, ADependencyManifestTellsThirdPartyBinaries) {
    repo.write({{"out/publish/Core.deps.json", deps_json},
                {"out/publish/Core.dll", ""},
                {"out/publish/Fast.Json.dll", ""},
                {"out/publish/de/Core.resources.dll", ""}});
    for (const std::string artifact : {"out/publish", "out/*/*.deps.json"}) {
        const Outcome outcome = release(artifact);
        EXPECT_TRUE(outcome.is("pass"));
        EXPECT_EQ(outcome.json["inputs"][0]["third_party"], 1);
        EXPECT_EQ(outcome.json["inputs"][0]["unknown"], 0);
    }
}

TEST_F(Packed, AnInstallManifestIsAListOfPaths) {
    repo.write({{"out/install_manifest.txt", "\xEF\xBB\xBF/usr/lib/libCore.so.1\r\n\r\nC:\\Shop\\bin\\Kiosk.exe"}});
    EXPECT_TRUE(release("out/install_manifest.txt").is("fail", "component-absent", {{"component", "Kiosk"}}));
    repo.write({{"out/install_manifest.txt", "/usr/bin/Kiosk\r/usr/lib/libCore.so\r"}});
    EXPECT_TRUE(release("out/install_manifest.txt").is("fail", "component-absent", {{"component", "Kiosk"}}));
}

TEST_F(Packed, AMissingOrUnrelatedArtifactIsEmpty) {
    EXPECT_TRUE(release("out/*.nupkg").is("empty", "no-components"));
    EXPECT_TRUE(release_of("a.zip", {{"README", ""}}).is("empty", "no-components"));
}

TEST_F(Packed, AnArchiveThatWasCutShortIsAnError) {
    for (const std::string name : {"a.zip", "a.tgz"}) {
        ASSERT_TRUE(release_of(name, {{"Core.dll", ""}, {"Differ.dll", ""}}).is("pass"));
        const std::string bytes = repo.read("out/" + name);
        repo.write({{"out/" + name, bytes.substr(0, bytes.size() * 2 / 3)}});
        EXPECT_TRUE(release("out/" + name).is("error", "bad-input", {{"path", "out/" + name}}));
    }
    EXPECT_TRUE(release("README.md").is("error", "bad-input"));
}

TEST_F(Packed, AnArchiveOfNoBytesIsAnErrorAndAnEmptyInstallManifestIsEmpty) {
    repo.write({{"out/a.nupkg", ""}, {"out/install_manifest.txt", ""}});
    EXPECT_TRUE(release("out/a.nupkg").is("error", "bad-input"));
    EXPECT_TRUE(release("out/install_manifest.txt").is("empty", "no-components"));
}

TEST_F(Packed, AProgramIsKnownByItsNameInAnyFolderAndWithAnyMode) {
    repo.write({{"out/publish/Kiosk", ""}, {"out/install_manifest.txt", "/opt/shop/libexec/Kiosk\n"}});
    for (const std::string artifact : {"out/publish", "out/install_manifest.txt"}) {
        EXPECT_TRUE(release(artifact).is("fail", "component-absent", {{"component", "Kiosk"}})) << artifact;
    }
}

}  // namespace covscope::testing
