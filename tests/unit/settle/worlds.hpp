#pragma once

#include <string>

#include "support/world.hpp"

// Helpers for the tests of src/settle, which applies waivers and debt to findings.
namespace covscope::testing {

inline const Modules without_price{{"Core", {cart}}, {"Differ", {compare}}};

/// A method of two lines, whose statement is on the second.
inline std::string method(const std::string& name, bool is_async = false) {
    return "    public " + std::string(is_async ? "async Task<int> " : "int ") + name + "(int n)\n    { return n * " +
           std::to_string(name.size()) + "; }\n";
}

/// The class that `csharp(name)` gives, with `members` added from line 5.
inline std::string class_with(const std::string& name, const std::string& members) {
    const std::string text = csharp(name);
    return text.substr(0, text.size() - 2) + members + "}\n";
}

inline std::string coverlet_settings(const std::string& body) {
    return "<RunSettings><DataCollectionRunSettings><DataCollectors>\n<DataCollector friendlyName=\"XPlat code "
           "coverage\">\n"
           "<Configuration>\n" +
           body + "\n</Configuration></DataCollector></DataCollectors></DataCollectionRunSettings></RunSettings>\n";
}

inline std::string waiver_table(const std::string& subject) {
    return "[[waiver]]\n" + subject + "\nreason = 'Nightly job'\n";
}

/// The rule ids of all errors and warnings.
inline Strings loud_rules(const Outcome& outcome) {
    Strings rules;
    for (const Json::Value& finding : outcome.json["findings"]) {
        if (finding["level"] != "note") {
            rules.push_back(finding["rule"].asString());
        }
    }
    return rules;
}

}  // namespace covscope::testing
