#pragma once

#include "model/discovery.hpp"
#include "model/tree.hpp"

namespace covscope::audit {

/// How a repository is built, tested and measured.
struct Recipe {
    /// Lines of a shell script that runs at the root. They leave test results in `results`.
    Strings commands;
    /// What a later job needs of this one, as YAML values.
    Strings artifacts{"results/"};
    /// Some runners write results that `tests` can read only once they are set up for it.
    bool writes_results = false;
    bool is_dotnet_alone = false;
};

Recipe recipe_for(const Tree& tree, const Discovery& discovery);

}  // namespace covscope::audit
