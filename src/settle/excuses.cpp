#include "settle/excuses.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace covscope::settle {

Waivers::Positions Excuses::waivers_for(const Subject& subject) const {
    if (!has_filter_waivers_) {
        return waivers_.covering(subject);
    }
    Subject complete = subject;
    append(complete.filter_entries, inventory_.entries_dropping(subject));
    return waivers_.covering(complete);
}

Excuse Excuses::for_absence(const Subject& subject) const {
    Excuse excuse{waivers_for(subject)};
    if (excuse) {
        return excuse;
    }
    if (subject.kind == Subject::Kind::path) {
        excuse.is_recorded = debt_.covers_file(subject.path);
    } else if (subject.kind == Subject::Kind::function) {
        excuse.is_recorded =
            debt_.covers_function(subject.path, subject.name, !subject.is_untouched && !subject.at_base);
    } else if (subject.kind == Subject::Kind::component) {
        return for_all_code(subject, [](const std::string&) { return false; });
    }
    return excuse;
}

Excuse Excuses::for_all_code(const Subject& component, const coverage::PathTest& is_set_aside) const {
    Excuse excuse;
    const auto is_excused = [&](const Subject& file) {
        const Excuse of_file = for_absence(file);
        append(excuse.waivers, of_file.waivers);
        const bool is_aside = !of_file && is_set_aside(file.path);
        excuse.is_recorded =
            excuse.is_recorded || of_file.is_recorded || (is_aside && debt_.entry_for(file.path) != nullptr);
        return of_file || is_aside;
    };
    const Component* found = inventory_.component_of(component);
    return found != nullptr && inventory_.all_code_of(*found, is_excused) ? excuse : Excuse{};
}

Excuse Excuses::for_finding(const Finding& finding) const {
    if (judges_listed_lines(finding.rule)) {
        return {waivers_.ignoring(finding.subject.path)};
    }
    Excuse excuse = for_absence(finding.subject);
    if (!excuse && finding.rule == Rule::component_never_ran) {
        excuse.is_recorded = debt_.covers_idle_component(finding.subject);
    }
    return excuse;
}

std::string Excuses::use(const Excuse& excuse) const {
    const std::string waived = waivers_.use(excuse.waivers);
    return excuse.is_recorded ? "recorded in " + debt_.file().path : waived;
}

bool Excuses::cover_everything() const {
    if (waivers_.all().empty() && debt_.file().entries.empty()) {
        return false;
    }
    const auto is_excused = [this](const Subject& file) {
        return !waivers_for(file).empty() || (!inventory_.is_held(file.path) && debt_.entry_for(file.path) != nullptr);
    };
    const Components& components = inventory_.components();
    return std::ranges::any_of(components, &Component::required) &&
           std::ranges::all_of(components, [&](const Component& one) {
               return !one.required || inventory_.all_code_of(one, is_excused);
           });
}

}  // namespace covscope::settle
