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
    mapping::Target target{revision.tree(), revision.site().root, revision.components(), {}, measurements.real_file};
    for (const std::string& text : followed_by(measurements.path_map, revision.config().path_map)) {
        target.path_map.push_back(mapping::parse_root(text, target.tree, target.root));
    }
    return mapping::gather(std::move(measurements.reports), target, measurements.copies);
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
             measurements.expected_reports} {
    revision.policy().set_platforms(platforms_in(evidence_, revision.components()));
}

void ScopeAudit::check(gates::Review review, const std::optional<BaseRevision>& base, Result& result) {
    std::optional<Past> past;
    if (base) {
        review.past = &past.emplace(*base, revision_, review.change);
        if (std::ranges::count(review.change, base->config_path, &ChangedFile::path) > 0) {
            append(result.findings, gates::scope_narrowed(revision_.config(), past->revision().config(), false));
        }
    }
    gates::check(scope_, review, result);
}

void ship_contents(const std::vector<Artifact>& artifacts, Revision& revision, Result& result) {
    std::map<std::string, std::string> reasons;
    for (const Artifact& artifact : artifacts) {
        for (const std::string& key : gates::exempt_contents(artifact, revision.components(), result)) {
            reasons.emplace(key, "it is in " + artifact.path);
        }
    }
    revision.ship(reasons);
}

config::Config config_in(const Tree& tree, const std::string& path) {
    try {
        return config::parse(path, tree.read(path).value_or(""));
    } catch (const Error&) {
        return {};
    }
}

}  // namespace covscope::audit
