#include "manifests/packages/pom.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/documents.hpp"

namespace covscope::manifests {
namespace {

using io::XmlElement;

std::string pom_text(const XmlElement& element, std::string_view path) {
    return io::text_of(io::child(element, path));
}

/// The children of the element at `path`.
std::vector<const XmlElement*> pom_list(const XmlElement& element, std::string_view path) {
    const XmlElement* list = io::child(element, path);
    return list != nullptr ? io::children(*list) : std::vector<const XmlElement*>();
}

MavenCoordinates coordinates_in(const XmlElement& element) {
    return {pom_text(element, "groupId"), pom_text(element, "artifactId")};
}

/// Reads the source folders that build-helper, the Kotlin plugin or the compiler plugin adds.
void read_plugin_folders(const XmlElement& owner, std::string_view plugin, const std::string& set, Pom& pom) {
    const std::string_view list = plugin == "build-helper-maven-plugin" ? "configuration/sources"
                                  : plugin == "kotlin-maven-plugin"     ? "configuration/sourceDirs"
                                                                        : "configuration/compileSourceRoots";
    const bool for_tests =
        contains(lower(pom_text(owner, "goals/goal")), "test") || contains(pom_text(owner, "id"), "testCompile");
    for (const XmlElement* folder : pom_list(owner, list)) {
        pom.added_folders.push_back({io::text_of(folder), for_tests ? "test" : set});
    }
}

/// Reads a `<source>` element of Maven 4. If it has no `<directory>`, the folder is `src/MODULE/SCOPE/LANG`.
void read_maven4_source(const XmlElement& source, const std::string& set, Pom& pom) {
    const auto setting = [&](std::string_view name, std::string_view usual) {
        const std::string value = pom_text(source, name);
        return value.empty() ? std::string(usual) : value;
    };
    const std::string scope = setting("scope", "main");
    const std::string language = setting("lang", "java");
    if (setting("enabled", "true") != "false" && language != "resources") {
        pom.added_folders.push_back(
            {setting("directory", fmt::format("src/{}/{}/{}", setting("module", "."), scope, language)),
             scope == "main" ? set : scope});
    }
}

/// Reads the settings, such as modules and dependencies, of a `<project>` or `<profile>` element. If the element adds
/// source folders for product code, they go into the source set `set`.
void read_pom_section(const XmlElement& section, const std::string& set, Pom& pom) {
    using enum Dependency::Kind;
    for (const XmlElement* property : pom_list(section, "properties")) {
        pom.properties.emplace(io::name_of(*property), io::text_of(property));
    }
    for (const char* list : {"modules", "subprojects"}) {
        for (const XmlElement* module : pom_list(section, list)) {
            pom.modules.push_back({io::text_of(module), {pom.path, module->GetLineNum()}});
        }
    }
    for (const XmlElement* dependency : pom_list(section, "dependencies")) {
        const std::string scope = pom_text(*dependency, "type") == "test-jar" ? "test" : pom_text(*dependency, "scope");
        if (one_of(scope, {"", "compile", "runtime", "test"})) {
            pom.dependencies.push_back({coordinates_in(*dependency), scope == "test" ? development : run_time});
        }
    }
    for (const XmlElement* source : pom_list(section, "build/sources")) {
        read_maven4_source(*source, set, pom);
    }
    for (const XmlElement* plugin : pom_list(section, "build/plugins")) {
        for (const XmlElement* used : followed_by(followed_by({plugin}, pom_list(*plugin, "dependencies")),
                                                  pom_list(*plugin, "configuration/annotationProcessorPaths"))) {
            pom.dependencies.push_back({coordinates_in(*used), build});
        }
        for (const XmlElement* owner : followed_by({plugin}, pom_list(*plugin, "executions"))) {
            read_plugin_folders(*owner, pom_text(*plugin, "artifactId"), set, pom);
        }
    }
}

void read_pom_parent(const XmlElement& parent, Pom& pom) {
    const std::string relative = io::child(parent, "relativePath") != nullptr ? pom_text(parent, "relativePath") : "..";
    pom.parent = coordinates_in(parent);
    pom.parent_path =
        join_path(parent_of(pom.path), relative.ends_with(".xml") ? relative : "./" + relative + "/pom.xml");
    if (pom.coordinates.group.empty()) {
        pom.coordinates.group = pom.parent.group;
    }
}

}  // namespace

Pom parse_pom(const std::string& path, std::string_view text) {
    const auto document = io::parse_xml(path, text);
    const XmlElement& project = *document->RootElement();
    const Location start{path, project.GetLineNum()};
    if (io::name_of(project) != "project") {
        throw Error(start, fmt::format("a POM's root element is <project>, not <{}>", project.Name()));
    }
    Pom pom{.path = path, .coordinates = coordinates_in(project), .packaging = pom_text(project, "packaging")};
    if (pom.coordinates.artifact.empty()) {
        throw Error(start, "the project has no <artifactId>");
    }
    if (const XmlElement* parent = io::child(project, "parent")) {
        read_pom_parent(*parent, pom);
    }
    for (const char* setting : {"sourceDirectory", "testSourceDirectory", "directory", "finalName"}) {
        if (const std::string value = pom_text(project, fmt::format("build/{}", setting)); !value.empty()) {
            pom.properties.emplace(fmt::format("project.build.{}", setting), value);
        }
    }
    read_pom_section(project, "main", pom);
    for (const XmlElement* profile : pom_list(project, "profiles")) {
        read_pom_section(*profile, "profile " + lower(pom_text(*profile, "id")), pom);
    }
    return pom;
}

}  // namespace covscope::manifests
