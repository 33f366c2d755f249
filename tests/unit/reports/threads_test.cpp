#include <fmt/core.h>
#include <gmock/gmock.h>

#include "reports/batch.hpp"
#include "reports/parts.hpp"
#include "support/memory.hpp"
#include "support/shop.hpp"

namespace covscope::testing {
namespace {

Modules many_modules() {
    Modules modules;
    for (int i = 0; i < 12; ++i) {
        modules[fmt::format("M{:02}", i)] = {fmt::format("m{}/a.cs", i), fmt::format("m{}/b.cs", i)};
    }
    return modules;
}

std::string listing(const reports::Reading& reading) {
    const auto& report = std::get<Report>(reading);
    std::string text = report.format + " " + join(report.source_roots, ",");
    for (const FileRecord& record : report.records) {
        text += fmt::format("\n{} {} {} {}", record.module, record.path, record.classes, record.lines.count_hit());
    }
    return text;
}

/// What the report holds, or the error that it gives.
std::string read_with(std::size_t threads, const std::string& text) {
    Scratch folder;
    std::string found;
    const std::string error = error_of([&] {
        found = listing(reports::read_file(folder.write({{"r", text}}).root() + "/r", {.threads = threads}));
    });
    return found + replace_all(error, folder.root(), "");
}

}  // namespace

TEST(ReportThreads, ShareOneFileAndFindTheSame) {
    const std::string plain = cobertura(many_modules(), {.sources = {"/ci"}});
    const std::string commented_out = replace_all(replace_all(plain, "<package name=\"M02\"", "<!-- <package"),
                                                  "<package name=\"M10\"", "--><package");
    const std::string false_start = replace_all(replace_all(plain, "<sources>", "<!-- <packages> --><sources>"),
                                                "<package name=\"M11\"", "<!-- --><package");
    const std::string repeated = replace_all(replace_all(plain, "M09", "M01"), "m9/", "m1/");
    for (const std::string& text : {plain, opencover(many_modules()), commented_out, false_start, repeated}) {
        const std::string alone = read_with(1, text);
        EXPECT_THAT(alone, ::testing::HasSubstr("m11/b.cs 1 1"));
        for (const std::size_t threads : {2, 3, 7, 40}) {
            EXPECT_EQ(read_with(threads, text), alone) << threads;
        }
    }
}

TEST(ReportThreads, ShareOnePackageAndKeepItsName) {
    Modules modules{{"A", {"a.cs"}}, {"Large", {}}, {"Z", {"z.cs"}}};
    for (int i = 0; i < 30; ++i) {
        modules["Large"].push_back(fmt::format("{}.cs", i));
    }
    Scratch folder;
    const std::string path = folder.write({{"r", cobertura(modules)}}).root() + "/r";
    const std::optional<Report> in_parts =
        reports::read_in_parts(path, cobertura(modules), reports::cobertura_format(), {.threads = 7});
    ASSERT_TRUE(in_parts);
    EXPECT_THAT(listing(*in_parts), ::testing::EndsWith("\nLarge 29.cs 1 1\nZ z.cs 1 1"));
    EXPECT_EQ(listing(*in_parts), listing(reports::read_file(path)));
}

TEST(ReportThreads, ReportDamageAtTheSameLine) {
    const std::string whole = cobertura(many_modules());
    for (const std::string& text :
         {whole.substr(0, whole.rfind("</package>") + 10), replace_all(whole, "m9/b.cs\"", "m9\" \"")}) {
        EXPECT_THAT(read_with(1, text), ::testing::ContainsRegex("^/r:[0-9][0-9]: "));
        EXPECT_EQ(read_with(4, text), read_with(1, text));
    }
}

TEST(ReportThreads, GiveManyFilesInTheirOrderWhateverTheirNumber) {
    Scratch folder;
    Strings paths;
    for (const auto& module : many_modules()) {
        paths.push_back(folder.write({{module.first, cobertura({module})}}).root() + "/" + module.first);
    }
    for (const std::size_t threads : {0, 1, 5}) {
        const std::vector<reports::Reading> readings = reports::Batch(paths, threads, [](std::size_t) {}).take();
        ASSERT_EQ(readings.size(), paths.size());
        for (std::size_t i = 0; i < paths.size(); ++i) {
            EXPECT_EQ(listing(readings[i]), listing(reports::read_file(paths[i])));
        }
    }
}

}  // namespace covscope::testing
