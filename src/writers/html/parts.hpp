#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "covscope/model/result.hpp"
#include "writers/attribution.hpp"
#include "writers/characters.hpp"
#include "writers/wording.hpp"

// The parts of the HTML page that have files of their own.
namespace covscope::writers {

/// Like `markup_text`, for an element's content only. It allows a line break after a slash, or after a dot before a
/// capital, so that lines need not break inside a word.
std::string html_words(std::string_view text);
/// The first `most` items, then the others behind a disclosure.
std::string html_folded(const Strings& items, std::size_t most, std::string_view noun);
std::string html_status(std::string_view status);

/// A part of the page, to which the header links.
struct PageSection {
    std::string title;
    std::size_t count = 0;
    /// If empty, the page leaves the section out.
    std::string content;
    /// Markup to stand beside the title.
    std::string aside{};
};

/// A line for each rule that has an error, or in a pass a warning.
std::string html_reasons(const Result& result);
PageSection findings_section(const Result& result);
/// The HTML id of the part of the findings section that holds this finding's rule and level.
std::string anchor_of(const Finding& finding);
/// The first of these findings, with their causes and fixes.
std::string html_first_findings(const std::vector<const Finding*>& findings);

PageSection diffs_section(const Result& result);
/// The id of a diff, by its position in the result.
std::string diff_anchor(std::size_t position);

PageSection table_section(const Table& table);

/// A component's status in the map and its legend: its ruling, its presence or, with no report, whether it is required.
/// One that has errors and is not unmeasured is `has-errors`.
std::string_view mark_of(const ComponentRow& component, const ComponentNotes& notes);
/// The id of a component's own part of the page, by its position in the result.
std::string component_anchor(std::size_t position);
/// For each component, the shortest ending of its name that no other has. Components of the same name also get an
/// ending of their folder.
Strings short_labels(const std::vector<ComponentRow>& components);
/// A part for each component, with its findings and files.
std::string html_components(const Result& result, const std::vector<ComponentNotes>& notes);
PageSection map_section(const Result& result);

}  // namespace covscope::writers
