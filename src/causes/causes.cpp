#include "causes/causes.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "causes/unlisted.hpp"
#include "coverage/rulings.hpp"
#include "sources/language.hpp"

namespace covscope::causes {
namespace {

/// The fix to suggest, given the reason that a coverage tool recorded for skipping an assembly or class. Returns
/// nothing for a reason that is not listed here. The caller then assumes that the tool's filter excluded the code.
std::optional<std::string> fix_for_skip(const std::string& reason) {
    if (one_of(reason, {"MissingPdb", "no_symbols"})) {
        return "build it with <DebugType>portable</DebugType>, and keep the .pdb beside the assembly";
    }
    if (one_of(reason, {"Attribute", "attribute_excluded"})) {
        return "remove the attribute that excludes it";
    }
    if (reason == "optimized_or_instrumented") {
        return "measure a build that is not optimised or instrumented already";
    }
    return std::nullopt;
}

/// The type's name without its namespace and generic parameters: both "Shop.Cart`1" and "Cart<T>" give "Cart".
std::string_view simple_type_name(std::string_view type) {
    type = type.substr(0, type.find_first_of("`</"));
    return type.substr(type.rfind('.') + 1);
}

Cause skip_cause(const ReportFacts& report, const Skip& skip) {
    return {fmt::format("{} says that {} was skipped: {}", report.row.path, skip.type.empty() ? skip.module : skip.type,
                        skip.reason),
            fix_for_skip(skip.reason).value_or("admit it in the collector's filter")};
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

/// Picks a cause when none is certain. If `ruling` says that a coverage filter might exclude the code, blames that
/// filter. Otherwise uses `likely`, or gives only `advice`.
Cause suspect(const Ruling& ruling, const std::optional<Cause>& likely, const std::string& advice) {
    if (ruling.kind != Ruling::Kind::uncertain) {
        return likely.value_or(Cause{"", advice});
    }
    return {ruling.cause().why, ruling.fix.empty() ? advice : ruling.fix};
}

}  // namespace

Causes::Causes(const coverage::Ownership& ownership) : ownership_(ownership), collectors_(ownership) {
    for (const ReportFacts& report : ownership.scope().evidence.reports) {
        for (const Skip& skip : report.content->skips) {
            skips_.try_emplace({assembly_key(skip.module), simple_type_name(skip.type)},
                               SkipCause{skip_cause(report, skip), !fix_for_skip(skip.reason)});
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
    // If a report says why the assembly was skipped, trust that over what the filters predict. But if the report only
    // blames a filter, prefer covscope's own evaluation of the filters below, which can name the line to edit.
    const SkipCause* skip = skipped(component, "");
    if (skip != nullptr && !skip->is_by_filter) {
        return skip->cause;
    }
    if (const auto cause = misplaced(component)) {
        return *cause;
    }
    const Ruling ruling = coverage::joint_ruling(ownership_.scope().filters(), component);
    if (ruling.drops()) {
        return ruling.cause();
    }
    if (skip != nullptr) {
        return skip->cause;
    }
    for (const std::optional<Cause>& cause :
         {component.unmeasurable, collectors_.untested(component), collectors_.uncollected(component)}) {
        if (cause) {
            return *cause;
        }
    }
    if (!ownership_.scope().evidence.holds_any_file()) {
        return {"no report holds a line of this repository", "fix the finding about the reports first"};
    }
    return suspect(ruling, collectors_.unreported(component), collectors_.advice_for(component));
}

Cause Causes::of_file(const Component& owner, const std::string& path) {
    const coverage::Scope& scope = ownership_.scope();
    const Ruling ruling = coverage::joint_ruling(scope.filters(), owner, path);
    if (ruling.drops()) {
        return ruling.cause();
    }
    if (std::ranges::binary_search(owner.uninstrumented, path)) {
        return {fmt::format("it is compiled without the coverage flags that the other files of {} have", owner.name),
                "find where its own compile options are set, and give it those flags too"};
    }
    if (const SkipCause* skip = skipped(owner, stem_of(path))) {
        return skip->cause;
    }
    if (const auto cause = other_assembly_cause(scope.evidence, owner, path)) {
        return *cause;
    }
    const Marks marks = coverage::marks_for(scope.filters(), owner, path);
    const bool text_may_tell = (owner.managed && !marks.empty()) || may_be_unlistable(path);
    const std::string text = text_may_tell ? scope.index.tree().read(path).value_or("") : "";
    const std::vector<sources::Function> functions =
        text_may_tell ? sources::outline(path, text, {}, sources::Detail::functions).functions
                      : std::vector<sources::Function>{};
    const auto cause_for = [&](const auto& one) {
        const auto cause = coverage::dropped_by_implied_mark(marks, text, one);
        return cause ? cause : why_unlistable(path, text, one);
    };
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
        if (const auto cause =
                coverage::dropped_by_filter(ownership_.scope().filters(), *owner, path, text, function)) {
            return *cause;
        }
        if (const SkipCause* skip =
                skipped(*owner, std::string_view(function.name).substr(0, function.name.find('.')))) {
            return skip->cause;
        }
    }
    if (const auto cause = why_unlistable(path, text, function)) {
        return *cause;
    }
    if (sources::has_trait(path, sources::Trait::has_local_functions) && sources::is_local_function(function)) {
        return {"it is a local function, which coverlet drops if it captures variables beside a lambda with a branch",
                "make it static or a method, and pass it what it needs; if it is new, run coverage on this revision"};
    }
    if (is_new) {
        return {"it is new, so the reports may be of an earlier revision, as one from a cache is",
                "delete old reports, and run coverage on this revision"};
    }
    return {"",
            "check that the reports are of this revision, and that no filter drops it by its name or an attribute; "
            "if none can hold it, waive the function"};
}

const Causes::SkipCause* Causes::skipped(const Component& component, std::string_view type) const {
    const auto skip = skips_.find({assembly_key(component.name), type});
    return skip == skips_.end() ? nullptr : &skip->second;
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

}  // namespace covscope::causes
