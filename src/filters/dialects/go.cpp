// Go: `-coverpkg` lists packages by import path or relative folder, where `...` matches any text. The last `-coverpkg`
// wins.
#include <utility>

#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/paths.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view go_tool = "Go";

std::string import_path_of(const PatternSubject& subject) {
    const std::string_view module_folder = parent_of(subject.component.manifest);
    const std::string_view folder = parent_of(subject.source);
    return folder == module_folder ? subject.component.import_root
                                   : join_path(subject.component.import_root, below(folder, module_folder));
}

std::optional<Pattern> go_pattern(Search& search, const Entry& entry, const std::optional<std::string>& folder) {
    const bool is_relative = entry.text == "." || entry.text.starts_with("./") || entry.text.starts_with("../");
    if (is_relative && !folder) {
        search.not_audited(entry, go_tool, "the folder that the command runs in is not known");
        return std::nullopt;
    }
    std::string expression =
        regex_escaped(is_relative ? join_path(scripts::in_checkout(*folder), entry.text) : entry.text);
    // `cart/...` matches `cart` itself too.
    if (const std::string_view end = R"(/\.\.\.)"; expression.ends_with(end)) {
        expression.replace(expression.size() - end.size(), end.size(), "(?:/.*)?");
    }
    const auto regex =
        search.regex(entry, go_tool, entry.text == "all" ? ".*" : replace_all(expression, R"(\.\.\.)", ".*"));
    if (!regex) {
        return std::nullopt;
    }
    return Pattern{.entry = entry, .test = [=](const PatternSubject& subject) {
                       return Match{regex->matches_whole(is_relative ? scripts::in_checkout(parent_of(subject.source))
                                                                     : import_path_of(subject))};
                   }};
}

void read_go(Search& search, const Strings& /*files*/) {
    for (const ShellCommand& run : scripts::runs_of(search.commands, {"go", "gotestsum", "ginkgo", "richgo"})) {
        const Entries patterns =
            scripts::parts_of(scripts::last_of(scripts::option_values(run, {"-coverpkg", "--coverpkg"})), ",");
        if (patterns.empty()) {
            continue;
        }
        const std::string folder = run.folder.value_or("");
        const auto inclusion = [folder](const Wanted& wanted) {
            const std::string_view package = wanted.is_folder ? wanted.path : parent_of(wanted.path);
            return package == folder ? "." : "./" + seen_from(folder, package) + (wanted.is_folder ? "/..." : "");
        };
        // A run covers the Go module that contains its working folder. Modules below that folder are covered only if
        // the folder has a go.work file.
        const auto is_own = [tree = search.tree(), folder](const Component& module) {
            const std::string_view own = parent_of(module.manifest);
            return module.system == BuildSystem::go &&
                   (own == folder || is_under(folder, own) || tree.has(join_path(folder, "go.work")));
        };
        search.add({.tool = std::string(go_tool),
                    .where = run.where(),
                    .sees = is_own,
                    .pattern_sets = {{.of_names = true,
                                      .includes = search.includes(
                                          patterns, go_tool,
                                          [&](const Entry& entry) { return go_pattern(search, entry, run.folder); }),
                                      .inclusion = inclusion,
                                      .list_name = "-coverpkg",
                                      .folder = folder}}});
    }
}

}  // namespace

Dialect go_dialect() {
    return {.script_words = {"-coverpkg"}, .read = read_go};
}

}  // namespace covscope::filters
