#include "coverage/runs.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::coverage {
namespace {

/// The lines that one report lists for each file of the repository.
struct ReportView {
    const ReportFacts* facts;
    std::map<std::string_view, Lines> files;
};

std::vector<ReportView> views_of(const Evidence& evidence) {
    std::vector<ReportView> views;
    views.reserve(evidence.reports.size());
    for (const ReportFacts& facts : evidence.reports) {
        views.push_back({&facts});
    }
    for (const std::string& path : evidence.files.paths()) {
        for (const Mention& mention : evidence.files[path]) {
            views[mention.report].files[path].merge(mention.record->lines);
        }
    }
    return views;
}

/// Compares only the lines that both reports list, since formats differ in which lines they list.
bool agree_on_hits(const Lines& first, const Lines& second) {
    return std::ranges::all_of(first.within({1, first.last()}), [&](const Lines::Line& line) {
        const auto other = second.within({line.number, line.number});
        return other.empty() || other[0].hit == line.hit;
    });
}

/// Whether two reports may be one test run written in two formats. Normally they must agree on the hit of every line.
/// If they are in the same folder, they need only agree on which files ran, since a format converter may change the
/// result of a line that partly ran.
bool may_be_one_run(const ReportView& first, const ReportView& second) {
    const bool side_by_side = parent_of(first.facts->row.path) == parent_of(second.facts->row.path);
    const bool hides_hits = first.facts->content->hides_hits || second.facts->content->hides_hits;
    return std::ranges::equal(first.files, second.files, [&](const auto& one, const auto& other) {
        return one.first == other.first &&
               (hides_hits || (side_by_side ? (one.second.count_hit() > 0) == (other.second.count_hit() > 0)
                                            : agree_on_hits(one.second, other.second)));
    });
}

/// The reports that one test run wrote.
struct ReportedRun {
    const ReportView* first;
    std::set<std::string_view> formats;
    bool is_by_report_generator = false;
};

std::vector<ReportedRun> runs_among(const std::vector<ReportView>& views) {
    std::vector<ReportedRun> runs;
    for (const ReportView& view : views) {
        const std::string& format = view.facts->row.format;
        ReportedRun* run = first_that(runs, [&](const ReportedRun& one) {
            return !one.formats.contains(format) && may_be_one_run(*one.first, view);
        });
        run = run != nullptr ? run : &runs.emplace_back(ReportedRun{&view});
        run->formats.insert(format);
        run->is_by_report_generator |= view.facts->content->producer == Report::Producer::report_generator;
    }
    return runs;
}

/// Whether `parts` together list every file of `view`, and hit every line that it hits.
bool adds_nothing_to(const ReportView& view, const std::vector<const ReportView*>& parts) {
    return std::ranges::all_of(view.files, [&](const auto& file) {
        Lines joined;
        std::ranges::for_each(parts, [&](const ReportView* part) { joined.merge(value_at(part->files, file.first)); });
        const std::size_t hit = joined.count_hit();
        const bool is_listed = !joined.empty();
        joined.merge(file.second);
        return is_listed && joined.count_hit() == hit;
    });
}

/// Whether the run's report is a merge of other reports: either ReportGenerator wrote it from them, or it is exactly
/// the union of smaller reports. It is not enough that the other reports contain all of its hits, since a real test
/// shard may also run only lines that other shards run.
bool is_merge(const ReportedRun& run, const std::vector<ReportedRun>& runs) {
    const ReportView& whole = *run.first;
    std::vector<const ReportView*> parts;
    for (const ReportedRun& other : runs) {
        const bool is_its_input = run.is_by_report_generator && !other.is_by_report_generator;
        if (is_its_input || (adds_nothing_to(*other.first, {&whole}) && !adds_nothing_to(whole, {other.first}))) {
            parts.push_back(other.first);
        }
    }
    return !whole.files.empty() && !whole.facts->content->hides_hits && adds_nothing_to(whole, parts);
}

}  // namespace

std::size_t count_runs(const Evidence& evidence) {
    const std::vector<ReportView> views = views_of(evidence);
    const std::vector<ReportedRun> runs = runs_among(views);
    return static_cast<std::size_t>(
        std::ranges::count_if(runs, [&](const ReportedRun& run) { return !is_merge(run, runs); }));
}

}  // namespace covscope::coverage
