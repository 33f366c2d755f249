#pragma once

#include <map>
#include <string>

#include "covscope/model/result.hpp"
#include "filters/find.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {

/// Runs the filter audit on a repository in memory. Unless the repository declares components, each top-level folder
/// with C files becomes a component, in addition to those from manifests.
class Audited {
public:
    explicit Audited(const Files& files, const Strings& commands = {});

    /// The names of the components that are dropped, sorted and with spaces between.
    std::string dropped() const;
    /// The dropped sources, whether or not their whole component is dropped, sorted and separated by spaces.
    std::string dropped_files() const;
    /// `path:line` of each finding of the rule, sorted and separated by spaces.
    std::string places(Rule rule) const;
    /// The values in the `ruling` column of the result's table, in row order.
    std::string rulings() const;
    /// One of the result's counts.
    std::size_t count(const std::string& key) const;
    /// The first finding of the rule. The test fails if there is none.
    Finding first(Rule rule) const;
    /// Takes the finding about the first dropped component, and returns the text that its fix suggests adding.
    std::string suggestion() const;

    Tree tree;
    Components components;
    FilterSets sets;
    Result result;
};

/// A runsettings file whose collector has this configuration, from line 3.
std::string runsettings_for(const std::string& collector, const std::string& configuration);
/// A workflow whose one step runs these lines, from line 6.
std::string workflow_running(const std::string& lines);
/// C files in the folders `core`, `core/net` and `tool`, with `more` added.
Files c_folders(const Files& more);

}  // namespace covscope::testing
