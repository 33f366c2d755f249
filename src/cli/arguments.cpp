#include "cli/arguments.hpp"

#include <algorithm>
#include <type_traits>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "covscope/base/error.hpp"

namespace covscope::cli {
namespace {

constexpr const char* exit_codes =
    "Exit codes:\n"
    "  0 pass      every item is accounted for, and there was at least one\n"
    "  1 fail      an item broke a rule\n"
    "  2 error     bad usage, a damaged input, or no base revision\n"
    "  3 empty     there was nothing to check\n"
    "  4 mismatch  there were items, but not the intended ones";

template <typename Number>
Number number_from(const Flag& flag, const std::string& text) {
    Number number{};
    if (text.empty() || !is_digit(text[0]) || !CLI::detail::lexical_cast(text, number)) {
        throw CLI::ValidationError(fmt::format("{} takes a {}number from 0 up, not {}", flag.name,
                                               std::is_integral_v<Number> ? "whole " : "", excerpt(text)));
    }
    return number;
}

struct OptionMaker {
    CLI::App& app;
    const Flag& flag;

    CLI::Option* operator()(bool* target) const { return app.add_flag(flag.name, *target, flag.help); }

    CLI::Option* operator()(Strings* target) const {
        const auto append = [target](const CLI::results_t& values) {
            target->insert(target->end(), values.begin(), values.end());
            return true;
        };
        // Use a callback and do not bind the vector directly, since CLI11 would then split a value such as "[a,b]".
        CLI::Option* option = app.add_option(flag.name, append, flag.help);
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        return flag.greedy || !flag.name.starts_with('-') ? option->expected(1, -1)->allow_extra_args() : option;
    }

    CLI::Option* operator()(std::optional<std::string>* target) const {
        return app.add_option_function<std::string>(
            flag.name, [target](const std::string& text) { *target = text; }, flag.help);
    }

    template <typename Number>
    CLI::Option* operator()(std::optional<Number>* target) const {
        const auto store = [target, &own = flag](const std::string& text) { *target = number_from<Number>(own, text); };
        return app.add_option_function<std::string>(flag.name, store, flag.help);
    }
};

void add_flags(CLI::App& app, const std::vector<Flag>& flags, const std::string& group) {
    for (const Flag& flag : flags) {
        CLI::Option* option = std::visit(OptionMaker{app, flag}, flag.target);
        option->required(flag.required)->type_name(flag.value)->group(group);
    }
}

std::string examples_text(const std::vector<Example>& examples) {
    std::string text = "Examples:\n";
    for (const Example& example : examples) {
        text += fmt::format("  {}\n      {}\n", example.command, example.purpose);
    }
    return text + "\n" + exit_codes;
}

/// Suggests the known command or flag that is nearest to an unknown word. Returns "" if none is close.
std::string suggestion(const CLI::App& app, const std::string& word) {
    Strings known;
    for (const CLI::App* command : app.get_subcommands({})) {
        known.push_back(command->get_name());
    }
    for (const CLI::Option* option : app.get_options()) {
        known.push_back(option->get_name());
    }
    const auto guess = nearest(word.substr(0, word.find('=')), known);
    return guess ? "did you mean " + *guess + "?" : "";
}

Error usage_error(const CLI::App& app, const CLI::ParseError& error) {
    const CLI::App& current = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    const std::string help = fmt::format("see covscope {}--help", &current == &app ? "" : current.get_name() + " ");
    const Strings extra = app.remaining(true);
    if (extra.empty()) {
        return {Error::Kind::usage, error.what(), help};
    }
    const char* kind = extra[0].starts_with('-') ? "flag" : &current == &app ? "command" : "argument";
    const std::string guess = suggestion(current, extra[0]);
    return {Error::Kind::usage, fmt::format("unknown {} {}", kind, excerpt(extra[0])), guess.empty() ? help : guess};
}

}  // namespace

CommandLine parse_arguments(const Strings& arguments, const std::vector<Command>& commands, CommonOptions& common) {
    CLI::App app("covscope fails a change whose component has no coverage classes. It never passes on nothing.",
                 "covscope");
    // Turn off `/flag` options. Otherwise, on Windows, CLI11 would mistake a path that starts with a slash for a flag.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "covscope " COVSCOPE_VERSION, "Print the version");
    app.set_help_flag("-h,--help", "Print this help");
    app.require_subcommand(1);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.get_formatter()->column_width(28);
    const std::vector<Flag> shared = common_flags(common);
    add_flags(app, shared, "Common options");
    std::vector<Example> first_examples;
    for (const Command& command : commands) {
        CLI::App* parser = app.add_subcommand(command.name, command.summary)->group("Commands");
        add_flags(*parser, command.flags, "Options");
        add_flags(*parser, shared, "Common options");
        parser->footer(examples_text(command.examples));
        if (first_examples.size() < 5 && !command.examples.empty()) {
            first_examples.push_back(command.examples.front());
        }
    }
    app.footer(examples_text(first_examples));
    try {
        app.parse(Strings(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForVersion& version) {
        return {.text = version.what() + std::string("\n")};
    } catch (const CLI::CallForHelp&) {
        return {.text = app.help()};
    } catch (const CLI::ParseError& error) {
        throw usage_error(app, error);
    }
    return {.command = &*std::ranges::find(commands, app.get_subcommands().front()->get_name(), &Command::name)};
}

}  // namespace covscope::cli
