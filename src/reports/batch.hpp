#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <future>
#include <vector>

#include "base/text.hpp"
#include "reports/read.hpp"

namespace covscope::reports {

/// Reads coverage reports on background threads. Destroying the Batch cancels the reads that have not finished.
class Batch {
public:
    /// `on_bytes` is called from any thread with the size of each block read.
    Batch(Strings paths, std::size_t threads, std::function<void(std::size_t)> on_bytes);
    ~Batch() { is_abandoned_ = true; }
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;

    /// Waits for all files, and gives their readings in the order of the paths. Throws the Error of the first damaged
    /// file.
    std::vector<Reading> take();

private:
    void read_some();

    Strings paths_;
    std::function<void(std::size_t)> on_bytes_;
    std::vector<std::promise<Reading>> readings_;
    std::size_t most_threads_;
    std::size_t bytes_per_thread_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> is_abandoned_ = false;
    /// One future for each worker thread. A future's destructor waits for its thread. std::jthread would do the same,
    /// but Xcode 16 lacks it.
    std::vector<std::future<void>> threads_;
};

}  // namespace covscope::reports
