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
    /// Detects a missing coverage collector package. Returns a cause if test projects load the component but none of
    /// them has such a package, and some other test project does have one.
    std::optional<Cause> uncollected(const Component& component) const;
    /// The likely reason why a component that has tests is in no report. This is a guess, so callers prefer to blame a
    /// filter that may exclude the component.
    std::optional<Cause> unreported(const Component& component) const;
    /// The likely reason why a file is missing from the reports, although its component is in them.
    std::optional<Cause> unlisted(const Component& owner, const std::string& path) const;
    /// Some collectors list only the code that a test loads. This returns advice on making the collector list the rest
    /// too. If the collector already does so, the advice says what else to check.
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
