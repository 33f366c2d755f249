#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include "covscope/base/error.hpp"
#include "covscope/model/change.hpp"
#include "model/test_run.hpp"
#include "model/tree.hpp"

namespace covscope::definitions {

/// What an edit did to the definition of one test.
struct TestEdit {
    /// Valid while the Edit lives.
    using Tests = std::span<const TestCase* const>;

    /// Where it was defined. The path is empty when no definition was found.
    Location where;
    /// How many definitions fitted its name equally well, and how many of those are gone from that name.
    std::size_t definitions = 0;
    std::size_t lost = 0;
    /// Of those that are left, one gives no current test.
    bool namesake_idle = false;
    /// It is still defined, but has lost the attribute that made it a test.
    bool unmarked = false;
    /// It is lost because it is skipped now, and some runners leave such tests out.
    bool disabled = false;
    /// The code of the file that defines it has changed, and not only its comments.
    bool edited = false;
    /// The current tests that the same definition gives, under whatever name.
    Tests siblings;
    /// Where a lost definition lives on, in another file, class or package, and the tests that it gives there.
    Location moved_to;
    Tests successors;
    /// That place is inside a function or another test.
    bool nested = false;
};

/// What an edit did about skipping one test.
struct SkipChange {
    /// How many definitions fit its name now, and how many of those gained a skip: their own, their class's or their
    /// module's.
    std::size_t definitions = 0;
    std::size_t gained = 0;
};

/// What the words of a path suggest, which saves reading most files.
struct PathHints {
    bool (*is_vendored)(std::string_view folder);
    bool (*suggests_tests)(std::string_view path);
};

/// The step from one revision to another, as it bears on tests. It reads the changed files, and the other files
/// whose paths suggest tests, once each.
class Edit {
public:
    /// `current` are the results to look for moved tests in, and must outlive this.
    Edit(const Tree& before, const Tree& after, const Change& change, const TestRuns& current, PathHints hints);
    Edit(Edit&&) noexcept;
    Edit& operator=(Edit&&) noexcept;
    ~Edit();

    TestEdit test_edit_of(const TestCase& test);
    SkipChange skips_of(const TestCase& test);
    /// A `.only` in the edited files, that of this test first. Its line is 0 if there is none.
    Location focus_near(const std::string& path);
    /// Whether the edit takes this target framework out of an MSBuild file.
    bool drops_target(const std::string& target);

private:
    class Sides;
    std::unique_ptr<Sides> sides_;
};

}  // namespace covscope::definitions
