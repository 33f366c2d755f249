#pragma once

#include <string>
#include <vector>

#include "covscope/base/error.hpp"
#include "manifests/msbuild/condition.hpp"
#include "manifests/msbuild/files.hpp"
#include "manifests/msbuild/properties.hpp"

// The first pass over a project: its properties and imports, in order. Items wait until all properties are final.
namespace covscope::manifests::msbuild {

constexpr std::size_t deepest_import = 100;

struct ItemGroup {
    const io::XmlElement* element;
    const ProjectFile* document;
    /// The condition of the imports and `When` elements around it.
    Truth reached;
};

struct Evaluation {
    std::string project;
    /// The full path of the project's folder.
    std::string full_folder;
    Properties properties;
    std::vector<ItemGroup> item_groups;
    /// The SDK that decides what is compiled, as written. Empty in an old-style project.
    std::string main_sdk;
    /// Descriptions of anything that may hide sources, such as a missing import.
    Strings doubts;

    /// The context for expressions in this element. It holds references to this evaluation and to `document`.
    Context context(Files& files, const ProjectFile& document, const io::XmlElement& element) const;
    /// The element's own condition.
    Truth condition(Files& files, const ProjectFile& document, const io::XmlElement& element) const;
};

/// Throws Error for a file that is not an MSBuild project, for an import cycle, or when a limit is exceeded.
Evaluation evaluate(Files& files, const std::string& project, const Variant& variant, const std::string& solution);

}  // namespace covscope::manifests::msbuild
