#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "config/config.hpp"

// `covscope-debt.toml`: what was unmeasured when `init --waive-absent` last ran.
namespace covscope::config {

/// The debt that is recorded for one source file or manifest.
struct DebtEntry {
    /// Set if no report holds the file: the number of its outermost functions.
    std::optional<std::size_t> functions;
    /// The functions that no report holds, in a file that reports do hold. Overloads repeat a name. Sorted.
    Strings absent;
    /// The components of this manifest that are measured and have no hit. Sorted.
    Strings never_ran;
    int line = 0;
};

struct Debt {
    /// The path of the debt file, as shown in output.
    std::string path;
    bool exists = false;
    /// The last day on which the debt applies, as `YYYY-MM-DD`; empty if it never expires.
    std::string until;
    /// By literal repository path.
    std::map<std::string, DebtEntry, std::less<>> entries;
};

/// The debt file lies beside the configuration.
std::string debt_path_for(const std::string& config_path);

/// Throws an Error of kind `input` at the damaged line, or of kind `usage` if the file's version is not supported.
Debt load_debt(const std::string& path, const TextSource& source);

/// The text of the debt file. Each entry has its own line, and no other line depends on the entries, so that edits on
/// different branches merge cleanly.
std::string debt_text(const Debt& debt);
std::string debt_line(const std::string& path, const DebtEntry& entry);

}  // namespace covscope::config
