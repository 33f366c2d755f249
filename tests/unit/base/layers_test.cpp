#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "io/files.hpp"
#include "shipping/places.hpp"
#include "sources/lexer.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

/// Reads the table of source areas in docs/architecture.md. Maps each area to the last cell of its row, which lists the
/// areas that it uses.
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

/// Calls `visit` with the path and the code of each source outside src/shipping.
void for_each_source_outside_shipping(const std::function<void(const std::string&, const std::string&)>& visit) {
    const std::string top = project_file("src");
    for (const std::string& path : io::files_below(top)) {
        if (top_folder_of(below(path, top)) != "shipping" && path.ends_with("pp")) {
            visit(std::string(below(path, top)), sources::code_only(path, io::read_text(path)));
        }
    }
}

bool gives_a_role(std::string_view code) {
    return Regex(R"(\w(\.|->)(role|basis|required|file_roles\[.*\]) = (?!role_named))").search(code);
}

/// Whether the code has its own list of special folder names. The shipping policy defines those names. A statement
/// counts as a list if its string literals contain three or more of them.
bool lists_folder_names(std::string_view code) {
    const Regex literal(R"re("((?:[^"\\]|\\.)*)")re");
    return std::ranges::any_of(split(code, ";"), [&](std::string_view statement) {
        std::set<std::string> names;
        for (const Strings& match : literal.all(statement)) {
            const auto words = split(match[1], " /|");
            const auto is_name = [](std::string_view word) {
                const shipping::NameRow* row =
                    shipping::row_named(shipping::folder_names(), word, shipping::Reach::top);
                return row != nullptr && std::ranges::count(row->names, word) > 0;
            };
            // Count a literal only if most of its words are folder names, so that a sentence is not taken for a list.
            if (std::ranges::count_if(words, is_name) * 2 > std::ssize(words)) {
                std::ranges::for_each(words, [&](std::string_view word) { names.emplace(word); });
            }
        }
        return names.size() > 2;
    });
}

/// Whether the code uses something that is forbidden in a rule: files, waivers, other rules' findings, or state that is
/// kept between calls.
bool oversteps_a_rule(std::string_view code) {
    const Regex include(
        R"(#include ("(?!base/|rules/|covscope/(base|model)/|model/(?!tree|waiver|by_file)|\w+/facts\.hpp|sources/outline\.hpp)|<(fstream|cstdio|filesystem|boost/filesystem)))");
    const Regex use(
        R"(\b(Tree|Index|Policy|Evidence|Waivers?|Excuses|is_waived|Result)\b|(\.|->)(read|facts)\(|\boutline\()"
        R"(|[(,]\s*const Findings&|\bstatic (?!const))");
    const auto without_strings = [](std::string_view text) {
        return sources::code_only("a.cpp", text, sources::Literals::blanked);
    };
    return include.search(code) || use.search(without_strings(code));
}

}  // namespace

TEST(Architecture, OnlyTheShippingPolicyGivesARole) {
    ASSERT_TRUE(gives_a_role("component.role = Role::test;"));
    for_each_source_outside_shipping(
        [](const std::string& path, const std::string& code) { EXPECT_FALSE(gives_a_role(code)) << path; });
}

TEST(Architecture, OnlyTheShippingPolicyListsNamesOfFolders) {
    ASSERT_TRUE(lists_folder_names(R"(one_of(name, {"dist", "out", "node_modules"});)"));
    ASSERT_TRUE(lists_folder_names(R"(split("tests samples docs", " ");)"));
    Strings listing;
    for_each_source_outside_shipping([&](const std::string& path, const std::string& code) {
        if (lists_folder_names(code)) {
            listing.push_back(path);
        }
    });
    // These three files are allowed to list such names, since the names mean something else there: nyc's default
    // excludes, Cargo's targets and covscope's roles.
    EXPECT_THAT(listing, ::testing::ElementsAre("filters/dialects/istanbul.cpp", "manifests/packages/cargo.cpp",
                                                "model/component.cpp"));
}

TEST(Architecture, OtherAreasSeeOnlyTheFrontOfThePolicy) {
    const Regex inner(R"(#include "shipping/(?!(policy|folders|contents)\.hpp))");
    for_each_source_outside_shipping(
        [&](const std::string& path, const std::string& code) { EXPECT_FALSE(inner.search(code)) << path; });
}

TEST(Architecture, ARuleReadsNoFileNoWaiverAndNoOtherFinding) {
    for (const char* code :
         {R"(#include "io/files.hpp")", R"(#include "coverage/scope.hpp")", "#include <fstream>", "tree.read(path)",
          "facts.index.facts(path)", "sources::outline(path, text)", "const Waiver* waiver", "finding.is_waived",
          "void judge(Result& result)", "Findings more(const Findings& earlier)", "static int calls = 0;"}) {
        ASSERT_TRUE(oversteps_a_rule(code)) << code;
    }
    std::size_t checked = 0;
    for_each_source_outside_shipping([&](const std::string& path, const std::string& code) {
        // Also check the `facts.hpp` headers, which define the rules' input, since a rule can use whatever they expose.
        if (top_folder_of(path) == "rules" ||
            one_of(path, {"coverage/facts.hpp", "tests/facts.hpp", "match/facts.hpp"})) {
            EXPECT_FALSE(oversteps_a_rule(code)) << path;
            ++checked;
        }
        if (file_name(path) == "facts.hpp") {
            EXPECT_FALSE(Regex(R"(\bFindings?\b|std::function)").search(code)) << path;
        }
    });
    EXPECT_GT(checked, 10U);
}

TEST(Architecture, OnlySettleExcusesAFindingOrGivesAVerdict) {
    const Regex settles(R"((\.|->)is_waived = |\w(\.|->)verdict = )");
    ASSERT_TRUE(settles.search("result.verdict = Verdict(*checked);"));
    for_each_source_outside_shipping([&](const std::string& path, const std::string& code) {
        EXPECT_TRUE(top_folder_of(path) == "settle" || !settles.search(code)) << path;
    });
}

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
                if (!is_free && area != "audit") {
                    EXPECT_THAT(uses.at(area), ::testing::HasSubstr("`" + used + "`")) << path;
                    ++checked;
                }
            }
        }
    }
    EXPECT_GT(checked, 0U);
}

}  // namespace covscope::testing
