#include "covscope/gates/waivers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "covscope/base/paths.hpp"

namespace covscope::gates {

Waivers::Waivers(std::vector<Waiver> waivers, std::string today)
    : waivers_(std::move(waivers)), needed_(waivers_.size()), today_(std::move(today)) {
    for (const Waiver& waiver : waivers_) {
        globs_.emplace_back(waiver.kind == Waiver::Kind::path ? waiver.subject : "");
    }
}

template <typename Covers>
const Waiver* Waivers::find(Waiver::Kind kind, Covers covers) {
    const Waiver* first = nullptr;
    for (std::size_t i = 0; i < waivers_.size(); ++i) {
        if (waivers_[i].kind == kind && !has_expired(waivers_[i]) && covers(i)) {
            needed_[i] = true;
            first = first != nullptr ? first : &waivers_[i];
        }
    }
    return first;
}

const Waiver* Waivers::for_component(const Component& component) {
    return find(Waiver::Kind::component, [&](std::size_t i) {
        return iequals(waivers_[i].subject, component.name) || normal_path(waivers_[i].subject) == component.manifest;
    });
}

const Waiver* Waivers::for_path(const std::string& path) {
    return find(Waiver::Kind::path, [&](std::size_t i) { return covers_path(i, path); });
}

const Waiver* Waivers::for_test(const std::string& name) {
    return find(Waiver::Kind::test, [&](std::size_t i) { return name_matches(waivers_[i].subject, name); });
}

bool Waivers::idle_for_path(const std::string& path) const {
    for (std::size_t i = 0; i < waivers_.size(); ++i) {
        if (waivers_[i].kind == Waiver::Kind::path && !needed_[i] && !has_expired(waivers_[i]) &&
            covers_path(i, path)) {
            return true;
        }
    }
    return false;
}

bool Waivers::covers_path(std::size_t index, const std::string& path) const {
    const std::string& subject = waivers_[index].subject;
    return subject == path || is_under(path, subject) ||
           (is_under(path, globs_[index].fixed_folder()) && globs_[index].matches(path));
}

bool Waivers::any_of(Waiver::Kind kind) const {
    return std::ranges::find(waivers_, kind, &Waiver::kind) != waivers_.end();
}

bool Waivers::has_expired(const Waiver& waiver) const {
    return !waiver.until.empty() && waiver.until < today_;
}

Findings Waivers::expired(Waiver::Kind kind) const {
    Findings findings;
    for (const Waiver& waiver : waivers_) {
        if (waiver.kind == kind && has_expired(waiver)) {
            findings.push_back({.rule = Rule::waiver_expired,
                                .message = fmt::format("{} ended on {}", describe(waiver), waiver.until),
                                .where = waiver.where,
                                .component = kind == Waiver::Kind::component ? waiver.subject : "",
                                .cause = "its reason was: " + waiver.reason,
                                .fix = "delete it from " + waiver.where.text() + ", or move its date"});
        }
    }
    return findings;
}

Findings Waivers::unused(Waiver::Kind kind) const {
    Findings findings;
    for (std::size_t i = 0; i < waivers_.size(); ++i) {
        const Waiver& waiver = waivers_[i];
        if (waiver.kind == kind && !needed_[i] && !has_expired(waiver)) {
            findings.push_back({.rule = Rule::waiver_unused,
                                .message = describe(waiver) + " is not needed",
                                .where = waiver.where,
                                .component = kind == Waiver::Kind::component ? waiver.subject : "",
                                .cause = "nothing that it matches would fail",
                                .fix = "delete it from " + waiver.where.text() + ", or check its spelling"});
        }
    }
    return findings;
}

Finding waived(Finding finding, const Waiver* waiver) {
    if (waiver != nullptr && info(finding.rule).carries > Failure::empty) {
        finding.level = Level::note;
        finding.message +=
            fmt::format(" (waived{}{}: {})", waiver->until.empty() ? "" : " until ", waiver->until, waiver->reason);
    }
    return finding;
}

std::string describe(const Waiver& waiver) {
    constexpr std::array kinds{"component", "path", "test"};
    return fmt::format("the waiver for {} {}", kinds[static_cast<std::size_t>(waiver.kind)], waiver.subject);
}

}  // namespace covscope::gates
