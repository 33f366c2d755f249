#include <utility>

#include <fmt/core.h>

#include "audit/workspace.hpp"
#include "covscope/audit/commands.hpp"
#include "io/inputs.hpp"
#include "reports/read.hpp"
#include "results/describe.hpp"

namespace covscope::audit {
namespace {

/// Describes one input file as a table row. Returns nothing for a file of unknown format that was only found in a
/// folder, and not named by the user.
std::optional<InputRow> describe_input(const io::InputFile& file) {
    const reports::Reading reading = reports::read_file(file.path);
    if (const auto* report = std::get_if<Report>(&reading)) {
        const bool stray = file.from_folder && report->format == reports::empty_format;
        return stray ? std::nullopt : std::optional(row_for(*report));
    }
    const auto& declined = std::get<reports::Declined>(reading);
    using Kind = reports::Declined::Kind;
    std::optional<InputRow> row = declined.kind == Kind::unrelated ? results::describe(file.path) : std::nullopt;
    if (!row && (!file.from_folder || declined.kind == Kind::damaged)) {
        throw Error(declined.why);
    }
    return row;
}

/// Adds the row to the result, with a finding if the input is empty. A row's first count is its number of items: files,
/// tests or names.
void add_input(InputRow row, Result& result) {
    const auto& [unit, items] = row.counts.front();
    if (items == 0) {
        const Rule rule = unit == "files" ? Rule::no_classes : unit == "total" ? Rule::no_tests : Rule::no_names;
        result.findings.push_back({.rule = rule,
                                   .message = row.path + " holds nothing to check",
                                   .where = {row.path},
                                   .fix = "check the run that wrote it"});
    }
    result.checked += items;
    result.inputs.push_back(std::move(row));
}

void inspect_inputs(const Strings& arguments, Workspace& workspace, Result& result) {
    for (const std::string& argument : arguments) {
        const std::size_t before = result.inputs.size();
        for (const io::InputFile& file : io::expand(argument, workspace.folder())) {
            if (auto row = describe_input(file)) {
                row->path = workspace.shown(file.path);
                add_input(std::move(*row), result);
            }
        }
        if (result.inputs.size() == before) {
            result.findings.push_back({.rule = Rule::no_reports,
                                       .message = excerpt(argument) + " matches no report or result file",
                                       .fix = "check the path, which is seen from " + workspace.folder()});
        }
    }
    result.counts = {{"inputs", result.inputs.size()}};
    result.summary = {fmt::format("read {}", counted(result.inputs.size(), "file"))};
}

}  // namespace

Result inspect(const Options& common, const InspectOptions& options) {
    return run_command("inspect", common, std::bind_front(inspect_inputs, options.files));
}

}  // namespace covscope::audit
