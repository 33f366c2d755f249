#include <fmt/core.h>

#include "audit/workspace.hpp"
#include "covscope/audit/commands.hpp"
#include "rules/coverage.hpp"

namespace covscope::audit {
namespace {

void tabulate_components(bool with_sources, Workspace& workspace, Result& result) {
    const Discovery& discovery = workspace.discovery();
    Table table{.title = "Components", .columns = {"component", "role", "basis", "files", "manifest", "reason"}};
    Table sources{.title = "Sources", .columns = {"component", "source"}};
    std::size_t shipped = 0;
    std::size_t required = 0;
    for (const Component& component : discovery.components) {
        ComponentRow& row = result.components.emplace_back(row_for(component));
        const bool hollow = component.role == Role::shipped && !component.required;
        table.rows.push_back({row.name, std::string(name_of(row.role)), std::string(name_of(row.basis)), row.files,
                              row.manifest,
                              row.reason + (hollow ? "; not required, as it holds no code to measure" : "") +
                                  (row.complete ? "" : "; not fully evaluated: " + component.incomplete)});
        if (with_sources) {
            row.sources = component.sources;
            for (const std::string& path : component.sources) {
                sources.rows.push_back({row.name, path});
            }
        }
        shipped += component.role == Role::shipped ? 1 : 0;
        required += component.required ? 1 : 0;
    }
    result.findings = rules::of_discovery(discovery);
    result.tables = {std::move(table), std::move(sources)};
    result.checked = shipped;
    result.counts = {{"components", discovery.components.size()},
                     {"shipped", shipped},
                     {"required", required},
                     {"broken_fixtures", discovery.broken.size()}};
    result.summary = {fmt::format("found {}: {} shipped, {} required",
                                  counted(discovery.components.size(), "component"), shipped, required)};
}

}  // namespace

Result list_components(const Options& common, const ComponentsOptions& options) {
    return run_command("components", common, std::bind_front(tabulate_components, options.sources));
}

}  // namespace covscope::audit
