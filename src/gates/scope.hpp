#pragma once

#include <cstddef>
#include <ctime>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "covscope/model/change.hpp"
#include "covscope/model/result.hpp"
#include "gates/waivers.hpp"
#include "model/artifact.hpp"
#include "model/discovery.hpp"
#include "model/evidence.hpp"
#include "model/filter.hpp"
#include "sources/index.hpp"

// The gates on coverage scope: check, release and explain.
namespace covscope::gates {

/// What ships and what was measured.
struct Scope {
    const Discovery& discovery;
    sources::Index& index;
    const Evidence& evidence;
    Waivers& waivers;
    /// Asked for only when something needs a cause.
    std::function<const FilterSets&()> filters;
    /// The paths that are one file with this, through symbolic links. Asked for only when no report holds it.
    std::function<Strings(const std::string& path)> same_files;
    std::size_t expected_reports = 0;
};

/// The change under review. The functions are asked only about files that need them.
struct Review {
    Change change;
    /// Reads on after "checked 3 changed files": "against main (4f2a91c)".
    std::string source;
    std::optional<double> fail_under;
    /// The file as it was at the base, or nothing if it is new.
    std::function<std::optional<sources::SourceFacts>(const ChangedFile&)> facts_at_base;
    /// Whether the filters let the component through at the base.
    std::function<bool(const Component&)> admitted_at_base;
    std::function<std::time_t(const std::string& path)> modified_at;
};

/// Each adds to the result's findings, and fills in the rest of it.
void check(const Scope& scope, const Review& review, Result& result);
void release(const Scope& scope, Result& result);
void explain(const Scope& scope, const std::string& path, Result& result);

/// Makes shipped each component that the artifact holds, and counts its binaries.
void ship_contents(const Artifact& artifact, Components& components, Result& result);

}  // namespace covscope::gates
