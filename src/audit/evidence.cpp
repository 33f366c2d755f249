#include "audit/evidence.hpp"

#include <utility>
#include <vector>

#include "audit/platforms.hpp"
#include "base/lists.hpp"

namespace covscope::audit {
namespace {

Evidence gather_onto(const Tree& tree, Revision& revision, Measurements& measurements) {
    mapping::Target target{tree, revision.checkout().root, revision.components(), {}, measurements.real_file};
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

Evidence baseline_for(Revision& revision, Measurements& measurements, const Change& change) {
    const Tree& now = revision.tree();
    const Change gone = those_that(change, [](const ChangedFile& file) {
        return file.kind == ChangeKind::renamed || file.kind == ChangeKind::deleted;
    });
    if (gone.empty()) {
        return gather_onto(now, revision, measurements);
    }
    // With the old paths in the tree, none of them is taken for another file that ends alike.
    const Tree with_old_paths(followed_by(now.files(), mapped(gone, &ChangedFile::old_path)), {},
                              [now](const std::string& path) { return now.read(path).value_or(""); });
    Evidence evidence = gather_onto(with_old_paths, revision, measurements);
    std::vector<Mentions> moved =
        mapped(gone, [&](const ChangedFile& file) { return std::exchange(*evidence.files.find(file.old_path), {}); });
    for (std::size_t i = 0; i < gone.size(); ++i) {
        if (gone[i].kind == ChangeKind::renamed && !moved[i].empty() && now.has(gone[i].path)) {
            *evidence.files.find(gone[i].path) = std::move(moved[i]);
        }
    }
    return evidence;
}

}  // namespace covscope::audit
