#pragma once

#include "coverage/comparison.hpp"
#include "coverage/ownership.hpp"

// Collects the facts that the rules of one command need.
namespace covscope::coverage {

/// Scans and outlines the changed files that are in a report, and caches the results for `survey_change`. It needs
/// nothing from the base revision, so call it while another thread is still reading the base.
void prepare_survey(const Scope& scope, const Change& change);
/// Collects the facts for `check`. `comparison` is null if there is no base commit to compare with.
CoverageFacts survey_change(const Ownership& ownership, const Review& review, const Comparison* comparison);
/// Collects the facts for `release`.
CoverageFacts survey_everything(const Ownership& ownership);
/// For `init`: adds the tracked files that have no component and would get a finding if they changed.
void add_unowned_files(const Ownership& ownership, CoverageFacts& facts);
/// For `release`: adds the JavaScript and TypeScript files that have no component and may contain code. The browser
/// scripts of a Django or ASP.NET application are an example.
void add_unowned_web_scripts(const Ownership& ownership, CoverageFacts& facts);

/// Whether the component ships and has code, but none of that code is built for the platforms and configurations that
/// the reports cover.
bool is_built_elsewhere(const Component& component, shipping::Policy& policy);

}  // namespace covscope::coverage
