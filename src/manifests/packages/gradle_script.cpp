#include "manifests/packages/gradle_script.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "covscope/base/error.hpp"
#include "manifests/packages/token_spans.hpp"

namespace covscope::manifests {
namespace {

constexpr std::size_t deepest_gradle_block = 64;

/// A statement with the headers of the blocks around it, outermost first. For `a { b { c } }` the elements are the
/// tokens of `a`, `b` and `c`.
using GradleTrail = std::vector<Tokens>;

bool ends_gradle_statement(Tokens tokens, std::size_t next) {
    const CodeToken& last = tokens[next - 1];
    return tokens[next].is("{") || tokens[next].is("}") || tokens[next].is(";") ||
           (tokens[next].line > last.line && !last.is(",") && !last.is("=") && !tokens[next].is("."));
}

void for_each_gradle_statement(const std::string& path, std::string_view text,
                               const std::function<void(const GradleTrail&)>& visit) {
    const bool is_kotlin = path.ends_with(".kts");
    const sources::TokenList list(is_kotlin ? "script.kt" : "script.groovy", text);
    const Tokens tokens = list.all();
    // Skip the bracket check if a Groovy script has a slash. The slash may start a /regular expression/, whose brackets
    // need not be balanced.
    if (is_kotlin || std::ranges::none_of(tokens, [](const CodeToken& token) { return token.is("/"); })) {
        require_paired_brackets(path, tokens);
    }
    GradleTrail trail;
    Tokens statement;
    for (std::size_t i = 0; i < tokens.size();) {
        const std::size_t start = i++;
        if (tokens[start].is("{")) {
            trail.push_back(statement);
            if (trail.size() > deepest_gradle_block) {
                throw Error({path, tokens[start].line},
                            fmt::format("blocks nest deeper than the limit of {}", deepest_gradle_block));
            }
        } else if (tokens[start].is("}") && !trail.empty()) {
            trail.pop_back();
        } else if (!tokens[start].is(";")) {
            for (i = start; i < tokens.size() && (i == start || !ends_gradle_statement(tokens, i));) {
                i += tokens[i].opens() ? tokens[i].reach + 1 : 1;
            }
            trail.push_back(statement = tokens.subspan(start, i - start));
            visit(trail);
            trail.pop_back();
        }
    }
}

/// Finds the first token that is one of `words`, and returns it with all the tokens after it. Empty if there is none.
Tokens from_word(Tokens tokens, Words words) {
    const auto found = std::ranges::find_if(
        tokens, [&](const CodeToken& token) { return !token.is_literal() && one_of(token.text, words); });
    return {found, tokens.end()};
}

bool trail_has(const GradleTrail& trail, Words words) {
    return std::ranges::any_of(trail, [&](Tokens tokens) { return !from_word(tokens, words).empty(); });
}

std::string gradle_path(std::string_view written) {
    return replace_all(written.substr(written.starts_with(':') ? 1 : 0), "/", ":");
}

/// Normalises a folder: removes `$projectDir/`, and rewrites each way to name the root folder as `$rootDir`.
std::string gradle_folder(std::string_view written) {
    std::string folder = replace_all(replace_all(written, "{", ""), "}", "");
    for (const char* root : {"$rootProject.projectDir", "$rootProject.rootDir", "$project.rootDir", "$settingsDir"}) {
        folder = replace_all(folder, root, "$rootDir");
    }
    return replace_all(replace_all(folder, "$project.projectDir/", ""), "$projectDir/", "");
}

bool is_gradle_literal(Tokens arguments) {
    return std::ranges::all_of(arguments, [](const CodeToken& token) {
        return token.is_literal() ? !contains(token.text, "$") : token.is(",") || token.opens() || token.closes();
    });
}

/// Returns false if the statement includes or moves projects in a way that cannot be read.
bool read_gradle_setting(const GradleTrail& trail, GradleSettings& settings) {
    const Tokens statement = trail.back();
    const Strings strings = strings_among(statement);
    const bool names_project = strings.size() == 2 && !from_word(statement, {"project", "findProject"}).empty();
    if (const Tokens include = from_word(statement, {"include", "includeFlat"}); !include.empty()) {
        for (const std::string& path : mapped(strings_among(include), gradle_path)) {
            if (!contains(path, "$")) {
                settings.projects.emplace(path,
                                          (include[0].is("includeFlat") ? "../" : "") + replace_all(path, ":", "/"));
            }
        }
        return is_gradle_literal(include.subspan(1));
    }
    if (begins_with(statement, {"rootProject", ".", "name", "="}) && is_gradle_literal(statement.subspan(4))) {
        settings.root_name = join(strings, "");
    } else if (statement[0].is("includeBuild") && trail_has(trail, {"pluginManagement"})) {
        append(settings.plugin_builds, strings);
    } else if (names_project && begins_with(from_word(statement, {"name"}), {"name", "="})) {
        settings.names[gradle_path(strings[0])] = strings[1];
    } else if (begins_with(from_word(statement, {"projectDir"}), {"projectDir", "="})) {
        const std::string folder = names_project ? replace_all(gradle_folder(strings[1]), "$rootDir/", "") : "$";
        if (contains(folder, "$")) {
            return false;
        }
        settings.projects[gradle_path(strings[0])] = folder;
    }
    return true;
}

/// Returns the project that a statement applies to, judging by its outermost block. That is the path in
/// `project(":cart") { }`, or `*` for `subprojects` and `allprojects`, or else "" for the script's own project.
std::string configured_project(const GradleTrail& trail) {
    const Tokens head = trail.front();
    if (trail.size() == 1 || head.empty()) {
        return "";
    }
    if (head.size() > 2 && head[0].is("project") && head[2].is_literal()) {
        return gradle_path(head[2].text);
    }
    return one_of(head[0].text, {"subprojects", "allprojects"}) ? "*" : "";
}

/// The name of the source set that a statement configures: the first word after `sourceSets`, skipping lookup words
/// such as `getByName`.
std::string source_set_in(const GradleTrail& trail) {
    bool after_source_sets = false;
    for (const Tokens tokens : trail) {
        for (const CodeToken& token : tokens) {
            if (after_source_sets && token.kind != CodeToken::Kind::symbol &&
                !one_of(token.text, {"val", "getByName", "named", "create", "register", "maybeCreate", "get"})) {
                return std::string(token.text);
            }
            after_source_sets = after_source_sets || token.is("sourceSets");
        }
    }
    return "";
}

void read_source_folders(const GradleTrail& trail, Tokens call, std::vector<GradleFact>& facts) {
    GradleFact fact{.project = configured_project(trail), .source_set = source_set_in(trail), .line = call[0].line};
    const auto is_for_output = [](const CodeToken& token) {
        return contains(lower(token.text), "build") || contains(lower(token.text), "gen");
    };
    const bool only_reads = begins_with(call.subspan(1), {"."}) && from_word(call, {"add", "addAll"}).empty();
    if (fact.source_set.empty() || only_reads || !trail_has(trail, {"java", "kotlin", "scala", "groovy"})) {
        return;
    }
    const Strings folders = strings_among(call);
    for (const std::string& written : folders) {
        fact.value = gradle_folder(written);
        if (from_word(call, {"layout", "tasks"}).empty() && !contains(replace_all(fact.value, "$rootDir", ""), "$")) {
            facts.push_back(fact);
        }
    }
    if (folders.empty() && !is_gradle_literal(call.subspan(1)) && std::ranges::none_of(call, is_for_output) &&
        fact.source_set == "main") {
        fact.kind = GradleFact::Kind::unknown_folder;
        facts.push_back(fact);
    }
}

/// Splits a dotted accessor and drops its first name: `projects.libs.core` gives `libs` and `core`.
Strings accessed_names(Tokens accessor) {
    Strings names;
    for (std::size_t i = 2; i < accessor.size() && accessor[i - 1].is("."); i += 2) {
        names.emplace_back(accessor[i].text);
    }
    return names;
}

/// The path of the project that the statement names, as `project(":libs:core")` or as `projects.libs.core`, or "".
std::string project_named_in(Tokens statement) {
    const Tokens reference = from_word(statement, {"project", "projects"});
    if (begins_with(reference, {"project", "("})) {
        const Strings strings = strings_among(reference);
        return strings.empty() ? "" : gradle_path(strings[0]);
    }
    return begins_with(reference, {"projects"}) ? join(accessed_names(reference), ":") : "";
}

/// The name of the external package that the statement names. `"group:artifact:1.0"` gives `artifact`, and the version
/// catalog's `libs.junit.api` gives `junit-api`.
std::string package_named_in(Tokens statement) {
    for (const std::string& text : strings_among(statement)) {
        if (const auto parts = split(text, ":"); parts.size() > 1) {
            return std::string(parts[1]);
        }
    }
    return join(accessed_names(from_word(statement, {"libs"})), "-");
}

/// Returns the dependency that a statement declares, if the statement starts with a known Gradle configuration such as
/// `testImplementation`. That name and the headers of the enclosing blocks go into `scopes`, so that the dependency's
/// source set can be worked out later.
std::optional<Dependency> dependency_declared(const GradleTrail& trail) {
    const std::string configuration = lower(trail.back()[0].text);
    Dependency dependency{.scopes = {std::string(trail.back()[0].text)}};
    if (one_of(configuration,
               {"annotationprocessor", "kapt", "ksp", "errorprone", "lintchecks", "lintpublish", "detektplugins"})) {
        dependency.kind = Dependency::Kind::build;
    } else if (trail_has(trail, {"testFixtures"})) {
        dependency.kind = Dependency::Kind::development;
    } else if (!configuration.ends_with("implementation") && !configuration.ends_with("api") &&
               !configuration.ends_with("runtimeonly") &&
               !one_of(configuration, {"compile", "runtime", "testcompile"})) {
        return std::nullopt;
    }
    for (auto head = trail.begin(); head + 1 != trail.end(); ++head) {
        append(dependency.scopes, mapped(*head, [](const CodeToken& token) { return std::string(token.text); }));
    }
    return dependency;
}

}  // namespace

GradleSettings parse_gradle_settings(const std::string& path, std::string_view text) {
    GradleSettings settings{.script = path};
    for_each_gradle_statement(path, text, [&](const GradleTrail& trail) {
        if (!read_gradle_setting(trail, settings) && settings.computed_line == 0) {
            settings.computed_line = trail.back()[0].line;
        }
    });
    return settings;
}

std::vector<GradleFact> parse_gradle_build(const std::string& path, std::string_view text) {
    std::vector<GradleFact> facts;
    for_each_gradle_statement(path, text, [&](const GradleTrail& trail) {
        const Tokens statement = trail.back();
        if (const Tokens call = from_word(statement, {"srcDir", "srcDirs", "setSrcDirs"}); !call.empty()) {
            read_source_folders(trail, call, facts);
        } else if (const Tokens name = from_word(statement, {"archivesName", "archivesBaseName", "archiveBaseName"});
                   strings_among(name).size() == 1) {
            facts.push_back({GradleFact::Kind::archive_name, configured_project(trail), strings_among(name)[0]});
        } else if (auto dependency = dependency_declared(trail)) {
            const std::string project = project_named_in(statement);
            dependency->name = project.empty() ? package_named_in(statement) : project;
            facts.push_back(
                {.kind = project.empty() ? GradleFact::Kind::package_dependency : GradleFact::Kind::project_dependency,
                 .project = configured_project(trail),
                 .dependency = std::move(*dependency)});
        }
    });
    return facts;
}

}  // namespace covscope::manifests
