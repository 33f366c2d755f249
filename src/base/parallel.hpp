#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

namespace covscope {

/// Calls `work` with each number below `count`, on all cores. An exception from `work` is rethrown to the caller.
template <typename Work>
void for_each_in_parallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            work(i);
        }
    };
    std::vector<std::future<void>> others(
        std::clamp<std::size_t>(std::min<std::size_t>(std::thread::hardware_concurrency(), count), 1, 16) - 1);
    for (std::future<void>& other : others) {
        other = std::async(std::launch::async, take_turns);
    }
    take_turns();
    for (std::future<void>& other : others) {
        other.get();
    }
}

}  // namespace covscope
