#pragma once

#include <set>
#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "model/component.hpp"

namespace covscope {

enum class TestOutcome { passed, failed, skipped };

/// What a case element of a result file stands for.
enum class CaseKind {
    test,
    listed,           ///< Named, but never started: a list-only report, or a file that holds no test.
    stand_in,         ///< Written in place of tests that could not be loaded, started or cleaned up.
    earlier_attempt,  ///< A later case is the same test, tried again.
};

/// The method that the documentation tests of a Rust file are the rows of.
inline constexpr const char* rust_doc_tests = "documentation tests";

struct TestCase {
    /// In full, with its suite and parameters. Findings and waivers use it.
    std::string name;
    /// Its class, module, package or `describe` path. May be empty.
    std::string suite;
    /// What the parameter rows of one test share: its method's name, or its title.
    std::string method;
    /// The assembly, Go package or crate, where the results name it.
    std::string module;
    /// The target framework, such as `net8.0`.
    std::string target;
    /// The source file as the runner spells it, with forward slashes.
    std::string file;
    /// In that file, or 0.
    int file_line = 0;
    TestOutcome outcome = TestOutcome::passed;
    CaseKind kind = CaseKind::test;
    /// Why it was skipped or failed, in one line.
    std::string reason;
    /// In the result file.
    int line = 0;
    /// False for a skip that its runner has no way to explain.
    bool takes_reason = true;

    bool is_skipped() const { return outcome == TestOutcome::skipped; }
};

/// A sign, outside any case, that the run did not end well.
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
    /// The build systems whose components the cases name as their `module`.
    std::set<BuildSystem> module_systems;
    /// The commit that a saved baseline was made at.
    std::string commit;
};

using TestRuns = std::vector<TestRun>;
using Cases = std::vector<const TestCase*>;

/// The cases that stand for tests, skipped ones too.
Cases tests_in(const TestRuns& runs);

}  // namespace covscope
