// Reads Codecov's `ignore` list. Each entry is a prefix, a glob or a regular expression, depending on its characters,
// and is matched from the start of the repository path. Codecov applies the list after upload, so local reports still
// contain the ignored files.
#include <algorithm>

#include "base/paths.hpp"
#include "filters/dialect.hpp"
#include "filters/paths.hpp"
#include "filters/values.hpp"

namespace covscope::filters {
namespace {

constexpr std::string_view codecov_tool = "Codecov";

std::string codecov_glob_regex(std::string_view glob) {
    std::string expression;
    while (!glob.empty()) {
        expression += take_prefix(glob, "**") ? ".*" : take_prefix(glob, "?") ? "." : take_glob_item(glob);
    }
    return expression + "$";
}

bool is_codecov_glob(std::string_view text) {
    if (contains(text, "**") || contains(text, "/*") ||
        (contains(text, "*") && !contains(text, ".*") && !contains(text, "]*"))) {
        return true;
    }
    try {
        const Regex valid(text);
        return false;
    } catch (const Error&) {
        return text.find_first_of("*$[]") != std::string_view::npos;
    }
}

std::optional<Pattern> codecov_pattern(Search& search, const Entry& entry) {
    std::string_view text = entry.text;
    if (text.starts_with('!')) {
        search.not_audited(entry, codecov_tool, "Codecov does not document a negated entry under ignore");
        return std::nullopt;
    }
    take_prefix(text, "./");
    // An entry that is not a glob is used as a regular expression, even if it is a plain path prefix, since Codecov
    // does not escape it either.
    const auto regex =
        search.regex(entry, codecov_tool, is_codecov_glob(text) ? codecov_glob_regex(text) : std::string(text));
    if (!regex) {
        return std::nullopt;
    }
    return Pattern{entry,
                   [regex](const PatternSubject& subject) { return Match{regex->matches_start(subject.source)}; }};
}

void read_codecov(Search& search, const Strings& files) {
    // Codecov looks for its configuration in the root, `dev` and `.github`, and uses the first that it finds. Ignore a
    // codecov.yml anywhere else, which is often a CI workflow.
    std::string_view chosen;
    for (const std::string_view folder : {".github", "dev", ""}) {
        chosen = std::ranges::count(files, folder, parent_of) > 0 ? folder : chosen;
    }
    for (const std::string& path : files) {
        if (!search.was_named(path) && parent_of(path) != chosen) {
            continue;
        }
        search.read(path, [&](const std::string& text) {
            const Node document = scripts::yaml_nodes(path, text);
            const Node& ignore =
                document.at("ignore").exists() ? document.at("ignore") : document.at("coverage/ignore");
            const auto compile = [&](const Entry& entry) { return codecov_pattern(search, entry); };
            search.add({.tool = std::string(codecov_tool),
                        .where = ignore.value.where,
                        .stage = Stage::upload,
                        .pattern_sets = {{.excludes = search.excludes(ignore.list(), codecov_tool, compile)}}});
            for (const Node& flag : document.at("flags").children) {
                if (flag.at("paths").exists() || flag.at("ignore").exists()) {
                    search.not_audited(flag.value.where, "the Codecov flag " + excerpt(flag.name),
                                       "its paths apply only to the reports that are uploaded with it");
                }
            }
        });
    }
}

}  // namespace

Dialect codecov_dialect() {
    return {.file_names = {"codecov.yml", "codecov.yaml", ".codecov.yml", ".codecov.yaml"},
            .signature = "(?m)^ignore:",
            .read = read_codecov};
}

}  // namespace covscope::filters
