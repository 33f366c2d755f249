#include "coverage/floors.hpp"

#include <algorithm>
#include <climits>
#include <optional>
#include <set>
#include <string_view>
#include <unordered_map>

#include "base/lists.hpp"
#include "coverage/freshness.hpp"

namespace covscope::coverage {
namespace {

/// The line counts that one file contributes to a `min_coverage` check.
struct FileShare {
    std::size_t listed = 0;
    std::size_t hit = 0;
    std::size_t absent = 0;
};

/// The number of statements in these lines. If the file's statements are unknown, each line of code counts as one.
std::size_t statements_in(const sources::Outline& outline, LineRange lines) {
    std::set<int> statements;
    for (int line = lines.first; line <= lines.last && line < std::ssize(outline.statements); ++line) {
        if (outline.is_executable(line) && (outline.statement_at(line) > 0 || !outline.unread.empty())) {
            statements.insert(outline.unread.empty() ? outline.statement_at(line) : line);
        }
    }
    return statements.size();
}

class FloorSurvey {
public:
    FloorSurvey(const Ownership& ownership, const CoverageFacts& facts, const WaiverTest& is_waived)
        : ownership_(ownership), scope_(ownership.scope()), is_waived_(is_waived) {
        for (const FileFacts& file : facts.files) {
            flawed_.emplace(file.path, &file);
        }
    }

    /// Adds the components' line counts to `floor`. A shared file is counted only once.
    void add_up(const Owners& components, Floor& floor) const {
        std::set<std::string_view> counted;
        for (const Component* owner : components) {
            scope_.index.scan_ahead(addresses_of(owner->sources));
            for (const Strings* paths : {&owner->sources, &owner->assets}) {
                for (const std::string& path : *paths) {
                    if (!scope_.is_ignored(path) && counted.insert(path).second) {
                        add(path, share_of(*owner, path), floor);
                    }
                }
            }
        }
    }

private:
    static void add(const std::string& path, const FileShare& share, Floor& floor) {
        floor.lines += share.listed + share.absent;
        floor.lines_hit += share.hit;
        floor.lines_absent += share.absent;
        if (const std::size_t missed = share.listed + share.absent - share.hit; missed > floor.worst_missed) {
            floor.worst_missed = missed;
            floor.worst_path = path;
        }
    }

    FileShare share_of(const Component& owner, const std::string& path) const {
        const FileFacts* flaws = value_at(flawed_, path);
        if (!scope_.evidence.holds(path)) {
            const bool is_absent = ownership_.is_measured(owner) ? flaws != nullptr && flaws->hole == FileHole::absent
                                                                 : surely_has_code(owner, path);
            return {.absent = is_absent && !is_waived_(owner, path, nullptr)
                                  ? std::max<std::size_t>(1, statements_in(outline_of(path), {1, INT_MAX}))
                                  : 0};
        }
        if (scope_.policy.foreign_origin(owner, path)) {
            return {};
        }
        const Lines lines = newest_lines_of(scope_, path);
        return {lines.count(), lines.count_hit(), flaws != nullptr ? statements_of_absent_functions(owner, *flaws) : 0};
    }

    bool surely_has_code(const Component& owner, const std::string& path) const {
        return owner.condition_on(path) == nullptr && scope_.policy.needs_measuring(owner, path) &&
               scope_.index.is_certain_in(owner, path);
    }

    std::size_t statements_of_absent_functions(const Component& owner, const FileFacts& file) const {
        std::optional<sources::Outline> outline;
        std::size_t count = 0;
        for (const FunctionHole& hole : file.function_holes) {
            if (hole.kind == FunctionHole::Kind::absent && !is_waived_(owner, file.path, &hole)) {
                count +=
                    statements_in(outline ? *outline : outline.emplace(outline_of(file.path)), hole.function.lines);
            }
        }
        return count;
    }

    sources::Outline outline_of(const std::string& path) const {
        return sources::outline(path, scope_.index.tree().read(path).value_or(""));
    }

    const Ownership& ownership_;
    const Scope& scope_;
    const WaiverTest& is_waived_;
    std::unordered_map<std::string_view, const FileFacts*> flawed_;
};

/// The last `[[component]]` table that sets `min_coverage` for the component, or null.
const config::Declaration* floor_table_of(const Component& component, const config::Config& config) {
    const auto found = std::find_if(config.components.rbegin(), config.components.rend(),
                                    [&](const auto& table) { return table.min_coverage && table.is_of(component); });
    return found != config.components.rend() ? &*found : nullptr;
}

}  // namespace

std::vector<Floor> floors_of(const Ownership& ownership, const CoverageFacts& facts, const WaiverTest& is_waived) {
    const Scope& scope = ownership.scope();
    const FloorSurvey survey(ownership, facts, is_waived);
    std::vector<Floor> floors;
    Owners due;
    for (const Component& component : ownership.components()) {
        const Owners itself = ownership.is_due(component) ? Owners{&component} : Owners{};
        append(due, itself);
        const config::Declaration* table = floor_table_of(component, scope.config);
        if (table != nullptr && scope.job.selects(component)) {
            survey.add_up(itself,
                          floors.emplace_back(Floor{&component, table->min_coverage.value_or(0), table->where}));
        }
    }
    if (facts.thresholds.min_coverage) {
        survey.add_up(due, *floors.insert(floors.begin(), {.percent = *facts.thresholds.min_coverage}));
    }
    return floors;
}

}  // namespace covscope::coverage
