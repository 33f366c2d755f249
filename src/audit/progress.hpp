#pragma once

#include <atomic>
#include <cstddef>
#include <string>
#include <thread>

namespace covscope::audit {

/// Once a run has taken a second, keeps a line on standard error if that is a terminal, and clears it at the end.
class Progress {
public:
    explicit Progress(bool wanted);

    /// Any thread may call these.
    void expect_bytes(std::size_t bytes) { expected_ += bytes; }
    void add_bytes(std::size_t bytes) { read_ += bytes; }

private:
    void show_until(const std::stop_token& stop) const;

    std::atomic<std::size_t> expected_ = 0;
    std::atomic<std::size_t> read_ = 0;
    std::jthread ticker_;
};

}  // namespace covscope::audit
