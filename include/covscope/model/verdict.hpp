#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace covscope {

/// Why a run did not pass. If several apply, the first in this order is the verdict.
enum class Failure { error, empty, mismatch, fail };

/// Proof that at least one item was checked.
class Checked {
public:
    static std::optional<Checked> of(std::size_t items) { return items > 0 ? std::optional(Checked()) : std::nullopt; }

private:
    Checked() = default;
};

/// The outcome of a run. Constructing a passing verdict requires a `Checked`, so code cannot report a pass without
/// having checked at least one item.
class Verdict {
public:
    explicit Verdict(Checked /*proof*/) {}
    explicit Verdict(Failure failure) : failure_(failure) {}

    bool passed() const { return !failure_; }
    std::optional<Failure> failure() const { return failure_; }
    std::string_view name() const;
    int exit_code() const;

private:
    std::optional<Failure> failure_;
};

}  // namespace covscope
