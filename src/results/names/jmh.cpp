#include "base/text.hpp"
#include "results/formats.hpp"

namespace covscope::results {

void read_jmh(const io::JsonInput& input, NameSet& set) {
    if (!input.root().isArray()) {
        throw input.error_at(input.root(), "a JMH result must be a list of benchmarks");
    }
    for (const Json::Value& benchmark : input.root()) {
        // JsonCpp sorts members by key, so the name built here does not depend on the order of the parameters in the
        // file.
        const Json::Value& params = io::member(benchmark, "params");
        Strings parameters;
        for (const std::string& key : params.isObject() ? params.getMemberNames() : Strings{}) {
            parameters.push_back(key + "=" + io::scalar_text(params[key]));
        }
        Strings job;
        for (const char* key : {"mode", "threads", "jvm", "jdkVersion"}) {
            job.push_back(io::scalar_text(io::member(benchmark, key)));
        }
        const bool scored = io::is_finite_number(io::member(io::member(benchmark, "primaryMetric"), "score"));
        set.entries.push_back({.name = input.name(benchmark, "benchmark") +
                                       (parameters.empty() ? "" : "(" + join(parameters, ", ") + ")"),
                               .job = join(job, "\n"),
                               .problem = scored ? "" : "its score is not a number",
                               .line = input.line_of(benchmark)});
    }
}

}  // namespace covscope::results
