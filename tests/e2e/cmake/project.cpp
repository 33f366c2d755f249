#include "e2e/cmake/project.hpp"

#include "base/lists.hpp"

namespace covscope::testing::cmake {

std::string c_function(const std::string& name) {
    return "int " + name + "(int n)\n{\n    return n + 1;\n}\n";
}

std::string lists(const std::string& body) {
    return "cmake_minimum_required(VERSION 3.25)\nproject(shop C)\nenable_testing()\n" + body + "\n";
}

void configure(Scratch& scratch, Description description, const Strings& options, const std::string& folder) {
    // Forcing the compiler skips CMake's trial builds, which take most of its time.
    Strings command{"cmake",
                    "-B",
                    folder,
                    "-DCMAKE_C_COMPILER=gcc",
                    "-DCMAKE_C_COMPILER_FORCED=ON",
                    "-G",
                    description == Description::make_commands ? "Unix Makefiles" : "Ninja"};
    if (description == Description::file_api) {
        scratch.write({{folder + "/.cmake/api/v1/query/codemodel-v2", ""}});
    } else {
        command.emplace_back("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
    }
    append(command, options);
    scratch.tool(command);
}

std::string sources_of(const Outcome& outcome, const std::string& name) {
    const Json::Value component = outcome.component(name);
    Strings paths;
    for (const Json::Value& path : component["sources"]) {
        paths.push_back(path.asString());
    }
    return join(paths, " ");
}

}  // namespace covscope::testing::cmake
