#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "base/text.hpp"
#include "results/formats.hpp"

namespace covscope::results {
namespace {

constexpr int deepest_uri_base = 16;

std::string path_of_uri(std::string_view uri) {
    if (uri.starts_with("file:")) {
        uri.remove_prefix(uri.starts_with("file://") ? 7 : 5);
    }
    std::string path = percent_decoded(uri);
    return path.size() > 2 && path[0] == '/' && path[2] == ':' ? path.substr(1) : path;
}

/// Returns the path of an `artifactLocation`. It follows the chain of `uriBaseId`s as far as the run defines them, and
/// prepends each base.
std::string sarif_path(const io::JsonInput& input, const Json::Value& run, const Json::Value& location) {
    const Json::Value& artifacts = io::member(run, "artifacts");
    const Json::Value& index = io::member(location, "index");
    const bool by_index = !io::member(location, "uri").isString() && index.isUInt() && artifacts.isArray();
    const Json::Value* part = by_index ? &io::member(artifacts[index.asUInt()], "location") : &location;
    std::string path = path_of_uri(io::string_member(*part, "uri"));
    for (int depth = 0; !path.empty() && !part->isNull(); ++depth) {
        if (depth > deepest_uri_base) {
            throw input.error_at(
                *part, fmt::format("uriBaseId chains loop, or are longer than the limit of {}", deepest_uri_base));
        }
        part = &io::member(io::member(run, "originalUriBaseIds"), io::string_member(*part, "uriBaseId"));
        path = join_path(path_of_uri(io::string_member(*part, "uri")), path);
    }
    return path;
}

/// The `artifactLocation` of the first location of a result or notification.
const Json::Value& first_sarif_location(const Json::Value& owner) {
    const Json::Value& locations = io::member(owner, "locations");
    const Json::Value& first = locations.isArray() ? locations[0] : Json::Value::nullSingleton();
    return io::member(io::member(first, "physicalLocation"), "artifactLocation");
}

bool has_sarif_role(const Json::Value& artifact, Words roles) {
    const Json::Value& own = io::member(artifact, "roles");
    return std::any_of(own.begin(), own.end(),
                       [&](const Json::Value& role) { return one_of(io::scalar_text(role), roles); });
}

/// The files that the run analysed, each with the line that first names it.
std::map<std::string, int> analysed_files(const io::JsonInput& input, const Json::Value& run) {
    std::map<std::string, int> files;
    const Json::Value& artifacts = io::member(run, "artifacts");
    const auto is_target = [](const Json::Value& artifact) { return has_sarif_role(artifact, {"analysisTarget"}); };
    const bool marks_targets = std::any_of(artifacts.begin(), artifacts.end(), is_target);
    for (const Json::Value& artifact : artifacts) {
        const bool is_aside = has_sarif_role(
            artifact, {"attachment", "responseFile", "standardStream", "directory", "driver", "extension", "policy",
                       "referencedOnCommandLine", "userSpecifiedConfiguration", "toolSpecifiedConfiguration"});
        if (marks_targets ? is_target(artifact) : !is_aside) {
            files.emplace(sarif_path(input, run, io::member(artifact, "location")), input.line_of(artifact));
        }
    }
    // If the run lists no artifacts, the results are the only evidence of which files were analysed.
    for (const Json::Value& result : artifacts.empty() ? io::member(run, "results") : Json::Value::nullSingleton()) {
        const Json::Value& target = io::member(result, "analysisTarget");
        files.emplace(sarif_path(input, run, target.isObject() ? target : first_sarif_location(result)),
                      input.line_of(result));
    }
    files.erase("");
    return files;
}

/// The errors that the analysis tool had while running, keyed by the file that each is about. An error about the whole
/// run has the key "".
std::map<std::string, std::string> sarif_problems(const io::JsonInput& input, const Json::Value& run) {
    std::map<std::string, std::string> problems;
    for (const Json::Value& invocation : io::member(run, "invocations")) {
        bool explained = false;
        for (const char* key : {"toolExecutionNotifications", "toolConfigurationNotifications"}) {
            for (const Json::Value& notification : io::member(invocation, key)) {
                const std::string path = sarif_path(input, run, first_sarif_location(notification));
                if (io::string_member(notification, "level") == "error" && !path.empty()) {
                    const std::string text = io::string_member(io::member(notification, "message"), "text");
                    problems.emplace(path, "the tool reported an error: " + text.substr(0, text.find('\n')));
                    explained = true;
                }
            }
        }
        if (!explained && io::member(invocation, "executionSuccessful") == false) {
            problems.emplace("", "the tool's run was not successful");
        }
    }
    return problems;
}

}  // namespace

void read_sarif(const io::JsonInput& input, NameSet& set) {
    set.holds_paths = true;
    for (const Json::Value& run : input.array(input.root(), "runs")) {
        auto problems = sarif_problems(input, run);
        const std::string job = set.path + ":" + std::to_string(set.entries.size());
        for (const auto& [path, line] : analysed_files(input, run)) {
            set.entries.push_back(
                {.name = path, .job = job, .problem = problems[problems.contains(path) ? path : ""], .line = line});
        }
    }
}

}  // namespace covscope::results
