#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

namespace covscope {

/// Calls `work` with each number below `count`, on all cores, and rethrows any exception. It uses at most
/// `count / least_per_thread` threads (but at least one), since starting a thread costs more than a few quick calls.
template <typename Work>
void for_each_in_parallel(std::size_t count, const Work& work, std::size_t least_per_thread = 1) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            work(i);
        }
    };
    static const std::size_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, 16U);
    std::vector<std::future<void>> others(std::clamp<std::size_t>(count / least_per_thread, 1, cores) - 1);
    for (std::future<void>& other : others) {
        other = std::async(std::launch::async, take_turns);
    }
    take_turns();
    for (std::future<void>& other : others) {
        other.get();
    }
}

}  // namespace covscope
