#include "covscope/mapping/gather.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "covscope/base/error.hpp"
#include "covscope/base/paths.hpp"
#include "mapping/steps.hpp"

namespace covscope::mapping {
namespace {

std::string root_text(const Root& root) {
    return (root.from.empty() ? "." : root.from) + " -> " + (root.to.empty() ? "." : root.to);
}

class Gatherer {
public:
    explicit Gatherer(const Target& target) : atlas_(target) {}

    void add(Report report) {
        Placement placement(report);
        place_known_paths(placement, atlas_);
        infer_roots(placement, atlas_);

        ReportFacts facts{.row = row_for(report), .written = report.written, .skips = std::move(report.skips)};
        for (const Root& root : placement.roots) {
            facts.row.roots.push_back(root_text(root));
        }
        std::set<std::string_view> without_file;
        std::map<std::pair<const std::string*, std::string_view>, std::size_t> classes;
        for (std::size_t i = 0; i < report.records.size(); ++i) {
            const FileRecord& record = report.records[i];
            const ReportPath& path = placement.paths[i];
            const Mention mention{evidence_.reports.size(), record.path, record.module, record.lines.last()};
            facts.has_lines = facts.has_lines || !record.lines.empty();
            facts.has_hits = facts.has_hits || record.lines.count_hit() > 0;
            if (record.lines.empty()) {
                add_empty_listing(path);
            } else if (path.files.size() == 1) {
                FileEvidence& file = evidence_.files[*path.files[0]];
                ModuleLines& module = file.by_module[record.module];
                module.classes = std::max(module.classes, classes[{path.files[0], record.module}] += record.classes);
                module.lines.merge(record.lines);
                file.mentions.push_back(mention);
                facts.maps = true;
            } else {
                add_unplaced(path, mention);
                without_file.insert(record.path);
            }
        }
        facts.row.counts.emplace_back("unmapped", without_file.size());
        evidence_.reports.push_back(std::move(facts));
    }

    Evidence take() { return std::move(evidence_); }

private:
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
        // A relative path that no root claimed still fits every file that ends with it.
        const std::string& spelling = path.spellings[0];
        if (!path.files.empty() || path.settled || is_absolute(spelling)) {
            return;
        }
        const Suffixes::Group group = atlas_.suffixes.closest(spelling);
        if (group.entries.size() > 1 && group.segments == segments_of(spelling).size() &&
            groups_seen_.emplace(group.entries.data(), group.segments).second) {
            for (const Suffixes::Entry& entry : group.entries) {
                evidence_.ambiguous.try_emplace(*entry.file, Ambiguity{mention, group.entries.size()});
            }
        }
    }

    Atlas atlas_;
    Evidence evidence_;
    std::set<std::pair<const Suffixes::Entry*, std::size_t>> groups_seen_;
};

}  // namespace

Atlas::Atlas(const Target& described) : target(described), suffixes(described.tree) {
    std::set<Root> modules;
    for (const Component& component : target.components) {
        if (component.managed) {
            assemblies.emplace(assembly_key(component.name), &component);
        }
        // A sample's go.mod may reuse the module's path, and its files are then never the ones measured.
        if (!component.import_root.empty() && component.role == Role::shipped) {
            modules.insert({component.import_root, std::string(parent_of(component.manifest))});
        }
    }
    go_roots.assign(modules.begin(), modules.end());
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

Evidence gather(std::vector<Report> reports, const Target& target) {
    std::ranges::sort(reports, {}, &Report::path);
    Gatherer gatherer(target);
    for (Report& report : reports) {
        gatherer.add(std::move(report));
    }
    return gatherer.take();
}

}  // namespace covscope::mapping
