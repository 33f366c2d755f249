#include "results/names/go_processors.hpp"

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"

namespace covscope::results {
namespace {

/// A benchmark's name, split into a stem and a possible processor count: `Sort-8` gives `Sort` and 8.
struct CountedName {
    std::string stem;
    /// 1 if the name has no such suffix.
    long long count = 1;
};

CountedName counted_name(const std::string& name) {
    const std::size_t dash = name.rfind('-');
    const long long count = dash == std::string::npos ? 1 : to_integer(name.substr(dash + 1)).value_or(1);
    return count > 1 && name[dash + 1] != '0' ? CountedName{name.substr(0, dash), count} : CountedName{name};
}

/// Whether the name is a top-level benchmark, not a sub-benchmark. A suffix such as `-8` on a top-level name is
/// certainly a processor count, since a Go function's name has no dash. Slashes before `.Benchmark` belong to the
/// import path.
bool is_whole_function(std::string_view name) {
    const std::size_t start = name.starts_with("Benchmark") ? 0 : name.find(".Benchmark");
    return name.find('/', start) == std::string_view::npos;
}

/// Infers which processor counts the benchmarks ran with, from the names of the benchmarks that have a measurement.
class ProcessorCounts {
public:
    explicit ProcessorCounts(const std::vector<NameEntry>& entries) {
        std::set<std::string> names;
        for (const NameEntry& entry : entries) {
            if (entry.problem.empty()) {
                names.insert(entry.name);
            }
        }
        for (const std::string& name : names) {
            const auto [stem, count] = counted_name(name);
            endings_.insert(count);
            if (is_whole_function(name)) {
                of_functions_.insert(count);
            }
            if (count > 1 && names.contains(stem)) {
                ++twins_[count];
                stems_.insert(stem);
            } else {
                ++plain_names_;
            }
        }
    }

    void apply(NameEntry& entry) const {
        auto [stem, count] = counted_name(entry.name);
        if (count == 1) {
            return;
        }
        if (is_whole_function(entry.name) || is_certain(stem, count)) {
            entry.name = std::move(stem);
        } else if (endings_.empty() || endings_ == std::set{count}) {
            entry.other_reading = std::exchange(entry.name, std::move(stem));
        } else if (!endings_.contains(1) || of_functions_.contains(count)) {
            entry.other_reading = std::move(stem);
        }
    }

private:
    bool is_certain(const std::string& stem, long long count) const {
        if (!endings_.contains(1)) {
            return of_functions_.contains(count);
        }
        // Look for names that appear both with and without the suffix. With `-cpu 1,4`, for example, Go runs every
        // benchmark twice, as `Name` and `Name-4`.
        const auto twins = twins_.find(count);
        return twins != twins_.end() && stems_.contains(stem) &&
               (twins->second == plain_names_ || of_functions_.contains(count));
    }

    std::set<long long> endings_;
    std::set<long long> of_functions_;
    /// `stems_` has the names that appear both with and without a suffix. `twins_` counts those names for each suffix.
    std::set<std::string> stems_;
    std::map<long long, std::size_t> twins_;
    std::size_t plain_names_ = 0;
};

}  // namespace

void drop_processor_counts(std::vector<NameEntry>& entries) {
    const ProcessorCounts counts(entries);
    for (NameEntry& entry : entries) {
        counts.apply(entry);
    }
}

}  // namespace covscope::results
