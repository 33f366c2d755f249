#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include "base/lists.hpp"
#include "cli/command.hpp"
#include "cli/manual/documents.hpp"
#include "settle/settle.hpp"

namespace covscope::cli {
namespace {

struct Document {
    std::string_view kind;
    std::string (*write)(const Interface&);
};

constexpr std::array document_table{
    Document{"man", man_page},          Document{"bash", bash_completions},      Document{"zsh", zsh_completions},
    Document{"fish", fish_completions}, Document{"commands", command_reference}, Document{"rules", rule_reference},
};

Result document_result(const std::string& kind) {
    const auto* document = std::ranges::find(document_table, kind, &Document::kind);
    if (document == document_table.end()) {
        throw Error(Error::Kind::usage, "there is no document " + excerpt(kind),
                    "use one of " + join(document_kinds(), ", "));
    }
    CommonOptions unparsed;
    Interface interface {
        .commands = all_commands(), .common = common_flags(unparsed), .alone = {
            {.name = "--version", .help = "Print the version"}
        }
    };
    interface.common.push_back({.name = "--help", .help = "Print the flags and some examples"});
    Result result{.command = "manual", .checked = interface.commands.size(), .snippet = document->write(interface)};
    settle::settle(result);
    return result;
}

}  // namespace

Strings document_kinds() {
    return mapped(document_table, [](const Document& document) { return std::string(document.kind); });
}

Command manual_command() {
    const auto kind = std::make_shared<std::optional<std::string>>();
    return {.name = "manual",
            .summary = "Print the man page, shell completions or a reference",
            .flags = {{.name = "KIND",
                       .help = "One of " + join(document_kinds(), ", "),
                       .target = kind.get(),
                       .required = true}},
            .examples = {{"covscope manual man | man -l -", "Read the manual"},
                         {"source <(covscope manual bash)", "Complete commands and flags in this shell"}},
            .run = [kind](const audit::Options&) { return document_result(kind->value_or("")); }};
}

}  // namespace covscope::cli
