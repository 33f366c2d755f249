#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "filters/find.hpp"
#include "filters/search.hpp"

namespace covscope::filters {

/// The filters of one tool.
struct Dialect {
    /// Globs for the names of its configuration files.
    Strings file_names;
    /// A regular expression that tells its configuration by content, for a named file that no dialect knows by name.
    std::string signature;
    /// In lower case: a script that holds none of these words does not run the tool.
    Strings script_words;
    std::vector<FilterFlag> flags;
    /// Adds what these files and the search's commands hold.
    void (*read)(Search& search, const Strings& files) = nullptr;
};

Dialect attribute_dialect();
Dialect codecov_dialect();
Dialect coveragepy_dialect();
Dialect coverlet_dialect();
Dialect gcovr_dialect();
Dialect go_dialect();
Dialect istanbul_dialect();
Dialect jacoco_dialect();
Dialect jest_dialect();
Dialect lcov_dialect();
Dialect llvm_cov_dialect();
Dialect microsoft_dialect();
Dialect opencover_dialect();
Dialect reportgenerator_dialect();
Dialect sonar_dialect();
Dialect unread_dialect();
Dialect vitest_dialect();

}  // namespace covscope::filters
