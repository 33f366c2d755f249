#include "covscope/writers/formats.hpp"

#include <algorithm>
#include <array>

namespace covscope::writers {
namespace {

// clang-format off
constexpr std::array format_table{
    Format{"text", text},
    Format{"json", json},
    Format{"markdown", markdown},
    Format{"html", html},
    Format{"sarif", sarif},
    Format{"junit", junit},
    Format{"github", github},
    Format{"azure", azure},
    Format{"gitlab", gitlab},
    Format{"lcov", lcov},
    Format{"cobertura", cobertura},
};
// clang-format on

}  // namespace

Strings format_names() {
    Strings names;
    for (const Format& format : format_table) {
        names.emplace_back(format.name);
    }
    return names;
}

const Format* format_named(std::string_view name) {
    const auto* found = std::ranges::find(format_table, name, &Format::name);
    return found == format_table.end() ? nullptr : found;
}

bool is_document(const Result& result) {
    return !result.snippet.empty() && result.summary.empty() && result.findings.empty();
}

}  // namespace covscope::writers
