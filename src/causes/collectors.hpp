#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "coverage/ownership.hpp"
#include "model/references.hpp"

namespace covscope::causes {

/// Why a collector did not come across some code, going by the tests that there are and by how that collector works.
class CollectorCauses {
public:
    explicit CollectorCauses(const coverage::Ownership& ownership);

    /// Nothing tests it.
    std::optional<Cause> untested(const Component& component) const;
    /// No test project that loads it has the collector's package, which other test projects have.
    std::optional<Cause> uncollected(const Component& component) const;
    /// For one that has tests. It is less sure than a filter that may drop it.
    std::optional<Cause> unreported(const Component& component) const;
    /// For a file of a measured component.
    std::optional<Cause> unlisted(const Component& owner, const std::string& path) const;
    /// What would make the collector list code that no test loads, unless it does so already.
    std::string advice_for(const Component& component) const;

private:
    /// Of .NET.
    struct TestProject {
        const Component* project;
        const Dependency* collector;
        ComponentKeys loads;
    };

    std::string script_advice(const Component& component) const;
    /// Whether a report lists a file of its language that never ran.
    bool lists_unloaded_files(const Component& component) const;
    bool holds_a_file_beside(const std::string& path) const;
    const ReportFacts* report_inside(const Component& component) const;

    const coverage::Ownership& ownership_;
    const Evidence& evidence_;
    References references_;
    /// The components that a test reaches through references.
    ComponentKeys tested_;
    bool is_from_gcovr_;
    mutable std::optional<std::vector<TestProject>> test_projects_;
    mutable std::optional<std::set<std::string_view>> families_with_unloaded_files_;
};

}  // namespace covscope::causes
