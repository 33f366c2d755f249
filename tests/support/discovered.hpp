#pragma once

#include <map>
#include <string>

#include "audit/revision.hpp"

namespace covscope::testing {

/// What discovery finds in a repository that lives in memory.
class Discovered {
public:
    explicit Discovered(std::map<std::string, std::string> files);

    /// The component with this name. Throws if there is none.
    const Component& operator[](const std::string& name) const;
    /// `NAME ROLE` for each component, with a `?` if the component is exempt only by a guess. Sorted.
    Strings roles() const;
    /// How discovery classifies the file: `ships`, `conditional`, `unshipped` (with a `?` if that is a guess), `left
    /// out` or `unowned`.
    std::string standing(const std::string& path) const;
    const Discovery& all() const { return discovery_; }

private:
    mutable audit::Revision revision_;
    const Discovery& discovery_;
};

/// The error that discovery ends with, as `path:line: message`.
std::string discovery_error(std::map<std::string, std::string> files);

/// Builds a repository from `manifests` and the paths in `standings`, and checks that `Discovered::standing` gives the
/// expected value for each path.
void expect_standings(std::map<std::string, std::string> manifests,
                      const std::map<std::string, std::string>& standings);

}  // namespace covscope::testing
