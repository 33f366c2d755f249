#pragma once

#include <map>
#include <string>

#include "audit/revision.hpp"

namespace covscope::testing {

/// What discovery finds in a repository that lives in memory.
class Discovered {
public:
    explicit Discovered(std::map<std::string, std::string> files);

    /// Throws if there is none of that name.
    const Component& operator[](const std::string& name) const;
    /// `NAME ROLE` for each component, with a `?` after an exemption by a guess. Sorted.
    Strings roles() const;
    /// `ships`, `conditional`, `unshipped` (with a `?` if by a guess), `left out` or `unowned`.
    std::string standing(const std::string& path) const;
    const Discovery& all() const { return discovery_; }

private:
    mutable audit::Revision revision_;
    const Discovery& discovery_;
};

/// The error that discovery ends with, as `path:line: message`.
std::string discovery_error(std::map<std::string, std::string> files);

/// Expects each file to have its standing in a repository of these manifests and those files.
void expect_standings(std::map<std::string, std::string> manifests,
                      const std::map<std::string, std::string>& standings);

}  // namespace covscope::testing
