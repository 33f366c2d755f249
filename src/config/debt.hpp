#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "config/config.hpp"

// `covscope-debt.toml`: what was unmeasured when `init --waive-absent` last ran.
namespace covscope::config {

/// What is recorded at one path.
struct DebtEntry {
    /// No report holds the file, which has this many outermost functions.
    std::optional<std::size_t> functions;
    /// Reports hold the file, but not these functions. Overloads repeat a name. Sorted.
    Strings absent;
    /// The components of this manifest that are measured and have no hit. Sorted.
    Strings never_ran;
    int line = 0;
};

struct Debt {
    /// Of the file itself, as output shows it.
    std::string path;
    bool exists = false;
    /// The last day on which it holds, as `YYYY-MM-DD`; empty for no end.
    std::string until;
    /// By literal repository path.
    std::map<std::string, DebtEntry, std::less<>> entries;
};

/// The debt file lies beside the configuration.
std::string debt_path_for(const std::string& config_path);

/// Throws an Error of kind `input` at the line of what is damaged, and one of kind `usage` for a later version.
Debt load_debt(const std::string& path, const TextSource& source);

/// The whole file. Each entry has a line of its own, and no other line depends on the entries, so branches merge.
std::string debt_text(const Debt& debt);
std::string debt_line(const std::string& path, const DebtEntry& entry);

}  // namespace covscope::config
