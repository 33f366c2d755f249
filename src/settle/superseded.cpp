#include "settle/superseded.hpp"

#include <array>

#include "base/lists.hpp"

namespace covscope::settle {
namespace {

std::string component_key_of(const Subject& subject) {
    return subject.manifest + "|" + subject.component;
}

}  // namespace

bool breaks_scope(const Finding& finding) {
    constexpr std::array rules{Rule::component_not_measured, Rule::file_not_measured, Rule::function_not_measured,
                               Rule::unowned_source, Rule::scope_lost};
    // A `nothing-checked` error does not count. It may only mean that one threshold had nothing to measure, in which
    // case the other thresholds can still be checked.
    return finding.level == Level::error && finding.rule != Rule::nothing_checked &&
           (info(finding.rule).carries < Failure::fail || has(rules, finding.rule));
}

void Superseding::add(const Finding& finding) {
    const Rule rule = finding.rule;
    const Subject& subject = finding.subject;
    const auto note = [&](Point point, const std::string& key) { points_[{point, key}] |= !finding.is_waived; };
    if (rule == Rule::file_not_measured || rule == Rule::unowned_source) {
        note(Point::file_is_unmeasured, subject.path);
    }
    if (rule == Rule::scope_lost && subject.kind == Subject::Kind::path) {
        note(Point::file_left_the_gate, subject.path);
    }
    if (rule == Rule::component_not_measured || rule == Rule::ambiguous_path) {
        note(Point::component_is_absent, component_key_of(subject));
    }
    if (breaks_scope(finding)) {
        note(Point::file_fails, subject.path);
        note(Point::scope_is_broken, "");
    }
}

bool Superseding::drops(const Finding& finding) const {
    const Subject& subject = finding.subject;
    const bool is_of_file = subject.kind == Subject::Kind::path;
    switch (finding.rule) {
        case Rule::scope_lost:
        case Rule::scope_narrowed:
            return is_of_file && is_made(Point::file_is_unmeasured, subject.path, finding);
        case Rule::weak_exemption:
        case Rule::file_uncertain:
        case Rule::file_absent:
            return is_of_file && is_made(Point::file_left_the_gate, subject.path, finding);
        case Rule::component_absent:
            return is_made(Point::component_is_absent, component_key_of(subject), finding);
        case Rule::coverage_lost:
            return !subject.path.empty() && is_made(Point::file_fails, subject.path, finding);
        case Rule::lines_lost:
            return is_made(Point::file_fails, subject.path, finding);
        case Rule::patch_coverage:
            return is_made(Point::scope_is_broken, "", finding);
        default:
            return false;
    }
}

bool Superseding::is_made(Point point, const std::string& key, const Finding& finding) const {
    const auto found = points_.find({point, key});
    return found != points_.end() && (found->second || finding.is_waived);
}

}  // namespace covscope::settle
