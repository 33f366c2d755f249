#include <fmt/core.h>

#include "cli/manual/documents.hpp"
#include "cli/manual/flags.hpp"
#include "covscope/model/rules.hpp"

namespace covscope::cli {
namespace {

std::string reference_opening(std::string_view title, std::string_view kind) {
    return fmt::format("<!-- Generated: covscope manual {0} > docs/{0}.md -->\n\n# {1}\n\n", kind, title);
}

/// Escapes the characters of plain help text that Markdown would interpret.
std::string prose(std::string_view help) {
    std::string escaped;
    for (const char c : help) {
        escaped += contains("\\*_<[|", {&c, 1}) ? std::string{'\\', c} : std::string{c};
    }
    return escaped;
}

std::string flag_table(const std::vector<Flag>& flags) {
    std::string text = flags.empty() ? "" : "\n| Argument | Meaning |\n|---|---|\n";
    for (const Flag& flag : flags) {
        text +=
            fmt::format("| `{}` | {} |\n", replace_all(flag_usage(flag), "|", "\\|"), prose(flag_description(flag)));
    }
    return text;
}

std::string command_section(const Command& command) {
    std::string text = fmt::format("\n## {0}\n\n{1}.\n\n```\ncovscope {0} {2}\n```\n{3}", command.name,
                                   prose(command.summary), command_usage(command), flag_table(command.flags));
    Strings examples;
    for (const Example& example : command.examples) {
        examples.push_back(fmt::format("# {}\n{}\n", example.purpose, example.command));
    }
    return examples.empty() ? text : text + "\n```sh\n" + join(examples, "\n") + "```\n";
}

std::string rule_table_at(Level level) {
    const bool has_verdict = level == Level::error;
    std::string text = has_verdict ? "| Rule | Verdict | When | What to do |\n|---|---|---|---|\n"
                                   : "| Rule | When | What to do |\n|---|---|---|\n";
    for (const RuleInfo& rule : all_rules()) {
        if (rule.level == level) {
            const std::string verdict = has_verdict ? fmt::format(" `{}` |", Verdict(rule.carries).name()) : "";
            text += fmt::format("| `{}` |{} {} | {} |\n", rule.id, verdict, rule.when, rule.remedy);
        }
    }
    return text;
}

}  // namespace

std::string command_reference(const Interface& interface) {
    std::string text = reference_opening("Commands", "commands") + "| Command | Job |\n|---|---|\n";
    for (const Command& command : interface.commands) {
        text += fmt::format("| [`{0}`](#{0}) | {1}. |\n", command.name, prose(command.summary));
    }
    text +=
        "\nAn input argument is a file, a folder or a glob with `**`. Arguments are relative to the working folder.\n"
        "Paths in the output are relative to the repository root. `covscope --version` prints the version.\n"
        "\n## Options of every command\n" +
        flag_table(interface.common);
    for (const Command& command : interface.commands) {
        text += command_section(command);
    }
    return text;
}

std::string rule_reference(const Interface& /*interface*/) {
    return reference_opening("Rules", "rules") +
           "Every finding names one of these rules. *Required* code ships, so it must be measured.\n"
           "\n## Errors\n\n"
           "Each error has a verdict. If verdicts differ, the first in this list wins: `error` (exit code 2), `empty` "
           "(3),\n"
           "`mismatch` (4), `fail` (1). With no error the verdict is `pass` (0). A waived error is printed as a "
           "note.\n\n" +
           rule_table_at(Level::error) +
           "\n## Warnings\n\n"
           "A warning does not change the verdict. `--strict` makes it an error with the verdict `fail`.\n\n" +
           rule_table_at(Level::warning) + "\n## Notes\n\nA note never changes the verdict.\n\n" +
           rule_table_at(Level::note);
}

}  // namespace covscope::cli
