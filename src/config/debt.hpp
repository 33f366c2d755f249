#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "config/config.hpp"

// Reads and writes `covscope-debt.toml`, which lists the code that was unmeasured when `init --waive-absent` last ran.
namespace covscope::config {

/// The known coverage gaps of one source file or manifest.
struct DebtEntry {
    /// Set if no report lists the file. The value is the number of functions in the file, not counting nested ones.
    std::optional<std::size_t> functions;
    /// The sorted names of the functions that the coverage reports omit, although the reports list the file. A name
    /// appears once for each overload.
    Strings absent;
    /// The sorted names of this manifest's components that appear in the coverage reports, but with no executed line.
    Strings never_ran;
    int line = 0;
};

struct Debt {
    /// The path of the debt file, as shown in output.
    std::string path;
    bool exists = false;
    /// The last day on which the debt applies, as `YYYY-MM-DD`; empty if it never expires.
    std::string until;
    /// Keyed by repository path. The keys are not globs.
    std::map<std::string, DebtEntry, std::less<>> entries;
};

/// The path of the debt file, which is in the same folder as the configuration file.
std::string debt_path_for(const std::string& config_path);

/// Reads the debt file. If the file is damaged, throws an Error of kind `input` with the line number. If its version is
/// not supported, throws an Error of kind `usage`.
Debt load_debt(const std::string& path, const TextSource& source);

/// The text of the debt file. Each entry has its own line, and no other line depends on the entries, so that edits on
/// different branches merge cleanly.
std::string debt_text(const Debt& debt);
std::string debt_line(const std::string& path, const DebtEntry& entry);

}  // namespace covscope::config
