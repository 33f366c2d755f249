#include "artifacts/entries.hpp"

#include "artifacts/names.hpp"
#include "base/glob.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "covscope/base/error.hpp"
#include "io/documents.hpp"

namespace covscope::artifacts {
namespace {

bool is_binary(const io::ArchiveEntry& entry) {
    const std::string name = lower(file_name(entry.path));
    if (has_binary_name(name)) {
        // A `*.resources.dll` is a satellite assembly, which holds translated strings and no code.
        return !name.ends_with(".resources.dll");
    }
    // Archives made on Windows mark every file as executable, even LICENSE, so trust the executable bit only if the
    // file's name is all lower case.
    const bool is_program =
        file_name(parent_of(entry.path)) == "bin" || (entry.executable && name == file_name(entry.path));
    return extension_of(name).empty() && is_program;
}

/// If the entry is the artifact's own manifest, returns the package's name. Otherwise returns "". Fixtures and
/// dependencies have manifests too, but those lie deeper, so each glob matches only at a fixed depth.
std::string package_named_by(const io::ArchiveEntry& entry, const std::string& artifact) {
    static const Glob npm("package/package.json");
    static const Glob cargo("*/Cargo.toml");
    static const Glob python("{*.dist-info/METADATA,*/PKG-INFO}");
    static const Glob maven("META-INF/maven/*/*/pom.properties");
    static const Regex name_field(R"re((?m)^(?:Name: *|name *= *")([^"\s]+))re");
    if (npm.matches(entry.path)) {
        return io::string_member(io::parse_json(artifact + "/" + entry.path, entry.text()), "name");
    }
    if (cargo.matches(entry.path) || python.matches(entry.path)) {
        return name_field.groups(entry.text()).value_or(Strings(2))[1];
    }
    return maven.matches(entry.path) ? std::string(file_name(parent_of(entry.path))) : "";
}

}  // namespace

void add_entry(const io::ArchiveEntry& entry, const std::set<std::string>& programs, Artifact& artifact) {
    const std::string extension = extension_of(entry.path);
    if (is_binary(entry) || programs.contains(std::string(file_name(entry.path)))) {
        artifact.binaries.push_back(entry.path);
        // A binary in these folders is a dependency: Spring Boot and servlet archives use `BOOT-INF/lib` and
        // `WEB-INF/lib`, and npm uses `node_modules`.
        if (contains(entry.path, "-INF/lib/") || contains(entry.path, "node_modules/")) {
            artifact.third_party.emplace_back(file_name(entry.path));
        }
    } else if (entry.path.ends_with(".deps.json")) {
        add_deps_json(artifact.path + "/" + entry.path, entry.text(), artifact);
    } else if (extension == ".class" || (extension == ".py" && extension_of(artifact.path) == ".whl") ||
               (one_of(extension, {".h", ".hh", ".hpp", ".hxx"}) && contains("/" + entry.path, "/include/"))) {
        artifact.sources.push_back(entry.path);
    } else if (std::string name = package_named_by(entry, artifact.path); !name.empty()) {
        artifact.packages.push_back(std::move(name));
    }
}

void add_deps_json(const std::string& path, const std::string& text, Artifact& artifact) {
    const Json::Value document = io::parse_json(path, text);
    const Json::Value& targets = io::member(document, "targets");
    if (!targets.isObject()) {
        throw Error({path, 1}, "not a .NET dependency manifest: it has no 'targets'");
    }
    for (const Json::Value& target : targets) {
        for (auto library = target.begin(); library != target.end(); ++library) {
            const std::string type =
                io::string_member(io::member(io::member(document, "libraries"), library.name()), "type");
            for (const char* group : {"runtime", "native", "runtimeTargets"}) {
                const Json::Value& files = io::member(*library, group);
                for (auto file = files.begin(); file != files.end(); ++file) {
                    artifact.binaries.push_back(file.name());
                    if (type == "package" || type == "runtimepack") {
                        artifact.third_party.emplace_back(file_name(file.name()));
                    }
                }
            }
        }
    }
}

}  // namespace covscope::artifacts
