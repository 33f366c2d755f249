#include <algorithm>

#include <fmt/core.h>

#include "audit/coverage.hpp"
#include "audit/pipelines/pipelines.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "config/starter.hpp"
#include "covscope/audit/commands.hpp"
#include "gates/adoption.hpp"
#include "gates/components.hpp"
#include "io/files.hpp"

namespace covscope::audit {
namespace {

constexpr std::size_t default_waiver_days = 90;
constexpr std::size_t most_waiver_days = 3650;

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

/// Where no manifest ships anything, the reports show what does.
std::optional<config::Declaration> declare_component(const InitOptions& options, Workspace& workspace) {
    const Discovery& discovery = workspace.discovery();
    if (std::ranges::count(discovery.components, Role::shipped, &Component::role) > 0 || !discovery.gaps.empty()) {
        return std::nullopt;
    }
    Findings ignored;
    auto component = gates::component_from_reports(Coverage(options.reports, workspace).audit(ignored).scope());
    if (component) {
        component->where = {workspace.config_path()};
        workspace.revision().declare({*component});
    }
    return component;
}

void run_init(const InitOptions& options, Workspace& workspace, Result& result) {
    const std::string file = join_path(workspace.root(), workspace.config_path());
    const bool exists = io::is_file(file);
    if (exists && !options.waive_absent) {
        throw Error(Error::Kind::usage, "exists already, and init never overwrites it",
                    "edit it, or pass --waive-absent to add waivers at its end", {workspace.config_path()});
    }
    if (options.days && (!options.waive_absent || *options.days > most_waiver_days)) {
        throw Error(Error::Kind::usage, "--days goes with --waive-absent, and is at most 3650");
    }
    if (!exists) {
        workspace.do_without_config();
    }
    const Pipeline& pipeline = pipeline_for(options.service, workspace.tree());
    config::Additions additions{.component = declare_component(options, workspace)};
    std::vector<Waiver>& waivers = additions.waivers;
    const Components& components = workspace.discovery().components;
    if (options.waive_absent) {
        const std::string until = date_in_days(static_cast<int>(options.days.value_or(default_waiver_days)));
        waivers = gates::waivers_for_holes(Coverage(options.reports, workspace).audit(result.findings).scope(), until,
                                           result.findings);
    }
    const auto required = static_cast<std::size_t>(std::ranges::count(components, true, &Component::required));
    result.checked = components.size();
    result.counts = {{"required", required}, {"waivers", waivers.size()}};
    if (!result.findings.empty()) {
        result.summary = {fmt::format("wrote nothing: the reports cannot show which of {} are absent",
                                      counted(required, "required component"))};
        return;
    }
    if (exists) {
        if (!waivers.empty() || additions.component) {
            // Windows replaces no file that is open.
            const std::string before = io::FileReader(file).rest();
            io::write_atomically(file, config::with_additions(workspace.config_path(), before, additions));
        }
        result.summary = {fmt::format("added {} to {} for {}", counted(waivers.size(), "waiver"),
                                      workspace.config_path(), counted(required, "required component"))};
        return;
    }
    const Strings reports =
        mapped(options.reports.reports, [&](const auto& path) { return workspace.shown(workspace.absolute(path)); });
    io::write_atomically(file, config::starter_text(components, reports, additions));
    result.findings = gates::discovery_findings(workspace.discovery());
    result.snippet = pipeline_text(pipeline, recipe_for(workspace.tree(), workspace.discovery()));
    result.summary = {fmt::format("wrote {} for {}, with {}", workspace.config_path(),
                                  counted(required, "required component"), counted(waivers.size(), "waiver")),
                      fmt::format("add the steps above to {}", pipeline.file)};
}

}  // namespace

Result init(const Options& common, const InitOptions& options) {
    return run_command("init", common, std::bind_front(run_init, options));
}

}  // namespace covscope::audit
