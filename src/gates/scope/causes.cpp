#include "gates/scope/causes.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "gates/rulings.hpp"

namespace covscope::gates {
namespace {

constexpr const char* admit_it = "admit it in the collector's filter";

std::string fix_for_skip(const std::string& reason) {
    if (one_of(reason, {"MissingPdb", "no_symbols"})) {
        return "build it with <DebugType>portable</DebugType>, and keep the .pdb beside the assembly";
    }
    if (one_of(reason, {"Attribute", "attribute_excluded"})) {
        return "remove the attribute that excludes it";
    }
    return reason == "optimized_or_instrumented" ? "measure a build that is not optimised or instrumented already"
                                                 : admit_it;
}

/// `Cart` for `Shop.Cart`1` and for `Cart<T>`.
std::string_view simple_type_name(std::string_view type) {
    type = type.substr(0, type.find_first_of("`</"));
    return type.substr(type.rfind('.') + 1);
}

Cause skip_cause(const ReportFacts& report, const Skip& skip) {
    return {fmt::format("{} says that {} was skipped: {}", report.row.path, skip.type.empty() ? skip.module : skip.type,
                        skip.reason),
            fix_for_skip(skip.reason)};
}

Cause stray_cause(const Evidence& evidence, const Mention& stray) {
    return {fmt::format("{} lists {}, which maps to no file here", evidence.reports[stray.report].row.path,
                        stray.record->path),
            "if that is the same code, say where its folder lies with --path-map FROM=TO"};
}

std::optional<Cause> other_assembly_cause(const Evidence& evidence, const Component& owner, const std::string& path) {
    const auto found = evidence.in_other_assembly.find(path);
    if (found == evidence.in_other_assembly.end()) {
        return std::nullopt;
    }
    const Mention& mention = found->second;
    return Cause{fmt::format("{} has the path {} only for the assembly {}, which no project here builds",
                             evidence.reports[mention.report].row.path, path, mention.record->module),
                 fmt::format("measure {} itself; if the build gives it that name, set <AssemblyName> in {}", owner.name,
                             owner.manifest)};
}

/// With no sure lead, a filter that may drop it is worth naming, and else what is likely.
Cause suspect(const Ruling& ruling, const std::optional<Cause>& likely, const std::string& advice) {
    if (ruling.kind != Ruling::Kind::uncertain) {
        return likely.value_or(Cause{std::string(unknown_cause), advice});
    }
    return {ruling.cause().why, ruling.fix.empty() ? advice : ruling.fix};
}

}  // namespace

Causes::Causes(const Ownership& ownership) : ownership_(ownership), collectors_(ownership) {
    for (const ReportFacts& report : ownership.scope().evidence.reports) {
        for (const Skip& skip : report.content->skips) {
            skips_.try_emplace({assembly_key(skip.module), simple_type_name(skip.type)}, skip_cause(report, skip));
        }
    }
    for (const Mention& stray : ownership.scope().evidence.unmapped) {
        stray_by_module_.emplace(assembly_key(stray.record->module), &stray);
        stray_by_name_.emplace(lower(file_name(stray.record->path)), &stray);
    }
}

const Cause& Causes::of_component(const Component& component) {
    if (!known_.contains(&component)) {
        known_.emplace(&component, find_for(component));
    }
    return known_.at(&component);
}

Cause Causes::find_for(const Component& component) {
    // What a report says happened outranks what a filter predicts, except that the filter knows the line.
    const std::optional<Cause> skip = skipped(component, "");
    if (skip && skip->fix != admit_it) {
        return *skip;
    }
    if (const auto cause = misplaced(component)) {
        return *cause;
    }
    const Ruling ruling = joint_ruling(ownership_.scope().filters(), component);
    if (ruling.drops()) {
        return ruling.cause();
    }
    for (const std::optional<Cause>& cause : {skip, component.unmeasurable, collectors_.untested(component)}) {
        if (cause) {
            return *cause;
        }
    }
    if (!ownership_.has_evidence()) {
        return {"no report holds a line of this repository", "mend that first"};
    }
    return suspect(ruling, collectors_.unreported(component), collectors_.advice_for(component));
}

Cause Causes::of_file(const Component& owner, const std::string& path) {
    const Scope& scope = ownership_.scope();
    const Ruling ruling = joint_ruling(scope.filters(), owner, path);
    if (ruling.drops()) {
        return ruling.cause();
    }
    if (std::ranges::binary_search(owner.uninstrumented, path)) {
        return {fmt::format("it is compiled without the coverage flags that the other files of {} have", owner.name),
                "find where its own compile options are set, and give it those flags too"};
    }
    if (const auto skip = skipped(owner, stem_of(path))) {
        return *skip;
    }
    if (const auto cause = other_assembly_cause(scope.evidence, owner, path)) {
        return *cause;
    }
    const std::string text = owner.managed ? scope.index.tree().read(path).value_or("") : "";
    const std::vector<sources::Function> functions = sources::outline(path, text).functions;
    const auto cause_for = [&](const sources::Function& one) { return dropped_by_attribute(owner, path, text, one); };
    if (!functions.empty() &&
        std::ranges::all_of(functions, [&](const auto& one) { return cause_for(one).has_value(); })) {
        return *cause_for(functions.front());
    }
    if (scope.evidence.listed_empty.contains(path)) {
        return {"a report lists the file with no lines", "remove the setting or comment that excludes its code"};
    }
    if (const auto miss = scope.evidence.near_misses.find(path); miss != scope.evidence.near_misses.end()) {
        return near_miss_cause(path, miss->second, scope.evidence);
    }
    if (const auto stray = stray_by_name_.find(lower(file_name(path))); stray != stray_by_name_.end()) {
        return stray_cause(scope.evidence, *stray->second);
    }
    return suspect(
        ruling, collectors_.unlisted(owner, path),
        owner.managed ? "check that the report is from this revision, and that no source or class filter drops the file"
                      : collectors_.advice_for(owner));
}

Cause Causes::of_function(const Component* owner, const std::string& path, const std::string& text,
                          const sources::Function& function, bool is_new) {
    if (owner != nullptr) {
        const Ruling ruling = joint_ruling(ownership_.scope().filters(), *owner, path, function.name);
        // A set that drops the whole file did not make the report that holds it.
        if (ruling.drops() && !joint_ruling(ownership_.scope().filters(), *owner, path).drops()) {
            return ruling.cause();
        }
        if (const auto cause = dropped_by_attribute(*owner, path, text, function)) {
            return *cause;
        }
        if (const auto skip = skipped(*owner, std::string_view(function.name).substr(0, function.name.find('.')))) {
            return *skip;
        }
    }
    if (path.ends_with(".cs") && sources::is_local_function(function)) {
        return {"it is a local function, which coverlet drops if it captures variables beside a lambda with a branch",
                "make it static or a method, and pass it what it needs; if it is new, run coverage on this revision"};
    }
    if (is_new) {
        return {"it is new, so the reports may be of an earlier revision, as one from a cache is",
                "delete old reports, and run coverage on this revision"};
    }
    return {std::string(unknown_cause),
            "check that the reports are of this revision, and that no filter drops it by its name or an attribute; "
            "if none can hold it, waive the function"};
}

Marks Causes::marks_on(const Component& owner, const std::string& path) const {
    return marks_for(ownership_.scope().filters(), owner, path);
}

std::optional<Cause> Causes::dropped_by_attribute(const Component& owner, const std::string& path,
                                                  const std::string& text, const sources::Function& function) const {
    const Marks marks = marks_on(owner, path);
    const std::string_view attribute = marks.empty() ? "" : sources::attribute_from_compiler(function, text);
    const auto mark = std::ranges::find(marks, attribute, &Mark::attribute);
    if (attribute.empty() || mark == marks.end()) {
        return std::nullopt;
    }
    return cause_of_implied_mark(*mark);
}

std::optional<Cause> Causes::skipped(const Component& component, std::string_view type) const {
    const auto skip = skips_.find({assembly_key(component.name), type});
    return skip == skips_.end() ? std::nullopt : std::optional(skip->second);
}

std::optional<Cause> Causes::misplaced(const Component& component) const {
    const Evidence& evidence = ownership_.scope().evidence;
    for (const std::string& path : component.sources) {
        if (const auto ambiguity = evidence.ambiguous.find(path); ambiguity != evidence.ambiguous.end()) {
            return ambiguity_cause(evidence, ambiguity->second);
        }
        if (auto cause = other_assembly_cause(evidence, component, path)) {
            return cause;
        }
        if (const auto miss = evidence.near_misses.find(path); miss != evidence.near_misses.end()) {
            return near_miss_cause(path, miss->second, evidence);
        }
    }
    const auto stray = stray_by_module_.find(assembly_key(component.name));
    if (component.managed && stray != stray_by_module_.end()) {
        return stray_cause(evidence, *stray->second);
    }
    return std::nullopt;
}

Cause near_miss_cause(const std::string& file, const NearMiss& miss, const Evidence& evidence) {
    const bool installed = miss.kind == NearMiss::Kind::installed_copy;
    return {fmt::format("{} lists {}, which is {} {}{}", evidence.reports[miss.mention.report].row.path,
                        miss.mention.record->path, installed ? "an installed copy of" : "the path of", file,
                        installed ? "" : " with a folder doubled"),
            fmt::format("{}pass --path-map {}", installed ? "if it was installed from this revision, " : "",
                        shell_word(miss.path_map))};
}

Cause ambiguity_cause(const Evidence& evidence, const Ambiguity& ambiguity) {
    return {fmt::format("{} lists {}, which fits {}", evidence.reports[ambiguity.mention.report].row.path,
                        ambiguity.mention.record->path, counted(ambiguity.files_that_fit, "file")),
            "keep each report in its package's folder, have the tool write paths from the repository's root, or "
            "pass --path-map FROM=TO"};
}

}  // namespace covscope::gates
