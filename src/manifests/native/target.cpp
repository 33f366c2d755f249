#include "manifests/native/target.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace covscope::manifests::native {

void Target::note_flags(const Strings& flags, const Strings& compiled) {
    const bool has_flag = std::ranges::any_of(flags, has_coverage_flag);
    compiles = true;
    instrumented = instrumented || has_flag;
    uses_llvm_cov = uses_llvm_cov || contains(join(flags, " "), "-fcoverage-mapping");
    append(uninstrumented, has_flag ? Strings{} : compiled);
}

bool is_translation_unit(std::string_view path) {
    return sources::has_trait(path, sources::Trait::compiles_to_object_files) && !sources::is_header(path);
}

bool has_coverage_flag(std::string_view flags) {
    return std::ranges::any_of(split(flags, " \t\""), [](std::string_view flag) {
        return one_of(flag, {"--coverage", "-coverage", "-fprofile-arcs", "-ftest-coverage", "-fcoverage-mapping"});
    });
}

}  // namespace covscope::manifests::native
