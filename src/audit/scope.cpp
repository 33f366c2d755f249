#include "audit/scope.hpp"

#include <algorithm>
#include <utility>

#include "audit/past.hpp"
#include "audit/platforms.hpp"
#include "base/lists.hpp"
#include "gates/narrowing.hpp"

namespace covscope::audit {
namespace {

Evidence evidence_for(Revision& revision, Measurements& measurements) {
    mapping::Target target{
        revision.tree(), revision.checkout().root, revision.components(), {}, measurements.real_file};
    for (const std::string& text : followed_by(measurements.path_map, revision.config().path_map)) {
        target.path_map.push_back(mapping::parse_root(text, target.tree, target.root));
    }
    return mapping::gather(std::move(measurements.reports), target, measurements.copies);
}

void follow_renames(const Change& change, std::vector<Report>& reports) {
    std::map<std::string_view, std::string_view> new_paths;
    for (const ChangedFile& file : change) {
        if (file.kind == ChangeKind::renamed) {
            new_paths.emplace(file.old_path, file.path);
        }
    }
    for (Report& report : reports) {
        for (FileRecord& record : report.records) {
            // A report's path may start anywhere above the repository.
            for (std::size_t at = 0, slash = 0; slash != std::string::npos && !new_paths.empty(); at = slash + 1) {
                if (const auto found = new_paths.find(std::string_view(record.path).substr(at));
                    found != new_paths.end()) {
                    record.path.replace(at, std::string::npos, found->second);
                    break;
                }
                slash = record.path.find('/', at);
            }
        }
    }
}

/// Gives the first findings that span lines the text of those, for a reviewer to read.
void quote_sources(const Tree& tree, Findings& findings) {
    constexpr int most_lines = 12;
    int findings_left = 300;
    for (Finding& finding : findings) {
        if (finding.last_line > 0 && !finding.is_waived && --findings_left >= 0) {
            const std::string text = tree.read(finding.where.path).value_or("");
            const auto lines = lines_of(text);
            const int last =
                std::min({finding.last_line, finding.where.line + most_lines - 1, static_cast<int>(lines.size())});
            for (int number = finding.where.line; number <= last; ++number) {
                finding.source.push_back(
                    {number, std::string(lines[static_cast<std::size_t>(number - 1)].substr(0, 400))});
            }
        }
    }
}

}  // namespace

ScopeAudit::ScopeAudit(Revision& revision, Measurements measurements, const std::string& today)
    : revision_(revision),
      evidence_(evidence_for(revision, measurements)),
      waivers_(revision.config().waivers, today),
      scope_{revision.policy(),
             evidence_,
             waivers_,
             [&revision]() -> const FilterSets& { return revision.filters(); },
             std::move(measurements.same_files),
             std::move(measurements.modified_at),
             std::move(measurements.last_edit),
             measurements.expected_reports,
             std::move(measurements.job)} {
    revision.policy().set_platforms(platforms_in(evidence_, revision.components()));
    if (waivers_.any_of(Waiver::Kind::filter)) {
        waivers_.follow_filters(revision.filters(), revision.components(),
                                [this](const std::string& path) { return evidence_.holds(path); });
    }
}

void ScopeAudit::set_baseline(Measurements baseline, const Change& change) {
    follow_renames(change, baseline.reports);
    baseline_.emplace(evidence_for(revision_, baseline));
}

void ScopeAudit::release(Result& result) {
    gates::release(scope_, result);
    quote_sources(revision_.tree(), result.findings);
}

void ScopeAudit::check(gates::Review review, const std::optional<BaseRevision>& base, Result& result) {
    review.baseline = baseline_ ? &*baseline_ : nullptr;
    review.fail_under = review.fail_under ? review.fail_under : revision_.config().fail_under;
    review.max_drop = review.max_drop ? review.max_drop : revision_.config().max_drop;
    std::optional<Past> past;
    if (base) {
        review.past = &past.emplace(*base, revision_);
        if (std::ranges::count(review.change, base->config_path, &ChangedFile::path) > 0) {
            append(result.findings, gates::scope_narrowed(revision_.config(), past->revision().config(), false));
        }
    }
    gates::check(scope_, review, result);
    quote_sources(revision_.tree(), result.findings);
}

config::Config config_in(const Tree& tree, const std::string& path) {
    try {
        return config::parse(path, tree.read(path).value_or(""));
    } catch (const Error&) {
        return {};
    }
}

}  // namespace covscope::audit
