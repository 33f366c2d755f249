#include "io/documents.hpp"

#include <algorithm>

#include <json/reader.h>

#include "base/lists.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope::io {
namespace {

std::string_view xml_problem(tinyxml2::XMLError error) {
    switch (error) {
        case tinyxml2::XML_ERROR_EMPTY_DOCUMENT:
            return "the file holds no element";
        case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
            return "the element that starts here is closed by another tag";
        case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE:
            return "an attribute is malformed or repeated";
        case tinyxml2::XML_ERROR_PARSING_DECLARATION:
            return "the XML declaration is malformed or does not come first";
        case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED:
            return "elements nest deeper than the limit of 100";
        default:
            return "the markup that starts here is malformed or never ends; the file may be cut short";
    }
}

/// Removes processing instructions, such as Eclipse's `<?m2e ignore?>` in a POM, since tinyxml2 refuses any that is not
/// at the very start. Their line breaks are kept, so that line numbers stay right. An XML declaration is kept too, so
/// that a misplaced one is still an error.
std::string without_instructions(std::string_view text) {
    std::string kept;
    for (std::size_t start = text.find('<'); start != std::string_view::npos;) {
        const std::string_view markup = text.substr(start);
        const std::string_view closing = markup.starts_with("<!--")        ? "-->"
                                         : markup.starts_with("<![CDATA[") ? "]]>"
                                         : markup.starts_with("<?")        ? "?>"
                                                                           : "";
        std::size_t end = closing.empty() ? start + 1 : text.find(closing, start + 2);
        if (closing == "?>" && end != std::string_view::npos && !markup.starts_with("<?xml ")) {
            kept += text.substr(0, start);
            kept.append(static_cast<std::size_t>(std::ranges::count(markup.substr(0, end - start), '\n')), '\n');
            text.remove_prefix(end + closing.size());
            end = 0;
        }
        start = text.find('<', end);
    }
    return kept.append(text);
}

}  // namespace

std::unique_ptr<tinyxml2::XMLDocument> parse_xml(const std::string& path, std::string_view text) {
    auto document = std::make_unique<tinyxml2::XMLDocument>();
    std::string clean = without_instructions(text);
    // Replace NUL bytes, since tinyxml2 stops parsing at the first one. Test runners copy them into their XML from the
    // tests' output.
    std::ranges::replace(clean, '\0', ' ');
    tinyxml2::XMLError error = document->Parse(clean.data(), clean.size());
    if (error == tinyxml2::XML_SUCCESS && document->RootElement() == nullptr) {
        error = tinyxml2::XML_ERROR_EMPTY_DOCUMENT;
    }
    if (error != tinyxml2::XML_SUCCESS) {
        throw Error({path, std::max(document->ErrorLineNum(), 1)}, "not valid XML: " + std::string(xml_problem(error)));
    }
    if (const XmlElement* second = document->RootElement()->NextSiblingElement()) {
        throw Error({path, second->GetLineNum()}, "not valid XML: a second root element starts here");
    }
    return document;
}

std::string_view name_of(const XmlElement& element) {
    const std::string_view name = element.Name();
    return name.substr(name.find(':') + 1);
}

std::vector<const XmlElement*> children(const XmlElement& element, std::string_view name) {
    std::vector<const XmlElement*> found;
    for (const auto* next = element.FirstChildElement(); next != nullptr; next = next->NextSiblingElement()) {
        if (name.empty() || name_of(*next) == name) {
            found.push_back(next);
        }
    }
    return found;
}

const XmlElement* child(const XmlElement& element, std::string_view path) {
    const std::size_t slash = path.find('/');
    for (const auto* next = element.FirstChildElement(); next != nullptr; next = next->NextSiblingElement()) {
        if (name_of(*next) == path.substr(0, slash)) {
            return slash == std::string_view::npos ? next : child(*next, path.substr(slash + 1));
        }
    }
    return nullptr;
}

std::string_view attribute(const XmlElement& element, const char* name) {
    const char* value = element.Attribute(name);
    return value == nullptr ? "" : value;
}

std::string text_of(const XmlElement* element) {
    std::string text;
    for (const auto* node = element != nullptr ? element->FirstChild() : nullptr; node != nullptr;
         node = node->NextSibling()) {
        if (node->ToText() != nullptr) {
            text += node->Value();
        }
    }
    return std::string(trim(text));
}

Json::Value parse_json(const std::string& path, std::string_view text) {
    Json::CharReaderBuilder builder;
    builder["allowSpecialFloats"] = true;
    builder["collectComments"] = false;
    builder["failIfExtra"] = true;
    builder["stackLimit"] = 200;
    const std::unique_ptr<Json::CharReader> reader(builder.newCharReader());
    Json::Value value;
    std::string problem;
    try {
        if (reader->parse(text.data(), text.data() + text.size(), &value, &problem)) {
            return value;
        }
    } catch (const Json::Exception&) {
        throw Error({path, 1}, "not valid JSON: values nest deeper than the limit of 200");
    }
    const Strings parts = Regex(R"(Line (\d+).*\n *(.*))").groups(problem).value_or(Strings{"", "1", problem});
    throw Error({path, static_cast<int>(to_integer(parts[1]).value_or(1))}, "not valid JSON: " + parts[2]);
}

const Json::Value& member(const Json::Value& value, std::string_view key) {
    const Json::Value* found = value.isObject() ? value.find(key.data(), key.data() + key.size()) : nullptr;
    return found != nullptr ? *found : Json::Value::nullSingleton();
}

std::string string_member(const Json::Value& value, std::string_view key) {
    const Json::Value& found = member(value, key);
    return found.isString() ? found.asString() : "";
}

Strings strings_within(const Json::Value& value) {
    Strings strings = value.isString() ? Strings{value.asString()} : Strings{};
    for (const Json::Value& item : value) {
        append(strings, strings_within(item));
    }
    return strings;
}

}  // namespace covscope::io
