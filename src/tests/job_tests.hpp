#pragma once

#include <map>
#include <set>
#include <vector>

#include "coverage/job.hpp"
#include "definitions/catalog.hpp"
#include "model/test_run.hpp"
#include "model/tree.hpp"

namespace covscope::tests {

/// For a job limited by `--only` or `--affected`: separates the tests that the job should run from those of the other
/// components.
class JobTests {
public:
    /// If `runs` has any test of a component, that component also counts as part of the job. Its missing tests are then
    /// still reported.
    JobTests(const coverage::Job& job, const Components& components, const Tree& tree, const TestRuns& runs);

    bool should_run(const Component& component) const { return own_.contains(&component); }
    /// Takes the other components' tests out of these runs, and returns them. A test whose component is unknown stays.
    TestRuns take_others(TestRuns& runs) const;

private:
    using Holders = std::set<const Component*>;

    Holders holders_of(const TestCase& test) const;
    void add_holders(const std::string& path, Holders& holders) const;

    definitions::Catalog catalog_;
    std::multimap<std::string, const Component*> by_module_;
    std::multimap<std::string_view, const Component*> by_folder_;
    std::multimap<std::string_view, const std::string*> files_by_name_;
    Holders own_;
};

/// Normalises a module's name for comparison. It ignores letter case, which differs between TRX attributes, and turns
/// hyphens into underscores, as Rust does in a crate's name.
std::string module_key(std::string_view name);

}  // namespace covscope::tests
