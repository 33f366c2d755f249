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

/// The filter sets in the tree that can keep code out of a local report. Damaged files and invalid entries are skipped,
/// and a regular expression that exceeds the match limit gives an `uncertain` ruling.
FilterSets filter_sets(const Tree& tree, const Components& components);

/// The placeholder used as the file path of a filter that was given on the command line.
inline constexpr std::string_view flag_origin = "the command line";

/// A covscope flag, such as `--gcovr-filter`, whose value is audited as if it were an option of a coverage tool.
struct FilterFlag {
    std::string name;
    std::string value;
    std::string help;
    /// `program` is the coverage tool's command, such as `gcovr`. Each value of the flag is passed to it with `option`
    /// in front, such as `--filter=`.
    Strings program;
    std::string option;
};

std::vector<FilterFlag> filter_flags();

/// The filters to audit.
struct SurveyRequest {
    /// If false, only the files, commands and flags below are audited.
    bool whole_tree = true;
    /// `files` holds the files that the user named. `folder_files` holds the files in the folders that the user named,
    /// and these need not be configuration files. Paths are relative to the repository, or absolute if outside it.
    std::set<std::string> files;
    std::set<std::string> folder_files;
    Tree::Reader read;
    /// Command lines, as a POSIX shell would read them.
    Strings commands;
    /// The values of `filter_flags()`, by name.
    std::map<std::string, Strings> flags;
    /// The repository's absolute path, and the folder in it that the commands and flags are relative to.
    std::string root;
    std::string folder;
};

struct Survey {
    FilterSets sets;
    /// Damaged files, invalid entries, ignored settings, and what could not be audited.
    Findings findings;
};

/// Finds every filter set, including those that act after upload. Throws Error if a named file is of no known kind.
Survey survey(const Tree& tree, const Components& components, const SurveyRequest& request = {});

using Request = SurveyRequest;

}  // namespace covscope::filters
