#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "covscope/model/finding.hpp"
#include "model/component.hpp"
#include "model/filter.hpp"
#include "model/tree.hpp"

namespace covscope::filters {

/// The filter sets in the tree that can keep code out of a local report. Damaged files and invalid entries are
/// passed over, and a regular expression that runs away gives an `uncertain` ruling.
FilterSets filter_sets(const Tree& tree, const Components& components);

/// Stands for the path in the location of a filter that was passed by flag.
inline constexpr std::string_view flag_origin = "the command line";

/// A flag of covscope that stands for an option of another tool.
struct FilterFlag {
    std::string name;
    std::string value;
    std::string help;
    /// The tool's command, and what goes in front of each value there.
    Strings program;
    std::string option;
};

std::vector<FilterFlag> filter_flags();

/// The filters to audit.
struct SurveyRequest {
    /// If not, then only those named below.
    bool whole_tree = true;
    /// By repository path, or by absolute path outside it. Those from a folder may be of any kind.
    std::set<std::string> files;
    std::set<std::string> folder_files;
    Tree::Reader read;
    /// Command lines, as a POSIX shell would read them.
    Strings commands;
    /// The values of `filter_flags()`, by name.
    std::map<std::string, Strings> flags;
    /// The repository's absolute path, and the folder in it that the commands and flags are seen from.
    std::string root;
    std::string folder;
};

struct Survey {
    FilterSets sets;
    /// Damaged files, invalid entries, ignored settings, and what could not be audited.
    Findings findings;
};

/// Every filter set, those that act after upload too. Throws Error for a named file of no known kind.
Survey survey(const Tree& tree, const Components& components, const SurveyRequest& request = {});

using Request = SurveyRequest;

}  // namespace covscope::filters
