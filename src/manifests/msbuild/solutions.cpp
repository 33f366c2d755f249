#include "manifests/msbuild/solutions.hpp"

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests::msbuild {
namespace {

/// The project paths in a `.sln`, from lines such as `Project("{type}") = "Name", "src\Name.csproj", "{id}"`.
Strings projects_in_sln(const std::string& text) {
    Strings paths;
    for (const std::string_view line : split(text, "\n")) {
        const auto parts = split(line, "\"");
        if (parts.size() > 5 && parts[0] == "Project(") {
            paths.emplace_back(parts[5]);
        }
    }
    return paths;
}

void add_projects_in_slnx(const io::XmlElement& parent, Strings& paths) {
    for (const io::XmlElement* project : io::children(parent, "Project")) {
        paths.emplace_back(io::attribute(*project, "Path"));
    }
    for (const io::XmlElement* folder : io::children(parent, "Folder")) {
        add_projects_in_slnx(*folder, paths);
    }
}

}  // namespace

Solutions::Solutions(const Tree& tree, Files& files, Discovery& discovery) {
    for_each_manifest(
        tree, discovery,
        [](std::string_view name) {
            return one_of(extension_of(name), {".sln", ".slnx", ".slnf"});
        },
        [&](const std::string& path) {
            extension_of(path) == ".slnf" ? read_filter(files, path) : read_solution(files, path);
        });
}

void Solutions::read_solution(Files& files, const std::string& path) {
    Strings written;
    if (extension_of(path) == ".slnx") {
        add_projects_in_slnx(files.document(path).root(), written);
    } else {
        written = projects_in_sln(files.text(path));
    }
    for (const std::string& entry : written) {
        if (const std::string* project = files.find(join_path(full_path(parent_of(path)), entry))) {
            std::string& best = solution_by_project_[*project];
            best = best.empty() || segments_of(path).size() < segments_of(best).size() ? path : best;
        }
    }
}

void Solutions::read_filter(const Files& files, const std::string& path) {
    const Json::Value filter = io::parse_json(path, files.text(path));
    const Json::Value& solution = io::member(filter, "solution");
    const std::string solution_path = join_path(full_path(parent_of(path)), io::string_member(solution, "path"));
    for (const Json::Value& entry : io::member(solution, "projects")) {
        if (const std::string* project =
                files.find(join_path(parent_of(solution_path), entry.isString() ? entry.asString() : ""))) {
            in_a_filter_.insert(*project);
        }
    }
}

std::string Solutions::holding(const std::string& project) const {
    return value_at(solution_by_project_, project);
}

std::string Solutions::hint_for(const std::string& project) const {
    if (!solution_by_project_.empty() && !solution_by_project_.contains(project)) {
        return "in no solution";
    }
    return in_a_filter_.empty() || in_a_filter_.contains(project) ? "" : "in no solution filter";
}

}  // namespace covscope::manifests::msbuild
