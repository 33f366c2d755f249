#include "audit/platforms.hpp"

#include <bit>

#include "base/text.hpp"

namespace covscope::audit {
namespace {

Platforms platform_by_paths(const Report& report) {
    Strings paths = report.source_roots;
    if (!report.records.empty()) {
        paths.push_back(report.records.front().path);
    }
    for (const std::string& path : paths) {
        if (path.size() > 1 && is_letter(path[0]) && path[1] == ':') {
            return on_windows;
        }
        if (path.starts_with("/Users/")) {
            return on_macos;
        }
    }
    return on_linux;
}

/// Clues to the platform on which a report was made. They come from the platform-specific source files in the report.
struct HeldFiles {
    /// The platforms on which all of the files are built.
    Platforms common = everywhere;
    /// A platform is in this set if the report lists a file that is built only on that platform.
    Platforms exclusive = 0;
};

Platforms platform_of(const Report& report, const HeldFiles& held) {
    const Platforms by_paths = platform_by_paths(report);
    // If no single platform builds all of the report's files, the report was merged from several platforms, so use
    // `exclusive`.
    return (held.common & by_paths) != 0 ? by_paths : held.common != 0 ? held.common : held.exclusive;
}

}  // namespace

std::map<BuildSystem, Platforms> platforms_in(const Evidence& evidence, const Components& components) {
    std::map<std::pair<BuildSystem, std::size_t>, HeldFiles> by_report;
    for (const Component& component : components) {
        for (const std::string& path : component.sources) {
            const auto condition = component.conditional.find(path);
            const Platforms built_on = condition != component.conditional.end() && condition->second.possibly != 0
                                           ? condition->second.possibly
                                           : everywhere;
            for (const Mention& mention : evidence.files[path]) {
                HeldFiles& held = by_report[{component.system, mention.report}];
                held.common &= built_on;
                held.exclusive |= std::has_single_bit(built_on) ? built_on : 0;
            }
        }
    }
    std::map<BuildSystem, Platforms> platforms;
    for (const auto& [key, held] : by_report) {
        platforms[key.first] |= platform_of(*evidence.reports[key.second].content, held);
    }
    return platforms;
}

}  // namespace covscope::audit
