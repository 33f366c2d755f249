#pragma once

#include <set>
#include <string_view>

// Recognises a document's kind without parsing it, so that even a damaged one can be given to the right reader.
namespace covscope::results {

/// The name of the first element without any prefix, or "" if the text does not start as XML.
std::string_view xml_root(std::string_view text);
/// Whether the text starts like a JSON object, or like an array of objects or strings.
bool starts_as_json(std::string_view text);
/// The keys of the text's outermost JSON object, or of the first object in its outermost array.
std::set<std::string_view> outer_json_keys(std::string_view text);

}  // namespace covscope::results
