#pragma once

#include "coverage/scope.hpp"
#include "settle/excuses.hpp"

// Builds the rows, counts and summary lines of `check` and `release`. Nothing here affects the verdict.
namespace covscope::audit {

struct SettledRun {
    const coverage::CoverageFacts& facts;
    /// The findings after waivers are applied, but before similar findings are grouped into one.
    const Findings& findings;
    const coverage::Scope& scope;
    const settle::Excuses& excuses;
};

FileRow row_of(const coverage::FileFacts& file);

void summarise_change(const SettledRun& run, Result& result);
void summarise_release(const SettledRun& run, Result& result);

}  // namespace covscope::audit
