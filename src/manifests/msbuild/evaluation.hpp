#pragma once

#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "manifests/msbuild/condition.hpp"
#include "manifests/msbuild/files.hpp"
#include "manifests/msbuild/properties.hpp"

// The first pass over an MSBuild project, which evaluates its properties and imports in order. Items are evaluated in a
// second pass, once all properties are final.
namespace covscope::manifests::msbuild {

constexpr std::size_t deepest_import = 100;

struct ItemGroup {
    const io::XmlElement* element;
    const ProjectFile* document;
    /// Whether MSBuild reaches this group. That depends on the conditions of the enclosing imports and `When` elements.
    Truth reached;
};

struct Evaluation {
    std::string project;
    /// The full path of the project's folder.
    std::string full_folder;
    Properties properties;
    std::vector<ItemGroup> item_groups;
    /// The name of the SDK that decides what is compiled, as the project spells it. Empty in an old-style project.
    std::string main_sdk;
    /// A message for each problem that may have left sources undiscovered, such as a missing import.
    Strings doubts;

    /// The context for expressions in this element. It holds references to this evaluation and to `document`.
    Context context(Files& files, const ProjectFile& document, const io::XmlElement& element) const;
    /// The element's own condition.
    Truth condition(Files& files, const ProjectFile& document, const io::XmlElement& element) const;
};

/// Throws Error for a file that is not an MSBuild project, for an import cycle, or when a limit is exceeded.
Evaluation evaluate(Files& files, const std::string& project, const Variant& variant, const std::string& solution);

}  // namespace covscope::manifests::msbuild
