#include "manifests/cmake/target.hpp"

#include <algorithm>

#include "base/paths.hpp"

namespace covscope::manifests::cmake {

bool is_header(std::string_view path) {
    return one_of(extension_of(path),
                  {".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tpp", ".tcc", ".txx", ".cuh"});
}

bool is_translation_unit(std::string_view path) {
    return one_of(extension_of(path),
                  {".c",  ".cc", ".cpp", ".cxx", ".c++", ".cppm", ".ccm", ".cxxm", ".ixx",   ".mpp", ".m",
                   ".mm", ".cu", ".hip", ".f",   ".for", ".f90",  ".f95", ".f03",  ".swift", ".s",   ".asm"});
}

bool has_coverage_flag(std::string_view flags) {
    return std::ranges::any_of(split(flags, " \t\""), [](std::string_view flag) {
        return one_of(flag, {"--coverage", "-coverage", "-fprofile-arcs", "-ftest-coverage", "-fcoverage-mapping"});
    });
}

}  // namespace covscope::manifests::cmake
