#pragma once

#include <map>
#include <string>

#include "manifests/discover.hpp"

namespace covscope::testing {

/// What discovery finds in a repository that lives in memory.
class Discovered {
public:
    explicit Discovered(std::map<std::string, std::string> files);

    /// Throws if there is none of that name.
    const Component& operator[](const std::string& name) const;
    /// `NAME ROLE` for each component, with a `?` after a weak exemption. Sorted.
    Strings roles() const;
    /// `ships`, `conditional`, `unshipped`, `left out` or `unowned`.
    std::string fate(const std::string& path) const;
    const Discovery& all() const { return discovery_; }

private:
    Discovery discovery_;
};

/// The error that discovery ends with, as `path:line: message`.
std::string discovery_error(std::map<std::string, std::string> files);

/// Expects each file to have its fate in a repository of these manifests and those files.
void expect_fates(std::map<std::string, std::string> manifests, const std::map<std::string, std::string>& fates);

}  // namespace covscope::testing
