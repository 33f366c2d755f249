#include <fmt/core.h>

#include "cli/manual/documents.hpp"
#include "cli/manual/flags.hpp"
#include "covscope/model/rules.hpp"

namespace covscope::cli {
namespace {

constexpr const char* man_opening = R"roff(.TH COVSCOPE 1 "" "covscope )roff" COVSCOPE_VERSION R"roff(" "User Commands"
.nh
.ad l
.SH NAME
covscope \- fail a change whose component has no coverage classes
.SH SYNOPSIS
.B covscope
.I COMMAND
.RI [ ARGUMENTS ]
.RI [ OPTIONS ]
.SH DESCRIPTION
Build manifests say what ships, coverage reports say what was measured, and git says what changed.
covscope compares the three, and fails when a changed file belongs to a component that is in no report.
It never passes a run that checked nothing, never runs a build and never uses the network.
.PP
An input argument is a file, a folder or a glob with
.BR ** .
Formats are recognised by content.
Arguments are relative to the working folder; paths in the output are relative to the repository root.
)roff";

constexpr const char* man_closing = R"roff(.SH EXIT STATUS
.TP
.BR 0 " (pass)"
Every item is accounted for, and there was at least one.
.TP
.BR 1 " (fail)"
An item broke a rule.
.TP
.BR 2 " (error)"
Bad usage, a damaged input, no base revision, or an output that cannot be written.
.TP
.BR 3 " (empty)"
There was nothing to check.
.TP
.BR 4 " (mismatch)"
There were items, but not the intended ones.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set and not empty, turns off colour on a terminal.
.TP
.BR GITHUB_ACTIONS ", " TF_BUILD
On GitHub Actions and Azure Pipelines, annotations are added to the output unless
.B \-\-format
is given.
.TP
.B GITHUB_STEP_SUMMARY
The file to which GitHub's step summary is appended.
.PP
Without
.BR \-\-base ,
the base revision comes from the variables of the CI service.
.SH FILES
.TP
.I covscope.toml
Optional, at the repository root: reports, components and waivers.
.SH SEE ALSO
.BR git (1)
)roff";

/// Escapes text so that roff prints it unchanged, even at the start of a line, and it can be pasted into a shell.
std::string roff(std::string_view text) {
    std::string escaped = text.starts_with('.') ? "\\&" : "";
    for (const char c : text) {
        switch (c) {
            case '\\':
                escaped += "\\e";
                break;
            case '-':
                escaped += "\\-";
                break;
            case '\'':
                escaped += "\\(aq";
                break;
            case '`':
                escaped += "\\(ga";
                break;
            default:
                escaped += c;
        }
    }
    return escaped;
}

std::string man_entry(std::string_view term, std::string_view description) {
    return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(description));
}

std::string man_flags(const std::vector<Flag>& flags) {
    std::string text;
    for (const Flag& flag : flags) {
        text += man_entry(flag_usage(flag), flag_description(flag));
    }
    return text;
}

std::string man_commands(const std::vector<Command>& commands) {
    std::string text = ".SH COMMANDS\n";
    for (const Command& command : commands) {
        text += fmt::format(".SS covscope {} {}\n{}.\n{}", roff(command.name), roff(command_usage(command)),
                            roff(command.summary), man_flags(command.flags));
    }
    return text;
}

std::string man_examples(const std::vector<Command>& commands) {
    std::string text = ".SH EXAMPLES\n";
    for (const Command& command : commands) {
        for (const Example& example : command.examples) {
            text += man_entry(example.command, example.purpose + ".");
        }
    }
    return text;
}

std::string man_rules() {
    std::string text = ".SH RULES\n";
    for (const RuleInfo& rule : all_rules()) {
        text += man_entry(rule.id, replace_all(fmt::format("{} {}", rule.when, rule.remedy), "`", ""));
    }
    return text;
}

}  // namespace

std::string man_page(const Interface& interface) {
    return man_opening + man_commands(interface.commands) + ".SH OPTIONS\nEvery command takes these.\n" +
           man_flags(interface.common) + ".PP\nWithout a command:\n" + man_flags(interface.alone) +
           man_examples(interface.commands) + man_rules() + man_closing;
}

}  // namespace covscope::cli
