#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/packages/gradle_script.hpp"
#include "manifests/packages/jvm_sources.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

struct GradleProject {
    /// Its build script, or the settings script if it has none.
    std::string manifest;
    std::string name;
    /// `root` is the folder of the build's settings script. `path` is the project's Gradle path, such as `libs:core`.
    std::string root;
    std::string path;
    std::vector<GradleFact> facts;
    bool mentions_publishing = false;
    bool is_application = false;
    bool is_plugin = false;
    bool is_android_test = false;
    Strings files;
};

/// Whether this is `build.gradle`, or a script named after its folder, as is common in large builds.
bool is_gradle_build_script(std::string_view path) {
    const std::string_view stem = file_name(path).substr(0, file_name(path).rfind(".gradle"));
    return stem == "build" ||
           (stem == file_name(parent_of(path)) && !contains(path, "src/main/") && !path.starts_with("gradle/"));
}

void add_included_projects(const std::string& root, const GradleSettings& build, ByFolder<GradleProject>& projects) {
    const auto add = [&](const std::string& folder, const std::string& path, std::string_view name) {
        GradleProject& project = projects[folder];
        project.manifest = project.manifest.empty() ? build.script : project.manifest;
        project.name = name;
        project.root = root;
        project.path = path;
    };
    add(root, "", build.root_name);
    for (const auto& [path, folder] : build.projects) {
        if (const std::string& renamed = value_at(build.names, path); !path.empty()) {
            add(join_path(root, folder), path, renamed.empty() ? path.substr(path.rfind(':') + 1) : renamed);
        }
    }
}

/// Treats each folder with a `src/main` as a project. This is the fallback for a settings script that computes its list
/// of projects.
void add_projects_by_layout(const Tree& tree, const std::string& root, const GradleSettings& build,
                            ByFolder<GradleProject>& projects) {
    for (const std::string& path : tree.under(root)) {
        const std::size_t src = path.find("/src/");
        if (src != std::string::npos && path.compare(src, 10, "/src/main/") == 0 && src > root.size() &&
            sources::belongs_to(path, sources::Family::jvm) && !tree.has(path.substr(0, src) + "/pom.xml")) {
            projects.try_emplace(path.substr(0, src), GradleProject{.manifest = build.script});
        }
    }
}

/// If several projects have the same name, renames each to its full Gradle path. For example, Gradle calls both
/// `:cart:api` and `:tax:api` just `api`.
void tell_names_apart(ByFolder<GradleProject>& projects) {
    std::map<std::string, int> uses;
    for (auto& [folder, project] : projects) {
        project.name = project.name.empty() ? file_name(folder) : project.name;
        uses[project.name] += project.files.empty() ? 0 : 1;
    }
    for (auto& [folder, project] : projects) {
        project.name = uses[project.name] > 1 && !project.path.empty() ? project.path : project.name;
    }
}

/// The root project's script can configure one subproject by its path, or all subprojects at once (`*`). Copies those
/// settings to the subprojects that they apply to.
void share_root_facts(const ByFolder<GradleSettings>& builds, ByFolder<GradleProject>& projects) {
    std::map<std::pair<std::string, std::string>, std::vector<GradleFact>> shared;
    for (const auto& [root, build] : builds) {
        for (const GradleFact& fact : projects[root].facts) {
            shared[{root, fact.project}].push_back(fact);
        }
    }
    for (auto& [folder, project] : projects) {
        std::erase_if(project.facts, [](const GradleFact& fact) { return !one_of(fact.project, {"", "*"}); });
        if (!project.path.empty()) {
            append(project.facts, followed_by(shared[{project.root, "*"}], shared[{project.root, project.path}]));
        }
    }
}

/// A key that is the same for `:libs:cart-api` and for its accessor, `projects.libs.cartApi`.
std::string gradle_alias(const std::string& root, std::string_view path) {
    return root + "|" + replace_all(replace_all(lower(path), "-", ""), "_", "");
}

Component gradle_package(const Tree& tree, const std::string& folder, const GradleProject& project) {
    Component package = package_at(BuildSystem::gradle, project.manifest, folder, project.name);
    std::string archive = package.name.substr(package.name.rfind(':') + 1);
    SourceSets sets;
    for (const GradleFact& fact : project.facts) {
        if (fact.kind == GradleFact::Kind::project_dependency) {
            package.facts.uses.emplace_back(fact.dependency).name = gradle_alias(project.root, fact.dependency.name);
        } else if (fact.kind == GradleFact::Kind::package_dependency) {
            package.facts.packages.push_back(fact.dependency);
        } else if (fact.kind == GradleFact::Kind::archive_name) {
            archive = contains(fact.value, "$") ? archive : fact.value;
        } else if (fact.kind == GradleFact::Kind::unknown_folder) {
            package.incomplete = fmt::format("its build script computes a source folder on line {}", fact.line);
        } else if (const std::string_view from_root = below(fact.value, "$rootDir"); from_root != fact.value) {
            sets.emplace(join_path(project.root, from_root), fact.source_set);
        } else if (!is_under(fact.value, "build")) {
            sets.emplace(join_path(folder, fact.value), fact.source_set);
        }
    }
    package.facts.shape = project.is_application ? Shape::program : Shape::library;
    if (project.is_android_test) {
        package.facts.claims.push_back({Role::test, Basis::manifest, "applies Android's test plugin"});
    }
    package.facts.aliases = {gradle_alias(project.root, project.path)};
    package.binaries = {archive + ".jar", archive + ".aar", archive + ".war"};
    enter_jvm_files(tree, project.files, sets, package);
    return package;
}

bool may_publish(const GradleProject& project, const ByFolder<GradleProject>& projects) {
    return project.mentions_publishing || projects.at(project.root).mentions_publishing;
}

GradleProject read_gradle_project(const std::string& path, const std::string& text) {
    // Take the word "publish" as a sign that the project is published. Skip dependency lines, since a project of build
    // plugins may depend on a publishing plugin without being published itself.
    static const Regex publishing(R"((?im)^(?!\s*(implementation|api|compileOnly)\b).*publish)");
    static const Regex application(R"([.'"`( ]application\b|mainClass|springframework\.boot['"]|spring\.boot\))");
    static const Regex plugin("kotlin-dsl|(java|groovy)-gradle-plugin");
    static const Regex android_test(R"((?m)^[ \t]*+(?:id|alias|apply)\b.*\.android\.test['")](?!.*\bfalse\b))");
    return {.manifest = path,
            .facts = parse_gradle_build(path, text),
            .mentions_publishing = publishing.search(text),
            .is_application = application.search(text),
            .is_plugin = plugin.search(text),
            .is_android_test = android_test.search(text)};
}

/// The folders whose code is build logic and not product, each with the reason.
ByFolder<std::string> build_logic_folders(const ByFolder<GradleSettings>& builds,
                                          const ByFolder<GradleProject>& projects) {
    ByFolder<std::string> folders;
    for (const auto& [folder, project] : projects) {
        folders.emplace(join_path(folder, "buildSrc"), "is build logic, in buildSrc");
        if (project.is_plugin && !project.root.empty() && !may_publish(project, projects) &&
            nearest_above(builds, project.root) != builds.end()) {
            folders.emplace(folder, "is a Gradle plugin of an inner build, and is not published");
        }
    }
    for (const auto& [root, build] : builds) {
        for (const std::string& plugins : build.plugin_builds) {
            // An included build that supplies plugins normally counts as build logic. Make an exception if it publishes
            // anything, since its plugin may then be the repository's product.
            const auto included = projects.find(join_path(root, plugins));
            const auto publishes = [&](const auto& entry) {
                return entry.second.root == included->first && entry.second.mentions_publishing;
            };
            if (included != projects.end() && is_under(included->first, root) &&
                std::ranges::none_of(projects, publishes)) {
                folders.emplace(included->first, "is build logic: " + build.script + " takes plugins from it");
            }
        }
    }
    return folders;
}

void add_gradle_projects(const Tree& tree, const ByFolder<GradleSettings>& builds, ByFolder<GradleProject>& projects,
                         Discovery& discovery) {
    for (const auto& [root, build] : builds) {
        add_included_projects(root, build, projects);
        if (!tree.under(join_path(root, "buildSrc")).empty()) {
            projects.try_emplace(join_path(root, "buildSrc"), GradleProject{.manifest = build.script});
        }
        if (build.computed_line > 0) {
            add_projects_by_layout(tree, root, build, projects);
            discovery.gaps.push_back(
                {{build.script, build.computed_line},
                 {"the script computes its projects, so each folder with a build script or a src/main was taken for "
                  "one",
                  "check `covscope components`, and declare a [[component]] for any that is missing"}});
        }
    }
    // A project has no Gradle path yet if no literal `include` statement names it. Assign such a project to the nearest
    // build above it, and derive its Gradle path from its folder.
    for (auto& [folder, project] : projects) {
        if (project.path.empty()) {
            const auto build = at_or_above(builds, folder);
            project.root = build != builds.end() ? build->first : folder;
            project.path = project.root == folder ? "" : replace_all(below(folder, project.root), "/", ":");
        }
    }
    share_root_facts(builds, projects);
}

}  // namespace

void read_gradle(const Checkout& checkout, Discovery& discovery) {
    ByFolder<GradleSettings> builds;
    ByFolder<GradleProject> projects;
    for_each_package_manifest(checkout, discovery, {"*.gradle", "*.gradle.kts"},
                              [&](const std::string& path, const std::string& text) {
                                  if (one_of(file_name(path), {"settings.gradle", "settings.gradle.kts"})) {
                                      builds.emplace(parent_of(path), parse_gradle_settings(path, text));
                                  } else if (is_gradle_build_script(path)) {
                                      projects.emplace(parent_of(path), read_gradle_project(path, text));
                                  }
                              });
    add_gradle_projects(checkout.tree, builds, projects, discovery);
    hand_out_sources(checkout.tree, sources::Family::jvm, projects);
    tell_names_apart(projects);
    const ByFolder<std::string> build_logic = build_logic_folders(builds, projects);
    for (const auto& [folder, project] : projects) {
        Component& package = discovery.components.emplace_back(gradle_package(checkout.tree, folder, project));
        package.facts.publishing = may_publish(project, projects) ? Publishing::unknown : Publishing::withheld;
        if (const auto logic = at_or_above(build_logic, folder); logic != build_logic.end()) {
            package.facts.claims.push_back({Role::tool, Basis::manifest, logic->second});
        }
    }
}

}  // namespace covscope::manifests
