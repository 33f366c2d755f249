#include "coverage/trends.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/lists.hpp"
#include "coverage/freshness.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
namespace {

/// How the coverage of one file's lines has changed since the baseline.
struct FileTrend {
    /// The number of lines that both the baseline and today's reports list.
    std::size_t shared = 0;
    std::size_t hit_before = 0;
    std::size_t hit_now = 0;
    std::size_t new_lines = 0;
    std::size_t new_lines_hit = 0;
    std::size_t lost = 0;
    std::vector<LineRange> lost_ranges;
    /// The file's index in `BaselineFacts::lost_lines`, if it has lost any.
    std::optional<std::size_t> loss;

    void add_to(ComponentTrend& trend) const {
        trend.before.lines += shared;
        trend.before.lines_hit += hit_before;
        trend.now.lines += shared + new_lines;
        trend.now.lines_hit += hit_now + new_lines_hit;
        trend.new_lines_missed += new_lines - new_lines_hit;
        if (loss) {
            trend.losses.push_back(*loss);
        }
    }
};

/// Estimates how many lines lost their hit by comparing totals, for a file whose lines cannot be paired with the
/// baseline's. The estimate is a lower bound: the decrease in hit lines or the increase in missed lines, whichever is
/// smaller. New lines are left out of both.
void compare_by_number(const Lines& before, const Lines& now, FileTrend& trend) {
    const auto excess = [](std::size_t more, std::size_t fewer) { return more > fewer ? more - fewer : 0; };
    const std::size_t old_lines = now.count() - trend.new_lines;
    const std::size_t old_hits = std::min(old_lines, excess(now.count_hit(), trend.new_lines_hit));
    trend.lost = std::min(excess(before.count_hit(), old_hits),
                          excess(old_lines - old_hits, before.count() - before.count_hit()));
    trend.lost_ranges.clear();
    trend.shared = old_lines;
    trend.hit_now = old_hits;
    trend.hit_before = old_hits + trend.lost;
}

class LineFollower {
public:
    LineFollower(const Scope& scope, const Review& review, const Comparison* comparison,
                 const std::vector<FileFacts>& changed)
        : scope_(scope), baseline_(*review.baseline), comparison_(comparison) {
        const BaselineOrigin& origin = baseline_.origin;
        for (const ChangedFile& file : origin.tree ? origin.change : review.change) {
            changed_since_.insert(file.path);
        }
        for (const FileFacts& file : changed) {
            changed_.emplace(file.path, &file);
        }
        if (origin.tree) {
            own_matching_ = match_statements(scope, *origin.tree, origin.change);
        }
    }

    FileTrend trend_of(const std::string& path) {
        const Lines now = newest_lines_of(scope_, path);
        const Lines before = lines_in(baseline_.evidence.files[path]);
        const bool is_edited = changed_since_.contains(path);
        if (!is_edited && !changed_.contains(path) && now.has_same_hits(before)) {
            return {now.count(), now.count_hit(), now.count_hit()};
        }
        const changes::FileMatch* match = is_edited ? match_of(path) : nullptr;
        unlisted_origins_ = 0;
        FileTrend trend = follow(
            path, now, [&](int line) { return match != nullptr ? hit_at_origin(*match, line) : before.hit_at(line); });
        // A baseline that names no commit may come from another version of the file, so check that its line numbers fit
        // the current file.
        const bool fits = baseline_.origin.is_certain || before.empty() ||
                          (is_edited ? unlisted_origins_ == 0 : now.includes(before) || before.includes(now));
        if (!fits || (is_edited && match == nullptr)) {
            compare_by_number(before, now, trend);
        }
        return trend;
    }

private:
    /// `hit_before` returns nothing for a line that the baseline does not list.
    template <typename HitBefore>
    FileTrend follow(const std::string& path, const Lines& now, HitBefore hit_before) {
        static const FileFacts unchanged;
        const FileFacts* file = value_at(changed_, path);
        const std::vector<ChangedLine>& new_lines = (file != nullptr ? *file : unchanged).changed_lines;
        FileTrend trend;
        bool was_lost = false;
        for (const LineResult& line : now.all()) {
            const auto added = std::ranges::lower_bound(new_lines, line.number, {},
                                                        [](const ChangedLine& one) { return one.result.number; });
            const bool is_new = added != new_lines.end() && added->result.number == line.number;
            const std::optional<bool> was_hit = is_new ? std::nullopt : hit_before(line.number);
            const bool is_lost = was_hit.value_or(false) && !line.hit;
            trend.new_lines += is_new ? 1 : 0;
            trend.new_lines_hit += is_new && added->result.hit ? 1 : 0;
            trend.shared += was_hit ? 1 : 0;
            trend.hit_before += was_hit.value_or(false) ? 1 : 0;
            trend.hit_now += was_hit && line.hit ? 1 : 0;
            if (is_lost) {
                ++trend.lost;
                (was_lost ? trend.lost_ranges.back() : trend.lost_ranges.emplace_back(LineRange{line.number})).last =
                    line.number;
            }
            was_lost = is_lost;
        }
        return trend;
    }

    const changes::FileMatch* match_of(const std::string& path) const {
        if (!baseline_.origin.tree) {
            return comparison_ != nullptr ? comparison_->match_of(path) : nullptr;
        }
        const auto found = own_matching_.find(path);
        return found != own_matching_.end() ? &found->second : nullptr;
    }

    /// Whether the line had a hit in the baseline. If the line's statement has been rewrapped, the line counts as hit
    /// only if the baseline has a hit on every listed line of that statement.
    std::optional<bool> hit_at_origin(const changes::FileMatch& match, int line) {
        const std::optional<changes::Origin> origin = match.origin_of(line);
        if (!origin) {
            return std::nullopt;
        }
        const Lines& lines = lines_at_old_path(std::string(origin->path));
        if (origin->line != 0) {
            const std::optional<bool> hit = lines.hit_at(origin->line);
            unlisted_origins_ += !hit && !lines.empty() ? 1 : 0;
            return hit;
        }
        const std::vector<LineResult> listed = lines.within(origin->statement);
        return listed.empty() ? std::nullopt : std::optional(std::ranges::all_of(listed, &LineResult::hit));
    }

    const Lines& lines_at_old_path(const std::string& path) {
        return cached(old_lines_, path, [&] {
            const auto moved = baseline_.at_old_paths.find(path);
            return lines_in(moved != baseline_.at_old_paths.end() ? moved->second : baseline_.evidence.files[path]);
        });
    }

    const Scope& scope_;
    const BaselineReports& baseline_;
    const Comparison* comparison_;
    /// `changed_since_` has the files that changed since the baseline's commit. `changed_` has the files that changed
    /// since the base commit.
    std::unordered_set<std::string_view> changed_since_;
    std::unordered_map<std::string_view, const FileFacts*> changed_;
    changes::Matching own_matching_;
    std::map<std::string, Lines> old_lines_;
    /// In the file being compared: the number of lines that already existed at the baseline's commit, but that only
    /// today's reports list. Such lines suggest that the baseline is from another version of the file.
    std::size_t unlisted_origins_ = 0;
};

}  // namespace

bool may_be_behind(const Component& component, const BaselineOrigin& origin) {
    return origin.is_missing || std::ranges::any_of(origin.paths_ahead, [&](const std::string& path) {
               // A script, or a non-source file such as a Makefile, may change how tests run. So it can affect a
               // component in any language.
               if (sources::language_of(path) == nullptr || sources::language_of(path)->interpreted) {
                   return !is_prose_or_picture(path);
               }
               return has(component.sources, sources::family_of(path), sources::family_of);
           });
}

void add_trends(const Ownership& ownership, const Review& review, const Comparison* comparison,
                const std::vector<FileFacts>& changed, BaselineFacts& facts) {
    const Scope& scope = ownership.scope();
    LineFollower follower(scope, review, comparison, changed);
    std::unordered_map<std::string_view, FileTrend> by_file;
    const auto trend_of = [&](const Component& owner, const std::string& path) {
        FileTrend trend = follower.trend_of(path);
        if (trend.lost > 0 && scope.policy.foreign_origin(owner, path)) {
            return FileTrend{};
        }
        if (trend.lost > 0) {
            trend.loss = facts.lost_lines.size();
            facts.lost_lines.push_back({&owner, path, trend.lost, std::move(trend.lost_ranges)});
        }
        trend.add_to(facts.total);
        return trend;
    };
    for (const Component& component : ownership.components()) {
        const Measure& measure = ownership.measure_of(component);
        if (!ownership.is_due(component) || measure.lines == 0) {
            continue;
        }
        ComponentTrend trend{.component = &component, .has_stopped = measure.lines_hit == 0};
        for (const Strings* paths : {&component.sources, &component.assets}) {
            for (const std::string& path : *paths) {
                if (scope.evidence.holds(path) && !scope.is_ignored(path)) {
                    cached(by_file, path, [&] { return trend_of(component, path); }).add_to(trend);
                }
            }
        }
        if (trend.before.lines_hit > 0) {
            trend.may_be_behind = !trend.losses.empty() && may_be_behind(component, review.baseline->origin);
            facts.trends.push_back(std::move(trend));
        }
    }
}

}  // namespace covscope::coverage
