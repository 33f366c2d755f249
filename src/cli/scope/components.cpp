#include "gates/components.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/workspace.hpp"

namespace covscope::cli {
namespace {

void list_components(Workspace& workspace, bool with_sources, Result& result) {
    const Discovery& discovery = workspace.discovery();
    Table table{.title = "Components", .columns = {"component", "role", "files", "manifest", "reason"}};
    Table sources{.title = "Sources", .columns = {"component", "source"}};
    std::size_t shipped = 0;
    std::size_t required = 0;
    for (const Component& component : discovery.components) {
        ComponentRow& row = result.components.emplace_back(row_for(component));
        const bool hollow = component.role == Role::shipped && !component.required;
        table.rows.push_back({row.name, std::string(name_of(row.role)), row.files, row.manifest,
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
    result.findings = gates::discovery_findings(discovery);
    result.tables = {std::move(table), std::move(sources)};
    result.checked = shipped;
    result.counts = {{"components", discovery.components.size()},
                     {"shipped", shipped},
                     {"required", required},
                     {"broken_fixtures", discovery.broken_fixtures}};
    result.summary = {fmt::format("found {}: {} shipped, {} required",
                                  counted(discovery.components.size(), "component"), shipped, required)};
}

}  // namespace

Command components_command() {
    const auto with_sources = std::make_shared<bool>(false);
    return {.name = "components",
            .summary = "List the components that the build manifests define, with their roles",
            .flags = {{"--sources", "", "Also list each component's source files", with_sources.get()}},
            .examples = {{"covscope components", "See what must be measured, and why"}},
            .run = [with_sources](Workspace& workspace, Result& result) {
                list_components(workspace, *with_sources, result);
            }};
}

}  // namespace covscope::cli
