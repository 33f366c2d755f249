#include "covscope/cli/run.hpp"

#include <algorithm>
#include <cstdio>
#include <exception>

#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "cli/arguments.hpp"
#include "cli/output.hpp"
#include "io/system.hpp"
#include "settle/settle.hpp"

namespace covscope::cli {
namespace {

/// The values of a flag, written as `--flag VALUE` or `--flag=VALUE`.
Strings values_of(const std::string& flag, const Strings& arguments) {
    Strings values;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i].starts_with(flag + "=")) {
            values.push_back(arguments[i].substr(flag.size() + 1));
        } else if (arguments[i] == flag && i + 1 < arguments.size()) {
            values.push_back(arguments[++i]);
        }
    }
    return values;
}

/// Recovers the output flags from a command line that failed to parse. This lets covscope write the usage error in the
/// requested format, and overwrite any output file that still shows an earlier pass.
void recover_request(const Strings& arguments, const std::vector<Command>& commands, CommonOptions& options,
                     Result& result) {
    options.outputs = values_of("--output", arguments);
    for (const std::string& format : values_of("--format", arguments)) {
        options.format = format;
    }
    for (const std::string& folder : values_of("-C", arguments)) {
        options.folder = folder;
    }
    const auto command = std::ranges::find_first_of(arguments, commands, {}, {}, &Command::name);
    result.command = command == arguments.end() ? "" : *command;
}

/// Sets the options that depend on the requested outputs. If the plan has errors, throws the first of them.
void take_plan(const OutputPlan& plan, const std::string& command, CommonOptions& options) {
    if (!plan.faults.empty()) {
        throw Error(plan.faults.front());
    }
    Strings formats{options.format.value_or("text")};
    for (const OutputFile& file : plan.files) {
        options.written.push_back(file.real_path);
        formats.emplace_back(file.format->name);
    }
    options.merge_reports = has(formats, "lcov") || has(formats, "cobertura");
    options.show_files = has(formats, "html");
    if (options.merge_reports && !one_of(command, {"ci", "check", "release"})) {
        throw Error(Error::Kind::usage, "only ci, check and release write lcov and cobertura",
                    "take that output out of this command");
    }
}

}  // namespace

int run(const Strings& arguments) {
    const std::vector<Command> commands = all_commands();
    CommonOptions options;
    Result result;
    std::optional<OutputPlan> plan;
    try {
        io::prepare_process();
        const CommandLine request =
            parse_arguments(arguments.empty() ? Strings{"--help"} : arguments, commands, options);
        if (request.command == nullptr) {
            // With no arguments, print the help but exit with an error: nothing was checked, so the run must not look
            // like a pass.
            std::fputs(request.text.c_str(), arguments.empty() ? stderr : stdout);
            return arguments.empty() ? Verdict(Failure::error).exit_code() : 0;
        }
        result.command = request.command->name;
        plan = output_plan(options, arguments);
        take_plan(*plan, result.command, options);
        void_old_outputs(result.command, *plan);
        options.show_progress = true;
        result = request.command->run(options);
    } catch (const std::exception& error) {
        if (result.command.empty()) {
            recover_request(arguments, commands, options, result);
        }
        audit::record_failure(error, result);
        settle::settle(result, {.strict = options.strict});
    }
    write_outputs(result, options, plan ? *plan : output_plan(options, arguments));
    return result.verdict.exit_code();
}

}  // namespace covscope::cli
