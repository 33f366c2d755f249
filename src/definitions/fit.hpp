#pragma once

#include <string>
#include <string_view>

#include "definitions/outline.hpp"
#include "model/test_run.hpp"

namespace covscope::definitions {

/// A name with each run of spaces, underscores and title separators as one space, so that a definition and a runner's
/// spelling of it compare equal.
std::string folded(std::string_view name);

/// A test's name, taken apart for comparing with definitions.
struct Sought {
    explicit Sought(const TestCase& test_case);

    const TestCase& test;
    /// The parts of its suite, less arguments and type parameters.
    Strings suite;
    /// The last part of its suite less a `TEST_PREFIX` of CTest, such as `unit_`. Empty if it can have none.
    std::string unprefixed;
    /// The parts of its file's path, less the extension.
    Strings file;
    /// Folded.
    std::string method;
    /// What its definition may be called, folded, from the least telling to the most: its method, its title, those
    /// with its suite in front, and the method of a testify suite that a Go subtest stands for.
    Strings names;
    /// What it is called in `meson.build` if Meson ran it, folded: its own name, or that of the program it is part of.
    Strings meson_names;
};

/// The parts of a path, less the extension.
Strings path_parts(std::string_view path);

/// How well the place of a definition agrees with the test's suite or file. 0 is not at all, and more is better.
int place_fit(const Definition& definition, const Sought& sought);

}  // namespace covscope::definitions
