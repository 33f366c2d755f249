#include <algorithm>
#include <string_view>
#include <unordered_set>
#include <vector>

#include <fmt/core.h>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "results/formats.hpp"
#include "results/names/go_processors.hpp"

namespace covscope::results {
namespace {

using GoFields = std::vector<std::string_view>;

/// Whether the word is a benchmark's name by Go's rule: it starts with `Benchmark`, and no lower-case letter follows.
/// So `Benchmarking` is not a benchmark.
bool is_go_benchmark(std::string_view word) {
    constexpr std::string_view prefix = "Benchmark";
    return word.starts_with(prefix) &&
           (word.size() == prefix.size() || !is_letter(word[prefix.size()]) || is_upper(word[prefix.size()]));
}

/// Whether the fields form a result line: a name, an iteration count, then pairs of a value and a unit.
bool is_go_result(const GoFields& fields) {
    static const Regex number(R"([-+]?(\d+\.?\d*(e[-+]?\d+)?|Inf|NaN))");
    if (fields.size() < 4 || fields.size() % 2 != 0 || !to_integer(fields[1])) {
        return false;
    }
    for (std::size_t i = 2; i < fields.size(); i += 2) {
        if (!number.matches_whole(fields[i])) {
            return false;
        }
    }
    return true;
}

std::string go_name(std::string_view package, std::string_view word) {
    return package.empty() ? std::string(word) : fmt::format("{}.{}", package, word);
}

/// When a sub-benchmark fails, Go reports its parents as failed too. This drops the parents' entries, since a parent
/// only groups benchmarks.
void drop_failed_parents(std::vector<NameEntry>& entries) {
    std::unordered_set<std::string> parents;
    for (const NameEntry& entry : entries) {
        for (std::size_t at = entry.name.find('/'); at != std::string::npos; at = entry.name.find('/', at + 1)) {
            parents.insert(entry.name.substr(0, at));
        }
    }
    std::erase_if(entries,
                  [&](const NameEntry& entry) { return !entry.problem.empty() && parents.contains(entry.name); });
}

}  // namespace

bool is_go_test_output(std::string_view text) {
    static const Regex mark(R"(^(?:goos: |goarch: |pkg: \S|(?:ok|FAIL|\?) *\t|ok  +\S|PASS$|--- FAIL: )"
                            R"(|Benchmark(?![a-z])\S*(?:\s+\d|-\d+\s+\S|\s.* ns/op)))");
    return std::ranges::any_of(lines_of(text), [](std::string_view line) { return mark.search(line); });
}

void read_go_bench(std::string_view text, NameSet& set) {
    std::string_view package;
    int line = 0;
    for (const std::string_view content : lines_of(text)) {
        ++line;
        const GoFields fields = split(content, " \t");
        if (fields.size() < 2) {
            continue;  // In verbose mode, a name alone announces a benchmark.
        }
        // A name counts as a duplicate only if it repeats with the same `job`, so make `job` unique to each line. Go
        // never writes true duplicates: a name repeats only because of `-count` or `-cpu`, and sub-benchmarks with
        // equal names get distinct suffixes.
        NameEntry entry{.job = fmt::format("{}:{}", set.path, line), .line = line};
        const auto mark = std::ranges::find(fields, "---");
        if (fields[0] == "pkg:") {
            package = fields[1];
        } else if (fields.end() - mark > 2 && one_of(mark[1], {"FAIL:", "SKIP:"}) && is_go_benchmark(mark[2])) {
            entry.name = go_name(package, mark[2]);
            entry.problem = mark[1] == "FAIL:" ? "it failed" : "it was skipped";
            set.entries.push_back(std::move(entry));
        } else if (content.starts_with(fields[0]) && is_go_benchmark(fields[0])) {
            if (!is_go_result(fields)) {
                throw Error({set.path, line},
                            "this line starts as a benchmark result and is not one: " + excerpt(content),
                            "check that the run ended, and that the benchmark prints nothing itself");
            }
            entry.name = go_name(package, fields[0]);
            set.entries.push_back(std::move(entry));
        }
    }
    drop_processor_counts(set.entries);
    drop_failed_parents(set.entries);
}

}  // namespace covscope::results
