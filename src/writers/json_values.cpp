#include "writers/json_values.hpp"

#include <json/writer.h>

#include "base/text.hpp"
#include "writers/characters.hpp"

namespace covscope::writers {

Json::Value json_string(std::string_view text) {
    return valid_utf8(text);
}

Json::Value json_number(std::size_t number) {
    return static_cast<Json::UInt64>(number);
}

Json::Value counts_json(const Counts& counts) {
    Json::Value object(Json::objectValue);
    for (const auto& [key, count] : counts) {
        object[key] = json_number(count);
    }
    return object;
}

std::string printed_json(const Json::Value& value) {
    Json::StreamWriterBuilder builder;
    builder["indentation"] = "  ";
    builder["commentStyle"] = "None";
    builder["enableYAMLCompatibility"] = true;  // No space before a colon.
    // Clean up JsonCpp's output: remove trailing spaces, and escape `##` (which can start a CI log command) and the DEL
    // character. `##` and DEL occur only inside strings, so the escapes are valid JSON.
    const std::string text = replace_all(Json::writeString(builder, value), " \n", "\n");
    return replace_all(replace_all(text, "##", "#\\u0023"), "\x7F", "\\u007f") + "\n";
}

}  // namespace covscope::writers
