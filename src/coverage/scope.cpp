#include "coverage/scope.hpp"

namespace covscope::coverage {

const Mentions& Scope::mentions_of(const std::string& path) const {
    for (const std::string& other : evidence.holds(path) ? Strings{} : same_files(path)) {
        if (evidence.holds(other)) {
            return evidence.files[other];
        }
    }
    return evidence.files[path];
}

}  // namespace covscope::coverage
