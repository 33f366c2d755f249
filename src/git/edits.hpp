#pragma once

#include <ctime>
#include <map>
#include <string>

#include "git/repository.hpp"
#include "model/edits.hpp"

namespace covscope::git {

/// The last edit of each tracked file that was committed after `since`, or that differs from HEAD. `judged_commits` is
/// the range that `check` judges, such as `4f2a91c..HEAD`, or "".
std::map<std::string, LastEdit> edits_since(const Repository& repository, std::time_t since,
                                            const std::string& judged_commits);

}  // namespace covscope::git
