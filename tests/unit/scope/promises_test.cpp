#include <algorithm>
#include <random>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "support/world.hpp"

// Property tests of covscope's guarantees, on random repositories generated from fixed seeds.
namespace covscope::testing {
namespace {

constexpr unsigned seeds = 25;

/// A random repository and a random change to it. Its projects have clashing file names, and are all measured.
struct Drawn {
    std::mt19937 random;
    World world;
    Modules modules;
    Strings changed;

    explicit Drawn(unsigned seed) : random(seed) {
        const Strings names{"Util.cs", "Model/Item.cs", "Model/Util.cs", "Program.cs"};
        const Strings folders{"src", "src/tools", "lib"};
        for (std::size_t p = 0, count = 2 + below(4); p < count; ++p) {
            const std::string name = fmt::format("P{}", p);
            const std::string folder = folders[below(folders.size())] + "/" + name + "/";
            world.files[folder + name + ".csproj"] = csproj();
            add(folder + "IThing.cs", "interface IThing {}\n");
            for (std::size_t f = below(names.size()); f < names.size(); ++f) {
                add(modules[name].emplace_back(folder + names[f]), csharp("C"));
            }
        }
        add("tests/T.cs", csharp("T"));
        add("docs/guide.md", "Guide\n");
        changed.emplace_back("src/Gone.cs");
    }

    std::size_t below(std::size_t limit) { return random() % limit; }

    void add(const std::string& path, const std::string& text) {
        world.files[path] = text;
        if (below(3) == 0) {
            changed.push_back(path);
        }
    }

    /// Drops some files from the reports, so that the verdicts vary.
    void lose_some() {
        for (auto& module : modules) {
            std::erase_if(module.second,
                          [&](const std::string& path) { return path != modules["P0"].back() && below(4) == 0; });
        }
    }

    /// The verdict and every file's status.
    std::string judged(std::map<std::string, std::string> reports) {
        world.reports = std::move(reports);
        const Outcome outcome = world.check(changed);
        std::string text = outcome.json["verdict"].asString();
        for (const std::string& path : changed) {
            text += " " + outcome.status(path);
        }
        return text;
    }
};

}  // namespace

TEST(Promises, RemovingAChangedComponentsClassesNeverLeavesAPass) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        Drawn drawn(seed);
        const std::string victim = fmt::format("P{}", drawn.below(drawn.modules.size()));
        drawn.changed.push_back(drawn.modules[victim].front());
        sort_unique(drawn.changed);
        const auto write = std::array{cobertura, lcov, opencover}[seed % 3];
        ASSERT_TRUE(drawn.judged({{"out/r", write(drawn.modules, {.prefix = "/ci/"})}}).starts_with("pass")) << seed;
        drawn.modules.erase(victim);
        EXPECT_TRUE(drawn.judged({{"out/r", write(drawn.modules, {.prefix = "/ci/"})}}).starts_with("fail")) << seed;
    }
}

TEST(Promises, StatusesAddUpToTheChangedFiles) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        Drawn drawn(seed);
        drawn.lose_some();
        drawn.world.reports["out/r"] = lcov(drawn.modules);
        const Outcome outcome = drawn.world.check(drawn.changed);
        int total = 0;
        for (const Status status : all_statuses) {
            total += outcome.count(std::string(name_of(status)));
        }
        EXPECT_EQ(total, drawn.changed.size()) << seed;
        EXPECT_EQ(outcome.count("changed"), total) << seed;
    }
}

TEST(Promises, FormatAndRootDoNotChangeTheVerdict) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        Drawn drawn(seed);
        drawn.lose_some();
        const std::string plain = drawn.judged({{"out/r", cobertura(drawn.modules)}});
        EXPECT_EQ(drawn.judged({{"out/r", lcov(drawn.modules, {.prefix = "/__w/src/src/"})}}), plain) << seed;
        EXPECT_EQ(drawn.judged({{"out/r", opencover(drawn.modules, {.prefix = "D:\\a\\1\\s\\"})}}), plain) << seed;
        EXPECT_EQ(drawn.judged({{"out/r", cobertura(drawn.modules, {.sources = {"/home/me/shop"}})}}), plain) << seed;
    }
}

TEST(Promises, SplittingAndOrderingReportsDoNotChangeTheVerdict) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        Drawn drawn(seed);
        drawn.lose_some();
        std::map<std::string, std::string> pieces;
        for (const auto& [module, paths] : drawn.modules) {
            for (const std::string& path : paths) {
                pieces[fmt::format("out/{}", drawn.random())] = cobertura({{module, {path}}}, {.prefix = "/ci/"});
            }
        }
        EXPECT_EQ(drawn.judged(pieces), drawn.judged({{"out/r", cobertura(drawn.modules)}})) << seed;
    }
}

}  // namespace covscope::testing
