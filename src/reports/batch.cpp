#include "covscope/reports/batch.hpp"

#include <algorithm>
#include <exception>
#include <utility>

namespace covscope::reports {

Batch::Batch(Strings paths, std::size_t threads, std::function<void(std::size_t)> on_bytes)
    : paths_(std::move(paths)), on_bytes_(std::move(on_bytes)), readings_(paths_.size()) {
    while (threads_.size() < std::min(std::max<std::size_t>(threads, 1), paths_.size())) {
        threads_.emplace_back([this](const std::stop_token& stop) { read_some(stop); });
    }
}

void Batch::read_some(const std::stop_token& stop) {
    const auto keep_reading = [&](std::size_t bytes) {
        on_bytes_(bytes);
        return !stop.stop_requested();
    };
    for (std::size_t i = next_++; i < paths_.size() && !stop.stop_requested(); i = next_++) {
        try {
            readings_[i].set_value(read_file(paths_[i], keep_reading));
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
