#pragma once

#include <string>
#include <string_view>

#include "model/test_run.hpp"

// Runners spell a test's name in many ways. Each function sets `name`, `suite` and `method` from one spelling.
namespace covscope::results {

/// A class or module, and a name that may carry parameters or repeat the class.
void name_in_suite(TestCase& test, std::string_view suite, std::string_view name);
/// `Prefix/Suite/0` and `Name/3`.
void name_googletest(TestCase& test, std::string_view suite, std::string_view name);
/// Any name, or a GoogleTest one as `gtest_discover_tests` spells it.
void name_ctest(TestCase& test, std::string_view name);
/// A package, and `TestName/subtest`.
void name_go(TestCase& test, std::string_view package, std::string_view name);
/// A binary or module, and `module::function`.
void name_rust(TestCase& test, std::string_view binary, std::string_view name);
/// The name of a Rust documentation test holds its line, which moves with every edit above it. So those of one file
/// become the rows of one test.
void group_rust_doc_tests(TestCase& test);
/// `Namespace.Class.Method(arguments)` in one piece.
void name_qualified(TestCase& test, std::string_view name);

/// The name less its parameters: `Add(1, 2)`, `Add/0`, `test_add[1-2]` and `add(int)[1]` keep their first word.
std::string_view without_parameters(std::string_view name);
/// The first line that says something, less the location and progress marks that runners put around a message.
std::string reason_in(std::string_view message);
/// Why a program skipped itself, from all that it printed: its last lines, or the last of those that speak of a skip.
std::string reason_in_output(std::string_view output);

/// Sets `file` and `file_line` from the attributes that hold them, which may be empty.
void place_in_file(TestCase& test, std::string_view file, std::string_view line);

/// A .NET test assembly, as its path shows it.
struct Assembly {
    std::string name;
    std::string target;

    void holds(TestCase& test) const {
        test.module = name;
        test.target = target;
    }
};

/// Empty unless the path is an assembly's. If it is, the run is one that names its assemblies.
Assembly assembly_at(std::string_view path, TestRun& run);

}  // namespace covscope::results
