#include "results/formats.hpp"

namespace covscope::results {

void read_pytest_benchmark(const io::JsonInput& input, NameSet& set) {
    const Json::Value& machine = io::member(input.root(), "machine_info");
    const std::string job = io::string_member(machine, "system") + io::string_member(machine, "machine") +
                            io::string_member(machine, "python_implementation") +
                            io::string_member(machine, "python_version");
    for (const Json::Value& benchmark : input.array(input.root(), "benchmarks")) {
        const Json::Value& stats = io::member(benchmark, "stats");
        const bool measured = !stats.empty() && io::member(stats, "rounds") != 0;
        set.entries.push_back({.name = input.name(benchmark, "fullname"),
                               .job = job,
                               .problem = measured ? "" : "it has no rounds",
                               .line = input.line_of(benchmark)});
    }
}

}  // namespace covscope::results
