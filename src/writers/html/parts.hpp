#pragma once

#include <string>
#include <string_view>

#include "covscope/model/result.hpp"
#include "writers/characters.hpp"
#include "writers/wording.hpp"

// The parts of the HTML page that have files of their own.
namespace covscope::writers {

/// As `markup_text`, for an element's content only. A line may break after a slash, or a dot between letters, and so
/// need not inside a word.
std::string html_words(std::string_view text);
/// The first `most` items, then the others behind a disclosure.
std::string html_folded(const Strings& items, std::size_t most, std::string_view noun);
std::string html_status(std::string_view status);

/// The groups of these findings, each with its cause, fix and source lines.
std::string html_groups(const Findings& findings);

/// What the map and its legend show a component as: its ruling, its presence, or with no report `required`.
std::string_view mark_of(const ComponentRow& component);
bool is_hole(const ComponentRow& component);
/// The address of a component's own part of the page. It must be one of the result's.
std::string link_to(const ComponentRow& component, const Result& result);
/// For each component, as much of the end of its name, and for namesakes of its folder, as tells it from all others.
Strings short_labels(const std::vector<ComponentRow>& components);
/// A part for each component, with its findings and files.
std::string html_components(const Result& result);

/// A section that draws the components, or nothing when there are none.
std::string html_map(const Result& result);

}  // namespace covscope::writers
