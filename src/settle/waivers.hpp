#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/glob.hpp"
#include "covscope/model/finding.hpp"
#include "model/waiver.hpp"

namespace covscope::settle {

/// Whether the rule is about code that is in a report (stale reports, missed lines or a drop in coverage), as opposed
/// to code that is missing from the reports. Only a `path` waiver covers such a finding.
bool judges_listed_lines(Rule rule);

/// Finds the configured waivers that match a subject or a finding. It also tracks which waivers were needed, so that
/// unused ones can be reported.
class Waivers {
public:
    using Positions = std::vector<std::size_t>;

    /// `today` is `YYYY-MM-DD`. The waivers must outlive this object.
    Waivers(const std::vector<Waiver>& waivers, std::string today);

    const std::vector<Waiver>& all() const { return waivers_; }
    bool any_of(Waiver::Kind kind) const;

    /// The unexpired `path` waivers that cover this whole file, not just one function. They excuse every finding about
    /// the file.
    Positions ignoring(const std::string& path) const;
    /// The unexpired waivers that allow the subject to be missing from the reports, or never to run.
    Positions covering(const Subject& subject) const;
    /// The waivers in force that excuse the finding.
    Positions covering(const Finding& finding) const;

    void mark_needed(const Positions& positions);
    /// Marks these waivers as needed, and returns the reason of the first for a message, as in "waived: measured
    /// nightly". Returns "" if there are none.
    std::string use(const Positions& positions);
    /// Whether the waiver is in force, is not inherited through `extends`, and has not been needed so far.
    bool is_idle(std::size_t position) const;

    /// Whether the `path` waiver at `position` matches the file.
    bool matches(std::size_t position, const std::string& path) const;
    /// Returns a file or folder that limits the `path` waiver at `position`: the waiver can match nothing outside it.
    std::string folder_of(std::size_t position) const;

    /// A `waiver-expired` finding for each expired waiver of this kind.
    Findings expired(Waiver::Kind kind) const;
    /// A `waiver-unused` finding for each waiver of this kind that nothing has needed.
    Findings unused(Waiver::Kind kind) const;

private:
    void add_filed(Waiver::Kind kind, const std::string& key, const std::string& function, Positions& found) const;
    /// The waivers for this function of the file or, if `function` is empty, for the whole file.
    Positions in_file(const std::string& path, const std::string& function) const;
    bool has_expired(const Waiver& waiver) const;

    const std::vector<Waiver>& waivers_;
    std::string today_;
    std::vector<std::optional<Glob>> globs_;
    std::vector<std::vector<Glob>> exceptions_;
    std::vector<bool> needed_;
    /// The indexes of the waivers in force, by kind, lookup key (see `key_of`) and function.
    std::unordered_map<std::string, Positions> by_key_;
};

}  // namespace covscope::settle
