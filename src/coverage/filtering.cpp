#include "coverage/filtering.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "base/lists.hpp"
#include "coverage/rulings.hpp"
#include "shipping/folders.hpp"

namespace covscope::coverage {
namespace {

std::string ruling_name(Ruling::Kind kind) {
    return std::array{"unfiltered", "admitted", "dropped", "uncertain"}[static_cast<std::size_t>(kind)];
}

/// Returns the collectors' filter sets that admit this source file. If some sets are more certain to be in use than
/// others, only the most certain sets are considered.
FilterChoice collectors_of(const FilterSets& sets, const Component& component, const std::string& source) {
    FilterChoice found = sets.about(component, {&source, 1});
    std::erase_if(found, [&](const FilterSet* set) {
        return set->stage != Stage::collection || set->on_file(component, source).kind == Ruling::Kind::not_applicable;
    });
    const Use surest = found.empty() ? Use::unknown : (*std::ranges::max_element(found, {}, &FilterSet::use))->use;
    std::erase_if(found,
                  [&](const FilterSet* set) { return set->use < surest || set->on_file(component, source).drops(); });
    return found;
}

/// If every collector drops the functions that have `attribute`, returns the first collector's setting that excludes
/// it. Otherwise returns null.
const Mark* mark_dropping(const FilterChoice& collectors, std::string_view attribute, bool is_local) {
    const Mark* first = nullptr;
    for (const FilterSet* set : collectors) {
        const auto mark = std::ranges::find(set->marks, attribute, &Mark::attribute);
        if (mark == set->marks.end() || (mark->spares_state_machines && !is_local)) {
            return nullptr;
        }
        first = first != nullptr ? first : &*mark;
    }
    return first;
}

class FilterSurveyor {
public:
    FilterSurveyor(const FilterSets& sets, shipping::Policy& policy, std::string_view flag_origin)
        : sets_(sets),
          policy_(policy),
          flag_origin_(flag_origin),
          has_marks_(std::ranges::any_of(sets.all(), [](const FilterSet& set) { return !set.marks.empty(); })) {}

    void add(const Component& component, bool is_selected) {
        ComponentRow& row = survey_.components.emplace_back(row_for(component));
        if (!component.required || !is_selected) {
            row.presence = component.required ? Presence::out_of_scope : Presence::not_required;
            return;
        }
        const FilterChoice own = tabulate(component);
        const Ruling ruling = joint_ruling(own, component);
        survey_.facts.required += 1;
        survey_.facts.unfiltered += ruling.kind == Ruling::Kind::not_applicable ? 1 : 0;
        row.ruling = ruling_name(ruling.kind);
        // The `filters` command reads no reports, so it knows a component to be unmeasured only if a filter drops it.
        row.presence = ruling.drops() ? Presence::unmeasured : Presence::unknown;
        if (ruling.kind > Ruling::Kind::admitted) {
            survey_.facts.components.push_back(loss_of(component, "", ruling));
        }
        for (const std::string& source : component.sources) {
            add_file(component, source, ruling, ruling.drops() ? ruling : joint_ruling(own, component, source));
            if (has_marks_ && component.managed) {
                add_functions(component, source);
            }
        }
    }

    FilterSurvey finish() {
        for (auto& [path, loss] : files_) {
            if (loss) {
                survey_.facts.files.push_back(std::move(*loss));
            }
        }
        sort_unique(survey_.applied);
        survey_.facts.discovery = &policy_.discovery();
        survey_.facts.sets_applied = survey_.applied.size();
        return std::move(survey_);
    }

private:
    /// A filter from the command line gets a blank location, since programs that read covscope's output expect a
    /// location to name a file.
    Location place_of(const Location& where) const { return where.path == flag_origin_ ? Location{} : where; }

    FilterLoss loss_of(const Component& component, const std::string& path, const Ruling& ruling) const {
        return {&component, path, ruling.drops(), place_of(ruling.where), ruling.cause()};
    }

    /// Adds a table row for each filter set that applies to the component, saying whether that set admits or drops it.
    /// Returns these sets.
    FilterChoice tabulate(const Component& component) {
        FilterChoice own;
        for (const FilterSet* set : sets_.about(component, component.sources)) {
            if (const Ruling ruling = set->on_component(component); ruling.kind != Ruling::Kind::not_applicable) {
                const bool is_unused = set->use == Use::unknown && is_other_in_use(*set);
                survey_.rulings.rows.push_back(
                    {component.name, ruling_name(ruling.kind), set->tool, ruling.where.text(),
                     ruling.why + (is_unused ? "; but no script or project uses this file" : "")});
                own.push_back(set);
            }
        }
        if (own.empty()) {
            survey_.rulings.rows.push_back({component.name, "unfiltered", "", "", "no audited filter applies to it"});
        }
        append(survey_.applied, own);
        return own;
    }

    bool is_other_in_use(const FilterSet& set) const {
        return std::ranges::any_of(
            sets_.all(), [&](const FilterSet& other) { return other.stage == set.stage && other.use > set.use; });
    }

    /// Whether to report the source if a filter drops it. False for generated code, vendored code, and tests or scripts
    /// that lie among the sources.
    bool is_worth_measuring(const Component& component, const std::string& source) {
        const sources::SourceFacts& facts = policy_.index().facts(source);
        return (facts.code == sources::Code::certain || facts.has_bodies) &&
               !policy_.foreign_origin(component, source) && !shipping::is_named_as_no_product(source);
    }

    void add_file(const Component& component, const std::string& source, const Ruling& of_component,
                  const Ruling& ruling) {
        const bool is_lost = ruling.kind > Ruling::Kind::admitted && is_worth_measuring(component, source);
        if (is_lost) {
            survey_.rows.push_back(loss_of(component, source, ruling));
        }
        if (of_component.drops()) {
            return;
        }
        // Several components may compile the same file. The file is lost only if the filters drop it, or may drop it,
        // in every one of them.
        if (is_lost && (ruling.drops() || of_component.kind != Ruling::Kind::uncertain)) {
            files_.try_emplace(source, survey_.rows.back());
        } else {
            files_[source].reset();
        }
    }

    /// Adds the functions that are dropped because the compiler puts an excluded attribute on them.
    void add_functions(const Component& component, const std::string& path) {
        const FilterChoice collectors = collectors_of(sets_, component, path);
        if (collectors.empty() || collectors.front()->marks.empty() || policy_.foreign_origin(component, path)) {
            return;
        }
        const std::string text = policy_.index().tree().read(path).value_or("");
        int outer_end = 0;
        for (const sources::Function& function :
             sources::outline(path, text, collectors.front()->marks, sources::Detail::functions).functions) {
            const bool is_local = function.lines.last <= outer_end;
            outer_end = std::max(outer_end, function.lines.last);
            // Skip lambdas: their lines stay in the report as part of the enclosing statement.
            const std::string_view attribute = function.excluded || function.name.ends_with("<lambda>")
                                                   ? ""
                                                   : sources::attribute_from_compiler(function, text);
            if (const Mark* mark = attribute.empty() ? nullptr : mark_dropping(collectors, attribute, is_local)) {
                survey_.facts.functions.push_back(
                    {&component, path, true, place_of(mark->where), cause_of_implied_mark(*mark), function.name});
            }
        }
    }

    const FilterSets& sets_;
    shipping::Policy& policy_;
    std::string_view flag_origin_;
    bool has_marks_;
    FilterSurvey survey_{
        .rulings = {.key = "rulings", .title = "Filters", .columns = {"component", "ruling", "tool", "filter", "why"}}};
    /// For each file, the filter that drops or may drop it. Unset if the file passes the filters in at least one
    /// component.
    std::map<std::string_view, std::optional<FilterLoss>> files_;
};

}  // namespace

FilterSurvey survey_filters(const FilterSets& sets, shipping::Policy& policy, const Job& job,
                            std::string_view flag_origin) {
    FilterSurveyor surveyor(sets, policy, flag_origin);
    const Components& components = policy.discovery().components;
    for (const Component& component : components) {
        surveyor.add(component, job.selects(component));
    }
    FilterSurvey survey = surveyor.finish();
    survey.facts.unmatched_selectors = job.unmatched_selectors(components);
    return survey;
}

}  // namespace covscope::coverage
