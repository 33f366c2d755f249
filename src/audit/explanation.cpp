#include "audit/explanation.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/language.hpp"

namespace covscope::audit {
namespace {

std::string code_answer(const sources::SourceFacts& facts) {
    if (facts.code == sources::Code::maybe) {
        return "maybe: it is " + facts.reason;
    }
    return facts.code == sources::Code::certain ? "yes" : "no";
}

Table owners_table(const coverage::Ownership& ownership, const std::string& path, Result& result) {
    Table table{"owners", "Owners", {"component", "manifest", "role", "basis", "classes", "reason"}};
    for (const Component* owner : ownership.owners_of(path)) {
        const Condition* condition = owner->condition_on(path);
        const std::string reason = owner->reason +
                                   (owner->incomplete.empty() ? "" : "; not fully evaluated: " + owner->incomplete) +
                                   (condition == nullptr ? "" : "; the file is " + condition->reason);
        const std::size_t classes = ownership.measure_of(*owner).classes;
        table.rows.push_back({owner->name, owner->manifest, std::string(name_of(owner->role)),
                              std::string(name_of(owner->basis)), classes, reason});
        result.components.emplace_back(row_for(*owner)).measured.classes = classes;
    }
    return table;
}

/// A table that says why the file has a role of its own, such as `generated` or `vendored`. It has no rows if the file
/// has no such role.
Table role_table(const coverage::Ownership& ownership, const std::string& path) {
    shipping::Policy& policy = ownership.scope().policy;
    const coverage::Owners& owners = ownership.owners_of(path);
    auto claim = owners.empty() ? policy.exemption_of(path) : policy.foreign_origin(*owners.front(), path);
    for (const Component* owner : owners) {
        const auto own = owner->file_roles.find(path);
        claim = claim || own == owner->file_roles.end() ? claim : own->second;
    }
    Table table{"file_role", "Role of the file", {"role", "basis", "reason"}};
    if (claim) {
        table.rows.push_back(
            {std::string(name_of(claim->role)), std::string(name_of(claim->basis)), "it is " + claim->reason});
    }
    return table;
}

Table filters_table(const coverage::Ownership& ownership, const std::string& path) {
    constexpr std::array kinds{"", "admitted", "dropped", "uncertain"};
    Table table{"filters", "Filters that apply", {"component", "tool", "ruling", "where", "why"}};
    for (const Component* owner : ownership.owners_of(path)) {
        for (const FilterSet* set : ownership.scope().filters().about(*owner, owner->sources)) {
            Ruling ruling = set->on_component(*owner);
            if (ruling.kind == Ruling::Kind::admitted && owner->compiles(path)) {
                const Ruling on_file = set->on_file(*owner, path);
                ruling = on_file.kind > Ruling::Kind::admitted ? on_file : ruling;
            }
            if (ruling.kind != Ruling::Kind::not_applicable) {
                table.rows.push_back({owner->name, set->tool, std::string(kinds[static_cast<std::size_t>(ruling.kind)]),
                                      ruling.where.text(), ruling.why});
            }
        }
    }
    return table;
}

Table functions_table(const coverage::MeasuredCode& code) {
    constexpr std::array results{"measured", "excluded", "uncertain", "not-measured"};
    Table table{"functions", "Functions", {"name", "first_line", "last_line", "result", "lines", "lines_hit"}};
    for (const sources::Function& function : code.outline.functions) {
        const std::vector<Lines::Line> lines = code.lines.within(function.evidence);
        table.rows.push_back({function.name, static_cast<std::size_t>(function.lines.first),
                              static_cast<std::size_t>(function.lines.last),
                              std::string(results[static_cast<std::size_t>(code.result_of(function))]), lines.size(),
                              static_cast<std::size_t>(std::ranges::count(lines, true, &Lines::Line::hit))});
    }
    return table;
}

/// A table of the report paths that map to the file, followed by some that have the same file name but do not map to
/// it.
Table paths_table(const Evidence& evidence, const std::string& path) {
    constexpr std::size_t most_near_misses = 10;
    Table table{"report_paths", "Report paths", {"report", "path", "module", "outcome"}};
    const auto add = [&](const Mention& mention, const std::string& outcome) {
        table.rows.push_back(
            {evidence.reports[mention.report].row.path, mention.record->path, mention.record->module, outcome});
    };
    for (const Mention& mention : evidence.files[path]) {
        add(mention, "maps to this file");
    }
    const std::size_t limit = table.rows.size() + most_near_misses;
    const auto is_near = [&](std::string_view other) {
        return table.rows.size() < limit && iequals(file_name(other), file_name(path));
    };
    const auto ambiguity = evidence.ambiguous.find(path);
    for (const Mention& stray : evidence.unmapped) {
        if (is_near(stray.record->path)) {
            const bool fits =
                ambiguity != evidence.ambiguous.end() && ambiguity->second.mention.record->path == stray.record->path;
            add(stray, fits ? "fits " + counted(ambiguity->second.files_that_fit, "file") : "maps to no file");
        }
    }
    for (const std::string& other : evidence.files.paths()) {
        if (other != path && evidence.holds(other) && is_near(other)) {
            add(evidence.files[other].front(), "maps to " + other);
        }
    }
    return table;
}

}  // namespace

void add_explanation(const coverage::Ownership& ownership, std::optional<coverage::MeasuredCode> code, Result& result) {
    const coverage::Scope& scope = ownership.scope();
    const FileRow& file = result.files.front();
    const std::string& path = file.path;
    result.inputs = mapped(scope.evidence.reports, &ReportFacts::row);
    const sources::Language* language = sources::language_of(path);
    if (!code) {
        code = {sources::outline(path, scope.index.tree().read(path).value_or("")), lines_in(scope.mentions_of(path))};
    }
    result.tables = {
        {"source",
         "File",
         {"path", "language", "holds_code"},
         {{path, std::string(language != nullptr ? language->name : "none"), code_answer(scope.index.facts(path))}}},
        role_table(ownership, path),
        owners_table(ownership, path, result),
        filters_table(ownership, path),
        paths_table(scope.evidence, path),
        functions_table(*code)};
    result.counts = {{"owners", result.components.size()}};
    result.summary = {
        fmt::format("explained 1 file with {}; this judges nothing", counted(result.inputs.size(), "report")),
        fmt::format("if changed, its status is {}: {}", name_of(file.status), file.reason)};
    if (language != nullptr && !code->outline.unread.empty()) {
        const int line = code->outline.unread_line;
        result.summary.push_back("its functions are not judged, as " +
                                 (line > 0 ? "at line " + std::to_string(line) + " " : "") + "it is " +
                                 code->outline.unread);
    }
}

}  // namespace covscope::audit
