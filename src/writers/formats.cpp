#include "covscope/writers/formats.hpp"

#include <algorithm>
#include <array>

namespace covscope::writers {
namespace {

constexpr std::array format_table{
    Format{"text", text},
    Format{"json", json},
};

}  // namespace

std::span<const Format> all_formats() {
    return format_table;
}

const Format* format_named(std::string_view name) {
    const auto* found = std::ranges::find(format_table, name, &Format::name);
    return found == format_table.end() ? nullptr : found;
}

bool is_document(const Result& result) {
    return !result.snippet.empty() && result.summary.empty() && result.findings.empty();
}

}  // namespace covscope::writers
