#include "gates/narrowing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "gates/waivers.hpp"

namespace covscope::gates {
namespace {

constexpr const char* review_it = "have a reviewer agree to it; the warning ends once it is merged";

void add_new_waiver(const Waiver& waiver, const config::Config& at_base, Findings& findings) {
    bool existed = false;
    for (const Waiver& old : at_base.waivers) {
        if (old.kind == waiver.kind && old.subject == waiver.subject &&
            (old.function.empty() || old.function == waiver.function)) {
            if (old.until.empty() || (!waiver.until.empty() && waiver.until <= old.until)) {
                return;
            }
            existed = true;
        }
    }
    findings.push_back(finding_about(waiver, Rule::scope_narrowed,
                                     fmt::format("this change {} {}", existed ? "extends" : "adds", describe(waiver)),
                                     {"its reason is: " + waiver.reason, review_it}));
}

bool is_subset(const Strings& part, const Strings& whole) {
    return std::ranges::all_of(part, [&](const std::string& item) { return std::ranges::count(whole, item) > 0; });
}

/// What the declaration takes out of scope that `old` did not, if anything.
std::string narrowing_of(const config::Declaration& declaration, const config::Declaration& old) {
    const Role role = declaration.role.value_or(Role::shipped);
    if (role != Role::shipped && old.role.value_or(Role::shipped) == Role::shipped) {
        return fmt::format("gives the role {} to", name_of(role));
    }
    if (!is_subset(declaration.exclude, old.exclude)) {
        return "excludes files from";
    }
    const bool fewer = declaration.sources && old.sources && !is_subset(*old.sources, *declaration.sources);
    return fewer ? "removes a source pattern from" : "";
}

void add_new_override(const config::Declaration& declaration, const config::Config& at_base, Findings& findings) {
    const auto old = std::ranges::find_if(at_base.components, [&](const config::Declaration& other) {
        return other.name == declaration.name && other.manifest == declaration.manifest;
    });
    const std::string what = narrowing_of(declaration, old == at_base.components.end() ? config::Declaration{} : *old);
    if (!what.empty()) {
        const std::string& subject = declaration.name.empty() ? declaration.manifest : declaration.name;
        findings.push_back({.rule = Rule::scope_narrowed,
                            .message = fmt::format("this change {} {}", what, subject),
                            .where = declaration.where,
                            .component = declaration.name,
                            .cause = declaration.reason.empty() ? "" : "its reason is: " + declaration.reason,
                            .fix = review_it});
    }
}

void add_weaker_policy(const config::Config& now, const config::Config& at_base, Findings& findings) {
    const auto add = [&](bool is_weaker, std::string_view what) {
        if (is_weaker) {
            findings.push_back({.rule = Rule::scope_narrowed,
                                .message = fmt::format("this change relaxes {} in the configuration", what),
                                .fix = review_it});
        }
    };
    add(now.fail_under < at_base.fail_under, "fail_under");
    add(at_base.max_drop && (!now.max_drop || now.max_drop > at_base.max_drop), "max_drop");
    for (const auto& [rule, level] : at_base.rules) {
        add((now.rules.contains(rule) ? now.rules.at(rule) : info(rule).level) > level, info(rule).id);
    }
}

}  // namespace

Findings scope_narrowed(const config::Config& now, const config::Config& at_base, bool for_tests) {
    Findings findings;
    for (const Waiver& waiver : now.waivers) {
        if ((waiver.kind == Waiver::Kind::test) == for_tests) {
            add_new_waiver(waiver, at_base, findings);
        }
    }
    if (!for_tests) {
        add_weaker_policy(now, at_base, findings);
        for (const config::Declaration& declaration : now.components) {
            add_new_override(declaration, at_base, findings);
        }
    }
    return findings;
}

}  // namespace covscope::gates
