#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "manifests/msbuild/condition.hpp"
#include "model/component.hpp"

namespace covscope::manifests::msbuild {

/// One way to build a project. For an empty field, the project's own default applies.
struct Variant {
    std::string host;
    std::string configuration;
    std::string platform;
    std::string framework;
};

/// The properties of one project in one variant. Names ignore letter case.
class Properties {
public:
    /// `solution` is a solution that holds the project, or empty.
    Properties(std::string project, const Variant& variant, const std::string& solution);

    /// The property's value, for use in an expression in the file `this_file`. The file matters only for the
    /// `MSBuildThisFile...` properties.
    std::string value(std::string_view name, std::string_view this_file) const;
    /// The value with `%XX` decoded.
    std::string text(std::string_view name) const;
    /// The decoded value and where it was set. Nothing unless a file of the repository set a non-empty value.
    std::optional<Setting> setting(std::string_view name) const;
    /// Sets a property, unless the variant or `set_global` has fixed it. If `condition` is unknown and the value
    /// differs from the old one, the property becomes unknown.
    void assign(std::string_view name, Setting setting, Truth condition = Truth::yes);

    /// Sets a property as `-p:` does, unless the variant has set it.
    void set_global(std::string_view name, Setting setting);

    /// These two tell whether any expression has read the operating system or the configuration, respectively. If not,
    /// evaluating the project again with a different one would give the same result.
    bool depends_on_host() const { return host_was_read_; }
    bool depends_on_configuration() const { return configuration_was_read_; }

private:
    struct Entry {
        Setting setting;
        bool fixed = false;
    };

    std::string project_;
    std::unordered_map<std::string, Entry> entries_;
    mutable bool host_was_read_ = false;
    mutable bool configuration_was_read_ = false;
};

}  // namespace covscope::manifests::msbuild
