#include "mapping/gather.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "base/paths.hpp"
#include "covscope/base/error.hpp"
#include "mapping/steps.hpp"
#include "shipping/folders.hpp"
#include "sources/language.hpp"

namespace covscope::mapping {
namespace {

using FileSet = std::set<const std::string*>;

FileSet files_credited(const Placement& placement) {
    FileSet files;
    for (const ReportPath& path : placement.paths) {
        if (path.files.size() == 1) {
            files.insert(path.files[0]);
        }
    }
    return files;
}

/// If a path matches several files, keeps only those that the record's assembly compiles, if there are any.
void settle_by_assembly(Placement& placement, const PathIndex& path_index) {
    for (ReportPath& path : placement.paths) {
        const auto is_own = [&](const std::string* file) { return path_index.compiles(path.module, *file); };
        if (path.files.size() > 1 && std::ranges::any_of(path.files, is_own)) {
            std::erase_if(path.files, std::not_fn(is_own));
        }
    }
}

/// The report's modules that are third-party assemblies. A NuGet package with debug symbols is reported under paths
/// such as `/_/src/Core/Cart.cs`, which may also exist in this repository. A module counts as third-party if it is not
/// one of our assemblies, some of its paths map to our .NET sources, and one of these is true:
/// - another module of the report is one of our assemblies;
/// - most of the module's paths map to no file.
std::set<std::string_view> foreign_assemblies(const Placement& placement, const PathIndex& path_index) {
    const std::vector<FileRecord>& records = placement.report->records;
    std::map<std::string_view, long long> lead_of_mapped;
    std::set<std::string_view> strangers;
    bool names_assemblies = false;
    for (std::size_t i = 0; i < records.size() && !path_index.assemblies.empty(); ++i) {
        const auto& files = placement.paths[i].files;
        if (i > 0 && records[i].module == records[i - 1].module && !lead_of_mapped.contains(records[i].module)) {
            continue;
        }
        if (path_index.assemblies.contains(assembly_key(records[i].module))) {
            names_assemblies = true;
        } else if (!records[i].module.empty()) {
            lead_of_mapped[records[i].module] += !files.empty()                                   ? 1
                                                 : shipping::passes_build_folder(records[i].path) ? 0
                                                                                                  : -1;
            if (files.size() == 1 && sources::has_trait(*files[0], sources::Trait::compiles_to_assemblies)) {
                strangers.insert(records[i].module);
            }
        }
    }
    std::erase_if(strangers, [&](std::string_view module) {
        // Remove the modules that may be ours after all. A module's name can differ from the one we know: the build may
        // add a prefix or suffix to the assembly's name, or set the name in a way that we cannot evaluate.
        const auto may_be_it = [&](const auto& entry) {
            return contains("." + assembly_key(module) + ".", "." + entry.first + ".") ||
                   (entry.second->role == Role::shipped && !entry.second->incomplete.empty());
        };
        return lead_of_mapped[module] >= 0 &&
               (!names_assemblies || std::ranges::any_of(path_index.assemblies, may_be_it));
    });
    return strangers;
}

class Gatherer {
public:
    explicit Gatherer(const MappingTarget& target) : path_index_(target), evidence_{ByFile<Mentions>(target.tree)} {
        for (const Root& root : target.path_map) {
            unused_maps_.emplace(root, UnusedMap{root.text()});
        }
    }

    /// Maps the report's paths to files. Identical copies of a report may lie in several folders. A relative path can
    /// mean a different file in each folder, so every copy is mapped separately. A copy is then skipped if its files
    /// are a subset of another copy's files.
    void add(const std::shared_ptr<const Report>& report, const Strings& locations) {
        std::vector<std::pair<FileSet, Placement>> distinct;
        for (const std::string& location : locations) {
            Placement placement(*report, location, path_index_.target.tree);
            place_known_paths(placement, path_index_);
            infer_roots(placement, path_index_);
            settle_by_assembly(placement, path_index_);
            FileSet files = locations.size() > 1 ? files_credited(placement) : FileSet{};
            const auto holds_these = [&](const auto& other) { return std::ranges::includes(other.first, files); };
            if (std::ranges::none_of(distinct, holds_these)) {
                std::erase_if(distinct, [&](const auto& other) { return std::ranges::includes(files, other.first); });
                distinct.emplace_back(std::move(files), std::move(placement));
            }
        }
        for (const auto& one : distinct) {
            record(report, one.second);
            trace_maps(one.second);
        }
    }

    Evidence take() {
        for (auto& [root, trace] : unused_maps_) {
            evidence_.unused_maps.push_back(std::move(trace));
        }
        return std::move(evidence_);
    }

private:
    void trace_maps(const Placement& placement) {
        for (auto map = unused_maps_.begin(); map != unused_maps_.end();) {
            const bool used =
                placement.roots.contains(map->first) || trace_map(map->first, placement, path_index_, map->second);
            map = used ? unused_maps_.erase(map) : std::next(map);
        }
    }

    void record(const std::shared_ptr<const Report>& content, const Placement& placement) {
        const Report& report = *content;
        ReportFacts facts{.content = content, .row = row_for(report)};
        facts.row.path = placement.location;
        for (const Root& root : placement.roots) {
            facts.row.roots.push_back(root.text(" -> "));
        }
        std::set<std::string_view> without_file;
        const std::set<std::string_view> strangers = foreign_assemblies(placement, path_index_);
        for (std::size_t i = 0; i < report.records.size(); ++i) {
            const FileRecord& record = report.records[i];
            const ReportPath& path = placement.paths[i];
            const Mention mention{evidence_.reports.size(), &record};
            facts.has_lines = facts.has_lines || !record.lines.empty();
            facts.has_hits = facts.has_hits || record.lines.count_hit() > 0;
            if (record.lines.empty()) {
                add_empty_listing(path);
            } else if (path.files.size() == 1 && strangers.contains(record.module)) {
                evidence_.in_other_assembly.emplace(*path.files[0], mention);
                evidence_.unmapped.push_back(mention);
                without_file.insert(record.path);
            } else if (path.files.size() == 1) {
                evidence_.files.find(*path.files[0])->push_back(mention);
                facts.maps = true;
            } else {
                add_unplaced(path, mention);
                if (auto miss = path.files.empty() ? near_miss(placement, i, path_index_) : std::nullopt) {
                    miss->second.mention = mention;
                    evidence_.near_misses.emplace(*miss->first, std::move(miss->second));
                }
                without_file.insert(record.path);
            }
        }
        facts.row.counts.emplace_back("unmapped", without_file.size());
        evidence_.reports.push_back(std::move(facts));
    }

    void add_empty_listing(const ReportPath& path) {
        if (path.files.size() == 1) {
            evidence_.listed_empty.insert(*path.files[0]);
        }
    }

    void add_unplaced(const ReportPath& path, const Mention& mention) {
        evidence_.unmapped.push_back(mention);
        for (const std::string* file : path.files) {
            evidence_.ambiguous.try_emplace(*file, Ambiguity{mention, path.files.size()});
        }
        // If a relative path could not be mapped and several files end with that path, the report may mean any of them.
        // Record each of those files as ambiguous.
        const std::string& spelling = path.spellings[0];
        if (!path.files.empty() || path.settled || is_absolute(spelling)) {
            return;
        }
        const Suffixes::Group group = path_index_.suffixes.closest(spelling);
        if (group.entries.size() > 1 && group.segments == segments_of(spelling).size() &&
            groups_seen_.emplace(group.entries.data(), group.segments).second) {
            for (const Suffixes::Entry& entry : group.entries) {
                evidence_.ambiguous.try_emplace(*entry.file, Ambiguity{mention, group.entries.size()});
            }
        }
    }

    PathIndex path_index_;
    Evidence evidence_;
    /// The user's path maps that no report has used so far.
    std::map<Root, UnusedMap> unused_maps_;
    std::set<std::pair<const Suffixes::Entry*, std::size_t>> groups_seen_;
};

}  // namespace

PathIndex::PathIndex(const MappingTarget& described) : target(described), suffixes(described.tree) {
    for (const Root& root : target.path_map) {
        path_map.emplace(lower(root.from), root);
    }
    std::set<Root> modules;
    for (const Component& component : target.components) {
        if (component.managed) {
            assemblies.emplace(assembly_key(component.name), &component);
            if (!component.binaries.empty() &&
                assembly_key(component.binaries.front()) != assembly_key(component.name)) {
                assemblies.emplace(assembly_key(component.binaries.front()), &component);
            }
        }
        // Use only shipped components. A sample's go.mod may declare the same module path as the product, but reports
        // mean the product's files.
        if (component.role == Role::shipped) {
            const std::string_view folder = parent_of(component.manifest);
            package_folders.insert(folder);
            if (!component.import_root.empty()) {
                modules.insert({component.import_root, std::string(folder)});
            }
        }
    }
    for (const Root& root : modules) {
        go_roots.emplace(lower(root.from), root);
    }
}

bool PathIndex::compiles(std::string_view module, const std::string& file) const {
    const auto [first, last] = assemblies.equal_range(assembly_key(module));
    return std::any_of(first, last,
                       [&](const auto& named) { return std::ranges::binary_search(named.second->sources, file); });
}

Root parse_root(const std::string& text, const Tree& tree, const std::string& root) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos) {
        throw Error(Error::Kind::usage, "a path map is FROM=TO, not " + excerpt(text),
                    "FROM is a folder as the report spells it, and TO is that folder in the repository: /app=src");
    }
    const std::string to = join_path(root, text.substr(equals + 1));
    Root parsed{plain_path(text.substr(0, equals)), to == root ? "" : std::string(below(to, root))};
    if (tree.under(parsed.to).empty()) {
        throw Error(Error::Kind::usage, "the path map " + excerpt(text) + " leads to no folder of the repository",
                    "write TO from the repository's root, and '.' for the root itself");
    }
    return parsed;
}

Evidence gather(std::vector<Report> reports, const MappingTarget& target, const Copies& copies) {
    std::ranges::sort(reports, {}, &Report::path);
    Gatherer gatherer(target);
    for (Report& report : reports) {
        Strings locations = copies.contains(report.path) ? copies.at(report.path) : Strings{};
        locations.insert(locations.begin(), report.path);
        gatherer.add(std::make_shared<const Report>(std::move(report)), locations);
    }
    return gatherer.take();
}

}  // namespace covscope::mapping
