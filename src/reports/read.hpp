#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "covscope/base/error.hpp"
#include "io/stream.hpp"
#include "model/report.hpp"

namespace covscope::reports {

/// A file that is in no supported format.
struct Declined {
    enum class Kind {
        unrelated,
        /// Coverage data in an unsupported format. `why` says how to make its tool write a supported one.
        coverage,
        /// A damaged file that may have been a report: it starts with NUL bytes, or contains XML or records whose
        /// beginning is missing.
        remains,
        /// The file's name is used only for coverage reports, but its content is not recognised as a report or as any
        /// other kind of file.
        damaged,
    };

    Error why;
    Kind kind = Kind::unrelated;
};

using Reading = std::variant<Report, Declined>;

/// The format of a file that holds only white space.
constexpr std::string_view empty_format = "empty";

struct Effort {
    /// How many threads may share one file.
    std::size_t threads = 1;
    /// Called with the size of each block read, from any thread. Returning false stops the reading.
    std::function<bool(std::size_t)> keep_reading = [](std::size_t) { return true; };
};

/// Recognises the format by content. Throws Error for a file that is of a known format and damaged.
Reading read(const io::Stream& stream);
Reading read_file(const std::string& path, const Effort& effort = {});

}  // namespace covscope::reports
