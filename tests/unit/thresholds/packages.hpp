#pragma once

#include <string>
#include <vector>

#include "support/world.hpp"

// What the tests of thresholds share: a small Python package and a small npm package.
namespace covscope::testing {

inline const std::string till = "src/shop/till.py";
inline const std::string basket = "src/basket.js";

/// A Python function of two lines.
inline const std::string python_total = "def total(n):\n    return n + 1\n";
/// A Python function of four lines.
inline const std::string python_refund =
    "def refund(n):\n    if n > 9:\n        raise ValueError('too much')\n    return -n\n";
/// A JavaScript function of three lines.
inline const std::string script_total = "export function total(n) {\n  return n + 1;\n}\n";

/// An lcov record. `extra` holds its other entries.
inline std::string record_of(const std::string& path, const std::vector<int>& hit, const std::vector<int>& missed = {},
                             const std::string& extra = "") {
    std::string text = "SF:" + path + "\n" + extra;
    for (const int line : hit) {
        text += "DA:" + std::to_string(line) + ",1\n";
    }
    for (const int line : missed) {
        text += "DA:" + std::to_string(line) + ",0\n";
    }
    return text + "end_of_record\n";
}

inline World python_world(Files files, const std::string& report) {
    files.insert({{"pyproject.toml", "[project]\nname = 'shop'\n"}, {"src/shop/__init__.py", ""}});
    return {.files = std::move(files), .reports = {{"out/report", report}}};
}

inline World npm_world(Files files, const std::string& report) {
    files.insert({"package.json", R"({"name": "basket", "main": "src/basket.js"})"});
    return {.files = std::move(files), .reports = {{"out/report", report}}};
}

/// The patch coverage, in the form "LINES_HIT/LINES".
inline std::string patch_of(const Outcome& outcome) {
    return outcome.json["patch"]["lines_hit"].asString() + "/" + outcome.json["patch"]["lines"].asString();
}

}  // namespace covscope::testing
