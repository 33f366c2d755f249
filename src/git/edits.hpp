#pragma once

#include <ctime>
#include <map>
#include <string>

#include "git/repository.hpp"
#include "model/edits.hpp"

namespace covscope::git {

/// Finds when each tracked file was last edited. A file is listed only if it was committed after `since` or differs
/// from HEAD. `judged_commits` is the range of commits that `covscope check` judges, such as `4f2a91c..HEAD`, or "".
std::map<std::string, LastEdit> edits_since(const Repository& repository, std::time_t since,
                                            const std::string& judged_commits);

}  // namespace covscope::git
