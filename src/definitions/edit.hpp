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
    /// A list of tests. It points into the Edit, and is valid only while the Edit lives.
    using Tests = std::span<const TestCase* const>;

    /// Where the test was defined. The path is empty when no definition was found.
    Location where;
    /// How many definitions matched the test's name equally well before the edit, and how many of them no longer match.
    std::size_t definitions = 0;
    std::size_t lost = 0;
    /// Other definitions with the test's name remain after the edit, and at least one of them produced no test in the
    /// current results.
    bool namesake_idle = false;
    /// The test is still defined, but has lost the attribute that made it a test.
    bool unmarked = false;
    /// The edit skips the test, in a way that makes some runners omit it from their results. The definition then counts
    /// in `lost`.
    bool disabled = false;
    /// The edit changes the code, and not only the comments, of the file that defines the test.
    bool edited = false;
    /// The current tests that come from the same definition, under any name.
    Tests siblings;
    /// If the definition moved to another file, class or package: its new location, and the tests in the current
    /// results that it defines there.
    Location moved_to;
    Tests successors;
    /// `moved_to` is inside a function or another test.
    bool nested = false;
};

/// Tells whether an edit added a skip to one test.
struct SkipChange {
    /// `definitions` counts the definitions that match the test's name after the edit. `gained` counts those that have
    /// a new skip, either directly or on their class or module.
    std::size_t definitions = 0;
    std::size_t gained = 0;
};

/// Predicates that look only at a path, so that most files need not be read.
struct PathHints {
    bool (*is_vendored)(std::string_view folder);
    bool (*suggests_tests)(std::string_view path);
};

/// How the tests' definitions differ between two revisions. Reads each changed file once, and each unchanged file whose
/// path suggests tests.
class Edit {
public:
    /// `current` holds the test results in which to look for moved tests, and must outlive this object.
    Edit(const Tree& before, const Tree& after, const Change& change, const TestRuns& current, PathHints hints);
    Edit(Edit&&) noexcept;
    Edit& operator=(Edit&&) noexcept;
    ~Edit();

    TestEdit test_edit_of(const TestCase& test);
    SkipChange skips_of(const TestCase& test);
    /// Finds a `.only`, which makes the runner skip other tests, in the edited files. Prefers the file at `path`. The
    /// result's line is 0 if there is none.
    Location focus_near(const std::string& path);
    /// Whether the edit takes this target framework out of an MSBuild file.
    bool drops_target(const std::string& target);

private:
    class Sides;
    std::unique_ptr<Sides> sides_;
};

}  // namespace covscope::definitions
