#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "audit/coverage.hpp"
#include "audit/pipelines/pipelines.hpp"
#include "audit/workspace.hpp"
#include "base/paths.hpp"
#include "config/starter.hpp"
#include "covscope/audit/commands.hpp"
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

/// One for each component, file and function that `release` finds absent. Where the reports prove nothing, it adds why
/// to `findings`.
std::vector<Waiver> waivers_for_absent(const InitOptions& options, Workspace& workspace, Findings& findings) {
    Coverage coverage(options.reports, workspace);
    const Components& components = workspace.discovery().components;
    Result trial;
    gates::release(coverage.audit(trial.findings).scope(), trial);
    const std::string until = date_in_days(static_cast<int>(options.days.value_or(default_waiver_days)));
    std::vector<Waiver> waivers;
    for (const Finding& finding : trial.findings) {
        const std::string reason = "In no report when the gate was turned on. Cause: " + finding.cause;
        if (finding.level != Level::error) {
            continue;
        }
        if (finding.rule == Rule::component_absent) {
            const bool unique = std::ranges::count(components, finding.component, &Component::name) == 1;
            waivers.push_back(
                {.subject = unique ? finding.component : finding.where.path, .reason = reason, .until = until});
        } else if (finding.rule == Rule::file_absent || finding.rule == Rule::function_not_measured) {
            waivers.push_back({Waiver::Kind::path, finding.where.path, finding.name, reason, until});
        } else {
            findings.push_back(finding);
        }
    }
    return waivers;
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
        workspace.start_without_config();
    }
    const Pipeline& pipeline = pipeline_for(options.service, workspace.tree());
    const Components& components = workspace.discovery().components;
    const auto waivers =
        options.waive_absent ? waivers_for_absent(options, workspace, result.findings) : std::vector<Waiver>{};
    const auto required = static_cast<std::size_t>(std::ranges::count(components, true, &Component::required));
    result.checked = components.size();
    result.counts = {{"required", required}, {"waivers", waivers.size()}};
    if (!result.findings.empty()) {
        result.summary = {fmt::format("wrote nothing: the reports cannot show which of {} are absent",
                                      counted(required, "required component"))};
        return;
    }
    if (exists) {
        if (!waivers.empty()) {
            io::write_atomically(file,
                                 config::with_waivers(workspace.config_path(), io::FileReader(file).rest(), waivers));
        }
        result.summary = {fmt::format("added {} to {} for {}", counted(waivers.size(), "waiver"),
                                      workspace.config_path(), counted(required, "required component"))};
        return;
    }
    Strings reports;
    for (const std::string& argument : options.reports.reports) {
        reports.push_back(workspace.shown(workspace.absolute(argument)));
    }
    io::write_atomically(file, config::starter_text(components, reports, waivers));
    result.findings = gates::discovery_findings(workspace.discovery());
    result.snippet = pipeline.text;
    result.summary = {fmt::format("wrote {} for {}, with {}", workspace.config_path(),
                                  counted(required, "required component"), counted(waivers.size(), "waiver")),
                      fmt::format("add the steps above to {}", pipeline.file)};
}

}  // namespace

Result init(const Options& common, const InitOptions& options) {
    return run_command("init", common,
                       [&](Workspace& workspace, Result& result) { run_init(options, workspace, result); });
}

}  // namespace covscope::audit
