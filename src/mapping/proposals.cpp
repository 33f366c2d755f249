#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "base/paths.hpp"
#include "mapping/steps.hpp"
#include "shipping/folders.hpp"

namespace covscope::mapping {
namespace {

/// If a report path matches more files than this equally well, those matches are too ambiguous to count as evidence for
/// a prefix mapping.
constexpr std::size_t largest_voting_group = 256;

/// The evidence for all the candidate prefix mappings that strip the same prefix (`from`). It comes from the report
/// paths that start with that prefix.
struct Votes {
    /// The indices, in order, of the report paths that map to a file under at least one of these candidates.
    std::vector<std::size_t> explained;
    std::size_t unexplained = 0;
    /// The candidate roots, by their `to`.
    std::map<std::string, RootCandidate, std::less<>> candidates;
};

/// Whether the path is build output, generated code or an installed package. Such files are normally not in the
/// repository, so failing to map them is no evidence against a root.
bool is_expected_to_be_missing(const std::string& spelling) {
    // Ignore the first folder's name: it may be the checkout itself, as `/build` is in many containers.
    const std::string_view folder = parent_of(spelling);
    const std::string_view inner = folder.substr(std::min(folder.find('/', 1), folder.size()));
    return shipping::is_installed_copy(spelling) || shipping::passes_build_folder(inner) ||
           shipping::is_named_as_generated(spelling);
}

class Proposer {
public:
    Proposer(const Placement& placement, PathIndex& path_index) : placement_(placement), path_index_(path_index) {}

    std::vector<RootCandidate> propose() {
        for (std::size_t index = 0; index < placement_.paths.size(); ++index) {
            if (!placement_.paths[index].settled) {
                for (const std::string& spelling : placement_.paths[index].spellings) {
                    vote(index, spelling);
                }
            }
        }
        count_unexplained();
        std::vector<RootCandidate> candidates;
        for (auto& [from, votes] : by_from_) {
            for (auto& [to, candidate] : votes.candidates) {
                candidate.anchor = anchor_of(candidate);
                candidate.explained = votes.explained.size();
                candidate.unexplained = votes.unexplained;
                candidates.push_back(std::move(candidate));
            }
        }
        return candidates;
    }

private:
    void vote(std::size_t index, const std::string& spelling) {
        const Suffixes::Group closest = path_index_.suffixes.closest(spelling);
        ReportPath fits;
        // Try each tail of the path, relative to the repository's root and to each folder that holds the report.
        std::string_view outer = spelling;
        for (std::size_t shared = 0; shared < closest.segments; ++shared) {
            outer = parent_of(outer);
            for (const std::string& anchor : placement_.source_anchors) {
                const std::string_view end = below(spelling, outer);
                fits.add(anchor.empty() ? path_index_.target.tree.find(end)
                                        : path_index_.target.tree.find(join_path(anchor, end)));
            }
        }
        const bool few = closest.entries.size() <= largest_voting_group;
        for (const Suffixes::Entry& entry : closest.entries.first(few ? closest.entries.size() : 0)) {
            if (closest.segments > 1 || compiles(index, *entry.file)) {
                fits.add(entry.file);
            }
        }
        // If the record's assembly compiles one of the matching files, ignore the files of that name in other projects.
        const bool has_own_file =
            fits.files.size() > 1 && std::ranges::any_of(fits.files, [&](const std::string* file) {
                return compiles(index, *file) && segments_shared(spelling, *file) == closest.segments;
            });
        for (const std::string* file : fits.files) {
            if (!has_own_file || compiles(index, *file)) {
                add_match(index, spelling, file, closest.segments);
            }
        }
    }

    void add_match(std::size_t index, const std::string& spelling, const std::string* file, std::size_t most_shared) {
        const std::size_t shared = segments_shared(spelling, *file);
        const std::string_view from = without_last(shared, spelling);
        const std::string_view to = without_last(shared, *file);
        // Never map an installed copy to a source file. Among files that differ only in letter case, accept only the
        // one with the same case as the path.
        const std::string_view end = below(spelling, from);
        if ((shipping::is_installed_copy(spelling) && !shipping::is_installed_copy(*file)) ||
            (end != below(*file, to) && path_index_.target.tree.find(join_path(to, end)) != file)) {
            return;
        }
        Votes& votes = by_from_[lower(from)];
        if (votes.explained.empty() || votes.explained.back() != index) {
            votes.explained.push_back(index);
        }
        RootCandidate& candidate = votes.candidates[std::string(to)];
        if (candidate.matches.empty()) {
            candidate.root = {std::string(from), std::string(to)};
        }
        candidate.matches.push_back({index, file});
        candidate.longest = std::max(candidate.longest, shared);
        candidate.unrivalled = candidate.unrivalled || shared == most_shared;
        candidate.confirmed = candidate.confirmed || compiles(index, *file);
    }

    bool compiles(std::size_t index, const std::string& file) const {
        return path_index_.compiles(placement_.paths[index].module, file);
    }

    void count_unexplained() {
        for (std::size_t index = 0; index < placement_.paths.size(); ++index) {
            const ReportPath& path = placement_.paths[index];
            std::set<Votes*> missed;
            for (std::size_t i = 0; i < path.spellings.size() && !path.settled; ++i) {
                any_folder_above(path.spellings[i], [&](std::string_view from) {
                    const auto votes = by_from_.find(from);
                    if (votes != by_from_.end() && !std::ranges::binary_search(votes->second.explained, index)) {
                        missed.insert(&votes->second);
                    }
                    return false;
                });
            }
            if (!missed.empty() && !is_expected_to_be_missing(path.spellings[0])) {
                std::ranges::for_each(missed, [](Votes* votes) { ++votes->unexplained; });
            }
        }
    }

    std::size_t anchor_of(const RootCandidate& candidate) const {
        for (std::size_t depth = placement_.anchors.size(); depth > 0; --depth) {
            if (is_seen_from(placement_.anchors[depth - 1], candidate)) {
                return depth;
            }
        }
        return 0;
    }

    /// Whether the candidate's prefix mapping is what we would expect if the coverage tool had run in the folder
    /// `anchor`.
    bool is_seen_from(const std::string& anchor, const RootCandidate& candidate) const {
        const Root& root = candidate.root;
        if (!is_absolute(root.from) && join_path(anchor, root.from) == root.to) {
            return true;
        }
        if (anchor.empty()) {
            return false;
        }
        // A Java package path is relative to a source folder, so accept any folder below `anchor`.
        if (placement_.report->package_paths) {
            return is_under(root.to, anchor);
        }
        // A container may mount the package at any absolute path, so accept any absolute `from`, unless the paths match
        // another package's files more closely.
        return is_absolute(root.from) && root.to == anchor && candidate.unrivalled;
    }

    const Placement& placement_;
    PathIndex& path_index_;
    /// Keyed by `from` in lower case.
    std::map<std::string, Votes, std::less<>> by_from_;
};

}  // namespace

std::vector<RootCandidate> propose_roots(const Placement& placement, PathIndex& path_index) {
    return Proposer(placement, path_index).propose();
}

}  // namespace covscope::mapping
