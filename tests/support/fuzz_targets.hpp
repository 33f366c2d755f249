#pragma once

#include <span>
#include <string_view>

namespace covscope::testing {

/// A function to fuzz. For any input bytes, it must either return or throw Error. Its sample inputs are in
/// tests/fixtures/fuzz/NAME.
struct FuzzTarget {
    std::string_view name;
    void (*run)(std::string_view input);
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace covscope::testing
