#include "rules/match.hpp"

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace covscope::rules {
namespace {

std::array<std::pair<std::string_view, const match::NameSide*>, 2> name_sides(const match::NameFacts& facts) {
    return {{{"expected", &facts.expected}, {"actual", &facts.actual}}};
}

Finding name_finding(Rule rule, const std::string& name, std::string message, const Location& where, Cause cause) {
    return {.rule = rule,
            .message = std::move(message),
            .where = where,
            .name = name,
            .cause = std::move(cause.why),
            .fix = std::move(cause.fix),
            // Leave `test_names` empty, so that no waiver can match the finding. Users declare intended differences
            // with the flags of the `match` command instead.
            .subject = {.kind = Subject::Kind::test, .name = name}};
}

Findings name_arguments(const match::NameFacts& facts) {
    Findings findings;
    for (const auto& [argument, cause] : followed_by(facts.expected.unmatched, facts.actual.unmatched)) {
        findings.push_back({.rule = Rule::no_names,
                            .message = excerpt(argument) + " matches no benchmark result, SARIF file or list",
                            .cause = cause.why,
                            .fix = cause.fix});
    }
    return findings;
}

Finding name_fault(const match::NameFault& fault, std::string_view side) {
    using Kind = match::NameFault::Kind;
    if (fault.kind == Kind::unmeasured) {
        return name_finding(Rule::no_measurement, fault.name,
                            fmt::format("{} is on the {} side with no measurement", fault.name, side), fault.where,
                            {fault.problem, "read the log of the run that wrote " + fault.where.path});
    }
    return name_finding(Rule::duplicate_name, fault.name,
                        fmt::format("{} is listed twice in one job of the {} side", fault.name, side), fault.where,
                        {"it is also at " + fault.first.text(),
                         fault.kind == Kind::repeated_in_file ? "give each its own name" : "remove the older file"});
}

Findings name_faults(const match::NameFacts& facts) {
    Findings findings;
    for (const auto& [label, side] : name_sides(facts)) {
        for (const match::NameFault& fault : side->faults) {
            // A deleted name is expected to have no measurement. Do not report that if `--allow-removed` lists the
            // name.
            if (fault.kind != match::NameFault::Kind::unmeasured || !facts.removed.contains(fault.name)) {
                findings.push_back(name_fault(fault, label));
            }
        }
    }
    return findings;
}

Findings names_renamed(const match::NameFacts& facts) {
    Findings findings;
    for (const match::DeclaredRename& rename : facts.renames) {
        for (const auto& [from, to, where, clashes] : rename.names) {
            findings.push_back(name_finding(
                clashes ? Rule::duplicate_name : Rule::declared_change, from,
                fmt::format("{} is renamed to {}{}", from, to, clashes ? ", which is expected already" : ""), where,
                {"--rename declares it", clashes ? "if it was deleted, declare that with --allow-removed" : ""}));
        }
        if (rename.names.empty()) {
            findings.push_back({.rule = Rule::declared_change,
                                .message = fmt::format("--rename {} has no effect", rename.argument),
                                .cause = "its old name is not among the expected names",
                                .fix = "drop the flag, or check its spelling"});
        }
    }
    return findings;
}

Findings nameless_sides(const match::NameFacts& facts) {
    Findings findings;
    for (const auto& [label, side] : name_sides(facts)) {
        if (const Strings& files = side->empty_files; !files.empty()) {
            findings.push_back(
                {.rule = Rule::no_names,
                 .message = fmt::format("the {} side has 0 names in {}", label, counted(files.size(), "file")),
                 .where = {files.front()},
                 .cause = "nothing is listed in " + listed(files),
                 .fix = side->holds_paths ? "have the tool list the files that it analysed under \"artifacts\""
                                          : "check that the run happened, and that its filter matches something"});
        }
    }
    return findings;
}

Finding name_missing(const match::LoneName& lone) {
    if (!lone.partner) {
        return name_finding(
            Rule::missing_name, lone.name, lone.name + " is missing", lone.where,
            {"it is expected, and the actual side has no name like it",
             "check the run's filter; if it was deleted on purpose, pass --allow-removed with its name"});
    }
    return name_finding(Rule::missing_name, lone.name,
                        lone.name + " is missing, and was likely renamed to " + *lone.partner, lone.where,
                        {"the new name " + lone.difference + ", so nothing compares the two",
                         "restore the name, or pass --rename " + shell_word(lone.name + "=" + *lone.partner)});
}

Finding name_added(const match::LoneName& lone, bool is_allowed) {
    const std::string message = lone.name + " is new" + (lone.partner ? ", likely in place of " + *lone.partner : "");
    if (is_allowed) {
        return name_finding(Rule::declared_change, lone.name, message, lone.where, {"--allow-added declares it"});
    }
    return name_finding(Rule::unexpected_name, lone.name, message, lone.where,
                        {"the expected side does not list it",
                         lone.partner ? "declare the rename" : "if it is new on purpose, pass --allow-added"});
}

Findings name_differences(const match::NameFacts& facts) {
    Findings findings;
    for (const auto& [name, where] : facts.removed) {
        findings.push_back(
            name_finding(Rule::declared_change, name, name + " is removed", where, {"--allow-removed declares it"}));
    }
    append(findings, mapped(facts.missing, name_missing));
    append(findings, mapped(facts.added, [&](const auto& lone) { return name_added(lone, facts.allow_added); }));
    return findings;
}

}  // namespace

std::span<Findings (*const)(const match::NameFacts&)> name_rules() {
    static constexpr std::array families{name_arguments, name_faults, names_renamed, nameless_sides, name_differences};
    return families;
}

}  // namespace covscope::rules
