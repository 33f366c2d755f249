#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "io/process.hpp"
#include "support/fuzz_targets.hpp"
#include "support/memory.hpp"

namespace {

using covscope::testing::FuzzTarget;

const FuzzTarget& chosen_target() {
    for (const FuzzTarget& target : covscope::testing::fuzz_targets()) {
        if (covscope::io::environment_variable("FUZZ_TARGET") == target.name) {
            return target;
        }
    }
    std::fputs("set FUZZ_TARGET to the name of a folder in tests/fixtures/fuzz\n", stderr);
    std::exit(2);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const FuzzTarget& target = chosen_target();
    covscope::testing::error_of([&] { target.run({reinterpret_cast<const char*>(data), size}); });
    return 0;
}
