#include "sources/frameworks.hpp"

#include <string>
#include <tuple>

#include "base/regex.hpp"
#include "base/text.hpp"

namespace covscope::sources {
namespace {

/// .NET 5 and later count as .NET Core.
enum class FrameworkLine { core, standard, classic };

struct FrameworkVersion {
    FrameworkLine line;
    std::tuple<int, int, int> number;
};

/// Parses a target framework's name, given in lower case, such as `net8.0-windows`, `netcoreapp3.1`, `netstandard2.0`
/// or `net472`.
std::optional<FrameworkVersion> framework_version(const std::string& name) {
    static const Regex dotted(R"(^net(coreapp|standard|)(\d{1,3})\.(\d{1,3})(?:-.+)?$)");
    static const Regex classic(R"(^net([1-4])(\d)(\d?)$)");
    if (const auto parts = classic.groups(name)) {
        return FrameworkVersion{FrameworkLine::classic,
                                {std::stoi((*parts)[1]), std::stoi((*parts)[2]), std::stoi("0" + (*parts)[3])}};
    }
    const auto parts = dotted.groups(name);
    if (!parts || ((*parts)[1].empty() && std::stoi((*parts)[2]) < 5)) {
        return std::nullopt;
    }
    return FrameworkVersion{(*parts)[1] == "standard" ? FrameworkLine::standard : FrameworkLine::core,
                            {std::stoi((*parts)[2]), std::stoi((*parts)[3]), 0}};
}

}  // namespace

std::optional<bool> framework_defines(std::string_view framework, std::string_view symbol) {
    const std::optional<FrameworkVersion> own = framework_version(lower(framework));
    if (!own || !symbol.starts_with("NET")) {
        return std::nullopt;
    }
    if (one_of(symbol, {"NETCOREAPP", "NETSTANDARD", "NETFRAMEWORK"})) {
        return own->line == (symbol == "NETCOREAPP"    ? FrameworkLine::core
                             : symbol == "NETSTANDARD" ? FrameworkLine::standard
                                                       : FrameworkLine::classic);
    }
    constexpr std::string_view open_end = "_OR_GREATER";
    const bool is_open = symbol == "NET" || symbol.ends_with(open_end);
    const std::string_view name =
        symbol == "NET" ? "NET5_0" : symbol.substr(0, symbol.size() - (is_open ? open_end.size() : 0));
    const std::optional<FrameworkVersion> asked = framework_version(replace_all(lower(name), "_", "."));
    if (!asked) {
        return std::nullopt;
    }
    return own->line == asked->line && (is_open ? own->number >= asked->number : own->number == asked->number);
}

}  // namespace covscope::sources
