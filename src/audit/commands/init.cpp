#include <algorithm>

#include <fmt/core.h>

#include "audit/coverage.hpp"
#include "audit/pipelines/pipelines.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "config/starter.hpp"
#include "covscope/audit/commands.hpp"
#include "io/files.hpp"

namespace covscope::audit {
namespace {

constexpr std::size_t most_days = 3650;

/// The one that was asked for, else that of the service which the repository uses, else the first.
const Pipeline& pipeline_for(const std::optional<std::string>& service, const Tree& tree) {
    for (const Pipeline& pipeline : pipelines()) {
        if (service ? *service == pipeline.service : tree.has(pipeline.file)) {
            return pipeline;
        }
    }
    if (service) {
        throw Error(Error::Kind::usage, "--ci takes github, gitlab or azure, not " + excerpt(*service));
    }
    return pipelines().front();
}

/// A component of the folders and languages that the reports hold, less tests and the like. Nothing if there are none.
std::optional<config::Declaration> component_from_reports(const coverage::Scope& scope) {
    Strings patterns;
    for (const std::string& path : scope.evidence.files.paths()) {
        if (scope.evidence.holds(path) && !scope.policy.exemption_of(path)) {
            const std::string_view top = top_folder_of(path);
            const std::string_view extension = file_name(path).substr(stem_of(path).size());
            patterns.push_back(top.empty() || extension.empty() ? path : fmt::format("{}/**/*{}", top, extension));
        }
    }
    sort_unique(patterns);
    return patterns.empty() ? std::nullopt : std::optional(config::Declaration{.name = "product", .sources = patterns});
}

ScopeAudit audit_for_init(const InitOptions& options, Workspace& workspace) {
    return {workspace.revision(), Coverage(options.reports, workspace).measurements(), workspace.circumstances(false)};
}

/// Where no manifest ships anything, the reports show what does.
std::optional<config::Declaration> declare_component(const InitOptions& options, Workspace& workspace) {
    const Discovery& discovery = workspace.discovery();
    if (has(discovery.components, Role::shipped, &Component::role) || !discovery.gaps.empty()) {
        return std::nullopt;
    }
    auto component = component_from_reports(audit_for_init(options, workspace).scope());
    if (component) {
        component->where = {workspace.config_path()};
        workspace.revision().declare({*component});
    }
    return component;
}

/// The date that `--days` gives, else that of the old file if it has not passed. A damaged file is written anew, and
/// one of a later version is an error.
std::string last_day_of_debt(const InitOptions& options, const std::string& path, Workspace& workspace) {
    std::string until;
    try {
        until = config::load_debt(path, workspace.settings()).until;
    } catch (const Error& error) {
        if (error.kind != Error::Kind::input) {
            throw;
        }
    }
    return options.days ? date_in_days(static_cast<int>(*options.days)) : until < date_in_days(0) ? "" : until;
}

std::string summary_of(const config::Debt& debt, Result& result) {
    std::size_t files = 0;
    std::size_t functions = 0;
    std::size_t components = 0;
    for (const auto& [path, entry] : debt.entries) {
        files += entry.functions ? 1 : 0;
        functions += entry.absent.size();
        components += entry.never_ran.size();
    }
    append(result.counts,
           {{"files_recorded", files}, {"functions_recorded", functions}, {"components_recorded", components}});
    return fmt::format("wrote {}, which records {}, {} and {} with no hit; commit it", debt.path,
                       counted(files, "file"), counted(functions, "function"), counted(components, "component"));
}

void run_init(const InitOptions& options, Workspace& workspace, Result& result) {
    const std::string path = workspace.config_path();
    const std::string file = join_path(workspace.root(), path);
    const bool exists = workspace.settings()(path).has_value();
    if (exists && !options.waive_absent) {
        throw Error(Error::Kind::usage, "exists already, and init never overwrites it",
                    "edit it, or pass --waive-absent to record today's holes", {path});
    }
    if (options.days && (!options.waive_absent || *options.days > most_days)) {
        throw Error(Error::Kind::usage, "--days goes with --waive-absent, and is at most 3650");
    }
    // Read before it is parsed, so that what another init adds meanwhile is not added twice.
    const std::string bytes = exists ? io::FileReader(file).rest() : "";
    if (!exists) {
        workspace.do_without_config();
    }
    const Pipeline& pipeline = pipeline_for(options.service, workspace.tree());
    config::Additions additions{.component = declare_component(options, workspace)};
    config::Debt debt;
    if (options.waive_absent) {
        ScopeAudit::Holes holes = audit_for_init(options, workspace).holes(result);
        additions.filter_entries = std::move(holes.filter_entries);
        debt = std::move(holes.debt);
        debt.path = config::debt_path_for(path);
        debt.until = last_day_of_debt(options, debt.path, workspace);
    }
    const Components& components = workspace.discovery().components;
    const auto required = static_cast<std::size_t>(std::ranges::count(components, true, &Component::required));
    const std::string waivers = counted(additions.filter_entries.size(), "waiver");
    result.checked = components.size();
    result.counts = {{"required", required}, {"waivers", additions.filter_entries.size()}};
    const bool is_unfit = !result.findings.empty();
    append(result.findings, is_unfit || exists ? Findings{} : rules::of_discovery(workspace.discovery()));
    workspace.settle(result);
    if (is_unfit) {
        result.summary = {fmt::format("wrote nothing: the reports cannot show which of {} are absent",
                                      counted(required, "required component"))};
        return;
    }
    if (!exists) {
        const Strings reports = mapped(options.reports.reports,
                                       [&](const auto& report) { return workspace.shown(workspace.absolute(report)); });
        io::write_atomically(file, config::starter_text(components, reports, additions));
        result.snippet = pipeline_text(pipeline, recipe_for(workspace.tree(), workspace.discovery()));
    } else if (!additions.filter_entries.empty() || additions.component) {
        io::write_atomically(file, config::with_additions(path, bytes, additions));
    }
    result.summary = {
        exists ? fmt::format("added {} to {} for {}", waivers, path, counted(required, "required component"))
               : fmt::format("wrote {} for {}, with {}", path, counted(required, "required component"), waivers)};
    if (options.waive_absent) {
        io::write_atomically(join_path(workspace.root(), debt.path), config::debt_text(debt));
        result.summary.push_back(summary_of(debt, result));
    }
    append(result.summary, exists ? Strings{} : Strings{fmt::format("add the steps above to {}", pipeline.file)});
}

}  // namespace

Result init(const Options& common, const InitOptions& options) {
    return run_gate("init", common, std::bind_front(run_init, options));
}

}  // namespace covscope::audit
