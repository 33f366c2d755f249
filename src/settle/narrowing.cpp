#include "settle/narrowing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"

namespace covscope::settle {
namespace {

/// Whether `until` is at least as late as `other`. An empty date means no end.
bool lasts_as_long(const std::string& until, const std::string& other) {
    return until.empty() || (!other.empty() && other <= until);
}

/// Whether `entry` records more debt than `old`. Only counts are compared, not names, since a recorded function may
/// have been renamed.
bool records_more(const config::DebtEntry& entry, const config::DebtEntry& old) {
    return entry.functions > old.functions || entry.never_ran.size() > old.never_ran.size() ||
           entry.absent.size() > old.functions.value_or(old.absent.size());
}

/// Whether the two lists have the same waivers in the same order, ignoring their reasons. This is a fast path for the
/// usual case, in which a change leaves the waivers alone.
bool allow_the_same(const std::vector<Waiver>& now, const std::vector<Waiver>& at_base) {
    const auto terms_of = [](const Waiver& one) {
        return std::tie(one.kind, one.subject, one.function, one.until, one.except);
    };
    return std::ranges::equal(now, at_base, {}, terms_of, terms_of);
}

}  // namespace

KnownWaivers::KnownWaivers(const std::vector<Waiver>& waivers) {
    for (const Waiver& waiver : waivers) {
        by_subject_.emplace(
            std::tuple<Waiver::Kind, std::string_view, std::string_view>(waiver.kind, waiver.subject, waiver.function),
            &waiver);
    }
}

KnownWaivers::Standing KnownWaivers::standing_of(const Waiver& waiver) const {
    Standing standing = Standing::added;
    for (const std::string_view function : {std::string_view(waiver.function), std::string_view()}) {
        for (auto [entry, last] = by_subject_.equal_range({waiver.kind, waiver.subject, function}); entry != last;
             ++entry) {
            const Waiver& known = *entry->second;
            const auto is_kept = [&](const std::string& pattern) { return has(waiver.except, pattern); };
            if (lasts_as_long(known.until, waiver.until) && std::ranges::all_of(known.except, is_kept)) {
                return Standing::allowed;
            }
            standing = Standing::extended;
        }
    }
    return standing;
}

Findings new_waivers(const std::vector<Waiver>& now, const std::vector<Waiver>& at_base, bool for_tests) {
    using Standing = KnownWaivers::Standing;
    if (allow_the_same(now, at_base)) {
        return {};
    }
    const KnownWaivers known(at_base);
    Findings findings;
    for (const Waiver& waiver : now) {
        const Standing standing =
            (waiver.kind == Waiver::Kind::test) == for_tests ? known.standing_of(waiver) : Standing::allowed;
        if (standing != Standing::allowed) {
            findings.push_back(finding_about(
                waiver, Rule::scope_narrowed,
                fmt::format("this change {} {}", standing == Standing::extended ? "extends" : "adds", describe(waiver)),
                {"its reason is: " + waiver.reason, have_it_reviewed}));
        }
    }
    return findings;
}

Findings new_debt(const config::Debt& now, RecordedDebt& at_base) {
    Findings findings;
    const config::Debt& old_file = at_base.file();
    if (now.exists && old_file.exists && !lasts_as_long(old_file.until, now.until)) {
        findings.push_back({.rule = Rule::scope_narrowed,
                            .message = fmt::format("this change extends {} past {}", now.path, old_file.until),
                            .where = {now.path, 1},
                            .fix = have_it_reviewed});
    }
    Strings paths;
    int first_line = 0;
    for (const auto& [path, entry] : now.entries) {
        const config::DebtEntry* old = at_base.entry_for(path);
        if (old == nullptr || records_more(entry, *old)) {
            first_line = paths.empty() ? entry.line : first_line;
            paths.push_back(path);
        }
    }
    if (!paths.empty()) {
        findings.push_back(
            {.rule = Rule::scope_narrowed,
             .message = fmt::format("this change records more unmeasured code in {}: {}", now.path, listed(paths)),
             .where = {now.path, first_line},
             .cause = fmt::format("it adds a debt entry, or raises one, for {}", counted(paths.size(), "file")),
             .fix = have_it_reviewed});
    }
    return findings;
}

bool withdraws_excuses(const config::Config& now, const config::Config& at_base, const config::Debt& debt,
                       const config::Debt& debt_at_base) {
    const auto withdraws_a_waiver = [&] {
        const KnownWaivers known(now.waivers);
        return std::ranges::any_of(at_base.waivers, [&](const Waiver& old) {
            return known.standing_of(old) != KnownWaivers::Standing::allowed;
        });
    };
    const auto is_narrowed = [&](const auto& old) {
        const config::DebtEntry& entry = value_at(debt.entries, old.first);
        return entry.functions < old.second.functions || !std::ranges::includes(entry.absent, old.second.absent);
    };
    return (!allow_the_same(now.waivers, at_base.waivers) && withdraws_a_waiver()) ||
           std::ranges::any_of(debt_at_base.entries, is_narrowed) || !lasts_as_long(debt.until, debt_at_base.until);
}

}  // namespace covscope::settle
