#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include "covscope/base/error.hpp"
#include "covscope/model/change.hpp"
#include "covscope/model/test_run.hpp"
#include "covscope/model/tree.hpp"

namespace covscope::definitions {

/// What an edit did to the definition of one test.
struct Fate {
    /// Where it was defined. The path is empty when no definition was found.
    Location where;
    /// How many definitions fitted its name equally well, and how many of those are gone from that name.
    std::size_t definitions = 0;
    std::size_t lost = 0;
    /// The text of the file that defines it has changed.
    bool edited = false;
    /// Where its name is computed: the current tests that the same definition gives. Valid while the Edit lives.
    std::span<const TestCase* const> siblings;
    /// Where a lost definition lives on, in another file, class or package.
    Location moved_to;
    /// The current test that the moved definition gives, if any.
    const TestCase* successor = nullptr;
};

/// The step from one revision to another, as it bears on tests. It reads the changed files, and the other files
/// whose paths suggest tests, once each.
class Edit {
public:
    /// `current` are the results to look for moved tests in, and must outlive this.
    Edit(const Tree& before, const Tree& after, const Change& change, const TestRuns& current);
    Edit(Edit&&) noexcept;
    Edit& operator=(Edit&&) noexcept;
    ~Edit();

    Fate fate_of(const TestCase& test);
    /// Whether the edit takes this target framework out of an MSBuild file.
    bool drops_target(const std::string& target);

private:
    class Sides;
    std::unique_ptr<Sides> sides_;
};

}  // namespace covscope::definitions
