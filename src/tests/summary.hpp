#pragma once

#include "covscope/model/result.hpp"
#include "tests/facts.hpp"

namespace covscope::tests {

/// Sets the result's `checked`, counts and summary, and adds the table of skips. No waiver changes any of them.
void summarize(const TestFacts& facts, Result& result);

}  // namespace covscope::tests
