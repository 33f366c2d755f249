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

    /// Returns a cause if no test uses the component.
    std::optional<Cause> untested(const Component& component) const;
    /// Returns a cause if the test projects that load the component all lack a coverage collector's package, while
    /// another test project has one.
    std::optional<Cause> uncollected(const Component& component) const;
    /// The likely reason why a component that has tests is in no report. This is a guess, so callers prefer to blame a
    /// filter that may exclude the component.
    std::optional<Cause> unreported(const Component& component) const;
    /// The likely cause for an absent file of a measured component.
    std::optional<Cause> unlisted(const Component& owner, const std::string& path) const;
    /// Advice on making the collector list code that no test loads. If the collector already lists such code, advice on
    /// what else to check.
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
