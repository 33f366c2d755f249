// gcovr: `filter` and `exclude` are regular expressions that are anchored only at the start. A relative pattern is
// matched against the path relative to its configuration file or working folder. With no filter, gcovr keeps the files
// below its `root` folder.
#include <optional>
#include <string>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/paths.hpp"
#include "filters/setups.hpp"
#include "io/ini.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view gcovr_tool = "gcovr";

/// The gcovr options that do not count as unknown: the filters that covscope models, and the options that cannot drop a
/// file from the report.
constexpr std::string_view gcovr_settings =
    "filter|exclude|root|config|output|verbose|print-summary|decisions|calls|branches|timestamp|source-encoding|keep|"
    "delete|"
    "(?:no-)?(?:html|xml|json(?!-add)|txt|csv|cobertura(?!-add)|clover|coveralls|jacoco|lcov|markdown|sonarqube|sort|"
    "fail-under|merge|"
    "medium|high|color|force-color|markers|warn)[a-z0-9.-]*|(?:no-)?exclude-(?:[a-z-]*branches[a-z-]*|[a-z-]*lines[a-z-"
    "]*|pattern-prefix)|"
    "include-internal-functions|(?:gcov-)?object-directory|search-path|gcov-(?:executable|keep|delete|parallel|ignore-["
    "a-z-]+|suspicious-[a-z-]+)|(?:keep|delete)-gcov-files";

/// Whether the filter is an absolute path. A leading backslash does not make it absolute: it is a regular expression
/// escape, as in `\.\./src/`.
bool is_absolute_filter(std::string_view filter) {
    return is_absolute(filter) && !filter.starts_with('\\');
}

/// Parses gcovr.cfg. The lines that make gcovr stop with an error throw Error here too.
ToolOptions gcovr_cfg(const std::string& path, const std::string& text) {
    static const Regex comment(R"((?:^|\s)#.*$)");
    static const Regex setting(R"(^(\w[\w-]*)\s*=\s*(.*)$)");
    static const Regex known(gcovr_settings);
    static const Regex reserved(R"(^["']|\\$|\$[\w{(]|\s;)");
    ToolOptions options;
    int number = 0;
    for (std::string_view line : lines_of(text)) {
        const Location where{path, ++number};
        line = line.substr(0, line.size() - comment.groups(line).value_or(Strings{""}).front().size());
        if (trim(line).empty()) {
            continue;
        }
        const auto parts = setting.groups(trim(line));
        if (!parts) {
            throw Error(where, "gcovr expects key = value, but found " + excerpt(line));
        }
        if (reserved.search((*parts)[2])) {
            throw Error(where, "gcovr refuses the value " + excerpt((*parts)[2]),
                        "write it with no quotes, variable, ; comment or backslash at the end");
        }
        if (one_of((*parts)[1], {"filter", "exclude", "root"})) {
            options[(*parts)[1]].push_back({(*parts)[2], where});
        } else if (one_of(lower((*parts)[1]), {"filter", "filters", "exclude", "excludes", "root"})) {
            throw Error(where, "gcovr has no option " + excerpt((*parts)[1]),
                        "write root, filter or exclude in lower case, once for each value");
        } else if (!known.matches_whole((*parts)[1])) {
            options["unknown"].push_back({(*parts)[1], where});
        }
    }
    return options;
}

std::optional<ToolOptions> gcovr_file(const std::string& path, const std::string& text) {
    if (extension_of(path) != ".toml") {
        return gcovr_cfg(path, io::with_plain_spaces(text));
    }
    const bool is_shared = file_name(path) == "pyproject.toml";
    if (is_shared && !contains(text, "tool.gcovr")) {
        return std::nullopt;
    }
    const Node document = scripts::toml_nodes(path, text);
    const Node& table = is_shared ? document.at("tool/gcovr") : document;
    ToolOptions options = options_in(table, {"filter", "exclude", "root"});
    set_option(options, "unknown", unknown_keys(table, Regex(gcovr_settings)));
    return options;
}

ToolOptions gcovr_command(const ShellCommand& run) {
    ToolOptions options;
    set_option(options, "filter", scripts::option_values(run, {"--filter", "-f"}));
    set_option(options, "exclude", scripts::option_values(run, {"--exclude", "-e"}));
    set_option(options, "root", scripts::option_values(run, {"--root", "-r"}));
    set_option(options, "config", scripts::option_values(run, {"--config"}));
    static const Regex known(fmt::format("-[fer].*|-[bdkpsuvx]+|-[oj].*|--(?:{}|version|help)", gcovr_settings));
    set_option(options, "unknown", scripts::unknown_options(run, known));
    return options;
}

/// Corrects the command's working folder in two cases:
/// - If a path such as `-r ..` would lead out of the repository, the command is assumed to run in a build folder.
/// - If the repository has no such working folder and the command's paths all stay inside it, the folder must be CI's
///   checkout or a copy of the sources. It is then set to unknown.
void settle_folder(const Tree& tree, ShellCommand& run) {
    const Entries paths = scripts::option_values(run, {"--root", "-r", "--filter", "-f"});
    bool leaves_folder = paths.empty();
    for (const Entry& value : paths) {
        std::string build_folder;
        const std::string path = replace_all(value.text, "\\.", ".") + "/";
        for (std::string_view rest = path; take_prefix(rest, "../");) {
            build_folder = join_path(build_folder, "build");
        }
        if (!build_folder.empty() && run.folder.value_or("").empty()) {
            run.folder = build_folder;
        }
        leaves_folder = leaves_folder || !build_folder.empty() || is_absolute(path) || value.computed;
    }
    if (run.folder && !leaves_folder && tree.under(*run.folder).empty()) {
        run.folder.reset();
    }
}

class GcovrRun {
public:
    GcovrRun(Search& search, const Setup& setup) : search_(search), setup_(setup) {}

    PatternSet pattern_set() {
        const Entries& filters = setup_["filter"];
        const Entries& roots = setup_["root"];
        PatternSet pattern_set{.excludes = search_.excludes(setup_["exclude"], gcovr_tool,
                                                            [this](const Entry& entry) { return pattern(entry); })};
        if (!filters.empty()) {
            pattern_set.includes =
                search_.includes(filters, gcovr_tool, [this](const Entry& entry) { return filter(entry); });
        } else if (!roots.empty() && scripts::path_from(base_of(roots.back()), roots.back()) != "") {
            pattern_set.includes =
                search_.includes({roots.back()}, gcovr_tool, [this](const Entry& entry) { return root(entry); });
        }
        if (!pattern_set.includes.empty()) {
            describe_inclusion(pattern_set);
        }
        return pattern_set;
    }

private:
    bool is_from_file(const Entry& entry) const { return entry.where.path == setup_.config_file; }

    std::optional<std::string> base_of(const Entry& entry) const {
        return is_from_file(entry) && !is_absolute(entry.where.path) ? std::string(parent_of(entry.where.path))
                                                                     : setup_.folder;
    }

    std::optional<Pattern> pattern(const Entry& entry) {
        const std::optional<std::string> base = base_of(entry);
        if (entry.text.empty()) {
            search_.invalid(entry, gcovr_tool, "it fails on an empty filter", "give it a pattern, or delete it");
            return std::nullopt;
        }
        if (!base && !is_absolute_filter(entry.text)) {
            search_.not_audited(entry, gcovr_tool, "the folder that the command runs in is not known");
            return std::nullopt;
        }
        const auto regex = search_.regex(entry, gcovr_tool, entry.text);
        if (!regex) {
            return std::nullopt;
        }
        return Pattern{entry, [regex, base, absolute = is_absolute_filter(entry.text)](const PatternSubject& subject) {
                           return Match{regex->matches_start(absolute ? scripts::in_checkout(subject.source)
                                                                      : seen_from(*base, subject.source))};
                       }};
    }

    std::optional<Pattern> filter(const Entry& entry) {
        if (is_absolute_filter(entry.text) && !entry.text.starts_with(scripts::checkout_root)) {
            search_.not_audited(entry, gcovr_tool, "it depends on where the repository is checked out");
            return std::nullopt;
        }
        return pattern(entry);
    }

    std::optional<Pattern> root(const Entry& entry) {
        const auto folder = scripts::path_from(base_of(entry), entry);
        if (!folder || search_.tree().under(*folder).empty()) {
            search_.not_audited(entry.where, "the gcovr root " + excerpt(scripts::shown(entry)),
                                "it is not a folder in the repository");
            return std::nullopt;
        }
        return Pattern{
            .entry = entry,
            .test = [folder](const PatternSubject& subject) { return Match{is_under(subject.source, *folder)}; },
            .label = "its root " + *folder};
    }

    /// Sets the wording of the fix that suggests a new filter. With no filters, gcovr includes everything under its
    /// root, and adding the first filter turns that default off. In that case, the fix also tells the user to add a
    /// filter for the root.
    void describe_inclusion(PatternSet& pattern_set) const {
        const Entry& first = pattern_set.includes.front().entry;
        const bool in_toml = is_from_file(first) && first.where.path.ends_with(".toml");
        const std::string_view format = in_toml ? "'{}'" : is_from_file(first) ? "filter = {}" : "--filter '{}'";
        pattern_set.folder = base_of(first).value_or("");
        pattern_set.inclusion = [format, base = pattern_set.folder](const Wanted& wanted) {
            return fmt::format(fmt::runtime(format),
                               regex_escaped(seen_from(base, wanted.path)) + (wanted.is_folder ? "/" : ""));
        };
        pattern_set.list_name = setup_["filter"].empty() ? "the options, and add a filter for the root too"
                                : in_toml                ? "filter"
                                                         : "";
    }

    Search& search_;
    const Setup& setup_;
};

void read_gcovr(Search& search, const Strings& files) {
    const ConfigurableTool tool{.default_files = {"gcovr.cfg", "gcovr.toml", "pyproject.toml"},
                                .read_file = gcovr_file,
                                .read_command = gcovr_command,
                                .lists_add_up = true,
                                .folder_option = "root"};
    ShellCommands runs = scripts::runs_of(search.commands, {"gcovr"});
    for (ShellCommand& run : runs) {
        settle_folder(search.tree(), run);
    }
    for (const Setup& setup : setups_of(search, tool, files, runs)) {
        ToolSelection selection = selection_for(setup, gcovr_tool);
        selection.folder = search.ships_below(selection.folder) ? selection.folder : "";
        selection.reads = sources_of(sources::Family::c);
        selection.pattern_sets = {GcovrRun(search, setup).pattern_set()};
        search.add(std::move(selection));
    }
}

}  // namespace

Dialect gcovr_dialect() {
    return {.file_names = {"*gcovr*.cfg", "*gcovr*.toml", "pyproject.toml"},
            .signature = R"((?m)^(?:filter|exclude|root)\s*=)",
            .script_words = {"gcovr"},
            .flags = {{"--gcovr-filter", "REGEX", "Audit this gcovr --filter", {"gcovr"}, "--filter="},
                      {"--gcovr-exclude", "REGEX", "Audit this gcovr --exclude", {"gcovr"}, "--exclude="}},
            .read = read_gcovr};
}

}  // namespace covscope::filters
