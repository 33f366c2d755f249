#include "settle/waivers.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"

namespace covscope::settle {
namespace {

std::string component_key(std::string_view name_or_manifest) {
    return lower(normal_path(name_or_manifest));
}

/// Normalises a filter entry for lookup. If the entry names a .NET attribute, removes its namespace and `Attribute`
/// suffix, since both are optional.
std::string filter_key(std::string_view entry) {
    constexpr std::string_view ending = "Attribute";
    if (entry.ends_with(ending)) {
        entry.remove_suffix(ending.size());
        entry.remove_prefix(entry.rfind('.') + 1);
    }
    return std::string(entry);
}

/// The key under which a waiver is indexed. It is normally the waiver's subject. For a path glob, it is the folder
/// before the first wildcard. For a test glob, it is "".
std::string key_of(const Waiver& waiver, const std::optional<Glob>& glob) {
    if (waiver.kind == Waiver::Kind::component) {
        return component_key(waiver.subject);
    }
    if (waiver.kind == Waiver::Kind::filter) {
        return filter_key(waiver.subject);
    }
    return glob ? glob->fixed_folder() : has_wildcard(waiver.subject) ? "" : waiver.subject;
}

std::string filed_under(Waiver::Kind kind, const std::string& key, const std::string& function) {
    return static_cast<char>(kind) + key + '\0' + function;
}

}  // namespace

bool judges_listed_lines(Rule rule) {
    return rule == Rule::stale_report || rule == Rule::old_report || rule == Rule::lines_missed ||
           rule == Rule::coverage_dropped || rule == Rule::lines_lost;
}

Waivers::Waivers(const std::vector<Waiver>& waivers, std::string today)
    : waivers_(waivers),
      today_(std::move(today)),
      globs_(waivers.size()),
      exceptions_(waivers.size()),
      needed_(waivers.size()) {
    for (std::size_t i = 0; i < waivers_.size(); ++i) {
        const Waiver& waiver = waivers_[i];
        if (waiver.kind == Waiver::Kind::path && has_wildcard(waiver.subject)) {
            globs_[i].emplace(waiver.subject);
        }
        exceptions_[i] = mapped(waiver.except, [](const std::string& pattern) { return Glob(pattern); });
        if (!has_expired(waiver)) {
            by_key_[filed_under(waiver.kind, key_of(waiver, globs_[i]), waiver.function)].push_back(i);
        }
    }
}

bool Waivers::any_of(Waiver::Kind kind) const {
    return has(waivers_, kind, &Waiver::kind);
}

Waivers::Positions Waivers::ignoring(const std::string& path) const {
    return in_file(path, "");
}

Waivers::Positions Waivers::covering(const Subject& subject) const {
    Positions found = ignoring(subject.path);
    if (subject.kind == Subject::Kind::function) {
        append(found, in_file(subject.path, subject.name));
    }
    for (const std::string& entry : subject.filter_entries) {
        add_filed(Waiver::Kind::filter, filter_key(entry), "", found);
    }
    for (const std::string& name : subject.test_names) {
        Positions tests;
        add_filed(Waiver::Kind::test, name, "", tests);
        add_filed(Waiver::Kind::test, "", "", tests);
        append(found, those_that(tests, [&](std::size_t i) { return name_matches(waivers_[i].subject, name); }));
    }
    if (!subject.component.empty()) {
        add_filed(Waiver::Kind::component, component_key(subject.component), "", found);
        add_filed(Waiver::Kind::component, component_key(subject.manifest), "", found);
    }
    return found;
}

Waivers::Positions Waivers::covering(const Finding& finding) const {
    return judges_listed_lines(finding.rule) ? ignoring(finding.subject.path) : covering(finding.subject);
}

void Waivers::mark_needed(const Positions& positions) {
    std::ranges::for_each(positions, [this](std::size_t i) { needed_[i] = true; });
}

std::string Waivers::use(const Positions& positions) {
    if (positions.empty()) {
        return "";
    }
    mark_needed(positions);
    const Waiver& waiver = waivers_[positions.front()];
    return fmt::format("waived{}{}: {}", waiver.until.empty() ? "" : " until ", waiver.until, waiver.reason);
}

void Waivers::add_filed(Waiver::Kind kind, const std::string& key, const std::string& function,
                        Positions& found) const {
    append(found, value_at(by_key_, filed_under(kind, key, function)));
}

Waivers::Positions Waivers::in_file(const std::string& path, const std::string& function) const {
    Positions found;
    if (path.empty() || by_key_.empty()) {
        return found;
    }
    for (std::string_view key = path; !key.empty(); key = parent_of(key)) {
        add_filed(Waiver::Kind::path, std::string(key), function, found);
    }
    add_filed(Waiver::Kind::path, "", function, found);
    std::erase_if(found, [&](std::size_t i) { return !matches(i, path); });
    std::ranges::sort(found);
    return found;
}

bool Waivers::matches(std::size_t position, const std::string& path) const {
    // Also compare literally, since a real name such as `app/[id]` may look like a glob.
    const auto is_named = [&](const std::string& pattern) { return pattern == path || is_under(path, pattern); };
    const Waiver& waiver = waivers_[position];
    return (is_named(waiver.subject) || (globs_[position] && globs_[position]->matches(path))) &&
           std::ranges::none_of(waiver.except, is_named) &&
           std::ranges::none_of(exceptions_[position], [&](const Glob& glob) { return glob.matches(path); });
}

std::string Waivers::folder_of(std::size_t position) const {
    return key_of(waivers_[position], globs_[position]);
}

bool Waivers::is_idle(std::size_t position) const {
    return !needed_[position] && !waivers_[position].is_inherited && !has_expired(waivers_[position]);
}

bool Waivers::has_expired(const Waiver& waiver) const {
    return !waiver.until.empty() && waiver.until < today_;
}

Findings Waivers::expired(Waiver::Kind kind) const {
    Findings findings;
    for (const Waiver& waiver : waivers_) {
        if (waiver.kind == kind && has_expired(waiver)) {
            findings.push_back(finding_about(
                waiver, Rule::waiver_expired, fmt::format("{} ended on {}", describe(waiver), waiver.until),
                {"its reason was: " + waiver.reason, "delete it from " + waiver.where.text() + ", or move its date"}));
        }
    }
    return findings;
}

Findings Waivers::unused(Waiver::Kind kind) const {
    Findings findings;
    for (std::size_t i = 0; i < waivers_.size(); ++i) {
        const Waiver& waiver = waivers_[i];
        if (waiver.kind == kind && is_idle(i)) {
            findings.push_back(finding_about(waiver, Rule::waiver_unused, describe(waiver) + " is not needed",
                                             {"nothing that it matches would fail",
                                              "delete it from " + waiver.where.text() + ", or check its spelling"}));
        }
    }
    return findings;
}

}  // namespace covscope::settle
