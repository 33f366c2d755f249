// Reads SonarQube's `sonar.coverage.exclusions`: comma-separated Ant globs, relative to the project's folder. Sonar
// applies them on the server, so local reports still contain the excluded files.
#include "base/glob.hpp"
#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/paths.hpp"
#include "filters/values.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view sonar_tool = "Sonar";
constexpr std::string_view sonar_key = "sonar.coverage.exclusions";

/// Finds the setting as a property of `SonarQube.Analysis.xml`, an element of a POM, or an item of an MSBuild project.
void find_in_xml(const Node& node, Entries& values) {
    if (node.name == sonar_key || node.at("@Name").value.text == sonar_key) {
        values.push_back(node.value);
    } else if (node.at("@Include").value.text == sonar_key) {
        values.push_back(node.at("Value").value);
    }
    for (const Node& child : node.children) {
        find_in_xml(child, values);
    }
}

Entries values_in_file(const std::string& path, const std::string& text) {
    static const Regex property(R"((?m)^[ \t]*sonar\.coverage\.exclusions[ \t]*[=:](?:.*\\\n)*+.*)");
    Entries values;
    if (path.ends_with(".properties")) {
        for (const std::string_view found : property.matches_in(text)) {
            values.push_back({replace_all(found.substr(found.find_first_of("=:") + 1), "\\\n", "\n"),
                              {path, line_at(text, static_cast<std::size_t>(found.data() - text.data()))}});
        }
    } else if (contains(text, sonar_key)) {
        find_in_xml(scripts::xml_nodes(path, text), values);
    }
    for (Entry& value : values) {
        value.computed = contains(value.text, "$");
    }
    return values;
}

void add_sonar_exclusions(Search& search, const Entries& values, const std::string& folder) {
    const auto compile = [&](const Entry& entry) {
        const Glob glob(normal_path(entry.text), {.sets = false});
        return Pattern{entry, [glob, folder](const PatternSubject& subject) {
                           // The scanners for .NET and Maven also match the path relative to each module.
                           return Match{glob.matches(seen_from(folder, subject.source)) ||
                                        glob.matches(seen_from(parent_of(subject.component.manifest), subject.source))};
                       }};
    };
    if (!values.empty()) {
        search.add(
            {.tool = std::string(sonar_tool),
             .where = values.back().where,
             .stage = Stage::analysis,
             .folder = folder,
             .pattern_sets = {{.excludes = search.excludes(scripts::parts_of(values.back(), ","), sonar_tool, compile),
                               .folder = folder}}});
    }
}

void read_sonar(Search& search, const Strings& files) {
    for (const std::string& path : files) {
        search.read(path, [&](const std::string& text) {
            const std::string folder = search.home_of(path);
            add_sonar_exclusions(search, values_in_file(path, text), search.ships_below(folder) ? folder : "");
        });
    }
    for (const ShellCommand& command : search.commands) {
        add_sonar_exclusions(
            search,
            scripts::prefixed_values(command, {"/d:sonar.coverage.exclusions=", "-d:sonar.coverage.exclusions=",
                                               "-Dsonar.coverage.exclusions="}),
            command.folder.value_or(""));
    }
}

}  // namespace

Dialect sonar_dialect() {
    return {.file_names = {"sonar-project.properties", "SonarQube.Analysis.xml", "pom.xml", "*.csproj", "*.props"},
            .script_words = {std::string(sonar_key)},
            .read = read_sonar};
}

}  // namespace covscope::filters
