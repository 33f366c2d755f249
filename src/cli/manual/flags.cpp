#include "cli/manual/flags.hpp"

#include <algorithm>
#include <variant>

#include "audit/pipelines/pipelines.hpp"
#include "cli/manual/documents.hpp"
#include "covscope/writers/formats.hpp"

namespace covscope::cli {

bool is_positional(const Flag& flag) {
    return !flag.name.starts_with('-');
}

bool is_repeatable(const Flag& flag) {
    return std::holds_alternative<Strings*>(flag.target);
}

std::string flag_usage(const Flag& flag) {
    const bool several = flag.greedy || (is_positional(flag) && is_repeatable(flag));
    return flag.name + (flag.value.empty() ? "" : " " + flag.value) + (several ? "..." : "");
}

std::string flag_description(const Flag& flag) {
    return flag.help + "." + (flag.required ? " Required." : "") +
           (is_repeatable(flag) && !is_positional(flag) ? " May be repeated." : "");
}

std::string command_usage(const Command& command) {
    Strings parts;
    for (const Flag& flag : command.flags) {
        if (flag.required) {
            parts.push_back(flag_usage(flag));
        } else if (is_positional(flag)) {
            parts.push_back("[" + flag_usage(flag) + "]");
        }
    }
    parts.emplace_back("[OPTIONS]");
    return join(parts, " ");
}

Completion completion_for(const Flag& flag) {
    using Kind = Completion::Kind;
    if (flag.name == "--format") {
        return {Kind::word, join(writers::format_names(), " ")};
    }
    if (flag.name == "--output") {
        return {Kind::word_then_file, join(writers::format_names(), "= ") + "="};
    }
    if (flag.name == "KIND") {
        return {Kind::word, join(document_kinds(), " ")};
    }
    if (is_positional(flag) || one_of(flag.value, {"FILE", "PATH", "REPORT", "RESULT"})) {
        return {Kind::file};
    }
    if (flag.value == "SERVICE") {
        Strings services;
        for (const audit::Pipeline& pipeline : audit::pipelines()) {
            services.emplace_back(pipeline.service);
        }
        return {Kind::word, join(services, " ")};
    }
    if (flag.value == "DIR") {
        return {Kind::folder};
    }
    if (flag.value == "REV") {
        return {Kind::revision};
    }
    return {flag.value.empty() ? Kind::no_value : Kind::free_text};
}

std::vector<Flag> flags_to_complete(const Command& command) {
    std::vector<Flag> flags = command.flags;
    const auto greedy = std::ranges::find(command.flags, true, &Flag::greedy);
    if (greedy != command.flags.end() && std::ranges::none_of(flags, is_positional)) {
        flags.push_back({.name = greedy->value, .target = greedy->target});
    }
    return flags;
}

}  // namespace covscope::cli
