#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "covscope/model/result.hpp"
#include "model/waiver.hpp"
#include "tests/facts.hpp"

namespace covscope::testing {

using Texts = std::map<std::string, std::string>;

/// A JUnit case. `more` holds further attributes, and `body` its children.
std::string junit_case(const std::string& owner, const std::string& name, const std::string& more = "",
                       const std::string& body = "");
std::string skipped_case(const std::string& owner, const std::string& name, const std::string& reason = "no database");
std::string junit_of(const Strings& cases, const std::string& suite = "all");

/// Runs the rules of the `tests` command, and applies the waivers to their findings. The result is marked as having
/// checked something, so that no finding about an empty run is added.
Result settled_tests(const tests::TestFacts& facts, const std::vector<Waiver>& waivers = {});

/// A change in memory, and results from before and after it.
struct Scenario {
    Texts before;
    /// The files that the change adds to or replaces in `before`. An empty text deletes the file.
    Texts edits;
    /// Maps each renamed file's old path to its new path.
    Texts renames;
    Strings baseline;
    Strings current;
    /// True if the edits are the change under review. False if they are merely the diff since the baseline's commit,
    /// and that commit is not the merge base.
    bool is_change = true;

    Result judge() const;
    /// The names in the error findings, each after its rule's id: "tests-vanished Cart.Adds".
    Strings errors() const;
};

/// Applies `edits` to `before`, and returns the errors from comparing the test results. The cases in `lost` run only
/// before the edits, and those in `gained` only after. The cases in `kept`, and one unrelated test, run both times.
Strings errors_after(Texts before, Texts edits, const Strings& lost, const Strings& gained = {},
                     const Strings& kept = {});

}  // namespace covscope::testing
