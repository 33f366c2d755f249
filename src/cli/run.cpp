#include "covscope/cli/run.hpp"

#include <algorithm>
#include <cstdio>
#include <exception>

#include "cli/arguments.hpp"
#include "cli/output.hpp"
#include "cli/workspace.hpp"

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

/// A script gets its JSON, and no file keeps an earlier pass, even when the rest of the command line is wrong.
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

void record(Error error, Result& result) {
    if (!result.root.empty() && error.where.path.starts_with(result.root + "/")) {
        error.where.path.erase(0, result.root.size() + 1);
    }
    result.findings.push_back(finding_for(error));
    if (result.summary.empty()) {
        result.summary.emplace_back("checked 0 items: cannot judge");
    }
}

}  // namespace

int run(const Strings& arguments) {
    const std::vector<Command> commands = all_commands();
    CommonOptions options;
    Result result;
    std::optional<Workspace> workspace;
    std::optional<Error> failure;
    try {
        const Request request = parse_arguments(arguments.empty() ? Strings{"--help"} : arguments, commands, options);
        if (request.command == nullptr) {
            // With no arguments nothing was checked, which must not read as a pass.
            std::fputs(request.text.c_str(), arguments.empty() ? stderr : stdout);
            return arguments.empty() ? Verdict(Failure::error).exit_code() : 0;
        }
        result.command = request.command->name;
        validate_outputs(options);
        Progress progress;
        request.command->run(workspace.emplace(options, progress), result);
    } catch (const Error& error) {
        failure = error;
    } catch (const std::exception& error) {
        failure.emplace(Error::Kind::input, std::string("cannot go on: ") + error.what());
    }
    if (result.command.empty()) {
        recover_request(arguments, commands, options, result);
    }
    result.root = workspace ? workspace->known_root() : "";
    if (failure) {
        record(*failure, result);
    }
    conclude(result, options.strict);
    write_outputs(result, options, workspace ? workspace->folder() : options.folder.value_or("."));
    return result.verdict.exit_code();
}

}  // namespace covscope::cli
