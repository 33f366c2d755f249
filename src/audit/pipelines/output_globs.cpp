#include "audit/pipelines/output_globs.hpp"

#include <algorithm>
#include <map>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::audit {
namespace {

/// Whether the name may differ between test runs. Any digit counts, since it may be part of a date, an id, a shard's
/// number or a framework's version.
bool may_vary(std::string_view name) {
    return std::ranges::any_of(name, is_digit) || has_wildcard(name);
}

/// Turns a file name into a glob that also matches the files of later runs. The name is split at its dots. `*` replaces
/// the last part that may vary, and all parts before it: `run42.cobertura.xml` gives `*.cobertura.xml`.
std::string glob_for_name(std::string_view name) {
    // Maven and Gradle write one `TEST-<class>.xml` for each test class, as Ant does, so match them all.
    if (name.starts_with("TEST-") && name.ends_with(".xml")) {
        return "TEST-*.xml";
    }
    if (extension_of(name) == ".trx") {
        return "*" + std::string(name.substr(name.rfind('.')));
    }
    std::string_view rest = name;
    while (may_vary(rest) && contains(rest.substr(1), ".")) {
        rest.remove_prefix(rest.find('.', 1));
    }
    if (rest == name || may_vary(rest)) {
        return std::string(name);
    }
    // A bare `*.xml` would match unrelated files, so keep the name's first word, as in `coverage*.xml`.
    const auto* const word_end = std::ranges::find_if_not(name, is_letter);
    const bool has_own_ending = contains(rest.substr(1), ".");
    return (has_own_ending ? "" : std::string(name.begin(), word_end)) + "*" + std::string(rest);
}

/// The deepest folder above the path that directly contains a tracked file, such as a package's manifest.
std::string_view tracked_folder_of(std::string_view path, const Tree& tree) {
    std::string_view folder = parent_of(path);
    const auto is_its_own = [&](const std::string& file) { return parent_of(file) == folder && tree.is_tracked(file); };
    while (!folder.empty() && std::ranges::none_of(tree.under(folder), is_its_own)) {
        folder = parent_of(folder);
    }
    return folder;
}

/// A glob for one output file, with `**/` in place of its package's folder. A separate glob for each package would
/// match nothing whenever that package's tests are skipped, as in a run of only the affected packages.
std::string glob_for_output(const std::string& path, const Tree& tree) {
    const std::string_view start = tracked_folder_of(path, tree);
    std::string glob = start.empty() ? "" : "**/";
    for (const std::string_view folder : segments_of(parent_of(below(path, start)))) {
        if (may_vary(folder)) {
            glob += glob.ends_with("**/") ? "" : "**/";
            break;
        }
        glob.append(folder).append("/");
    }
    return glob + glob_for_name(file_name(path));
}

/// Joins globs that end in the same file name, such as `coverage/a/lcov.info` and `coverage/b/lcov.info`, into one.
std::string joined_glob(const Strings& alike) {
    std::string_view folder = parent_of(alike.front());
    std::ranges::for_each(alike, [&](const std::string& glob) { folder = folder_holding(glob, folder); });
    const std::string start = folder.empty() ? "" : std::string(folder) + "/";
    return alike.size() == 1 ? alike.front()
                             : start + (start.ends_with("**/") ? "" : "**/") + std::string(file_name(alike.front()));
}

}  // namespace

Strings globs_for_outputs(const Strings& paths, const Tree& tree) {
    Strings globs = mapped(paths, [&](const std::string& path) { return glob_for_output(path, tree); });
    sort_unique(globs);
    std::map<std::string_view, Strings> by_name;
    for (const std::string& glob : globs) {
        by_name[file_name(glob)].push_back(glob);
    }
    return mapped(by_name, [](const auto& entry) { return joined_glob(entry.second); });
}

}  // namespace covscope::audit
