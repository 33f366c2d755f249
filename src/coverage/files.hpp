#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coverage/comparison.hpp"
#include "coverage/functions.hpp"
#include "coverage/ownership.hpp"

namespace covscope::coverage {

struct OutlinedText {
    std::string text;
    sources::Outline outline;
};

/// Gives a file its status, and finds its code that is missing from the reports. `check`, `release` and `explain` all
/// use this class.
class FileSurvey {
public:
    /// `comparison` is null where there is no base.
    explicit FileSurvey(const Ownership& ownership, const Comparison* comparison = nullptr)
        : ownership_(ownership), scope_(ownership.scope()), comparison_(comparison) {}

    FileFacts of_changed(const ChangedFile& file);
    /// Surveys an unchanged file. If the result has `is_judged_by_function` set, `*code` receives the file's outline
    /// and reported lines.
    FileFacts of_unchanged(const std::string& path, std::optional<MeasuredCode>* code = nullptr);

    struct Flawed {
        std::vector<FileFacts> files;
        /// The total number of functions in the surveyed files, even those that are not in `files`. A file counts only
        /// if a report lists it.
        std::size_t function_count = 0;
    };
    /// Surveys the unchanged files `paths` on all cores, and returns those that have unmeasured code or a possibly
    /// stale report.
    Flawed flawed_among(const std::vector<const std::string*>& paths);

private:
    void add_flawed(std::span<const std::string* const> paths, Flawed& flawed);
    void add_new_lines(const ChangedFile& changed, const MeasuredCode& code, FileFacts& file) const;
    /// `source` is the file's text and outline, if the caller has them already.
    void survey(FileFacts& file, std::optional<MeasuredCode>& code, OutlinedText* source = nullptr);
    void survey_required(FileFacts& file, const Owners& required);
    void survey_unrequired(FileFacts& file);
    /// Surveys a file that is in no report. Each of `owners` ships, and is either measured or not required.
    void survey_missing(FileFacts& file, const Owners& owners);
    void survey_unowned(FileFacts& file);
    /// Surveys a file that is in a report: checks that the report is up to date and lists every function.
    void survey_held(FileFacts& file, const Owners& owners, OutlinedText source, std::optional<MeasuredCode>& code);
    /// Returns `newly_generated` if the change marks the file as generated, `newly_excluded` if it marks the file as
    /// excluded from coverage, and otherwise `none`.
    FileHole new_mark_on(const FileFacts& file, const sources::SourceFacts& facts) const;
    /// Whether the change excludes all of the file's code. A report may still list such a file, because lines such as
    /// its imports are not excluded.
    bool excludes_all_of(const FileFacts& file) const;
    /// Whether this language family is in use. It is if a shipped component compiles a file of the family, or a report
    /// lists one.
    bool is_used(std::string_view family);

    const Ownership& ownership_;
    const Scope& scope_;
    const Comparison* comparison_;
    std::optional<std::set<std::string_view>> families_used_;
};

}  // namespace covscope::coverage
