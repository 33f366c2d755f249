#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "match/compare.hpp"
#include "rules/match.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

NameSet set_of(const Strings& names, bool holds_paths = false) {
    NameSet set{.path = "names", .holds_paths = holds_paths};
    for (const std::string& name : names) {
        set.entries.push_back({.name = name});
    }
    return set;
}

Findings matched(const NameSets& expected, const NameSets& actual, const match::DeclaredChanges& declared = {}) {
    match::NameFacts facts;
    match::compare(expected, actual, declared, "/repo", facts);
    Findings findings;
    for (const auto family : rules::name_rules()) {
        append(findings, family(facts));
    }
    return findings;
}

/// Each error as its rule and name.
Strings mismatches(const NameSets& expected, const NameSets& actual, const match::DeclaredChanges& declared = {}) {
    Strings errors;
    for (const Finding& finding : matched(expected, actual, declared)) {
        if (finding.level == Level::error) {
            errors.push_back(std::string(info(finding.rule).id) + " " + finding.name);
        }
    }
    return errors;
}

TEST(NameSets, AnEmptySideIsOneFindingThatFitsItsFormat) {
    EXPECT_THAT(mismatches({set_of({"A"})}, {set_of({})}), ElementsAre("no-names "));
    EXPECT_THAT(mismatches({set_of({})}, {set_of({"A"})}), ElementsAre("no-names "));
    EXPECT_THAT(mismatches({}, {}), IsEmpty());
    EXPECT_THAT(matched({set_of({"A"})}, {set_of({})}).at(0).fix, HasSubstr("filter"));
    EXPECT_THAT(matched({set_of({"A"})}, {set_of({}, true)}).at(0).fix, HasSubstr("artifacts"));
}

TEST(NameSets, OnlyExportsOfOneRunMayRepeatEachOther) {
    const auto exported = [](const std::string& run, const Strings& names = {"A"}) {
        NameSet set = set_of(names);
        set.export_of = run;
        return set;
    };
    EXPECT_THAT(mismatches({set_of({"A"})}, {exported("x"), exported("x")}), IsEmpty());
    for (const NameSets& actual : {NameSets{exported("x"), exported("y")}, NameSets{exported(""), exported("")},
                                   NameSets{exported("x", {"A", "A", "A"})}}) {
        EXPECT_THAT(mismatches({set_of({"A"})}, actual), ElementsAre("duplicate-name A"));
    }
}

TEST(NameSets, ABrokenNameIsReportedOnceUnlessItIsRemoved) {
    const NameSet broken{
        .entries = {{.name = "A"}, {"B", "1", "crashed"}, {"B", "2", "crashed"}, {"C", "1", "crashed"}}};
    EXPECT_THAT(mismatches({set_of({"A", "B", "C"})}, {broken}), ElementsAre("no-measurement B", "no-measurement C"));
    EXPECT_THAT(mismatches({broken}, {set_of({"A", "C"})}, {.allow_removed = {"B"}}), ElementsAre("no-measurement C"));
    EXPECT_THAT(mismatches({set_of({"A", "B", "B", "C"})}, {set_of({"A"})}, {.allow_removed = {"B"}}),
                ElementsAre("duplicate-name B", "missing-name C"));
}

TEST(NameSets, ARenameTakesOneNameOrAllOfItsRows) {
    const match::DeclaredChanges renamed{.renames = {"A=B"}};
    EXPECT_THAT(mismatches({set_of({"A", "A/1"})}, {set_of({"B", "A/1"})}, renamed), IsEmpty());
    EXPECT_THAT(mismatches({set_of({"A/1", "A/2", "Ab"})}, {set_of({"B/1", "B/2", "Ab"})}, renamed), IsEmpty());
    EXPECT_THAT(mismatches({set_of({"A", "B"})}, {set_of({"B"})}, renamed), ElementsAre("duplicate-name A"));
    EXPECT_THAT(matched({set_of({"A"})}, {set_of({"B"})}, renamed), ::testing::SizeIs(1));
    EXPECT_THAT(mismatches({set_of({"A/n=1"})}, {set_of({"B"})}, {.renames = {"A/n=1=B"}}), IsEmpty());
    for (const char* expected : {"A", "A(1)"}) {
        EXPECT_THAT(mismatches({set_of({expected})}, {set_of({"A(1)"})}, {.renames = {"A=A(1)"}}), IsEmpty());
    }
}

TEST(NameSets, ARenameNeedsBothNames) {
    for (const char* rename : {"A", "A=", "=A"}) {
        EXPECT_THAT(error_of([&] { matched({}, {}, {.renames = {rename}}); }), HasSubstr("OLD=NEW")) << rename;
    }
}

TEST(NameSets, ALikelyRenameIsShownOnBothSides) {
    Strings messages;
    for (const Finding& finding : matched({set_of({"Find", "Sort"})}, {set_of({"Hash", "Sort(N: 1)"})})) {
        messages.push_back(finding.message);
    }
    EXPECT_THAT(messages, ElementsAre("Find is missing", "Sort is missing, and was likely renamed to Sort(N: 1)",
                                      "Hash is new", "Sort(N: 1) is new, likely in place of Sort"));
}

TEST(NameSets, RootsAreTakenOffOnlyWhereASideHoldsPaths) {
    const Strings scanned{"/ci/src/a.js", "/ci/lib/b.js"};
    EXPECT_THAT(mismatches({set_of({"src/a.js", "lib/b.js"})}, {set_of(scanned, true)}), IsEmpty());
    EXPECT_THAT(mismatches({set_of(scanned, true)}, {set_of({"/w/src/a.js", "/w/lib/b.js"})}), IsEmpty());
    EXPECT_THAT(
        mismatches({set_of({"a.js"})}, {set_of({"/ci/a.js", "/x/b.js", "/x/c.js"}, true)}, {.allow_added = true}),
        IsEmpty());
    EXPECT_THAT(mismatches({set_of({"a/b"})}, {set_of({"a//b"})}), ::testing::SizeIs(2));
    EXPECT_THAT(mismatches({set_of({"/a/x.js", "/b/x.js"}, true)}, {set_of({"/a/x.js", "/b/x.js"})}), IsEmpty());
}

TEST(NameSets, ANewNameSaysWhatWouldDeclareIt) {
    const auto about_new = [](const Strings& actual, const match::DeclaredChanges& declared) {
        return matched({set_of({"Sort", "Sum"})}, {set_of(actual)}, declared).back();
    };
    EXPECT_EQ(about_new({"Sort", "Sum", "Zip"}, {}).cause, "the expected side does not list it");
    EXPECT_THAT(about_new({"Sort", "Sum", "Zip"}, {}).fix, HasSubstr("--allow-added"));
    EXPECT_EQ(about_new({"Sorted", "Sum"}, {}).fix, "declare the rename");
    EXPECT_EQ(about_new({"Sort", "Sum", "Zip"}, {.allow_added = true}).cause, "--allow-added declares it");
    EXPECT_EQ(about_new({"Sort", "Sum", "Zip"}, {.allow_added = true}).fix, "");
}

TEST(NameSets, ARenameOntoAnExpectedNameSaysSo) {
    const Finding plain = matched({set_of({"A"})}, {set_of({"B"})}, {.renames = {"A=B"}}).at(0);
    EXPECT_EQ(plain.message + plain.fix, "A is renamed to B");
    const Finding clash = matched({set_of({"A", "B"})}, {set_of({"B"})}, {.renames = {"A=B"}}).at(0);
    EXPECT_THAT(clash.message, HasSubstr("expected already"));
    EXPECT_THAT(clash.fix, HasSubstr("--allow-removed"));
}

TEST(NameSets, ADuplicateIsMendedInItsFileOrByRemovingTheOther) {
    EXPECT_THAT(matched({set_of({"A"})}, {set_of({"A", "A"})}).at(0).fix, HasSubstr("its own name"));
    EXPECT_THAT(matched({set_of({"A"})}, {set_of({"A"}), set_of({"A"})}).at(0).fix, HasSubstr("older file"));
}

TEST(NameSets, ARelativePathKeepsItsFolders) {
    EXPECT_THAT(mismatches({set_of({"a.py"})}, {set_of({"docs/a.py"}, true)}), ::testing::SizeIs(2));
    EXPECT_THAT(mismatches({set_of({"docs/a.py", "docs/b.py"})}, {set_of({"a.py", "b.py"}, true)}),
                ::testing::SizeIs(4));
    EXPECT_THAT(mismatches({set_of({"/a/x.py", "b/x.py"})}, {set_of({"/a/x.py", "b/x.py"}, true)}), IsEmpty());
    EXPECT_THAT(mismatches({set_of({})}, {set_of({"a.py"}, true)}), ElementsAre("no-names "));
}

}  // namespace
}  // namespace covscope::testing
