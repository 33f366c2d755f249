#include <map>

#include <gmock/gmock.h>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "io/files.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

/// The last cell of each row of the table of areas.
std::map<std::string, std::string> documented_uses() {
    const Regex row(R"(^\| `(\w+)` \|.*\|(.*)\|$)");
    const std::string page = io::read_text(project_file("docs/architecture.md"));
    std::map<std::string, std::string> uses;
    for (const std::string_view line : lines_of(page)) {
        if (const auto cells = row.groups(line)) {
            uses[(*cells)[1]] = (*cells)[2];
        }
    }
    return uses;
}

}  // namespace

TEST(Architecture, EachAreaIncludesOnlyWhatItsPageSays) {
    const Regex include(R"(^#include "(?:covscope/)?(\w+)/)");
    const auto uses = documented_uses();
    std::size_t checked = 0;
    for (const std::string& top : {project_file("src"), project_file("include/covscope")}) {
        for (const std::string& path : io::files_below(top)) {
            const std::string area(segments_of(below(path, top)).front());
            const std::string text = io::read_text(path);
            for (const std::string_view line : lines_of(area == "main.cpp" ? std::string_view() : text)) {
                const std::string used = include.groups(line).value_or(Strings(2))[1];
                const bool is_free =
                    one_of(used, {"", area, "base"}) || (used == "model" && !one_of(area, {"base", "io"}));
                if (!is_free && area != "cli") {
                    EXPECT_THAT(uses.at(area), ::testing::HasSubstr("`" + used + "`")) << path;
                    ++checked;
                }
            }
        }
    }
    EXPECT_GT(checked, 0U);
}

}  // namespace covscope::testing
