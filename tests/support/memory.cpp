#include "support/memory.hpp"

#include <utility>

#include "covscope/model/finding.hpp"
#include "io/files.hpp"

namespace covscope::testing {

Tree tree_of(std::map<std::string, std::string> files) {
    Strings paths;
    for (const auto& file : files) {
        paths.push_back(file.first);
    }
    return {std::move(paths), {}, [texts = std::move(files)](const std::string& path) {
                return io::decoded(path, texts.at(path));
            }};
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return finding_for(error).message;
    }
    return "";
}

}  // namespace covscope::testing
