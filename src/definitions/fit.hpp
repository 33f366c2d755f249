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
    /// The last part of the suite's name, without a prefix that CTest's `TEST_PREFIX` option may have added: `Cart` for
    /// `unit_Cart`. Empty if there is no such prefix.
    std::string unprefixed;
    /// The parts of the path of the test's file, without the extension.
    Strings file;
    /// The test's method name, normalised by `folded`.
    std::string method;
    /// The names under which the test may be defined, normalised by `folded` and ordered from least to most specific.
    /// They are the method name and the title, first alone and then with the suite in front. For a Go subtest such as
    /// `TestSuite/TestAdds`, the testify method `TestAdds` comes last.
    Strings names;
    /// If Meson ran the test: the names to look for in `meson.build`, normalised by `folded`. They are the test's name
    /// and the test program's name.
    Strings meson_names;
};

/// The parts of a path, without the extension.
Strings path_parts(std::string_view path);

/// Scores how well the definition's package, class and file agree with the test's suite or file. 0 means no match, and
/// higher is better.
int place_fit(const Definition& definition, const Sought& sought);

}  // namespace covscope::definitions
