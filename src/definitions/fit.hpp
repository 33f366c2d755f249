#pragma once

#include <string>
#include <string_view>

#include "definitions/outline.hpp"
#include "model/test_run.hpp"

namespace covscope::definitions {

/// A name with each run of spaces, underscores and title separators as one space, so that a definition and a runner's
/// spelling of it compare equal.
std::string folded(std::string_view name);

/// A test's name from the results, split up for comparing with definitions.
struct Sought {
    explicit Sought(const TestCase& test_case);

    const TestCase& test;
    /// The parts of the suite's name, without arguments and type parameters.
    Strings suite;
    /// The last part of the suite without a possible CTest `TEST_PREFIX`, such as `unit_`. Empty if it has no such
    /// prefix.
    std::string unprefixed;
    /// The parts of the path of the test's file, without the extension.
    Strings file;
    /// The result of `folded` for the test's method.
    std::string method;
    /// The folded names that the definition may have, from least to most specific: the method, the title, each of those
    /// with the suite in front, and for a Go subtest the testify suite's method.
    Strings names;
    /// If Meson ran the test: the folded names that it may have in `meson.build`, which are its own and its program's.
    Strings meson_names;
};

/// The parts of a path, without the extension.
Strings path_parts(std::string_view path);

/// How well the place of a definition agrees with the test's suite or file. 0 is not at all, and more is better.
int place_fit(const Definition& definition, const Sought& sought);

}  // namespace covscope::definitions
