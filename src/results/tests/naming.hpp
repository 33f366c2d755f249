#pragma once

#include <string>
#include <string_view>

#include "model/test_run.hpp"

// Runners spell a test's name in many ways. Each function sets `name`, `suite` and `method` from one spelling.
namespace covscope::results {

/// Names the test from `suite`, its class or module, and from `name`. `name` may end with parameters, and may repeat
/// `suite` as a prefix.
void name_in_suite(TestCase& test, std::string_view suite, std::string_view name);
/// Names a GoogleTest test from a suite such as `Prefix/Suite/0` and a name such as `Name/3`.
void name_googletest(TestCase& test, std::string_view suite, std::string_view name);
/// Names the test from its CTest name, which may be a GoogleTest name as `gtest_discover_tests` spells it.
void name_ctest(TestCase& test, std::string_view name);
/// Names a Go test from its package and a name such as `TestName/subtest`.
void name_go(TestCase& test, std::string_view package, std::string_view name);
/// Names a Rust test from its binary or module, and a name such as `module::function`.
void name_rust(TestCase& test, std::string_view binary, std::string_view name);
/// Gives all documentation tests of one Rust file the same suite and method, so that they are compared as the cases of
/// one parameterised test. They cannot be compared by name, since each name contains a line number that changes when
/// lines are added or removed above it.
void group_rust_doc_tests(TestCase& test);
/// Names the test from one string of the form `Namespace.Class.Method(arguments)`.
void name_qualified(TestCase& test, std::string_view name);

/// The name without its parameters: `Add` for `Add(1, 2)` and `Add/0`, `test_add` for `test_add[1-2]`, and `add` for
/// `add(int)[1]`.
std::string_view without_parameters(std::string_view name);
/// The first informative line of a message, without the source location and progress marks that runners add.
std::string reason_in(std::string_view message);
/// Extracts the reason for a skip from a test program's output. Takes the last few lines that mention a skip. If no
/// line does, takes the last few lines of the output.
std::string reason_in_output(std::string_view output);

/// Sets `file` and `file_line` from the attributes that hold them, which may be empty.
void place_in_file(TestCase& test, std::string_view file, std::string_view line);

/// A .NET test assembly's name and target framework, as taken from its path.
struct Assembly {
    std::string name;
    std::string target;

    void holds(TestCase& test) const {
        test.module = name;
        test.target = target;
    }
};

/// Returns the .NET assembly at this path, or an empty Assembly if the path is not a `.dll` or `.exe`. For an assembly,
/// it also adds MSBuild to `run.module_systems`, so that the tests' module names are later matched to MSBuild projects.
Assembly assembly_at(std::string_view path, TestRun& run);

}  // namespace covscope::results
