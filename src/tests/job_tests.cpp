#include "tests/job_tests.hpp"

#include <algorithm>
#include <map>

#include "base/by_folder.hpp"
#include "base/paths.hpp"
#include "definitions/changed_sources.hpp"
#include "shipping/folders.hpp"

namespace covscope::tests {

std::string module_key(std::string_view name) {
    return replace_all(lower(name), "-", "_");
}

JobTests::JobTests(const coverage::Job& job, const Components& components, const Tree& tree, const TestRuns& runs)
    : catalog_(definitions::unchanged_catalog(tree, {}, shipping::path_hints)) {
    for (const Component& component : components) {
        by_module_.emplace(module_key(component.name), &component);
        by_folder_.emplace(parent_of(component.manifest), &component);
        // `--only Shop.Core` also selects the test project `Shop.Core.Tests`.
        const auto is_its_subject = [&](const Component& other) {
            return component.role == Role::test && component.name.starts_with(other.name + ".") && job.selects(other);
        };
        if (job.is_affected(component) && (job.selects(component) || std::ranges::any_of(components, is_its_subject))) {
            own_.insert(&component);
        }
    }
    for (const std::string& path : tree.files()) {
        files_by_name_.emplace(file_name(path), &path);
    }
    for (const TestCase* test : tests_in(runs)) {
        if (const Holders holders = holders_of(*test); holders.size() == 1) {
            own_.insert(*holders.begin());
        }
    }
}

void JobTests::add_holders(const std::string& path, Holders& holders) const {
    const auto nearest = nearest_above(by_folder_, path);
    const auto [first, last] = by_folder_.equal_range(nearest != by_folder_.end() ? nearest->first : "");
    const bool is_listed =
        std::any_of(first, last, [&](const auto& one) { return coverage::holds_file(*one.second, path); });
    for (auto entry = first; entry != last; ++entry) {
        if (!is_listed || coverage::holds_file(*entry->second, path)) {
            holders.insert(entry->second);
        }
    }
}

JobTests::Holders JobTests::holders_of(const TestCase& test) const {
    Holders holders;
    for (auto [entry, last] = by_module_.equal_range(module_key(test.module)); entry != last; ++entry) {
        holders.insert(entry->second);
    }
    if (holders.empty()) {
        const definitions::TestFinder revision(catalog_, catalog_);
        for (const definitions::Definition* found : revision.definitions_of(definitions::Sought(test)).definitions) {
            add_holders(found->where.path, holders);
        }
    }
    // JavaScript runners give a test's file relative to its package's folder, so match by the end of the path.
    const std::string& file = test.file.empty() ? test.suite : test.file;
    const bool is_known = !holders.empty();
    for (auto [entry, last] = files_by_name_.equal_range(file_name(file)); !is_known && entry != last; ++entry) {
        if (("/" + *entry->second).ends_with("/" + file) || file.ends_with("/" + *entry->second)) {
            add_holders(*entry->second, holders);
        }
    }
    return holders;
}

TestRuns JobTests::take_others(TestRuns& runs) const {
    TestRuns others;
    // If several packages have a test of this name, the results may not show which case came from which package. Assign
    // the cases to those packages in rotation, starting with the packages that this job should run.
    std::map<std::string, std::size_t> seen;
    for (TestRun& run : runs) {
        std::vector<TestCase>& taken = others.emplace_back(TestRun{.path = run.path}).cases;
        std::erase_if(run.cases, [&](const TestCase& test) {
            const Holders holders = holders_of(test);
            const auto own = static_cast<std::size_t>(
                std::ranges::count_if(holders, [&](const Component* one) { return should_run(*one); }));
            const bool is_other = own < holders.size() && seen[test.name]++ % holders.size() >= own;
            if (is_other) {
                taken.push_back(test);
            }
            return is_other;
        });
    }
    return others;
}

}  // namespace covscope::tests
