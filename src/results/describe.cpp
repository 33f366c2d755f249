#include "results/describe.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <unordered_set>

#include "io/files.hpp"
#include "results/read.hpp"

namespace covscope::results {

std::optional<InputRow> describe(const std::string& path) {
    const std::string text = io::read_text(path);
    if (const auto run = read_tests(path, text)) {
        return describe(*run);
    }
    if (const auto set = read_names(path, text)) {
        return describe(*set);
    }
    return std::nullopt;
}

InputRow describe(const TestRun& run) {
    const auto with = [&](TestOutcome outcome) {
        return static_cast<std::size_t>(std::ranges::count(run.cases, outcome, &TestCase::outcome));
    };
    return {.path = run.path,
            .format = run.format,
            .counts = {{"total", run.cases.size()},
                       {"passed", with(TestOutcome::passed)},
                       {"failed", with(TestOutcome::failed)},
                       {"skipped", with(TestOutcome::skipped)}}};
}

InputRow describe(const NameSet& set) {
    std::unordered_set<std::string_view> names;
    for (const NameEntry& entry : set.entries) {
        names.insert(entry.name);
    }
    return {.path = set.path, .format = set.format, .counts = {{"names", names.size()}}};
}

}  // namespace covscope::results
