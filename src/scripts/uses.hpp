#pragma once

#include <map>
#include <string>
#include <unordered_set>

#include "model/filter.hpp"

namespace covscope::scripts {

/// Finds the files that CI uses: the pipelines, the files that those mention, and so on through scripts. Files are
/// matched by base name, since the folder that a script runs in is often unknown.
class ScriptUses {
public:
    using Names = std::unordered_set<std::string>;

    void add_script(const std::string& path, const std::string& text);
    /// Works out which files CI uses. Call it after the last `add_script`.
    void follow_pipelines();
    Use of(const std::string& path) const;

private:
    /// Maps each script's base name to the words in that script, all in lower case.
    std::multimap<std::string, Names> words_;
    Names pipelines_;
    Names used_by_ci_;
};

}  // namespace covscope::scripts
