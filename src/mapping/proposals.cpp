#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "covscope/base/lists.hpp"
#include "covscope/base/paths.hpp"
#include "covscope/sources/places.hpp"
#include "mapping/steps.hpp"

namespace covscope::mapping {
namespace {

/// A path that fits more files than this equally well says nothing about the root.
constexpr std::size_t largest_voting_group = 256;

/// The root that takes the spelling to the file, and how many trailing segments the two share.
std::pair<Root, std::size_t> root_between(std::string_view spelling, std::string_view file) {
    std::size_t shared = 0;
    while (!file.empty() && iequals(file_name(spelling), file_name(file))) {
        spelling = parent_of(spelling);
        file = parent_of(file);
        ++shared;
    }
    return {{std::string(spelling), std::string(file)}, shared};
}

/// Build output and other people's code are missing from any repository, so they count against no root.
bool is_expected_to_be_missing(const std::string& spelling) {
    // The first folder may be the checkout itself, as `/build` is in many containers.
    const std::string_view folder = parent_of(spelling);
    const std::string_view inner = folder.substr(std::min(folder.find('/', 1), folder.size()));
    const auto place = sources::place_of_file(file_name(spelling));
    return is_installed_copy(spelling) || passes_build_folder(inner) ||
           (place && place->kind == sources::Place::Kind::generated);
}

class Proposer {
public:
    Proposer(const Placement& placement, Atlas& atlas) : placement_(placement), atlas_(atlas) {}

    std::vector<Candidate> propose() {
        for (std::size_t index = 0; index < placement_.paths.size(); ++index) {
            if (!placement_.paths[index].settled) {
                for (const std::string& spelling : placement_.paths[index].spellings) {
                    vote(index, spelling);
                }
            }
        }
        const std::map<std::string, std::size_t> unexplained = count_unexplained();
        std::vector<Candidate> candidates;
        for (auto& [key, candidate] : candidates_) {
            candidate.anchor = anchor_of(candidate);
            candidate.explained = voters_.at(key.from).size();
            candidate.unexplained = unexplained.at(key.from);
            candidates.push_back(std::move(candidate));
        }
        return candidates;
    }

private:
    void vote(std::size_t index, const std::string& spelling) {
        const Suffixes::Group closest = atlas_.suffixes.closest(spelling);
        ReportPath fits;
        // The end of the path, seen from the repository's root or from a folder that holds the report.
        std::string_view outer = spelling;
        for (std::size_t shared = 0; shared < closest.segments; ++shared) {
            outer = parent_of(outer);
            for (const std::string& anchor : placement_.anchors) {
                fits.add(atlas_.target.tree.find(join_path(anchor, below(spelling, outer))));
            }
        }
        const bool few = closest.entries.size() <= largest_voting_group;
        for (const Suffixes::Entry& entry : closest.entries.first(few ? closest.entries.size() : 0)) {
            if (closest.segments > 1 || compiles(index, *entry.file)) {
                fits.add(entry.file);
            }
        }
        for (const std::string* file : fits.files) {
            add_match(index, spelling, file, closest.segments);
        }
    }

    void add_match(std::size_t index, const std::string& spelling, const std::string* file, std::size_t most_shared) {
        const auto [root, shared] = root_between(spelling, *file);
        // Of files that differ in letter case alone, only the one that is spelt so fits.
        if ((is_installed_copy(spelling) && !is_installed_copy(*file)) ||
            atlas_.target.tree.find(join_path(root.to, below(spelling, root.from))) != file) {
            return;
        }
        const std::string from = lower(root.from);
        Candidate& candidate = candidates_.try_emplace({from, root.to}, Candidate{.root = root}).first->second;
        candidate.matches.push_back({index, file});
        candidate.longest = std::max(candidate.longest, shared);
        candidate.unrivalled = candidate.unrivalled || shared == most_shared;
        candidate.confirmed = candidate.confirmed || compiles(index, *file);
        voters_[from].insert(index);
    }

    bool compiles(std::size_t index, const std::string& file) const {
        const auto [first, last] = atlas_.assemblies.equal_range(assembly_key(placement_.paths[index].module));
        return std::any_of(first, last,
                           [&](const auto& named) { return std::ranges::binary_search(named.second->sources, file); });
    }

    /// For each `from`, the paths below it that no root with that `from` maps.
    std::map<std::string, std::size_t> count_unexplained() const {
        std::map<std::string, std::size_t> counts;
        for (const auto& voters : voters_) {
            counts[voters.first] = 0;
        }
        for (std::size_t index = 0; index < placement_.paths.size(); ++index) {
            const ReportPath& path = placement_.paths[index];
            if (path.settled) {
                continue;
            }
            for (const std::string& from : folders_above_any(path.spellings)) {
                const auto voters = voters_.find(from);
                if (voters != voters_.end() && !voters->second.contains(index) &&
                    !is_expected_to_be_missing(path.spellings[0])) {
                    ++counts[from];
                }
            }
        }
        return counts;
    }

    static Strings folders_above_any(const Strings& spellings) {
        Strings folders;
        for (const std::string& spelling : spellings) {
            std::ranges::move(folders_above(spelling), std::back_inserter(folders));
        }
        sort_unique(folders);
        return folders;
    }

    std::size_t anchor_of(const Candidate& candidate) const {
        for (std::size_t depth = placement_.anchors.size(); depth > 0; --depth) {
            if (is_seen_from(placement_.anchors[depth - 1], candidate)) {
                return depth;
            }
        }
        return 0;
    }

    /// Whether the root is what a tool would give that ran in this folder.
    bool is_seen_from(const std::string& anchor, const Candidate& candidate) const {
        const Root& root = candidate.root;
        if (!is_absolute(root.from) && join_path(anchor, root.from) == root.to) {
            return true;
        }
        if (anchor.empty()) {
            return false;
        }
        // Java packages start in a folder of their module.
        if (placement_.report->package_paths) {
            return is_under(root.to, anchor);
        }
        // A container mounts the package anywhere. But a path that spells out another package's folder means that one.
        return is_absolute(root.from) && root.to == anchor && candidate.unrivalled;
    }

    const Placement& placement_;
    Atlas& atlas_;
    /// By root, with `from` in lower case.
    std::map<Root, Candidate> candidates_;
    std::map<std::string, std::set<std::size_t>> voters_;
};

}  // namespace

std::vector<Candidate> propose_roots(const Placement& placement, Atlas& atlas) {
    return Proposer(placement, atlas).propose();
}

}  // namespace covscope::mapping
