#pragma once

#include <vector>

#include "filters/dotnet/coverlet_filters.hpp"
#include "filters/dotnet/test_runs.hpp"
#include "filters/search.hpp"

namespace covscope::filters::dotnet {

struct CoverletRun {
    CoverletLists lists;
    Location where;
    /// The test projects that this run covers. Empty means all of them.
    Projects tests;
    /// Other test projects, which run the MSBuild task with no filter.
    Projects unfiltered_tests;
};

/// The runs of coverlet's MSBuild task, from the properties of test projects and of command lines.
std::vector<CoverletRun> coverlet_task_runs(Search& search);

}  // namespace covscope::filters::dotnet
