#include <algorithm>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "mapping/steps.hpp"

namespace covscope::mapping {
namespace {

class RootChooser {
public:
    RootChooser(Placement& placement, PathIndex& path_index) : placement_(placement), path_index_(path_index) {}

    /// Goes through the candidate prefix mappings, best first, and accepts those with enough evidence. Candidates of
    /// equal rank are accepted together, so a path may end up matching several files.
    void choose(std::vector<RootCandidate> candidates) {
        std::ranges::stable_sort(candidates, std::greater(), [&](const RootCandidate& one) { return rank(one); });
        for (auto first = candidates.begin(); first != candidates.end();) {
            const auto last = std::find_if(first, candidates.end(),
                                           [&](const RootCandidate& one) { return rank(one) != rank(*first); });
            accept_together({first, last});
            first = last;
        }
        for (ReportPath& path : placement_.paths) {
            if (path.files.empty() && !path.settled) {
                apply_accepted_roots(path);
            }
        }
    }

private:
    using Rank = std::tuple<std::size_t, std::size_t, bool, int, std::size_t, bool>;

    /// Returns the candidate's sort key. The key's first element is the number of paths that the candidate maps. That
    /// number is doubled if the candidate maps into a subfolder that contains the report file. The report's own package
    /// then wins, even if a similar package has a few more matches.
    Rank rank(const RootCandidate& candidate) const {
        return {
            candidate.matches.size() * (candidate.anchor > 1 ? 2 : 1), candidate.anchor,  candidate.confirmed,
            checkout_likeness(candidate.root, path_index_.target),     candidate.longest, candidate.root.to.empty()};
    }

    void accept_together(std::span<const RootCandidate> tier) {
        std::vector<const RootCandidate*> accepted;
        for (const RootCandidate& candidate : tier) {
            const auto is_open = [&](const RootCandidate::Match& match) {
                return !placement_.paths[match.path].settled && placement_.paths[match.path].files.empty();
            };
            if (std::ranges::any_of(candidate.matches, is_open) && is_credible(candidate, placement_, path_index_)) {
                accepted.push_back(&candidate);
            }
        }
        Folders closed;
        for (const RootCandidate* candidate : accepted) {
            for (const RootCandidate::Match& match : candidate->matches) {
                if (!placement_.paths[match.path].settled) {
                    placement_.paths[match.path].add(match.file);
                }
            }
            placement_.roots.insert(candidate->root);
            accepted_.emplace(lower(candidate->root.from), candidate->root);
            // If this mapping leads to the repository's root or to the report's own package, it is final for every path
            // below its `from` prefix. Any such path that it left unmapped is a copy or build output, so no later
            // mapping may try it.
            if (!placement_.report->package_paths && (candidate->root.to.empty() || candidate->anchor > 0)) {
                closed.insert(lower(candidate->root.from));
            }
        }
        if (!closed.empty()) {
            placement_.settle_below(closed);
        }
    }

    /// Tries the accepted prefix mappings on a path that is still unmapped. Some paths take no part in choosing the
    /// mappings, for example because too many files share their name.
    void apply_accepted_roots(ReportPath& path) {
        for (const std::string& spelling : path.spellings) {
            if (path_index_.suffixes.closest(spelling).segments == 0) {
                continue;
            }
            any_folder_above(spelling, [&](std::string_view folder) {
                for (auto [root, last] = accepted_.equal_range(folder); root != last; ++root) {
                    path.add(file_by(root->second, spelling, path_index_.target.tree));
                }
                return false;
            });
        }
    }

    Placement& placement_;
    PathIndex& path_index_;
    RootsByFolder accepted_;
};

}  // namespace

void infer_roots(Placement& placement, PathIndex& path_index) {
    std::vector<RootCandidate> candidates = propose_roots(placement, path_index);
    drop_copies(candidates, placement, path_index.target);
    RootChooser(placement, path_index).choose(std::move(candidates));
}

}  // namespace covscope::mapping
