#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "covscope/base/paths.hpp"
#include "covscope/gates/filters.hpp"
#include "covscope/gates/rulings.hpp"
#include "covscope/sources/places.hpp"

namespace covscope::gates {
namespace {

/// Past this many files for one filter entry, they share one finding.
constexpr std::size_t most_file_findings = 3;

std::string ruling_name(Ruling::Kind kind) {
    return kind == Ruling::Kind::admitted ? "admitted" : kind == Ruling::Kind::dropped ? "dropped" : "uncertain";
}

std::string cause_text(const Ruling& ruling) {
    return ruling.where.text() + " " + ruling.why;
}

/// The components or files that one filter entry rules on in one way.
struct RuledAlike {
    Ruling ruling;
    Strings subjects;
    Strings components;
    Strings fixes;
    const Waiver* waiver = nullptr;
};

struct FileRuling {
    Ruling ruling;
    const Component* owner = nullptr;
};

class FilterAudit {
public:
    FilterAudit(const FilterSets& sets, sources::Index& index, Waivers& waivers, Result& result)
        : sets_(sets), index_(index), waivers_(waivers), result_(result) {}

    void judge(const Component& component) {
        ++required_;
        const FilterSets own = tabulate(component);
        const Ruling ruling = joint_ruling(own, component);
        if (ruling.kind == Ruling::Kind::not_applicable) {
            return;
        }
        ++checked_;
        if (ruling.kind == Ruling::Kind::dropped) {
            report_dropped(component, ruling);
            return;
        }
        if (ruling.kind == Ruling::Kind::uncertain) {
            ++uncertain_;
            gather(ruling, component.name, component, waivers_.for_component(component));
        }
        judge_files(own, component, ruling);
    }

    void finish() {
        for (const auto& [path, file] : files_) {
            if (file.ruling.kind == Ruling::Kind::dropped || file.ruling.kind == Ruling::Kind::uncertain) {
                const Waiver* waiver = waivers_.for_path(path);
                gather(file.ruling, path, *file.owner,
                       waiver != nullptr ? waiver : waivers_.for_component(*file.owner));
                files_dropped_ += file.ruling.kind == Ruling::Kind::dropped ? 1 : 0;
            }
        }
        for (auto& [key, group] : groups_) {
            sort_unique(group.components);
            report_group(group);
        }
        report_faults();
        summarise();
    }

private:
    /// Adds the component's rows, and gives the sets that apply to it.
    FilterSets tabulate(const Component& component) {
        FilterSets own;
        for (const FilterSet& set : sets_) {
            if (const Ruling ruling = set.on_component(component); ruling.kind != Ruling::Kind::not_applicable) {
                table_.rows.push_back(
                    {component.name, ruling_name(ruling.kind), set.tool, ruling.where.text(), ruling.why});
                own.push_back(set);
                applied_.insert(&set);
            }
        }
        if (own.empty()) {
            table_.rows.push_back({component.name, "unfiltered", "", "", "no filter applies to it"});
        }
        return own;
    }

    /// Nobody misses generated code, nor a test or script that lies among the sources.
    bool is_worth_measuring(const std::string& source) {
        const sources::SourceFacts& facts = index_.facts(source);
        return (facts.code == sources::Code::certain || facts.has_bodies) && !facts.generated &&
               !sources::place_of_file(file_name(source));
    }

    /// Path waivers excuse a component when they cover each of its sources that may hold code.
    const Waiver* waiver_for(const Component& component) {
        if (const Waiver* waiver = waivers_.for_component(component)) {
            return waiver;
        }
        const Waiver* waiver = nullptr;
        for (const std::string& source : component.sources) {
            if (index_.facts(source).code != sources::Code::none) {
                waiver = waivers_.for_path(source);
                if (waiver == nullptr) {
                    break;
                }
            }
        }
        return waiver;
    }

    void report_dropped(const Component& component, const Ruling& ruling) {
        const Waiver* waiver = waiver_for(component);
        ++(waiver != nullptr ? waived_ : dropped_);
        result_.findings.push_back(
            waived({.rule = Rule::component_filtered,
                    .message = fmt::format("{} must be measured, but the coverage filters drop it", component.name),
                    .where = ruling.where,
                    .component = component.name,
                    .cause = cause_text(ruling),
                    .fix = ruling.fix},
                   waiver));
    }

    /// A file that several components compile is lost only if each of them loses it.
    void judge_files(const FilterSets& own, const Component& component, const Ruling& as_a_whole) {
        for (const std::string& source : component.sources) {
            Ruling ruling = joint_ruling(own, component, source);
            const bool is_news = ruling.kind == Ruling::Kind::dropped ||
                                 (ruling.kind == Ruling::Kind::uncertain && as_a_whole.kind != Ruling::Kind::uncertain);
            if (is_news && is_worth_measuring(source)) {
                files_.try_emplace(source, FileRuling{std::move(ruling), &component});
            } else {
                files_[source] = {};
            }
        }
    }

    void gather(const Ruling& ruling, const std::string& subject, const Component& component, const Waiver* waiver) {
        RuledAlike& group = groups_[{ruling.where, ruling.why + (waiver != nullptr ? waiver->where.text() : "")}];
        group.ruling = ruling;
        group.waiver = waiver;
        group.subjects.push_back(subject);
        group.components.push_back(component.name);
        group.fixes.push_back(ruling.fix);
    }

    void report_group(const RuledAlike& group) {
        Finding finding{.rule = Rule::file_filtered,
                        .where = group.ruling.where,
                        .component = group.components.size() == 1 ? group.components.front() : "",
                        .cause = cause_text(group.ruling)};
        if (group.ruling.kind == Ruling::Kind::uncertain) {
            finding.rule = Rule::filter_uncertain;
            finding.message = "the coverage filters may drop " + listed(group.subjects);
            finding.fix = group.ruling.fix;
        } else if (group.subjects.size() > most_file_findings) {
            finding.message = fmt::format("the coverage filters drop {} with code: {}",
                                          counted(group.subjects.size(), "file"), listed(group.subjects));
            finding.fix = group.fixes.front() == group.fixes.back()
                              ? group.fixes.front()
                              : group.fixes.front() + ", and likewise for the others";
        } else {
            for (std::size_t i = 0; i < group.subjects.size(); ++i) {
                finding.message = group.subjects[i] + " holds code, but the coverage filters drop it";
                finding.where = {group.subjects[i]};
                finding.fix = group.fixes[i];
                result_.findings.push_back(waived(finding, group.waiver));
            }
            return;
        }
        result_.findings.push_back(waived(std::move(finding), group.waiver));
    }

    /// One entry can be in several sets, and in one set twice.
    void report_faults() {
        std::set<std::pair<Location, std::string>> seen;
        for (const FilterSet* set : applied_) {
            for (Finding& finding : set->faults ? set->faults() : Findings{}) {
                if (seen.emplace(finding.where, finding.message.substr(0, finding.message.find(" matches no ")))
                        .second) {
                    result_.findings.push_back(std::move(finding));
                }
            }
        }
    }

    std::size_t findings_of(Rule rule) const {
        return static_cast<std::size_t>(std::ranges::count(result_.findings, rule, &Finding::rule));
    }

    void summarise() {
        const std::size_t admitted = checked_ - dropped_ - waived_ - uncertain_;
        const std::size_t invalid = findings_of(Rule::invalid_filter);
        const std::size_t not_audited = findings_of(Rule::not_audited);
        result_.checked = checked_ + invalid;
        result_.counts = {{"filter_sets", applied_.size()},
                          {"required", required_},
                          {"admitted", admitted},
                          {"dropped", dropped_},
                          {"waived", waived_},
                          {"uncertain", uncertain_},
                          {"unfiltered", required_ - checked_},
                          {"files_dropped", files_dropped_},
                          {"invalid", invalid},
                          {"not_audited", not_audited}};
        result_.summary = {fmt::format("checked {} against {}", counted(required_, "required component"),
                                       counted(applied_.size(), "filter set")) +
                           tally(": ", {{"dropped", dropped_},
                                        {"waived", waived_},
                                        {"uncertain", uncertain_},
                                        {"admitted", admitted},
                                        {"with no filter", required_ - checked_}})};
        const std::string more =
            tally("", {{files_dropped_ == 1 ? "file with code dropped" : "files with code dropped", files_dropped_},
                       {invalid == 1 ? "invalid filter" : "invalid filters", invalid},
                       {"not audited", not_audited}});
        if (!more.empty()) {
            result_.summary.push_back(more);
        }
        if (checked_ > 0) {
            result_.tables.push_back(std::move(table_));
        } else if (required_ > 0 && invalid == 0 && findings_of(Rule::bad_input) == 0) {
            result_.findings.push_back(
                {.rule = Rule::no_filters,
                 .message = "no coverage filter was found that applies to a required component",
                 .cause = not_audited > 0 ? "those that were found could not be audited" : "",
                 .fix = "name the settings file or script, or pass the tool's command line with --command"});
        }
    }

    /// The counts that are not zero, after `lead` if there are any.
    static std::string tally(const std::string& lead, const Counts& counts) {
        Strings parts;
        for (const auto& [name, count] : counts) {
            if (count > 0) {
                parts.push_back(fmt::format("{} {}", count, name));
            }
        }
        return parts.empty() ? "" : lead + join(parts, ", ");
    }

    const FilterSets& sets_;
    sources::Index& index_;
    Waivers& waivers_;
    Result& result_;
    Table table_{.key = "rulings", .title = "Filters", .columns = {"component", "ruling", "tool", "filter", "why"}};
    std::set<const FilterSet*> applied_;
    std::map<std::string, FileRuling> files_;
    std::map<std::pair<Location, std::string>, RuledAlike> groups_;
    std::size_t required_ = 0;
    std::size_t checked_ = 0;
    std::size_t dropped_ = 0;
    std::size_t waived_ = 0;
    std::size_t uncertain_ = 0;
    std::size_t files_dropped_ = 0;
};

}  // namespace

void audit_filters(const FilterSets& sets, const Components& components, sources::Index& index, Waivers& waivers,
                   Result& result) {
    FilterAudit audit(sets, index, waivers, result);
    for (const Component& component : components) {
        result.components.push_back(row_for(component));
        if (component.required) {
            audit.judge(component);
        }
    }
    audit.finish();
    for (const Waiver::Kind kind : {Waiver::Kind::component, Waiver::Kind::path}) {
        std::ranges::move(waivers.expired(kind), std::back_inserter(result.findings));
    }
}

}  // namespace covscope::gates
