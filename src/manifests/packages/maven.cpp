#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/packages/jvm_sources.hpp"
#include "manifests/packages/pom.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

constexpr std::size_t most_pom_ancestors = 64;
constexpr std::size_t most_property_replacements = 256;
constexpr std::size_t longest_maven_value = 65536;
/// A made-up absolute path for the repository's root. `${basedir}` starts with it, so that paths built on `${basedir}`
/// can be told from relative paths.
constexpr std::string_view maven_root = "/repository";

/// A POM, then its parent, and so on.
using PomLineage = std::vector<const Pom*>;
using PomsByName = std::unordered_map<std::string, const Pom*>;

std::string maven_name(const MavenCoordinates& coordinates) {
    return coordinates.group + ":" + coordinates.artifact;
}

const Pom* parent_pom(const Pom& pom, const ByFolder<Pom>& poms, const PomsByName& by_name) {
    const auto beside = poms.find(parent_of(pom.parent_path));
    if (!pom.parent_path.empty() && beside != poms.end() && &beside->second != &pom &&
        (pom.parent.artifact.empty() || beside->second.coordinates.artifact == pom.parent.artifact)) {
        return &beside->second;
    }
    return value_at(by_name, maven_name(pom.parent));
}

PomLineage lineage_of(const Pom& pom, const ByFolder<Pom>& poms, const PomsByName& by_name) {
    PomLineage lineage;
    for (const Pom* next = &pom; next != nullptr && std::ranges::count(lineage, next) == 0;
         next = parent_pom(*next, poms, by_name)) {
        if (lineage.size() > most_pom_ancestors) {
            throw Error({pom.path}, fmt::format("it has more parents than the limit of {}", most_pom_ancestors));
        }
        lineage.push_back(next);
    }
    return lineage;
}

std::optional<std::string> maven_property(const PomLineage& lineage, std::string_view name) {
    for (const Pom* pom : lineage) {
        if (const auto found = pom->properties.find(name); found != pom->properties.end()) {
            return found->second;
        }
    }
    const Pom& own = *lineage.front();
    const auto folder_of = [](const Pom& pom) { return join_path(maven_root, parent_of(pom.path)); };
    const std::map<std::string_view, std::string> built_in{
        {"basedir", folder_of(own)},
        {"parent.basedir", folder_of(*lineage[std::min<std::size_t>(1, lineage.size() - 1)])},
        {"maven.multiModuleProjectDirectory", folder_of(*lineage.back())},
        {"artifactId", own.coordinates.artifact},
        {"groupId", own.coordinates.group},
        {"parent.artifactId", own.parent.artifact},
        {"parent.groupId", own.parent.group},
        {"build.directory", "${basedir}/target"},
        {"build.sourceDirectory", "${basedir}/src/main/java"},
        {"build.testSourceDirectory", "${basedir}/src/test/java"},
    };
    const auto found = built_in.find(name.starts_with("project.") ? name.substr(name.find('.') + 1) : name);
    return found != built_in.end() ? std::optional(found->second) : std::nullopt;
}

/// The text with each `${property}` replaced, or nothing if a property is unknown or the replacing exceeds a limit.
std::optional<std::string> interpolated(std::string text, const PomLineage& lineage) {
    for (std::size_t round = 0; round < most_property_replacements && text.size() <= longest_maven_value; ++round) {
        const std::size_t start = text.find("${");
        const std::size_t end = text.find('}', start);
        if (end == std::string::npos) {
            return text;
        }
        const auto value = maven_property(lineage, std::string_view(text).substr(start + 2, end - start - 2));
        if (!value) {
            break;
        }
        text.replace(start, end - start + 1, *value);
    }
    return std::nullopt;
}

std::string resolved_name(const MavenCoordinates& coordinates, const PomLineage& lineage) {
    return interpolated(maven_name(coordinates), lineage).value_or(maven_name(coordinates));
}

SourceSets maven_source_sets(const PomLineage& lineage, Component& package) {
    std::vector<MavenSourceFolder> folders{{"${project.build.sourceDirectory}", "main"},
                                           {"${project.build.testSourceDirectory}", "test"}};
    for (const Pom* pom : lineage) {
        append(folders, pom->added_folders);
    }
    SourceSets sets;
    const std::string base = join_path(maven_root, package.facts.folder);
    for (const MavenSourceFolder& added : folders) {
        const auto folder = interpolated(added.folder, lineage);
        const std::string path = join_path(base, folder.value_or(""));
        if (!folder && added.set == "main") {
            package.incomplete =
                fmt::format("the source folder {} needs a property that no POM here sets", excerpt(added.folder));
        } else if (folder && !folder->empty() && !is_under(path, base + "/target")) {
            sets.emplace(path == maven_root ? "" : below(path, maven_root), added.set);
        }
    }
    return sets;
}

Component maven_package(const Tree& tree, const PomLineage& lineage) {
    const Pom& pom = *lineage.front();
    const std::string name = interpolated(pom.coordinates.artifact, lineage).value_or(pom.coordinates.artifact);
    Component package = package_at(BuildSystem::maven, pom.path, parent_of(pom.path), name);
    const std::string extension = one_of(pom.packaging, {"war", "ear", "hpi"}) ? "." + pom.packaging : ".jar";
    package.binaries = {name + extension};
    if (const auto final_name = interpolated("${project.build.finalName}", lineage); final_name && final_name != name) {
        package.binaries.push_back(*final_name + extension);
    }
    package.facts.aliases = {resolved_name(pom.coordinates, lineage)};
    package.facts.parents = mapped(std::span(lineage).subspan(1), &Pom::path);
    for (const Pom* ancestor : lineage) {
        for (const auto& [coordinates, kind] : ancestor->dependencies) {
            package.facts.uses.push_back({resolved_name(coordinates, lineage), kind});
            package.facts.packages.push_back({coordinates.artifact, kind});
        }
    }
    const auto artifact_of = [](const MavenDependency& one) { return one.coordinates.artifact; };
    const bool is_program = extension != ".jar" || has(pom.dependencies, "spring-boot-maven-plugin", artifact_of);
    package.facts.shape = is_program ? Shape::program : Shape::library;
    package.facts.publishing =
        maven_property(lineage, "maven.deploy.skip") == "true" ? Publishing::withheld : Publishing::unknown;
    // Ignore the source folders of an aggregator (packaging `pom`). It compiles nothing, and sets them only for its
    // modules to inherit.
    enter_jvm_files(tree, pom.files, pom.packaging == "pom" ? SourceSets{} : maven_source_sets(lineage, package),
                    package);
    return package;
}

void note_missing_modules(const Tree& tree, const PomLineage& lineage, Discovery& discovery) {
    const Pom& pom = *lineage.front();
    for (const Setting& module : pom.modules) {
        const std::string folder = join_path(parent_of(pom.path), interpolated(module.value, lineage).value_or(""));
        if (!tree.has(file_name(folder) == "pom.xml" ? folder : join_path(folder, "pom.xml"))) {
            discovery.gaps.push_back(
                {module.where,
                 {fmt::format("the module {} has no pom.xml in this repository", excerpt(module.value)),
                  "declare its sources as a [[component]] in covscope.toml"}});
        }
    }
}

}  // namespace

void read_maven(const Checkout& checkout, Discovery& discovery) {
    const auto poms = read_projects<parse_pom>(checkout, discovery, "pom.xml", sources::Family::jvm);
    PomsByName by_name;
    for (const auto& [folder, pom] : poms) {
        by_name.emplace(maven_name(pom.coordinates), &pom);
    }
    for (const auto& [folder, pom] : poms) {
        const PomLineage lineage = lineage_of(pom, poms, by_name);
        note_missing_modules(checkout.tree, lineage, discovery);
        discovery.components.push_back(maven_package(checkout.tree, lineage));
    }
}

}  // namespace covscope::manifests
