#include "manifests/cmake/target.hpp"

#include <algorithm>

#include "base/paths.hpp"

namespace covscope::manifests::cmake {

bool is_translation_unit(std::string_view path) {
    return one_of(sources::family_of(path), {"C", "Swift"}) && !sources::is_header(path);
}

bool has_coverage_flag(std::string_view flags) {
    return std::ranges::any_of(split(flags, " \t\""), [](std::string_view flag) {
        return one_of(flag, {"--coverage", "-coverage", "-fprofile-arcs", "-ftest-coverage", "-fcoverage-mapping"});
    });
}

}  // namespace covscope::manifests::cmake
