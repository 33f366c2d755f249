#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <json/value.h>
#include <tinyxml2.h>

#include "base/text.hpp"

// Whole XML and JSON documents. Each parser throws an Error with `path` and the line.
namespace covscope::io {

using XmlElement = tinyxml2::XMLElement;

/// The returned document always has a root element. No entity is ever expanded or loaded.
std::unique_ptr<tinyxml2::XMLDocument> parse_xml(const std::string& path, std::string_view text);
/// The element's name without any namespace prefix.
std::string_view name_of(const XmlElement& element);
/// The child elements. If `name` is given, only the children with that name.
std::vector<const XmlElement*> children(const XmlElement& element, std::string_view name = {});
/// The first element along a path such as `build/plugins`, or null.
const XmlElement* child(const XmlElement& element, std::string_view path);
/// The value, which is empty when there is no such attribute.
std::string_view attribute(const XmlElement& element, const char* name);
/// The trimmed text directly inside the element. Empty if `element` is null.
std::string text_of(const XmlElement* element);

/// Accepts comments, trailing commas and bare `NaN`, which real tools write.
Json::Value parse_json(const std::string& path, std::string_view text);
/// The member, or null when there is none or `value` is no object. Unlike `operator[]`, it never throws.
const Json::Value& member(const Json::Value& value, std::string_view key);
/// The member if it is a string, else "".
std::string string_member(const Json::Value& value, std::string_view key);

/// Every string in the value, at any depth. The recursion is safe because `parse_json` limits the depth.
Strings strings_within(const Json::Value& value);

}  // namespace covscope::io
