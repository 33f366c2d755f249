#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "coverage/ownership.hpp"
#include "model/references.hpp"

namespace covscope::causes {

/// Why a collector did not list some code, judging by the tests that exist and by how that collector works.
class CollectorCauses {
public:
    explicit CollectorCauses(const coverage::Ownership& ownership);

    /// The cause, if nothing tests the component.
    std::optional<Cause> untested(const Component& component) const;
    /// The cause, if the test projects that load the component lack the collector's package, which other test projects
    /// have.
    std::optional<Cause> uncollected(const Component& component) const;
    /// The likely cause for a component that has tests. It is less certain than a filter that may drop the component.
    std::optional<Cause> unreported(const Component& component) const;
    /// The likely cause for an absent file of a measured component.
    std::optional<Cause> unlisted(const Component& owner, const std::string& path) const;
    /// How to make the collector list code that no test loads or, if it already does, what else to check.
    std::string advice_for(const Component& component) const;

private:
    /// A .NET test project.
    struct TestProject {
        const Component* project;
        const Dependency* collector;
        ComponentKeys loads;
    };

    std::string script_advice(const Component& component) const;
    /// Whether a report lists any file in the component's language that never ran.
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
