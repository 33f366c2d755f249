#pragma once

#include <atomic>
#include <cstddef>
#include <future>

namespace covscope::audit {

/// Once a run has taken a second, shows a progress line on standard error if that is a terminal, and clears it at the
/// end.
class Progress {
public:
    explicit Progress(bool wanted);
    ~Progress() { ended_.set_value(); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Any thread may call these.
    void expect_bytes(std::size_t bytes) { expected_ += bytes; }
    void add_bytes(std::size_t bytes) { read_ += bytes; }

private:
    void show_until(const std::future<void>& end) const;

    std::atomic<std::size_t> expected_ = 0;
    std::atomic<std::size_t> read_ = 0;
    std::promise<void> ended_;
    /// Its destructor waits for the thread.
    std::future<void> ticker_;
};

}  // namespace covscope::audit
