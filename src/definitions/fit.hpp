#pragma once

#include <string>
#include <string_view>

#include "definitions/outline.hpp"
#include "model/test_run.hpp"

namespace covscope::definitions {

/// Normalises a name by replacing each run of spaces, underscores and title separators with one space. A test's name in
/// the source and in the runner's results then compare equal.
std::string folded(std::string_view name);

/// A test's name from the results, split up for comparing with definitions.
struct Sought {
    explicit Sought(const TestCase& test_case);

    const TestCase& test;
    /// The parts of the suite's name, without arguments and type parameters.
    Strings suite;
    /// The last part of the suite's name, with what may be a CTest `TEST_PREFIX` (such as `unit_`) removed. Empty if
    /// there is no such prefix.
    std::string unprefixed;
    /// The parts of the path of the test's file, without the extension.
    Strings file;
    /// The result of `folded` for the test's method.
    std::string method;
    /// The folded names that the definition may have, from least to most specific: the method, the title, each of those
    /// with the suite in front, and for a Go subtest the testify suite's method.
    Strings names;
    /// If Meson ran the test: the folded names to look for in `meson.build`, which are the test's name and the test
    /// program's name.
    Strings meson_names;
};

/// The parts of a path, without the extension.
Strings path_parts(std::string_view path);

/// How well the place of a definition agrees with the test's suite or file. 0 means no match, and higher is better.
int place_fit(const Definition& definition, const Sought& sought);

}  // namespace covscope::definitions
