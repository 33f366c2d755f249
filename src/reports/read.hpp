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

/// A file in no format that we read.
struct Declined {
    enum class Kind {
        unrelated,
        /// Coverage data all the same. `why` says how its tool writes a format that we do read.
        coverage,
        /// What is left of some file, which may have been a report: zero bytes, or XML or records with no start.
        remains,
        /// Its name is one that only reports have, and its content is that of no other kind of file.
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
    /// Hears the size of each block, from any of them, and may cut the file short.
    std::function<bool(std::size_t)> keep_reading = [](std::size_t) { return true; };
};

/// Recognises the format by content. Throws Error for a file that is of a known format and damaged.
Reading read(const io::Stream& stream);
Reading read_file(const std::string& path, const Effort& effort = {});

}  // namespace covscope::reports
