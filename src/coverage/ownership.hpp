#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "coverage/scope.hpp"

namespace covscope::coverage {

using ComponentSet = std::unordered_set<const Component*>;

/// Maps each file to the components that own it, and works out each component's coverage totals from the reports.
class Ownership {
public:
    /// `evidence` is either the current reports (`scope.evidence`) or the baseline's reports.
    Ownership(const Scope& scope, const Evidence& evidence);

    const Scope& scope() const { return scope_; }
    const Components& components() const { return scope_.discovery.components; }
    /// The components that have the file as a source, an asset or their manifest.
    const Owners& owners_of(const std::string& path) const { return owners_[path]; }
    /// The component's totals. Files that the scope ignores are left out of the line counts.
    const Measure& measure_of(const Component& component) const;
    /// Whether the component is required and this job covers it.
    bool is_due(const Component& component) const { return in_job_.contains(&component); }
    bool is_measured(const Component& component) const { return measure_of(component).classes > 0; }
    /// The line totals of the job's required components. A shared file is counted only once.
    const Measure& total() const { return total_; }

private:
    void credit(const std::string& path, const Mentions& mentions);
    /// A file may have several `owners`. Returns the owners that get credit for one report record of the file. `module`
    /// is the package or assembly name in that record.
    Owners holders_among(const Owners& owners, const std::string& module);
    bool has_file_of_its_own(const Component& component);

    const Scope& scope_;
    ByFile<Owners> owners_;
    std::unordered_map<const Component*, Measure> measures_;
    std::unordered_map<const Component*, bool> has_own_file_;
    /// The components with a reported class that is neither generated nor vendored.
    ComponentSet has_own_class_;
    /// The required components that the job covers.
    ComponentSet in_job_;
    Measure total_;
};

/// Maps each file of the tree to its owners. A component owns its sources, its assets and its manifest.
ByFile<Owners> owners_in(const Snapshot& snapshot);

Strings names_of(const Owners& owners);

}  // namespace covscope::coverage
