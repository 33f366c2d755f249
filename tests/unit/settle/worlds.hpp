#pragma once

#include <string>

#include "support/world.hpp"

// What the tests of settling share.
namespace covscope::testing {

inline const Modules without_price{{"Core", {cart}}, {"Differ", {compare}}};

/// A method of two lines, whose statement is on the second.
inline std::string method(const std::string& name, bool is_async = false) {
    return "    public " + std::string(is_async ? "async Task<int> " : "int ") + name + "(int n)\n    { return n * " +
           std::to_string(name.size()) + "; }\n";
}

/// The class of `csharp`, with these members from line 5 on.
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

/// The rules of the findings that are no notes.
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
