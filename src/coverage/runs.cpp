#include "coverage/runs.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "base/paths.hpp"

namespace covscope::coverage {
namespace {

/// What one report says of the repository's files.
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

/// Formats differ in which lines they list, so only those that both list are compared.
bool agree_on_hits(const Lines& first, const Lines& second) {
    return std::ranges::all_of(first.within({1, first.last()}), [&](const Lines::Line& line) {
        const auto other = second.within({line.number, line.number});
        return other.empty() || other[0].hit == line.hit;
    });
}

/// A converter may disagree with its input about a line that partly ran. So for two reports that lie side by
/// side, it is enough that the same files ran.
bool may_be_one_run(const ReportView& first, const ReportView& second) {
    const bool side_by_side = parent_of(first.facts->row.path) == parent_of(second.facts->row.path);
    const bool hides_hits = first.facts->content->hides_hits || second.facts->content->hides_hits;
    return std::ranges::equal(first.files, second.files, [&](const auto& one, const auto& other) {
        return one.first == other.first &&
               (hides_hits || (side_by_side ? (one.second.count_hit() > 0) == (other.second.count_hit() > 0)
                                            : agree_on_hits(one.second, other.second)));
    });
}

}  // namespace

std::size_t count_runs(const Evidence& evidence) {
    struct Run {
        const ReportView* first;
        std::set<std::string_view> formats;
    };
    const std::vector<ReportView> views = views_of(evidence);
    std::vector<Run> runs;
    for (const ReportView& view : views) {
        const std::string& format = view.facts->row.format;
        const auto run = std::ranges::find_if(
            runs, [&](const Run& one) { return !one.formats.contains(format) && may_be_one_run(*one.first, view); });
        if (run == runs.end()) {
            runs.push_back({&view, {format}});
        } else {
            run->formats.insert(format);
        }
    }
    return runs.size();
}

}  // namespace covscope::coverage
