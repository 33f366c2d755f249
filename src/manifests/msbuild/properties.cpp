#include "manifests/msbuild/properties.hpp"

#include <cstddef>
#include <utility>

#include <fmt/core.h>

#include "base/paths.hpp"

namespace covscope::manifests::msbuild {
namespace {

constexpr std::size_t usual_property_count = 64;

/// The value of a reserved property such as `MSBuildProjectName` for the file at `path`. `part` is what follows
/// `MSBuildThisFile` or `MSBuildProject` in the property's name.
std::string file_property(std::string_view part, std::string_view path) {
    std::string value;
    if (part.empty() || part == "file") {
        value = file_name(path);
    } else if (part == "name") {
        value = stem_of(path);
    } else if (part == "extension") {
        value = file_name(path).substr(stem_of(path).size());
    } else if (part == "fullpath") {
        value = full_path(path);
    } else if (part == "directory") {
        value = full_path(parent_of(path));
    }
    return contains(value, "%") || contains(value, ";") ? replace_all(replace_all(value, "%", "%25"), ";", "%3B")
                                                        : value;
}

/// What a property holds before any file sets it.
std::string initial_value(std::string_view key, std::string_view name) {
    if (one_of(key, {"msbuildextensionspath", "msbuildextensionspath32", "msbuildextensionspath64", "msbuildtoolspath",
                     "msbuildbinpath", "msbuildsdkspath", "vctargetspath", "nugetpackageroot", "userrootdir"})) {
        return "/_toolchain_/";
    }
    // Leave these properties unknown: in a real build the CI service, the toolchain or an SDK may well set them.
    if (one_of(key, {"ci", "tf_build", "github_actions", "continuousintegrationbuild", "msbuildruntimetype",
                     "msbuildversion", "visualstudioversion", "netcoresdkversion", "netcoresdkruntimeidentifier",
                     "bundlednetcoreapptargetframework", "bundlednetcoreapptargetframeworkversion", "netcurrent",
                     "netprevious", "netminimum", "nettoolcurrent", "netframeworkcurrent", "netframeworkminimum"})) {
        return fmt::format("$({})", name);
    }
    return "";
}

}  // namespace

Properties::Properties(std::string project, const Variant& variant, const std::string& solution)
    : project_(std::move(project)) {
    entries_.reserve(usual_property_count);
    const auto fix = [&](std::string_view key, const std::string& value) {
        if (!value.empty()) {
            entries_[std::string(key)] = {.setting = {value}, .fixed = true};
        }
    };
    fix(host_property, variant.host);
    fix("configuration", variant.configuration);
    fix("platform", variant.platform);
    fix("targetframework", variant.framework);
    assign("OS", {variant.host == "Windows" ? "Windows_NT" : "Unix"});
    if (!solution.empty()) {
        fix("solutiondir", file_property("directory", solution) + "/");
        fix("solutionname", file_property("name", solution));
    }
    for (const std::string_view part : {"file", "name", "extension", "fullpath", "directory"}) {
        fix(std::string("msbuildproject").append(part), file_property(part, project_));
    }
}

std::string Properties::value(std::string_view name, std::string_view this_file) const {
    constexpr std::string_view about_this_file = "msbuildthisfile";
    const std::string lowered = lower(name);
    const std::string_view key = lowered;
    if (key.starts_with(about_this_file)) {
        const std::string_view part = key.substr(about_this_file.size());
        return file_property(part, this_file.empty() ? project_ : this_file) + (part == "directory" ? "/" : "");
    }
    host_was_read_ = host_was_read_ || key == host_property || key == "os";
    // Note whether the project depends on the configuration or the platform. Our built-in SDK files (`this_file` is
    // empty) read Platform only to give it a default, so their reads of it do not count.
    configuration_was_read_ =
        configuration_was_read_ || key == "configuration" || (key == "platform" && !this_file.empty());
    const auto found = entries_.find(lowered);
    return found != entries_.end() ? found->second.setting.value : initial_value(key, name);
}

std::string Properties::text(std::string_view name) const {
    return percent_decoded(value(name, ""));
}

std::optional<Setting> Properties::setting(std::string_view name) const {
    const auto found = entries_.find(lower(name));
    if (found == entries_.end() || found->second.setting.value.empty() || found->second.setting.where.path.empty()) {
        return std::nullopt;
    }
    return Setting{percent_decoded(found->second.setting.value), found->second.setting.where};
}

void Properties::set_global(std::string_view name, Setting setting) {
    assign(name, std::move(setting));
    entries_[lower(name)].fixed = true;
}

void Properties::assign(std::string_view name, Setting setting, Truth condition) {
    Entry& entry = entries_[lower(name)];
    if (condition == Truth::unknown && setting.value != entry.setting.value) {
        setting.value = fmt::format("$({})", name);
    }
    if (!entry.fixed) {
        entry.setting = std::move(setting);
    }
}

}  // namespace covscope::manifests::msbuild
