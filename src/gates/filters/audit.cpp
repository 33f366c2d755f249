#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "gates/filters.hpp"
#include "gates/filters/functions.hpp"
#include "gates/filters/losses.hpp"
#include "gates/rulings.hpp"
#include "shipping/folders.hpp"

namespace covscope::gates {
namespace {

std::string ruling_name(Ruling::Kind kind) {
    return kind == Ruling::Kind::admitted ? "admitted" : kind == Ruling::Kind::dropped ? "dropped" : "uncertain";
}

/// The counts that are not zero.
std::string tally(const Counts& counts) {
    Strings parts;
    for (const auto& [name, count] : counts) {
        if (count > 0) {
            parts.push_back(fmt::format("{} {}", count, name));
        }
    }
    return join(parts, ", ");
}

class FilterAudit {
public:
    FilterAudit(const FilterSets& sets, shipping::Policy& policy, Waivers& waivers, Result& result)
        : sets_(sets), policy_(policy), waivers_(waivers), result_(result) {}

    /// With no report, only a component that is dropped has a known presence.
    void judge(const Component& component, ComponentRow& row) {
        const FilterChoice own = tabulate(component);
        const Ruling ruling = joint_ruling(own, component);
        if (ruling.drops()) {
            row.presence = report_dropped(component, ruling);
            row.ruling = row.presence == Presence::waived ? "waived" : "dropped";
            for (const std::string& source : component.sources) {
                add_row(component, source, ruling, row.presence == Presence::waived);
            }
            return;
        }
        if (ruling.kind == Ruling::Kind::uncertain) {
            ++uncertain_;
            losses_.push_back({component.name, component.name, ruling, waivers_.for_component(component)});
        } else {
            ++(ruling.kind == Ruling::Kind::admitted ? admitted_ : unfiltered_);
        }
        judge_files(own, component, ruling);
        row.ruling = ruling.kind == Ruling::Kind::not_applicable ? "unfiltered" : ruling_name(ruling.kind);
    }

    void finish(const Job& job) {
        for (const auto& [path, loss] : files_) {
            if (loss) {
                losses_.push_back(*loss);
                files_dropped_ += loss->ruling.drops() ? 1 : 0;
            }
        }
        append(result_.findings, findings_for(losses_));
        append(result_.findings, filtered_functions(sets_, policy_, job, waivers_));
        report_faults();
        summarise();
    }

private:
    /// Adds the component's rows, and gives the sets that apply to it.
    FilterChoice tabulate(const Component& component) {
        FilterChoice own;
        for (const FilterSet* set : sets_.about(component, component.sources)) {
            if (const Ruling ruling = set->on_component(component); ruling.kind != Ruling::Kind::not_applicable) {
                table_.rows.push_back(
                    {component.name, ruling_name(ruling.kind), set->tool, ruling.where.text(),
                     ruling.why +
                         (set->use == Use::unknown && is_other_in_use(*set) ? "; but nothing names this file" : "")});
                own.push_back(set);
                applied_.insert(set);
            }
        }
        if (own.empty()) {
            table_.rows.push_back({component.name, "unfiltered", "", "", "no audited filter applies to it"});
        }
        return own;
    }

    bool is_other_in_use(const FilterSet& set) const {
        return std::ranges::any_of(
            sets_.all(), [&](const FilterSet& other) { return other.stage == set.stage && other.use > set.use; });
    }

    /// Nobody misses generated or vendored code, nor a test or script that lies among the sources.
    bool is_worth_measuring(const Component& component, const std::string& source) {
        const sources::SourceFacts& facts = policy_.index().facts(source);
        return (facts.code == sources::Code::certain || facts.has_bodies) &&
               !policy_.foreign_origin(component, source) && !shipping::is_named_as_no_product(source);
    }

    void add_row(const Component& component, const std::string& source, const Ruling& ruling, bool is_waived) {
        if (ruling.kind > Ruling::Kind::admitted && is_worth_measuring(component, source)) {
            const Status status = is_waived        ? Status::waived
                                  : ruling.drops() ? Status::not_measured
                                                   : Status::uncertain;
            result_.files.push_back({source, status, ruling.cause().why, {component.name}});
        }
    }

    Presence report_dropped(const Component& component, const Ruling& ruling) {
        const Waiver* waiver = waivers_.for_all_of(component, policy_);
        ++(waiver != nullptr ? waived_ : dropped_);
        result_.findings.push_back(
            waived({.rule = Rule::component_filtered,
                    .message = fmt::format("{} must be measured, but the coverage filters drop it", component.name),
                    .where = ruling.where,
                    .component = component.name,
                    .cause = ruling.cause().why,
                    .fix = ruling.fix,
                    .filter = ruling.cause().filter},
                   waiver));
        return waiver != nullptr ? Presence::waived : Presence::unmeasured;
    }

    /// A file that several components compile is lost only if each of them loses it.
    void judge_files(const FilterChoice& own, const Component& component, const Ruling& as_a_whole) {
        for (const std::string& source : component.sources) {
            const Ruling ruling = joint_ruling(own, component, source);
            add_row(component, source, ruling, waivers_.covers(source) || waivers_.covers(component));
            const bool is_news = ruling.drops() ||
                                 (ruling.kind == Ruling::Kind::uncertain && as_a_whole.kind != Ruling::Kind::uncertain);
            if (is_news && is_worth_measuring(component, source)) {
                const Waiver* waiver = waivers_.for_path(source);
                files_.try_emplace(source, Loss{source, component.name, ruling,
                                                waiver != nullptr ? waiver : waivers_.for_component(component)});
            } else {
                files_[source].reset();
            }
        }
    }

    /// One entry can be in several sets, and in one set twice.
    void report_faults() {
        std::set<std::pair<Location, std::string>> seen;
        for (const FilterSet* set : applied_) {
            for (Finding& finding : set->faults ? set->faults() : Findings{}) {
                if (seen.emplace(finding.where, finding.message).second) {
                    result_.findings.push_back(std::move(finding));
                }
            }
        }
    }

    std::size_t findings_of(Rule rule) const {
        return static_cast<std::size_t>(std::ranges::count(result_.findings, rule, &Finding::rule));
    }

    void summarise() {
        const std::size_t judged = admitted_ + dropped_ + waived_ + uncertain_;
        const std::size_t required = judged + unfiltered_;
        const std::size_t invalid = findings_of(Rule::invalid_filter);
        const std::size_t not_audited = findings_of(Rule::not_audited);
        result_.checked = judged + invalid;
        result_.counts = {{"filter_sets", applied_.size()},
                          {"required", required},
                          {"admitted", admitted_},
                          {"dropped", dropped_},
                          {"waived", waived_},
                          {"uncertain", uncertain_},
                          {"unfiltered", unfiltered_},
                          {"files_dropped", files_dropped_},
                          {"invalid", invalid},
                          {"not_audited", not_audited}};
        const std::string components = tally({{"dropped", dropped_},
                                              {"waived", waived_},
                                              {"uncertain", uncertain_},
                                              {"admitted", admitted_},
                                              {"with no filter", unfiltered_}});
        result_.summary = {
            fmt::format("checked {} against {}{}{}", counted(required, "required component"),
                        counted(applied_.size(), "filter set"), required > 0 ? ": " : "", components),
            tally({{files_dropped_ == 1 ? "file with code dropped" : "files with code dropped", files_dropped_},
                   {invalid == 1 ? "invalid filter" : "invalid filters", invalid},
                   {"not audited", not_audited}})};
        std::erase(result_.summary, "");
        if (judged > 0) {
            result_.tables.push_back(std::move(table_));
        } else if (required > 0 && invalid == 0 && findings_of(Rule::bad_input) == 0) {
            result_.findings.push_back(
                {.rule = Rule::no_filters,
                 .message = "no coverage filter was found that applies to a required component",
                 .cause = not_audited > 0 ? "those that were found could not be audited" : "",
                 .fix = not_audited > 0
                            ? "run `covscope release` after coverage instead, which judges what the reports hold"
                            : "name the settings file or script, or pass the tool's command line with --command"});
        }
    }

    const FilterSets& sets_;
    shipping::Policy& policy_;
    Waivers& waivers_;
    Result& result_;
    Table table_{.key = "rulings", .title = "Filters", .columns = {"component", "ruling", "tool", "filter", "why"}};
    std::set<const FilterSet*> applied_;
    /// Nothing for a file that some component keeps.
    std::map<std::string_view, std::optional<Loss>> files_;
    std::vector<Loss> losses_;
    std::size_t admitted_ = 0;
    std::size_t dropped_ = 0;
    std::size_t waived_ = 0;
    std::size_t uncertain_ = 0;
    std::size_t unfiltered_ = 0;
    std::size_t files_dropped_ = 0;
};

}  // namespace

void audit_filters(const FilterSets& sets, shipping::Policy& policy, const Job& job, Waivers& waivers, Result& result) {
    if (waivers.any_of(Waiver::Kind::filter)) {
        waivers.follow_filters(sets, policy.discovery().components, [](const std::string&) { return false; });
    }
    FilterAudit audit(sets, policy, waivers, result);
    for (const Component& component : policy.discovery().components) {
        ComponentRow& row = result.components.emplace_back(row_for(component));
        if (component.required && job.selects(component)) {
            audit.judge(component, row);
        } else {
            row.presence = component.required ? Presence::out_of_scope : Presence::not_required;
        }
    }
    audit.finish(job);
    job.report(policy.discovery().components, result);
    for (const Waiver::Kind kind : {Waiver::Kind::component, Waiver::Kind::path, Waiver::Kind::filter}) {
        append(result.findings, waivers.expired(kind));
    }
}

}  // namespace covscope::gates
