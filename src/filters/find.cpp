#include "filters/find.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/dotnet/test_runs.hpp"
#include "scripts/read.hpp"
#include "scripts/shell.hpp"
#include "shipping/folders.hpp"

namespace covscope::filters {
namespace {

const std::vector<Dialect>& all_dialects() {
    // clang-format off
    static const std::vector<Dialect> dialects{
        attribute_dialect(),
        microsoft_dialect(),
        coverlet_dialect(),
        opencover_dialect(),
        reportgenerator_dialect(),
        gcovr_dialect(),
        lcov_dialect(),
        llvm_cov_dialect(),
        coveragepy_dialect(),
        istanbul_dialect(),
        jest_dialect(),
        vitest_dialect(),
        go_dialect(),
        jacoco_dialect(),
        sonar_dialect(),
        codecov_dialect(),
        unread_dialect(),
    };
    // clang-format on
    return dialects;
}

bool is_named_like(const std::string& path, const Strings& globs) {
    return std::ranges::any_of(globs, [&](const auto& glob) { return name_matches(glob, file_name(path), true); });
}

/// Returns the dialects (tool-specific readers) that recognise the file's content. Returns an empty list if a dialect
/// already recognises the file's name. Throws Error if no dialect recognises the file and it is not a script either.
std::vector<const Dialect*> dialects_by_content(const std::string& path, const std::string& text) {
    std::vector<const Dialect*> found;
    for (const Dialect& dialect : all_dialects()) {
        if (is_named_like(path, dialect.file_names)) {
            return {};
        }
        if (!dialect.signature.empty() && Regex(dialect.signature, false, {path}).search(text)) {
            found.push_back(&dialect);
        }
    }
    if (found.empty() && !is_named_like(path, scripts::script_names())) {
        throw Error({path}, "not a coverage configuration or script of a kind that covscope knows",
                    "name a file such as a .runsettings, gcovr.cfg, .coveragerc or CI workflow, or use --command");
    }
    return found;
}

/// Turns the filter flags into command lines, one for each tool.
ShellCommands flag_commands(const SurveyRequest& request) {
    const Location origin{std::string(flag_origin)};
    std::map<Strings, Entries> words_by_program;
    for (const FilterFlag& flag : filter_flags()) {
        const auto given = request.flags.find(flag.name);
        for (const std::string& value : given != request.flags.end() ? given->second : Strings{}) {
            words_by_program[flag.program].push_back({flag.option + value, origin});
        }
    }
    ShellCommands commands;
    for (const auto& [program, options] : words_by_program) {
        ShellCommand command{.folder = request.folder};
        for (const std::string& word : program) {
            command.words.push_back({word, origin});
        }
        append(command.words, options);
        commands.push_back(std::move(command));
    }
    return commands;
}

ShellCommands requested_commands(const SurveyRequest& request) {
    ShellCommands commands = flag_commands(request);
    for (const std::string& line : request.commands) {
        scripts::read_shell({.text = line, .where = {std::string(flag_origin)}, .folder = request.folder}, commands);
    }
    for (ShellCommand& command : commands) {
        for (Entry& word : command.words) {
            word.text = replace_all(word.text, request.root + "/", std::string(scripts::checkout_root) + "/");
            word.where.line = 0;
        }
    }
    return commands;
}

/// The working folder of a script: the root if the script is in a usual script folder, otherwise unknown.
std::optional<std::string> folder_of_script(const std::string& path) {
    const bool starts_at_root = is_absolute(path) || shipping::holds_repository_scripts(parent_of(path));
    return starts_at_root ? std::optional<std::string>("") : std::nullopt;
}

void read_scripts(Search& search, const Strings& paths) {
    Strings words;
    for (const Dialect& dialect : all_dialects()) {
        append(words, dialect.script_words);
    }
    for (const std::string& path : paths) {
        try {
            const std::string text = search.text_of(path).value_or("");
            if (!scripts::is_script(path, text)) {
                continue;
            }
            search.uses.add_script(path, text);
            const std::string lower_text = lower(text);
            if (std::ranges::any_of(words, [&](const std::string& word) { return contains(lower_text, word); })) {
                scripts::read_script(path, text, folder_of_script(path), search.commands);
            }
        } catch (const Error& error) {
            // A file that the user did not name may be a template, or no script at all, so an error in it only gives a
            // note.
            if (search.was_named(path)) {
                search.report(finding_for(error));
            } else {
                search.not_audited(error.where, "the script " + path, error.what());
            }
        }
    }
}

/// Reads the `TestingPlatformCommandLineArguments` property of each test project, and treats it as a `dotnet` command
/// line. Microsoft Testing Platform takes its arguments from this property.
void read_test_arguments(Search& search) {
    for (const Component* test : search.test_runs().all()) {
        const Setting* arguments = dotnet::setting_of(*test, "testingplatformcommandlinearguments");
        if (arguments != nullptr && search.covers(arguments->where.path)) {
            scripts::read_shell(
                {"dotnet " + arguments->value, arguments->where, std::string(parent_of(test->manifest))},
                search.commands);
        }
    }
}

}  // namespace

std::vector<FilterFlag> filter_flags() {
    std::vector<FilterFlag> flags;
    for (const Dialect& dialect : all_dialects()) {
        append(flags, dialect.flags);
    }
    return flags;
}

Survey survey(const Tree& tree, const Components& components, const SurveyRequest& request) {
    Search search(tree, components, request);
    std::map<const Dialect*, Strings> files;
    for (const Dialect& dialect : all_dialects()) {
        files[&dialect] = search.files_named(dialect.file_names);
    }
    Strings script_paths = search.files_named(scripts::script_names());
    for (const std::string& path : request.files) {
        const std::string text = search.text_of(path).value_or("");
        if (text.starts_with("#!")) {
            script_paths.push_back(path);
            continue;
        }
        for (const Dialect* dialect : dialects_by_content(path, text)) {
            files[dialect].push_back(path);
        }
    }
    sort_unique(script_paths);
    search.commands = requested_commands(request);
    read_scripts(search, script_paths);
    search.uses.follow_pipelines();
    read_test_arguments(search);
    for (const Dialect& dialect : all_dialects()) {
        try {
            dialect.read(search, files[&dialect]);
        } catch (const Error& error) {
            search.report(finding_for(error));
        }
    }
    return search.finish();
}

FilterSets filter_sets(const Tree& tree, const Components& components) {
    const Survey found = survey(tree, components);
    FilterSets sets;
    for (const FilterSet& set : found.sets.all()) {
        if (set.stage < Stage::analysis) {
            sets.add(set);
        }
    }
    return sets;
}

}  // namespace covscope::filters
