#pragma once

#include <map>
#include <set>
#include <string>

#include "manifests/discover.hpp"
#include "manifests/msbuild/files.hpp"

namespace covscope::manifests::msbuild {

/// The repository's solution files. They supply `$(SolutionDir)`, and can help to explain why a project is missing from
/// the coverage reports. They never decide a project's role.
class Solutions {
public:
    /// Reads every `.sln`, `.slnx` and `.slnf`.
    Solutions(const Tree& tree, Files& files, Discovery& discovery);

    /// The outermost solution that lists the project, or nothing.
    std::string holding(const std::string& project) const;
    /// "in no solution" or "in no solution filter" if that is true of the project, otherwise "".
    std::string hint_for(const std::string& project) const;

private:
    void read_solution(Files& files, const std::string& path);
    void read_filter(const Files& files, const std::string& path);

    std::map<std::string, std::string> solution_by_project_;
    std::set<std::string> in_a_filter_;
};

}  // namespace covscope::manifests::msbuild
