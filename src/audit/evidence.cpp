#include "audit/evidence.hpp"

#include <utility>
#include <vector>

#include "audit/platforms.hpp"
#include "base/lists.hpp"

namespace covscope::audit {
namespace {

Evidence gather_onto(const Tree& tree, Revision& revision, Measurements& measurements) {
    mapping::MappingTarget target{tree, revision.checkout().root, revision.components(), {}, measurements.real_file};
    for (const std::string& text : followed_by(measurements.path_map, revision.config().path_map)) {
        target.path_map.push_back(mapping::parse_root(text, target.tree, target.root));
    }
    return mapping::gather(std::move(measurements.reports), target, measurements.copies);
}

}  // namespace

Evidence evidence_for(Revision& revision, Measurements& measurements) {
    Evidence evidence = gather_onto(revision.tree(), revision, measurements);
    revision.policy().set_platforms(platforms_in(evidence, revision.components()));
    return evidence;
}

coverage::BaselineReports baseline_for(Revision& revision, Measurements& measurements, coverage::BaselineOrigin origin,
                                       const Change& change) {
    const Tree& now = revision.tree();
    const Change gone = those_that(origin.tree ? origin.change : change, [](const ChangedFile& file) {
        return file.kind == ChangeKind::renamed || file.kind == ChangeKind::deleted;
    });
    if (gone.empty()) {
        return {std::move(origin), gather_onto(now, revision, measurements)};
    }
    // Add the old paths of renamed and deleted files to the tree. Otherwise an old path in a report could be mapped to
    // another file whose path ends the same way.
    const Tree with_old_paths(followed_by(now.files(), mapped(gone, &ChangedFile::old_path)), {},
                              [now](const std::string& path) { return now.read(path).value_or(""); });
    coverage::BaselineReports baseline{std::move(origin), gather_onto(with_old_paths, revision, measurements)};
    for (const ChangedFile& file : gone) {
        baseline.at_old_paths.emplace(file.old_path, std::exchange(*baseline.evidence.files.find(file.old_path), {}));
    }
    for (const ChangedFile& file : gone) {
        if (file.kind == ChangeKind::renamed && now.has(file.path)) {
            *baseline.evidence.files.find(file.path) = baseline.at_old_paths.at(file.old_path);
        }
    }
    return baseline;
}

}  // namespace covscope::audit
