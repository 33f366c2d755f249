#include "writers/annotations.hpp"

#include <cstdint>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/paths.hpp"

namespace covscope::writers {
namespace {

constexpr std::size_t most_annotations_per_level = 10;

bool is_in_repository(std::string_view path) {
    return !path.empty() && !is_absolute(path) && !path.starts_with("../");
}

/// The FNV-1a hash of the text. Unlike `std::hash`, it gives the same value in every build.
std::string stable_hash(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return fmt::format("{:016x}", hash);
}

}  // namespace

Location Annotation::required_place() const {
    return {where.path.empty() ? "." : where.path, where.line > 0 ? where.line : 1};
}

std::vector<Annotation> all_annotations(const Result& result) {
    std::map<std::string_view, std::string_view> manifests;
    for (const ComponentRow& component : result.components) {
        manifests.try_emplace(component.name, component.manifest);
    }
    std::map<std::string, std::size_t> occurrences;
    std::vector<Annotation> annotations;
    for (const Finding& finding : result.findings) {
        Annotation annotation{.finding = &finding};
        if (is_in_repository(finding.where.path)) {
            annotation.where = finding.where;
        } else if (is_in_repository(manifests[finding.component])) {
            annotation.where.path = manifests[finding.component];
        }
        const std::string subject = fmt::format("{}\n{}\n{}\n{}\n{}", result.command, info(finding.rule).id,
                                                annotation.where.path, finding.component, finding.name);
        annotation.fingerprint = stable_hash(fmt::format("{}\n{}", subject, ++occurrences[subject]));
        annotations.push_back(std::move(annotation));
    }
    return annotations;
}

LogAnnotations log_annotations(const Result& result) {
    LogAnnotations kept{result.summary};
    std::map<Level, std::size_t> used{{result.verdict.passed() ? Level::note : Level::error, 1}};
    for (Annotation& annotation : all_annotations(result)) {
        if (++used[annotation.finding->level] <= most_annotations_per_level) {
            kept.findings.push_back(std::move(annotation));
        }
    }
    if (kept.findings.size() < result.findings.size()) {
        kept.verdict.push_back(fmt::format("{} of {} findings are annotated; the full report lists them all",
                                           kept.findings.size(), result.findings.size()));
    }
    return kept;
}

}  // namespace covscope::writers
