#pragma once

#include <span>
#include <string_view>

namespace covscope::testing {

/// Code that must take any bytes, and either answer or throw Error. Its inputs are in tests/fixtures/fuzz/NAME.
struct FuzzTarget {
    std::string_view name;
    void (*run)(std::string_view input);
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace covscope::testing
