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

/// Gives a file its status, and finds its holes. `check`, `release` and `explain` all ask it.
class FileSurvey {
public:
    /// `comparison` is null where there is no base.
    explicit FileSurvey(const Ownership& ownership, const Comparison* comparison = nullptr)
        : ownership_(ownership), scope_(ownership.scope()), comparison_(comparison) {}

    FileFacts of_changed(const ChangedFile& file);
    /// `code` is set to the file's code if that is judged by function.
    FileFacts of_unchanged(const std::string& path, std::optional<MeasuredCode>* code = nullptr);

    struct Flawed {
        std::vector<FileFacts> files;
        /// In all of the paths that reports hold.
        std::size_t function_count = 0;
    };
    /// The facts of those among the unchanged files that have a hole or a doubtful report. It uses all cores.
    Flawed flawed_among(const std::vector<const std::string*>& paths);

private:
    void add_flawed(std::span<const std::string* const> paths, Flawed& flawed);
    void add_new_lines(const ChangedFile& changed, const MeasuredCode& code, FileFacts& file) const;
    void survey(FileFacts& file, std::optional<MeasuredCode>& code);
    void survey_required(FileFacts& file, const Owners& required);
    void survey_unrequired(FileFacts& file);
    /// For a file that is in no report, of shipped components that are measured or not required.
    void survey_missing(FileFacts& file, const Owners& owners);
    void survey_unowned(FileFacts& file);
    /// For a file that reports hold.
    void survey_held(FileFacts& file, const Owners& owners, std::optional<MeasuredCode>& code);
    /// The mark by which the change takes the file's code out of the reports, if it adds one.
    FileHole new_mark_on(const FileFacts& file, const sources::SourceFacts& facts) const;
    /// Whether the change marks all the code of a file, whose imports or the like a report may still list.
    bool excludes_all_of(const FileFacts& file) const;
    /// Whether a shipped component or a report has a file of this family of languages.
    bool is_used(std::string_view family);

    const Ownership& ownership_;
    const Scope& scope_;
    const Comparison* comparison_;
    /// The file that is surveyed next, where another thread has read and outlined it already.
    std::unique_ptr<OutlinedText> next_source_;
    std::optional<std::set<std::string_view>> families_used_;
};

}  // namespace covscope::coverage
