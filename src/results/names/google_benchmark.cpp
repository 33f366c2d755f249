#include <string_view>
#include <unordered_set>
#include <utility>

#include "base/text.hpp"
#include "results/formats.hpp"

namespace covscope::results {
namespace {

/// Returns the benchmark's name without the suffix of an aggregate, such as `_mean`. That is the row's `run_name`.
/// Google Benchmark before 1.5 writes no `run_name`, so there the suffix is stripped from `name`.
std::string google_run_name(const Json::Value& row, const std::string& name) {
    if (std::string run_name = io::string_member(row, "run_name"); !run_name.empty()) {
        return run_name;
    }
    const std::size_t last = name.rfind('_');
    const bool aggregate =
        last != std::string::npos && one_of(name.substr(last), {"_mean", "_median", "_stddev", "_cv"});
    return aggregate ? name.substr(0, last) : name;
}

bool is_complexity_row(const Json::Value& row, std::string_view name) {
    return one_of(io::string_member(row, "aggregate_name"), {"BigO", "RMS"}) ||
           (io::string_member(row, "run_type") != "iteration" && (name.ends_with("_BigO") || name.ends_with("_RMS")));
}

std::string google_problem(const Json::Value& row, bool aggregate) {
    if (io::member(row, "error_occurred") == true) {
        return "it ended with an error: " + io::string_member(row, "error_message");
    }
    if (io::member(row, "skipped") == true) {
        return "it was skipped: " + io::string_member(row, "skip_message");
    }
    const bool timed =
        io::is_finite_number(io::member(row, "real_time")) || io::is_finite_number(io::member(row, "cpu_time"));
    return timed || aggregate ? "" : "it has no time";
}

}  // namespace

void read_google_benchmark(const io::JsonInput& input, NameSet& set) {
    const Json::Value& context = io::member(input.root(), "context");
    const std::string program = io::string_member(context, "host_name") + io::string_member(context, "executable");
    const Json::Value& rows = input.array(input.root(), "benchmarks");
    std::unordered_set<std::string> aggregated;
    for (const Json::Value& row : rows) {
        const std::string name = input.name(row, "name");
        if (std::string run_name = google_run_name(row, name); run_name != name) {
            aggregated.insert(std::move(run_name));
        }
    }
    for (const Json::Value& row : rows) {
        const std::string name = input.name(row, "name");
        if (is_complexity_row(row, name)) {
            continue;
        }
        const std::string run_name = google_run_name(row, name);
        std::string repetition = io::scalar_text(io::member(row, "repetition_index"));
        // Old versions of Google Benchmark write no `repetition_index`. If the row has a repetition count, or the
        // benchmark has aggregate rows, make up a unique index so that the repetitions do not count as duplicates.
        const bool repeated = to_integer(io::scalar_text(io::member(row, "repetitions"))).value_or(1) > 1;
        if (repetition.empty() && (repeated || aggregated.contains(name))) {
            repetition = std::to_string(set.entries.size());
        }
        set.entries.push_back({.name = run_name,
                               .job = join({program, name, repetition}, "\n"),
                               .problem = google_problem(row, name != run_name),
                               .line = input.line_of(row)});
    }
}

}  // namespace covscope::results
