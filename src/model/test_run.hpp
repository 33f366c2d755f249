#pragma once

#include <set>
#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "model/component.hpp"

namespace covscope {

enum class TestOutcome { passed, failed, skipped };

/// What a test case element in a result file represents. Not every such element is a real test.
enum class CaseKind {
    test,
    listed,           ///< Named, but never started: a list-only report, or a file that holds no test.
    stand_in,         ///< A placeholder for tests that could not be loaded, started or cleaned up.
    earlier_attempt,  ///< A later case is the same test, tried again.
};

/// All documentation tests of a Rust file get this text as their `method`. They are then treated as cases of one
/// parameterised test.
inline constexpr const char* rust_doc_tests = "documentation tests";

struct TestCase {
    /// The full name, with suite and parameters. Findings and waivers use it.
    std::string name;
    /// The test's class, module, package or `describe` path. May be empty.
    std::string suite;
    /// The test's method name or title, without parameters. All cases of a parameterised test have the same `method`.
    std::string method;
    /// The assembly, Go package or crate, where the results name it.
    std::string module;
    /// The target framework, such as `net8.0`.
    std::string target;
    /// The source file as the runner spells it, with forward slashes.
    std::string file;
    /// The test's line in `file`, or 0.
    int file_line = 0;
    TestOutcome outcome = TestOutcome::passed;
    CaseKind kind = CaseKind::test;
    /// Why the test was skipped or failed, in one line.
    std::string reason;
    /// The line of this case in the result file.
    int line = 0;
    /// False if the test is skipped and the runner could not have recorded why, as with GoogleTest's `DISABLED_`
    /// prefix.
    bool takes_reason = true;

    bool is_skipped() const { return outcome == TestOutcome::skipped; }
};

/// Evidence outside any test case that the run crashed or was cut short.
struct Abort {
    std::string reason;
    int line = 0;
};

/// One result file or saved baseline.
struct TestRun {
    std::string path;
    std::string format;
    std::vector<TestCase> cases;
    std::vector<Abort> aborts;
    /// Tells which build systems the names in `TestCase::module` belong to. For example, the set holds MSBuild if the
    /// modules are .NET assemblies. It is used to find test projects that have no results.
    std::set<BuildSystem> module_systems;
    /// The commit that a saved baseline was made at.
    std::string commit;
};

using TestRuns = std::vector<TestRun>;
using Cases = std::vector<const TestCase*>;

/// The cases of kind `test`, including skipped ones.
Cases tests_in(const TestRuns& runs);

}  // namespace covscope
