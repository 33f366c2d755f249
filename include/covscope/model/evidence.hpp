#pragma once

#include <cstddef>
#include <ctime>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "covscope/model/lines.hpp"
#include "covscope/model/report.hpp"

namespace covscope {

/// A path in a report.
struct Mention {
    /// An index into `Evidence::reports`.
    std::size_t report = 0;
    std::string path;
    std::string module;
    int last_line = 0;
};

struct ModuleLines {
    /// The most that any one report has, so that a second format of one run does not double it.
    std::size_t classes = 0;
    Lines lines;
};

/// What all the reports say of one file of the repository.
struct FileEvidence {
    std::map<std::string, ModuleLines> by_module;
    std::vector<Mention> mentions;

    Lines all_lines() const {
        Lines lines;
        for (const auto& module : by_module) {
            lines.merge(module.second.lines);
        }
        return lines;
    }
};

struct ReportFacts {
    InputRow row;
    std::time_t written = 0;
    bool has_lines = false;
    bool has_hits = false;
    /// Some path with lines is a file of the repository.
    bool maps = false;
    std::vector<Skip> skips;
};

struct Ambiguity {
    Mention mention;
    std::size_t files_that_fit = 0;
};

/// The reports, in terms of the repository's files.
struct Evidence {
    std::vector<ReportFacts> reports;
    /// The files that have lines.
    std::map<std::string, FileEvidence, std::less<>> files;
    /// The files that a report lists with no line.
    std::set<std::string, std::less<>> listed_empty;
    /// For each file that a path fits along with others, one such path.
    std::map<std::string, Ambiguity, std::less<>> ambiguous;
    /// Paths with lines that are no file of the repository.
    std::vector<Mention> unmapped;
};

}  // namespace covscope
