#include "audit/progress.hpp"

#include <chrono>
#include <cstdio>

#include <fmt/core.h>

#include "io/process.hpp"
#include "io/system.hpp"

namespace covscope::audit {

Progress::Progress(bool wanted) {
    if (wanted && io::is_terminal(stderr) && io::environment_variable("TERM") != "dumb") {
        ticker_ = std::async(std::launch::async, [this, end = ended_.get_future()] { show_until(end); });
    }
}

void Progress::show_until(const std::future<void>& end) const {
    using std::chrono::milliseconds;
    constexpr const char* clear_line = "\r\033[K";
    const auto stopped_within = [&](milliseconds time) { return end.wait_for(time) == std::future_status::ready; };
    if (stopped_within(milliseconds(1000))) {
        return;
    }
    int quarters = 4;
    do {
        const std::string stage =
            read_ < expected_ ? fmt::format("reading reports, {} of {} MB", read_ / 1'000'000, expected_ / 1'000'000)
                              : "reading the repository";
        std::fputs(fmt::format("{}covscope: {} ({} s)", clear_line, stage, quarters++ / 4).c_str(), stderr);
    } while (!stopped_within(milliseconds(250)));
    std::fputs(clear_line, stderr);
}

}  // namespace covscope::audit
