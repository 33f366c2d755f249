#include "audit/file_coverage.hpp"

#include <map>
#include <string_view>

#include "base/lists.hpp"
#include "rules/subjects.hpp"

namespace covscope::audit {

std::vector<FileCoverage> coverage_of_files(const coverage::Ownership& ownership, const coverage::CoverageFacts& facts,
                                            const settle::Excuses& excuses, const std::vector<FileRow>& rows) {
    const coverage::Scope& scope = ownership.scope();
    std::map<std::string_view, Status> settled;
    for (const FileRow& row : rows) {
        settled.emplace(row.path, row.status);
    }
    const auto status_of = [&](const std::string& path, Status otherwise) {
        const auto found = settled.find(path);
        return found != settled.end() ? found->second : otherwise;
    };
    std::vector<FileCoverage> files;
    for (const auto& [owner, path] : facts.left_out) {
        const bool is_excused = scope.is_ignored(*path) || excuses.for_absence(rules::subject_of(owner, *path));
        files.push_back({*path, owner->name, is_excused ? Status::waived : status_of(*path, Status::not_measured)});
    }
    for (const std::string& path : scope.evidence.files.paths()) {
        const auto* owner = first_that(ownership.owners_of(path), [&](const Component* one) {
            return ownership.is_due(*one) && one->manifest != path;
        });
        if (owner != nullptr && scope.evidence.holds(path) && !scope.is_ignored(path)) {
            const Lines lines = lines_in(scope.evidence.files[path]);
            files.push_back(
                {path, (*owner)->name, status_of(path, Status::measured), lines.count(), lines.count_hit()});
        }
    }
    return files;
}

}  // namespace covscope::audit
