#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "covscope/model/result.hpp"
#include "writers/attribution.hpp"
#include "writers/characters.hpp"
#include "writers/wording.hpp"

// Declares the parts of the HTML page that are implemented in separate source files.
namespace covscope::writers {

/// Escapes text like `markup_text`, but only for use as an element's content. It also marks where a line may break
/// (after a slash, or after a dot before a capital), so that long names need not break inside a word.
std::string html_words(std::string_view text);
/// Shows the first `most` items, and puts the rest in a collapsed `<details>` element.
std::string html_folded(const Strings& items, std::size_t most, std::string_view noun);
std::string html_status(std::string_view status);

/// A part of the page, to which the header links.
struct PageSection {
    std::string title;
    std::size_t count = 0;
    /// If empty, the page leaves the section out.
    std::string content;
    /// Markup that is shown beside the title.
    std::string aside{};
};

/// The reasons for the verdict, shown in the header: a line for each rule that reported an error. If the run passed, a
/// line for each rule that reported a warning.
std::string html_reasons(const Result& result);
PageSection findings_section(const Result& result);
/// The findings section has a block for each rule and level. Returns the HTML id of this finding's block.
std::string anchor_of(const Finding& finding);
/// Renders the first few of these findings, with their causes and fixes.
std::string html_first_findings(const std::vector<const Finding*>& findings);

PageSection diffs_section(const Result& result);
/// The HTML id of the diff at this index in `Result::diffs`.
std::string diff_anchor(std::size_t position);

PageSection table_section(const Table& table);

/// The status that the map and its legend show for a component. A component with errors gets `has-errors`, unless it is
/// unmeasured. Otherwise the status says whether the filters drop the component. If that is unknown, it says whether
/// the reports measure the component. If that is unknown too, it is `required` or `not-required`.
std::string_view mark_of(const ComponentRow& component, const ComponentNotes& notes);
/// The HTML id of the detail panel for the component at this index in `Result::components`.
std::string component_anchor(std::size_t position);
/// A short label for each component: the shortest suffix of its name that no other name shares. If components have the
/// same name, their labels also get a suffix of their folder's path.
Strings short_labels(const std::vector<ComponentRow>& components);
/// Renders a detail panel for each component, with its findings and files.
std::string html_components(const Result& result, const std::vector<ComponentNotes>& notes);
PageSection map_section(const Result& result);

}  // namespace covscope::writers
