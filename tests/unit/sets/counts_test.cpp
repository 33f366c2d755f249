#include <map>
#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "unit/sets/scenario.hpp"

// Whatever a change and a run do to the tests, each baseline test must be counted exactly once, in the right category.
namespace covscope::testing {
namespace {

enum class Event { runs, was_skipped, lacks_database, gets_a_skip, is_deleted, is_lost, is_nested };

/// Random Python modules of a few tests each. One `Event` happens to each test.
class RandomChange {
public:
    explicit RandomChange(unsigned seed) : random_(seed) {
        Strings before{junit_case("Other", "runs")};
        Strings after = before;
        wanted["ran"] = 1;
        for (unsigned module = below(4) + 1; module > 0; --module) {
            add_module(fmt::format("test_m{}", module), before, after);
        }
        scenario.baseline = {junit_of(before, "pytest")};
        scenario.current = {junit_of(after, "pytest")};
    }

    Scenario scenario;
    std::map<std::string, std::size_t> wanted;
    bool is_red = false;

private:
    unsigned below(unsigned limit) { return random_() % limit; }

    void add_module(const std::string& module, Strings& before, Strings& after) {
        const std::string head = "import pytest\n\ndef helper():\n    pass\n";
        std::string old_text = head;
        std::string nested = head;
        std::string rest;
        const bool is_skipped_whole = below(6) == 0;
        for (unsigned test = below(5) + 1; test > 0; --test) {
            const std::string name = fmt::format("test_{}_of_{}", test, module);
            const std::string definition = fmt::format("def {}(row):\n    assert row\n", name);
            const Event event = is_skipped_whole ? Event::lacks_database : static_cast<Event>(below(7));
            old_text += definition;
            if (event == Event::is_nested) {
                nested += fmt::format("    def {}(row):\n        assert row\n", name);
            } else if (event != Event::is_deleted) {
                rest += (event == Event::gets_a_skip ? "@pytest.mark.skip(reason='later')\n" : "") + definition;
            }
            Strings ignored;
            add_rows(module, name, event, before, is_skipped_whole ? ignored : after);
        }
        if (is_skipped_whole) {
            after.push_back(skipped_case("", module, "collection skipped"));
        }
        scenario.before[module + ".py"] = old_text;
        scenario.edits[module + ".py"] = "# edited\n" + nested + rest;
    }

    void add_rows(const std::string& module, const std::string& name, Event event, Strings& before, Strings& after) {
        constexpr std::array counts{"ran",     "still_skipped", "newly_skipped", "newly_skipped",
                                    "removed", "vanished",      "vanished"};
        for (unsigned row = below(3) + 1; row > 0; --row) {
            const std::string full = fmt::format("{}[{}]", name, row);
            before.push_back(event == Event::was_skipped ? skipped_case(module, full) : junit_case(module, full));
            if (event < Event::is_deleted) {
                after.push_back(event == Event::runs ? junit_case(module, full) : skipped_case(module, full));
            }
            ++wanted[counts[static_cast<std::size_t>(event)]];
        }
        is_red = is_red || event == Event::lacks_database || event > Event::is_deleted;
    }

    std::mt19937 random_;
};

}  // namespace

TEST(TestCounts, EachBaselineTestLandsInExactlyOne) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        RandomChange change(seed);
        const Result result = change.scenario.judge();
        const std::map<std::string, std::size_t> counts(result.counts.begin(), result.counts.end());
        std::size_t total = 0;
        for (const char* key : {"ran", "still_skipped", "newly_skipped", "removed", "vanished"}) {
            ASSERT_EQ(counts.at(key), change.wanted[key]) << key << " with seed " << seed;
            total += counts.at(key);
        }
        ASSERT_EQ(total, counts.at("baseline")) << seed;
        ASSERT_EQ(std::ranges::count(result.findings, Level::error, &Finding::level) > 0, change.is_red) << seed;
    }
}

}  // namespace covscope::testing
