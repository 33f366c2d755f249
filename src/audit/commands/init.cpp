#include <algorithm>

#include <fmt/core.h>

#include "audit/coverage.hpp"
#include "audit/pipelines/hints.hpp"
#include "audit/pipelines/output_globs.hpp"
#include "audit/pipelines/pipelines.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "config/starter.hpp"
#include "covscope/audit/commands.hpp"
#include "git/history.hpp"
#include "io/files.hpp"
#include "results/read.hpp"
#include "shipping/folders.hpp"

namespace covscope::audit {
namespace {

constexpr std::size_t most_days = 3650;

/// Builds a component whose source globs, such as `src/**/*.c`, cover the files in the reports. Files that need no
/// coverage, such as tests, are ignored. Returns nothing if no file remains.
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

/// If the build manifests define no shipped (production) component, declares a component from the files in the reports.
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

/// The expiry date to write to the debt file: `--days` from today, else the date in the existing file if it has not
/// passed, else "". A damaged debt file is ignored, since it will be rewritten, but one in a newer format is an error.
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

/// The value to write for `reports` in covscope.toml: the reports named on the command line, or else globs that match
/// the reports now on disk. A damaged report is not an error here, since `check` and `release` will report it.
Strings reports_to_record(const InitOptions& options, Workspace& workspace) {
    if (!options.reports.reports.empty()) {
        return mapped(options.reports.reports,
                      [&](const auto& one) { return workspace.shown(workspace.absolute(one)); });
    }
    try {
        const Measurements found = Coverage({}, workspace).measurements();
        return globs_for_outputs(mapped(found.reports, &Report::path), workspace.tree());
    } catch (const Error&) {
        return {};
    }
}

Strings results_to_record(Workspace& workspace) {
    Strings paths;
    for (const std::string& file : workspace.loose_files()) {
        const std::string path(below(file, workspace.root()));
        const bool is_xml = one_of(extension_of(path), {".xml", ".trx"}) && io::size_of(file);
        // Meson writes each run as both JSON and JUnit XML. Take only the JSON, which has more detail.
        const bool is_result = path.ends_with("meson-logs/testlog.json") ||
                               (is_xml && !path.ends_with("meson-logs/testlog.junit.xml") &&
                                results::starts_as_xml_of_tests(
                                    io::decoded(file, std::string(io::FileReader(file).next()), io::Extent::start)));
        if (is_result && !shipping::is_fixture_folder(parent_of(path))) {
            paths.push_back(path);
        }
    }
    return globs_for_outputs(paths, workspace.tree());
}

/// The default branch to write to covscope.toml, or "" if it is `main`. Some CI services reveal the default branch
/// neither in a variable nor in their clone. On those services, covscope assumes `main` unless this setting names
/// another branch.
std::string branch_to_record(Workspace& workspace) {
    const auto branch = workspace.in_git() ? git::History(workspace.repository()).default_branch({}, "") : std::nullopt;
    return branch && branch->name != "main" ? branch->name : "";
}

/// The keys to add to covscope.toml. If the file already has waivers or components, no `reports` key is added. Such a
/// setup already finds its reports by their usual file names, and the key would turn that search off.
config::Additions keys_to_record(const InitOptions& options, const Pipeline& pipeline, Workspace& workspace) {
    const config::Config& config = workspace.config();
    const bool takes_reports = config.reports.empty() && config.waivers.empty() && config.components.empty();
    return {.reports = takes_reports ? reports_to_record(options, workspace) : Strings{},
            .results = config.results.empty() ? results_to_record(workspace) : Strings{},
            .default_branch =
                config.default_branch.empty() && !pipeline.names_default_branch ? branch_to_record(workspace) : ""};
}

/// Adds the steps for CI to the result, and says if reports or test results are still missing.
void add_steps(const Pipeline& pipeline, const InitOptions& options, const config::Additions& additions,
               Workspace& workspace, Result& result) {
    Strings inputs = followed_by(workspace.config().reports, additions.reports);
    inputs = inputs.empty() ? reports_to_record(options, workspace) : inputs;
    const Strings results = followed_by(workspace.config().results, additions.results);
    if (inputs.empty()) {
        result.tables.push_back(report_hints(workspace.tree(), workspace.discovery()));
        result.summary.emplace_back("there is no report yet: run the tests with coverage, and then run init again");
    } else {
        append(inputs, results);
        append(inputs, mapped(workspace.build_folders(), [&](const std::string& folder) {
                   return folder == workspace.root() ? "compile_commands.json" : workspace.shown(folder) + "/";
               }));
        if (results.empty()) {
            result.summary.emplace_back(
                "no test results were found: to audit the tests too, have them write JUnit XML or TRX, and run init "
                "again");
        }
    }
    result.snippet = steps_text(pipeline, workspace.tree(), inputs);
    result.summary.push_back(
        fmt::format("add the steps above to your pipeline on {}, or pass --ci for another service", pipeline.title));
}

void run_init(const InitOptions& options, Workspace& workspace, Result& result) {
    const std::string path = workspace.config_path();
    const std::string file = join_path(workspace.root(), path);
    const bool exists = workspace.settings()(path).has_value();
    if (options.days && (!options.waive_absent || *options.days > most_days)) {
        throw Error(Error::Kind::usage, "--days goes with --waive-absent, and is at most 3650");
    }
    // Read the file's text first, and parse the configuration afterwards. In the opposite order, a concurrent `init`
    // could add a key between the two reads, and this run would append that key a second time.
    const std::string bytes = exists ? io::FileReader(file).rest() : "";
    if (!exists) {
        workspace.do_without_config();
    }
    const Pipeline& pipeline = pipeline_for(options.service, workspace.tree());
    config::Additions additions = keys_to_record(options, pipeline, workspace);
    additions.component = declare_component(options, workspace);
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
    const std::string product = counted(required, "required component");
    result.checked = components.size();
    result.counts = {{"required", required}, {"waivers", additions.filter_entries.size()}};
    const bool is_unfit = !result.findings.empty();
    append(result.findings, is_unfit ? Findings{} : rules::of_discovery(workspace.discovery()));
    workspace.settle(result);
    if (is_unfit) {
        result.summary = {fmt::format("wrote nothing: the reports cannot show which of {} are absent", product)};
        if (has(result.findings, Rule::no_reports, &Finding::rule)) {
            result.tables.push_back(report_hints(workspace.tree(), workspace.discovery()));
        }
        return;
    }
    const std::string added = listed(additions.names(), 5);
    if (!exists) {
        io::write_atomically(file, config::starter_text(components, additions));
        result.summary = {fmt::format("wrote {} for {}{}", path, product, added.empty() ? "" : ", with " + added)};
    } else if (!added.empty()) {
        io::write_atomically(file, config::with_additions(path, bytes, additions));
        result.summary = {fmt::format("added {} to {} for {}", added, path, product)};
    } else {
        result.summary = {fmt::format("left {} as it is, for {}", path, product)};
    }
    if (options.waive_absent) {
        io::write_atomically(join_path(workspace.root(), debt.path), config::debt_text(debt));
        result.summary.push_back(summary_of(debt, result));
    }
    add_steps(pipeline, options, additions, workspace, result);
}

}  // namespace

Result init(const Options& common, const InitOptions& options) {
    return run_gate("init", common, std::bind_front(run_init, options));
}

}  // namespace covscope::audit
