#include "reports/batch.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "io/files.hpp"

namespace covscope::reports {
namespace {

constexpr std::size_t fewest_bytes_per_thread = std::size_t{512} << 10;

}  // namespace

Batch::Batch(Strings paths, std::size_t threads, std::function<void(std::size_t)> on_bytes)
    : paths_(std::move(paths)),
      on_bytes_(std::move(on_bytes)),
      readings_(paths_.size()),
      most_threads_(std::clamp<std::size_t>(threads, 1, 16)) {
    // Each file gets a share of the threads in proportion to its size.
    std::size_t total = 1;
    for (const std::string& path : paths_) {
        total += io::size_of(path).value_or(0);
    }
    bytes_per_thread_ = std::max(total / (most_threads_ + 1), fewest_bytes_per_thread);
    while (threads_.size() < std::min(most_threads_, paths_.size())) {
        threads_.push_back(std::async(std::launch::async, [this] { read_some(); }));
    }
}

void Batch::read_some() {
    const auto keep_reading = [&](std::size_t bytes) {
        on_bytes_(bytes);
        return !is_abandoned_;
    };
    for (std::size_t i = next_++; i < paths_.size() && !is_abandoned_; i = next_++) {
        try {
            const std::size_t share = io::size_of(paths_[i]).value_or(0) / bytes_per_thread_;
            readings_[i].set_value(read_file(paths_[i], {std::min(share, most_threads_), keep_reading}));
        } catch (...) {
            readings_[i].set_exception(std::current_exception());
        }
    }
}

std::vector<Reading> Batch::take() {
    std::vector<Reading> readings;
    readings.reserve(readings_.size());
    for (std::promise<Reading>& reading : readings_) {
        readings.push_back(reading.get_future().get());
    }
    return readings;
}

}  // namespace covscope::reports
