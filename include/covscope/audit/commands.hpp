#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "covscope/base/strings.hpp"
#include "covscope/model/result.hpp"

// This header declares one function for each covscope command. Each option member holds the flag or argument of the
// same name, as described in docs/commands.md. These functions never throw or print: an error becomes a finding, with
// the verdict `error`.
namespace covscope::audit {

/// The options that every command takes.
struct Options {
    /// `-C`.
    std::optional<std::string> folder;
    std::optional<std::string> config;
    Strings build_dirs;
    bool strict = false;
    /// Show a progress line on standard error during a long run, if standard error is a terminal.
    bool show_progress = false;
    /// Fill `Result::merged`.
    bool merge_reports = false;
    /// Fill `Result::diffs` and `Result::file_coverage`, which only the HTML page shows.
    bool show_files = false;
    /// The real paths of the output files that the caller will write. They are skipped when an input folder or glob is
    /// expanded.
    Strings written;
};

struct ReportOptions {
    Strings reports;
    Strings path_map;
    /// `--expect-reports`.
    std::optional<std::size_t> expected;
};

struct CheckOptions {
    ReportOptions reports;
    std::optional<std::string> base;
    std::optional<std::string> files_from;
    std::optional<double> fail_under;
    Strings only;
    bool affected = false;
    std::optional<std::string> affected_list;
    Strings baselines;
    std::optional<double> max_drop;
    std::optional<double> fail_under_branches;
    std::optional<std::size_t> allow_missed;
};

struct ReleaseOptions {
    ReportOptions reports;
    Strings artifacts;
    Strings only;
    std::optional<double> min_coverage;
};

struct FilterOptions {
    Strings files;
    /// `--command`.
    Strings commands;
    /// The values of the flags that mirror a coverage tool's own filter options, by flag name.
    std::map<std::string, Strings> flags;
    Strings only;
};

struct TestsOptions {
    Strings results;
    Strings baselines;
    std::optional<std::string> base;
    /// `--min`.
    std::optional<std::size_t> least;
    Strings forbidden_skips;
    std::optional<std::string> save;
    Strings only;
    bool affected = false;
    std::optional<std::string> affected_list;
};

/// `ci` ignores the `baselines` and `save` members of `check` and `tests` below. It reads and writes its baselines in
/// the folder that `state` names.
struct CiOptions {
    std::optional<std::string> state;
    CheckOptions check;
    ReleaseOptions release;
    TestsOptions tests;
};

struct MatchOptions {
    Strings expected;
    Strings actual;
    bool allow_added = false;
    Strings allow_removed;
    Strings renames;
};

struct ComponentsOptions {
    bool sources = false;
};

struct ExplainOptions {
    std::optional<std::string> path;
    ReportOptions reports;
};

struct InspectOptions {
    Strings files;
};

struct InitOptions {
    ReportOptions reports;
    bool waive_absent = false;
    std::optional<std::size_t> days;
    /// `--ci`.
    std::optional<std::string> service;
};

Result ci(const Options& common, const CiOptions& options);
Result check(const Options& common, const CheckOptions& options);
Result release(const Options& common, const ReleaseOptions& options);
Result audit_filters(const Options& common, const FilterOptions& options);
Result audit_tests(const Options& common, const TestsOptions& options);
Result match(const Options& common, const MatchOptions& options);
Result list_components(const Options& common, const ComponentsOptions& options);
Result explain(const Options& common, const ExplainOptions& options);
Result inspect(const Options& common, const InspectOptions& options);
Result init(const Options& common, const InitOptions& options);

}  // namespace covscope::audit
