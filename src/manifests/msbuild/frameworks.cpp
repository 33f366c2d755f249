#include "manifests/msbuild/frameworks.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/text.hpp"

namespace covscope::manifests::msbuild {
namespace {

constexpr std::string_view net_core = ".NETCoreApp";
constexpr std::string_view net_standard = ".NETStandard";
constexpr std::string_view net_framework = ".NETFramework";

/// Parses the version in a framework's name. If it has no dots, each digit is one number: `net472` is 4.7.2.
std::optional<VersionNumber> moniker_version(std::string_view text) {
    if (contains(text, ".")) {
        return parse_version(text);
    }
    std::string dotted;
    for (const char digit : text) {
        dotted += {digit, '.'};
    }
    return parse_version(dotted);
}

/// The newest .NET Standard that the framework implements.
VersionNumber standard_of(const Framework& framework) {
    if (framework.identifier == net_core) {
        return framework.version[0] >= 3   ? VersionNumber{2, 1}
               : framework.version[0] == 2 ? VersionNumber{2, 0}
                                           : VersionNumber{1, 6};
    }
    constexpr std::array<std::pair<VersionNumber, VersionNumber>, 4> standards{
        {{{4, 6, 1}, {2, 0}}, {{4, 6}, {1, 3}}, {{4, 5, 1}, {1, 2}}, {{4, 5}, {1, 1}}}};
    const auto* found =
        std::ranges::find_if(standards, [&](const auto& row) { return framework.version >= row.first; });
    return found == standards.end() ? VersionNumber{} : found->second;
}

}  // namespace

std::optional<VersionNumber> parse_version(std::string_view text) {
    text = trim(text);
    text.remove_prefix(text.starts_with('v') || text.starts_with('V') ? 1 : 0);
    const auto parts = split(text.substr(0, text.find_first_of("-+")), ".");
    VersionNumber version{};
    if (parts.empty() || parts.size() > version.size()) {
        return std::nullopt;
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto number = to_integer(parts[i]);
        if (!number) {
            return std::nullopt;
        }
        version[i] = *number;
    }
    return version;
}

std::optional<Framework> parse_framework(std::string_view moniker) {
    constexpr std::string_view digits = "0123456789";
    const std::string text = lower(trim(moniker));
    const std::size_t dash = std::min(text.find('-'), text.size());
    const std::size_t number = std::min(text.find_first_of(digits), dash);
    const std::string family = text.substr(0, number);
    const auto version = moniker_version(text.substr(number, dash - number));
    if (!version || !one_of(family, {"net", "netcoreapp", "netstandard"})) {
        return std::nullopt;
    }
    if (family == "netstandard") {
        return Framework{std::string(net_standard), *version};
    }
    if (family == "net" && (*version)[0] < 5) {
        return Framework{std::string(net_framework), *version};
    }
    const std::string platform = text.substr(std::min(dash + 1, text.size()));
    return Framework{std::string(net_core), *version, platform.substr(0, platform.find_first_of(digits))};
}

bool is_compatible(const Framework& target, const Framework& candidate) {
    if (target.identifier == candidate.identifier) {
        return target.version >= candidate.version &&
               (candidate.platform.empty() || candidate.platform == target.platform);
    }
    return candidate.identifier == net_standard && standard_of(target) >= candidate.version;
}

}  // namespace covscope::manifests::msbuild
