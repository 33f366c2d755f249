#include "tests/identity.hpp"

#include <algorithm>
#include <cstddef>
#include <list>
#include <string>
#include <string_view>
#include <unordered_map>

#include "base/paths.hpp"
#include "base/text.hpp"
#include "sources/language.hpp"

namespace covscope::tests {
namespace {

/// Which fields identify a test, besides its suite and method.
struct IdentityParts {
    bool module = true;
    bool target = true;
    bool file = true;
    bool checkout = true;
};

std::string identity_key(const TestCase& test, IdentityParts parts) {
    std::string key = test.suite + '\n' + test.method + '\n';
    key.append(parts.module ? lower(test.module) : "")
        .append("\n")
        .append(parts.target ? test.target : "")
        .append("\n");
    if (parts.file && sources::has_trait(test.file, sources::Trait::tests_are_known_by_file)) {
        key += parts.checkout || !is_absolute(test.file) ? std::string_view(test.file) : file_name(test.file);
    }
    return key;
}

/// Chooses the fields that identify a test: only those that both the baseline and the current results fill in. One of
/// the two may lack a field, for example after a change of result format.
IdentityParts parts_on_both_sides(const Cases& baseline, const Cases& current) {
    const auto on_both = [&](const std::string TestCase::*part) {
        const auto has_it = [part](const TestCase* test) { return !(test->*part).empty(); };
        return std::ranges::any_of(baseline, has_it) && std::ranges::any_of(current, has_it);
    };
    return {
        .module = on_both(&TestCase::module), .target = on_both(&TestCase::target), .file = on_both(&TestCase::file)};
}

/// Pairs the tests that are still unmatched. A baseline test and a current test become a pair if they have the same
/// suite and method, and agree in the fields that `parts` selects.
void pair_leftovers(std::vector<TestPair>& pairs, IdentityParts parts) {
    std::unordered_map<std::string, std::list<TestPair*>> added;
    for (TestPair& pair : pairs) {
        if (pair.baseline.empty()) {
            added[identity_key(*pair.current[0], parts)].push_back(&pair);
        }
    }
    for (TestPair& pair : pairs) {
        const bool is_left = !added.empty() && pair.current.empty() && !pair.baseline.empty();
        const auto found = is_left ? added.find(identity_key(*pair.baseline[0], parts)) : added.end();
        if (found != added.end() && !found->second.empty()) {
            pair.current.swap(found->second.front()->current);
            found->second.pop_front();
        }
    }
    std::erase_if(pairs, [](const TestPair& pair) { return pair.baseline.empty() && pair.current.empty(); });
}

void mark_other_builds(std::vector<TestPair>& pairs) {
    constexpr IdentityParts any_build{.module = false, .target = false};
    std::unordered_map<std::string, std::vector<TestPair*>> missing;
    for (TestPair& pair : pairs) {
        if (pair.current.empty()) {
            missing[identity_key(*pair.baseline[0], any_build)].push_back(&pair);
        }
    }
    for (const TestPair& pair : pairs) {
        if (pair.current.empty() || pair.current[0]->module.empty()) {
            continue;
        }
        if (const auto found = missing.extract(identity_key(*pair.current[0], any_build))) {
            for (TestPair* other : found.mapped()) {
                other->runs_elsewhere = true;
            }
        }
    }
}

}  // namespace

std::vector<TestPair> pair_tests(const TestRuns& baseline, const TestRuns& current) {
    const Cases before = tests_in(baseline);
    const Cases now = tests_in(current);
    IdentityParts parts = parts_on_both_sides(before, now);
    std::vector<TestPair> pairs;
    std::unordered_map<std::string, std::size_t> places(before.size());
    const auto pair_of = [&](const TestCase* test) -> TestPair& {
        const auto [place, added] = places.try_emplace(identity_key(*test, parts), pairs.size());
        return added ? pairs.emplace_back() : pairs[place->second];
    };
    for (const TestCase* test : before) {
        pair_of(test).baseline.push_back(test);
    }
    for (const TestCase* test : now) {
        pair_of(test).current.push_back(test);
    }
    for (bool* part : {&parts.checkout, &parts.target, &parts.module}) {
        *part = false;
        pair_leftovers(pairs, parts);
    }
    mark_other_builds(pairs);
    return pairs;
}

}  // namespace covscope::tests
