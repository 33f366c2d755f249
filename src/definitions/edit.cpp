#include "definitions/edit.hpp"

#include <algorithm>
#include <functional>
#include <future>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "definitions/added_skips.hpp"
#include "definitions/changed_sources.hpp"

namespace covscope::definitions {
namespace {

/// Maps each definition to the current tests that come from it. The map is built on first use.
class CurrentTests {
public:
    CurrentTests(const TestRuns& runs, const TestFinder& revision) : runs_(runs), revision_(revision) {}

    /// Returns the current tests that come from `definition`. An inherited or generated test has no definition of its
    /// own. To find such a test, pass its class or file as `definition` and its method name as `method`.
    TestEdit::Tests of(const Definition* definition, const std::string& method = "") {
        if (!tests_) {
            tests_.emplace();
            for (const TestCase* test : tests_in(runs_)) {
                add(*test);
            }
        }
        return (*tests_)[{definition, method}];
    }

private:
    void add(const TestCase& test) {
        const Sought sought(test);
        const auto record = [&](const Found& found, const std::string& method) {
            for (const Definition* definition : found.definitions) {
                (*tests_)[{definition, method}].push_back(&test);
            }
        };
        const Found found = revision_.definitions_of(sought);
        record(found, "");
        if (found.rank.way != Found::Way::direct) {
            record(revision_.holders_of(sought), sought.method);
        }
    }

    const TestRuns& runs_;
    const TestFinder& revision_;
    std::optional<std::map<std::pair<const Definition*, std::string>, Cases>> tests_;
};

/// If `only_marked` is set, keeps only the definitions that are marked as tests, as by `[Fact]` or a `test_` prefix.
/// Callers set it if the test had such a mark before the edit. A plain function of the same name is then not mistaken
/// for the test.
Definitions that_count(Definitions definitions, bool only_marked) {
    std::erase_if(definitions, [&](const Definition* definition) { return only_marked && !definition->marked; });
    return definitions;
}

/// Counts the definitions that are plain functions, and not tests or skipped tests.
std::size_t unmarked_among(const Definitions& definitions) {
    return static_cast<std::size_t>(std::ranges::count_if(
        definitions, [](const Definition* definition) { return !definition->marked && !definition->skipped; }));
}

std::size_t excess(std::size_t count, std::size_t over) {
    return count - std::min(count, over);
}

}  // namespace

class Edit::Sides {
public:
    Sides(const Tree& before, const Tree& after, const Change& change, PathHints hints, std::future<Catalog> unchanged,
          const TestRuns& current)
        : changed(before, after, change, hints),
          skips(before, after, change, hints),
          unchanged_(unchanged.get()),
          current_(current, new_) {}

    TestEdit test_edit_of(const TestCase& test) {
        const Sought sought(test);
        const Found was = old_.definitions_of(sought);
        TestEdit test_edit = was.definitions.empty() ? TestEdit{} : test_edit_of_definitions(sought, was);
        // An inherited or generated test has no definition under its own name, so check instead whether the edit
        // removed or moved its class or file.
        const Found holders = was.rank.way == Found::Way::direct ? Found{} : old_.holders_of(sought);
        if (holders.definitions.empty()) {
            return test_edit;
        }
        const Location& holder = holders.definitions[0]->where;
        if (new_.holders_of(sought).rank < holders.rank) {
            test_edit = {.where = holder, .definitions = 1, .lost = 1};
            follow(holders.definitions, sought.method, test_edit);
        }
        test_edit.where = test_edit.where.path.empty() ? holder : test_edit.where;
        note_edits(holders.definitions, test_edit);
        return test_edit;
    }

    SkipChange skips_of(const TestCase& test) {
        const Sought sought(test);
        const Found was = old_.definitions_of(sought);
        const Definitions old_classes = old_.classes_of(sought);
        const Definitions new_classes = new_.classes_of(sought);
        if (was.definitions.empty()) {
            return {1, skips.between(old_classes, new_classes) ? 1U : 0U};
        }
        const Definition& first = *was.definitions[0];
        Definitions now = still_standing(sought, was);
        now = now.empty() ? changed.heirs_of(first) : now;
        // If the test has no definition after the edit, a helper may now generate it. So compare the skips of the
        // test's whole file.
        const Definition file{.where = {changed.new_path_of(first)}};
        now = now.empty() ? Definitions{&file} : now;
        const auto has_gained = [&](const Definition* is) {
            return std::ranges::all_of(was.definitions, [&](const Definition* each) {
                return skips.between(followed_by(old_classes, {each}), followed_by(new_classes, {is}));
            });
        };
        return {now.size(), static_cast<std::size_t>(std::ranges::count_if(now, has_gained))};
    }

    ChangedSources changed;
    AddedSkips skips;

private:
    TestEdit test_edit_of_definitions(const Sought& sought, const Found& was) {
        const bool marked = std::ranges::any_of(was.definitions, &Definition::marked);
        const Definitions before = that_count(was.definitions, marked);
        const Definitions standing = still_standing(sought, was);
        const Definitions left = that_count(standing, marked);
        const std::size_t unmarked = marked ? excess(unmarked_among(standing), unmarked_among(was.definitions)) : 0;
        TestEdit test_edit{.where = before[0]->where,
                           .definitions = before.size(),
                           .lost = excess(before.size(), left.size() + unmarked),
                           .unmarked = unmarked > 0,
                           .disabled = std::ranges::count(standing, true, &Definition::skipped) >
                                       std::ranges::count(was.definitions, true, &Definition::skipped)};
        note_edits(before, test_edit);
        if (was.rank.way == Found::Way::inherited) {
            return test_edit;
        }
        if (test_edit.lost > 0) {
            follow(before, "", test_edit);
            test_edit.namesake_idle = !left.empty() && current_.of(left[0]).size() < left.size();
        }
        if (!left.empty() && (was.rank.way == Found::Way::computed || before.size() + left.size() == 2)) {
            test_edit.siblings = current_.of(left[0]);
        }
        return test_edit;
    }

    /// Returns the test's definitions after the edit: those that match its name at least as closely as the old
    /// definitions did. If there are none, falls back to the same method in the new version, since the edit may have
    /// changed only an attribute such as `DisplayName`.
    Definitions still_standing(const Sought& sought, const Found& was) const {
        const Found is = new_.definitions_of(sought);
        if (!(is.rank < was.rank)) {
            return is.definitions;
        }
        const Definition* same = changed.retitled(*was.definitions[0]);
        return same == nullptr ? Definitions{} : Definitions{same};
    }

    void note_edits(const Definitions& definitions, TestEdit& test_edit) const {
        test_edit.edited |= std::ranges::all_of(definitions, [&](auto* each) { return changed.edits_file_of(*each); });
    }

    /// Finds where the `lost` definitions moved, and which current tests come from them now. If `lost` holds classes or
    /// files, `method` names the test's method.
    void follow(const Definitions& lost, const std::string& method, TestEdit& test_edit) {
        for (const Definition* definition : lost) {
            for (const Definition* heir : changed.heirs_of(*definition)) {
                // A function nested in a function of another file is an unrelated helper, not the moved test.
                if (heir->nested && heir->where.path != changed.new_path_of(*definition)) {
                    continue;
                }
                // Accept a move only if the new definition is still marked as a test by its name or an attribute. Go is
                // an exception, since a Go test loses that mark just by moving out of a `_test.go` file.
                if (heir->naming != definition->naming ||
                    (definition->marked && !heir->marked && !heir->nested && heir->naming != Naming::go)) {
                    continue;
                }
                test_edit.moved_to = heir->where;
                test_edit.nested = heir->nested;
                if (const TestEdit::Tests tests = current_.of(heir, method); !tests.empty()) {
                    test_edit.successors = tests;
                    return;
                }
            }
        }
    }

    Catalog unchanged_;
    TestFinder old_{changed.before(), unchanged_};
    TestFinder new_{changed.after(), unchanged_};
    CurrentTests current_;
};

Edit::Edit(const Tree& before, const Tree& after, const Change& change, const TestRuns& current, PathHints hints)
    : sides_(std::make_unique<Sides>(before, after, change, hints,
                                     std::async(unchanged_catalog, std::cref(after), std::cref(change), hints),
                                     current)) {}
Edit::Edit(Edit&&) noexcept = default;
Edit& Edit::operator=(Edit&&) noexcept = default;
Edit::~Edit() = default;

TestEdit Edit::test_edit_of(const TestCase& test) {
    return sides_->test_edit_of(test);
}

SkipChange Edit::skips_of(const TestCase& test) {
    return sides_->skips_of(test);
}

Location Edit::focus_near(const std::string& path) {
    return sides_->skips.focus_near(path);
}

bool Edit::drops_target(const std::string& target) {
    return sides_->changed.drops_target(target);
}

}  // namespace covscope::definitions
