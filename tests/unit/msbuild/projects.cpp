#include "unit/msbuild/projects.hpp"

#include <stdexcept>

#include "audit/revision.hpp"
#include "support/memory.hpp"

namespace covscope::testing::dotnet {

std::string sdk_project(const std::string& body, const std::string& sdk) {
    return "<Project Sdk=\"" + sdk + "\">" + properties("<TargetFramework>net8.0</TargetFramework>") + "\n" + body +
           "\n</Project>";
}

std::string plain_project(const std::string& body) {
    return "<Project>\n" + body + "\n</Project>";
}

std::string properties(const std::string& body) {
    return "<PropertyGroup>" + body + "</PropertyGroup>";
}

std::string items(const std::string& body) {
    return "<ItemGroup>" + body + "</ItemGroup>";
}

Discovery discover_in(const Texts& files) {
    return audit::Revision(tree_of(files), "/checkout", {}, {}).policy().discovery();
}

Component component_of(const std::string& manifest, const Texts& files) {
    for (const Component& component : discover_in(files).components) {
        if (component.manifest == manifest) {
            return component;
        }
    }
    throw std::runtime_error("no component for " + manifest);
}

}  // namespace covscope::testing::dotnet
