#include <algorithm>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "io/files.hpp"
#include "sources/lexer.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

constexpr std::string_view language_table = "src/sources/language.cpp";

/// The text of each of the program's sources, without comments, by its path in the project.
const std::map<std::string, std::string, std::less<>>& program_code() {
    static const auto code = [] {
        std::map<std::string, std::string, std::less<>> texts;
        for (const std::string top : {"src", "include"}) {
            for (const std::string& path : io::files_below(project_file(top))) {
                if (path.ends_with("pp")) {
                    texts[join_path(top, below(path, project_file(top)))] =
                        sources::code_only(path, io::read_text(path), sources::Literals::long_blanked);
                }
            }
        }
        return texts;
    }();
    return code;
}

/// The names of the types that are not nested in another type. Namespaces are not indented, so these are the types that
/// start a line.
Strings outermost_types(std::string_view code) {
    static const Regex type(
        R"((?m)^(?:template <.*> )?(?|(?:struct|class|union|enum(?: class)?) (\w++)(?!;|::)|using (\w+) =))");
    Strings names;
    for (const Strings& match : type.all(code)) {
        names.push_back(match[1]);
    }
    return names;
}

/// Whether any statement both mentions a language family and has a family's name as a string literal.
bool compares_a_family(std::string_view code) {
    static const std::set<std::string> quoted_names = [] {
        std::set<std::string> names;
        for (const Strings& row : Regex(R"(\{\{"[^"]+", ("[^"]+"))").all(program_code().find(language_table)->second)) {
            names.insert(row[1]);
        }
        return names;
    }();
    return std::ranges::any_of(split(code, ";"), [&](std::string_view statement) {
        return contains(statement, "family") &&
               std::ranges::any_of(quoted_names, [&](const std::string& name) { return contains(statement, name); });
    });
}

}  // namespace

TEST(Architecture, NoTwoTypesShareAName) {
    ASSERT_EQ(outermost_types("class Ahead;\nstruct A {\n    enum Kind {};\n};\nenum class B : int {};\nusing C = "
                              "A;\nusing other::D;\nstruct A::E {};"),
              (Strings{"A", "B", "C"}));
    std::map<std::string, Strings> files_by_type;
    for (const auto& [path, code] : program_code()) {
        for (const std::string& name : outermost_types(code)) {
            files_by_type[name].push_back(path);
        }
    }
    ASSERT_TRUE(files_by_type.contains("Verdict"));
    for (const auto& [name, files] : files_by_type) {
        EXPECT_TRUE(files.size() == 1) << name << " is in " << join(files, " and ");
    }
}

TEST(Architecture, OnlyTheLanguageTableSpellsTheNameOfAFamily) {
    ASSERT_TRUE(compares_a_family(R"(return sources::family_of(path) != "Rust";)"));
    ASSERT_TRUE(compares_a_family(R"(if (one_of(language->family, {"JVM", "Zig"})) {)"));
    ASSERT_FALSE(compares_a_family(R"(return family_of(a) == family_of(b); tool = "Go";)"));
    for (const auto& [path, code] : program_code()) {
        if (path != language_table) {
            EXPECT_FALSE(compares_a_family(code)) << path;
        }
    }
}

}  // namespace covscope::testing
