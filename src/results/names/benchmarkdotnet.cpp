#include "base/text.hpp"
#include "results/formats.hpp"

namespace covscope::results {
namespace {

std::string benchmarkdotnet_name(const io::JsonInput& input, const Json::Value& benchmark) {
    if (std::string full = io::string_member(benchmark, "FullName"); !full.empty()) {
        return full;
    }
    Strings parts{io::string_member(benchmark, "Namespace"), io::string_member(benchmark, "Type"),
                  input.name(benchmark, "Method")};
    std::erase(parts, "");
    // Rewrite the parameters as `FullName` would spell them: `a=1&b=2` becomes `(a: 1, b: 2)`.
    const std::string parameters = io::string_member(benchmark, "Parameters");
    return join(parts, ".") +
           (parameters.empty() ? "" : "(" + replace_all(replace_all(parameters, "=", ": "), "&", ", ") + ")");
}

}  // namespace

void read_benchmarkdotnet(const io::JsonInput& input, NameSet& set) {
    // One run may write the same benchmarks to both `X-report-full.json` and `X-report-brief.json`. Identify the run by
    // the path before `-report`, so that those repeats do not count as duplicates.
    set.export_of = set.path.substr(0, set.path.rfind("-report"));
    const Json::Value& host = io::member(input.root(), "HostEnvironmentInfo");
    const std::string machine = io::string_member(host, "OsVersion") + io::string_member(host, "Architecture") +
                                io::string_member(host, "RuntimeVersion");
    for (const Json::Value& benchmark : input.array(input.root(), "Benchmarks")) {
        const bool measured = io::member(benchmark, "Statistics").isObject();
        set.entries.push_back(
            {.name = benchmarkdotnet_name(input, benchmark),
             .job = machine + io::string_member(benchmark, "DisplayInfo") + io::string_member(benchmark, "ShortInfo"),
             .problem = measured ? "" : "it has no statistics, as when it throws or fails to build",
             .line = input.line_of(benchmark)});
    }
}

}  // namespace covscope::results
