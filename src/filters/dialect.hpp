#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "filters/find.hpp"
#include "filters/search.hpp"

namespace covscope::filters {

/// How to find and read the filters of one coverage tool.
struct Dialect {
    /// Globs for the names of the tool's configuration files.
    Strings file_names;
    /// A regular expression that recognises the tool's configuration by content. It is used when the user names a file
    /// that matches no dialect's `file_names`.
    std::string signature;
    /// Lower-case words that suggest that a script runs the tool. A script with none of them is assumed not to run it.
    Strings script_words;
    std::vector<FilterFlag> flags;
    /// Reads the tool's filters from these files and from `search.commands`, and adds them to the search.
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
