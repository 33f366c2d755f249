#include "manifests/msbuild/functions.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/msbuild/frameworks.hpp"

namespace covscope::manifests::msbuild {
namespace {

using Returned = std::optional<std::string>;

bool ends_in_slash(std::string_view path) {
    return path.ends_with('/') || path.ends_with('\\');
}

std::string with_slash(const std::string& path) {
    return path.empty() || ends_in_slash(path) ? path : path + "/";
}

std::string combined(const Strings& parts) {
    std::string path;
    for (const std::string& part : parts) {
        path = is_absolute(part) ? part : with_slash(path).append(part);
    }
    return path;
}

/// Resolves a relative path from the project's folder, since that is the working directory of a build.
std::string from_project(const std::string& path, const Context& context) {
    const std::string full = join_path(context.property("MSBuildProjectDirectory"), path);
    return ends_in_slash(path) ? with_slash(full) : full;
}

std::string relative_to(const std::string& folder, const std::string& path) {
    const auto from = segments_of(folder);
    const auto to = segments_of(path);
    const auto [up, down] = std::mismatch(from.begin(), from.end(), to.begin(), to.end());
    Strings parts(static_cast<std::size_t>(from.end() - up), "..");
    parts.insert(parts.end(), down, to.end());
    return ends_in_slash(path) ? with_slash(join(parts, "/")) : join(parts, "/");
}

Returned path_function(const Call& call, const Context& context) {
    const std::string path = replace_all(call.arguments[0], "\\", "/");
    if (call.name == "combine") {
        return combined(call.arguments);
    }
    if (call.name == "getfullpath") {
        return from_project(combined({call.arguments.rbegin(), call.arguments.rend()}), context);
    }
    if (call.name == "getdirectoryname") {
        return std::string(parent_of(path));
    }
    if (call.name == "getfilename") {
        return std::string(file_name(path));
    }
    if (call.name == "getfilenamewithoutextension") {
        return std::string(stem_of(path));
    }
    if (call.name == "getextension") {
        return std::string(file_name(path).substr(stem_of(path).size()));
    }
    return call.name == "ispathrooted" ? Returned(boolean_text(is_absolute(path))) : std::nullopt;
}

/// Evaluates the functions of `Directory`, `DirectoryInfo` and `File`. A `DirectoryInfo` is represented by its full
/// path.
Returned file_system_function(const Call& call, const Context& context) {
    const std::string full = from_project(call.arguments[0], context);
    if (call.name == "getparent") {
        return std::string(parent_of(full));
    }
    if (call.name == "exists" && repository_path(normal_path(full))) {
        return boolean_text(!call.arguments[0].empty() && context.files.exists(normal_path(full)));
    }
    return call.name == "new" ? Returned(normal_path(full)) : std::nullopt;
}

Returned msbuild_path_function(const Call& call, const Context& context) {
    const Strings& arguments = call.arguments;
    const auto folder_above = [&](const std::string& start, const std::string& name) {
        return context.files.folder_above_with(normal_path(from_project(start, context)), name);
    };
    if (call.name == "getpathoffileabove") {
        const auto folder = folder_above(
            arguments.size() > 1 ? arguments[1] : context.property("MSBuildThisFileDirectory"), arguments[0]);
        return folder ? join_path(*folder, arguments[0]) : "";
    }
    if (call.name == "getdirectorynameoffileabove" && arguments.size() == 2) {
        return folder_above(arguments[0], arguments[1]).value_or("");
    }
    if (call.name == "makerelative" && arguments.size() == 2) {
        return relative_to(from_project(arguments[0], context), from_project(arguments[1], context));
    }
    if (one_of(call.name, {"normalizepath", "normalizedirectory"})) {
        const std::string path = from_project(combined(arguments), context);
        return call.name == "normalizepath" ? path : with_slash(path);
    }
    return call.name == "ensuretrailingslash" ? Returned(with_slash(arguments[0])) : std::nullopt;
}

Returned framework_function(const Call& call) {
    const auto framework = parse_framework(call.arguments[0]);
    if (!framework) {
        return std::nullopt;
    }
    if (call.name == "gettargetframeworkidentifier") {
        return framework->identifier;
    }
    if (call.name == "gettargetplatformidentifier") {
        return framework->platform;
    }
    if (call.name == "gettargetframeworkversion") {
        const VersionNumber& version = framework->version;
        return fmt::format("{}.{}{}", version[0], version[1], version[2] > 0 ? fmt::format(".{}", version[2]) : "");
    }
    const auto candidate = parse_framework(call.arguments.back());
    if (call.name == "istargetframeworkcompatible" && candidate) {
        return boolean_text(is_compatible(*framework, *candidate));
    }
    return std::nullopt;
}

/// `VersionLessThanOrEquals` and the similar functions. The comparison is read from the function's name.
Returned version_function(const Call& call) {
    const auto left = parse_version(call.arguments.front());
    const auto right = parse_version(call.arguments.back());
    if (!left || !right) {
        return std::nullopt;
    }
    if (call.name == "versionnotequals") {
        return boolean_text(*left != *right);
    }
    return boolean_text(contains(call.name, *left == *right ? "equals" : *left < *right ? "less" : "greater"));
}

Returned arithmetic_function(const Call& call) {
    const auto operand = [](const std::string& text) {
        const auto number = to_index(text);
        return number && *number <= std::numeric_limits<int>::max() ? to_integer(trim(text)) : std::nullopt;
    };
    const auto left = operand(call.arguments.front());
    const auto right = operand(call.arguments.back());
    if (!left || !right) {
        return std::nullopt;
    }
    return std::to_string(call.name == "add"        ? *left + *right
                          : call.name == "subtract" ? *left - *right
                                                    : *left * *right);
}

Returned msbuild_function(const Call& call, const Context& context) {
    if (call.name == "valueordefault") {
        return call.arguments.front().empty() ? call.arguments.back() : call.arguments.front();
    }
    if (call.name == "unescape") {
        return call.arguments[0];
    }
    if (call.name == "escape") {
        return replace_all(replace_all(call.arguments[0], ";", "%3B"), "*", "%2A");
    }
    if (one_of(call.name, {"add", "subtract", "multiply"})) {
        return arithmetic_function(call);
    }
    if (call.name.starts_with("version")) {
        return version_function(call);
    }
    return contains(call.name, "target") ? framework_function(call) : msbuild_path_function(call, context);
}

Returned string_function(const Call& call) {
    if (one_of(call.name, {"copy", "new", "concat"})) {
        return join(call.arguments, "");
    }
    if (call.name == "isnullorempty") {
        return boolean_text(call.arguments[0].empty());
    }
    return call.name == "isnullorwhitespace" ? Returned(boolean_text(trim(call.arguments[0]).empty())) : std::nullopt;
}

Returned regex_function(const Call& call) {
    if (call.arguments.size() < 2 || !one_of(call.name, {"ismatch", "match"})) {
        return std::nullopt;
    }
    try {
        const bool ignore_case = call.arguments.size() > 2 && contains(call.arguments[2], "IgnoreCase");
        const auto groups = Regex(call.arguments[1], ignore_case).groups(call.arguments[0]);
        return call.name == "ismatch" ? boolean_text(groups.has_value()) : groups ? groups->front() : "";
    } catch (const Error&) {
        // Treat the result as unknown: the pattern may be valid in .NET although PCRE2 rejects it.
        return std::nullopt;
    }
}

Returned host_function(const Call& call, const Context& context) {
    if (call.name == "isosplatform" && call.arguments.size() == 1) {
        return boolean_text(iequals(context.property(host_property), call.arguments[0]));
    }
    if (call.name == "isosunixlike") {
        return boolean_text(context.property(host_property) != "Windows");
    }
    if (one_of(call.name, {"iswindows", "islinux", "ismacos"})) {
        const std::string host = lower(context.property(host_property));
        return boolean_text(call.name == (host == "osx" ? "ismacos" : "is" + host));
    }
    return std::nullopt;
}

Returned constant(std::string_view type, const Call& call) {
    if (type == "system.runtime.interopservices.osplatform") {
        return call.name;
    }
    if (type == "system.io.path" && call.name.ends_with("directoryseparatorchar")) {
        return "/";
    }
    return type == "system.string" && call.name == "empty" ? Returned("") : std::nullopt;
}

}  // namespace

std::optional<std::string> call_static(std::string_view type, const Call& call, const Context& context) {
    if (auto answer = host_function(call, context)) {
        return answer;
    }
    if (call.arguments.empty()) {
        return constant(type, call);
    }
    if (type == "msbuild") {
        return msbuild_function(call, context);
    }
    if (type == "system.io.path") {
        return path_function(call, context);
    }
    if (one_of(type, {"system.io.directory", "system.io.directoryinfo", "system.io.file"})) {
        return file_system_function(call, context);
    }
    if (type == "system.string") {
        return string_function(call);
    }
    return type == "system.text.regularexpressions.regex" ? regex_function(call) : std::nullopt;
}

}  // namespace covscope::manifests::msbuild
