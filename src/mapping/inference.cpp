#include <algorithm>
#include <span>
#include <tuple>

#include "covscope/base/paths.hpp"
#include "mapping/steps.hpp"

namespace covscope::mapping {
namespace {

class RootChooser {
public:
    RootChooser(Placement& placement, Atlas& atlas) : placement_(placement), atlas_(atlas) {}

    /// Takes candidates from the best down. Equally good ones are taken together, so their paths fit several files.
    void choose(std::vector<Candidate> candidates) {
        std::ranges::stable_sort(candidates, std::greater(), [&](const Candidate& one) { return rank(one); });
        for (auto first = candidates.begin(); first != candidates.end();) {
            const auto last =
                std::find_if(first, candidates.end(), [&](const Candidate& one) { return rank(one) != rank(*first); });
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

    /// A report's own package outweighs a look-alike with a few more matches.
    Rank rank(const Candidate& candidate) const {
        return {candidate.matches.size() * (candidate.anchor > 1 ? 2 : 1),
                candidate.anchor,
                candidate.confirmed,
                checkout_likeness(candidate.root),
                candidate.longest,
                candidate.root.to.empty()};
    }

    /// Whether `from` is named as CI services name a checkout: `/_`, `shop`, or on GitHub `shop/shop`.
    int checkout_likeness(const Root& root) const {
        const std::string_view name = file_name(root.from);
        if (!root.to.empty() || (root.from != "/_" && !iequals(name, file_name(atlas_.target.root)))) {
            return 0;
        }
        return name == file_name(parent_of(root.from)) ? 2 : 1;
    }

    void accept_together(std::span<const Candidate> tier) {
        std::vector<const Candidate*> accepted;
        for (const Candidate& candidate : tier) {
            const auto is_open = [&](const Candidate::Match& match) {
                return !placement_.paths[match.path].settled && placement_.paths[match.path].files.empty();
            };
            if (std::ranges::any_of(candidate.matches, is_open) && is_credible(candidate)) {
                accepted.push_back(&candidate);
            }
        }
        for (const Candidate* candidate : accepted) {
            for (const Candidate::Match& match : candidate->matches) {
                if (!placement_.paths[match.path].settled) {
                    placement_.paths[match.path].add(match.file);
                }
            }
            placement_.roots.insert(candidate->root);
            accepted_.push_back(candidate->root);
        }
        // Below the checkout's root or the report's package, a path that is no file is a copy or build output.
        for (const Candidate* candidate : accepted) {
            if (!placement_.report.package_paths && (candidate->root.to.empty() || candidate->anchor > 0)) {
                placement_.settle_below(candidate->root.from);
            }
        }
    }

    bool is_credible(const Candidate& candidate) const {
        const Root& root = candidate.root;
        const bool several = candidate.explained >= 2;
        const bool most = candidate.explained > candidate.unexplained;
        const bool more_than_chance = candidate.explained >= 5 || candidate.explained * 3 >= candidate.unexplained;
        if (placement_.report.package_paths && root.from.empty()) {
            return true;
        }
        if (candidate.anchor > 0) {
            return is_absolute(root.from) ? most : more_than_chance;
        }
        if (candidate.longest == 1) {
            const bool named_root = checkout_likeness(root) > 0 || (root.to.empty() && is_source_root(root.from));
            return most && (named_root || (several && (root.to.empty() || candidate.confirmed)));
        }
        if (is_folder_of_the_repository(root)) {
            return false;
        }
        const bool first = placement_.roots.empty();
        return (first && (root.to.empty() || root.from.empty()) && more_than_chance) ||
               (most && (several || candidate.longest >= 3 || candidate.confirmed));
    }

    bool is_source_root(const std::string& from) const {
        return std::ranges::any_of(placement_.report.source_roots,
                                   [&](const std::string& source) { return plain_path(source) == from; });
    }

    /// `packages/old/src/index.ts` is a file that has gone, and not another package's `src/index.ts`.
    bool is_folder_of_the_repository(const Root& root) const {
        return !root.from.empty() && !is_absolute(root.from) && checkout_likeness(root) == 0 &&
               !atlas_.target.tree.under(segments_of(root.from)[0]).empty();
    }

    /// For a path that proposed no accepted root, since its file's name is too common.
    void apply_accepted_roots(ReportPath& path) {
        for (const std::string& spelling : path.spellings) {
            if (atlas_.suffixes.closest(spelling).segments == 0) {
                continue;
            }
            for (const Root& root : accepted_) {
                if (const auto rest = rest_below(spelling, root.from)) {
                    path.add(file_at(atlas_.target.tree, join_path(root.to, *rest)));
                }
            }
        }
    }

    Placement& placement_;
    Atlas& atlas_;
    std::vector<Root> accepted_;
};

}  // namespace

void infer_roots(Placement& placement, Atlas& atlas) {
    RootChooser(placement, atlas).choose(propose_roots(placement, atlas));
}

}  // namespace covscope::mapping
