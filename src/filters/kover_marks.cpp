#include "filters/kover_marks.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/token_list.hpp"

namespace covscope::filters {
namespace {

/// Matches the annotation's simple name, since sources usually import it. Kover's `*` is any text, and `?` one
/// character.
Mark kover_mark(std::string_view annotation, Location where) {
    const std::string simple = regex_escaped(annotation.substr(annotation.rfind('.') + 1));
    const std::string name = replace_all(replace_all(simple, "\\*", "\\w*"), "\\?", "\\w");
    return {
        .line = Regex(R"(@(?:\w+[.:])*)" + name + R"((?![\w.]))"), .where = std::move(where), .is_annotation = true};
}

/// The arguments of `annotatedBy` in each `excludes` block, or after `excludes.`.
Marks kover_marks_in(const std::string& path, const std::string& text) {
    const sources::TokenList tokens(path, text);
    Marks marks;
    for (std::size_t i = 0, excludes_end = 0; i < tokens.size(); ++i) {
        if (tokens[i].is("excludes")) {
            excludes_end = tokens[i + 1].is("{") ? tokens.close_of(i + 1) : i + 3;
        }
        if (!tokens[i].is("annotatedBy") || i >= excludes_end) {
            continue;
        }
        // Find the start of the arguments. Groovy may omit the parentheses, and in `annotatedBy.add(...)` the arguments
        // follow `add`.
        const std::size_t open = tokens[i + 1].is(".") ? i + 3 : i + 1;
        for (std::size_t k = open; k < tokens.after(open) || tokens[k].is(",") || tokens[k - 1].is(","); ++k) {
            // Skip a pattern for a whole package, such as `a.b.*`, which gives no name to look for.
            const std::string_view name = tokens[k].text.substr(tokens[k].text.rfind('.') + 1);
            if (tokens[k].is_literal() && std::ranges::any_of(name, is_word)) {
                marks.push_back(kover_mark(tokens[k].text, {path, tokens[k].line}));
            }
        }
    }
    return marks;
}

}  // namespace

void add_kover_marks(Search& search) {
    for (const std::string& path : search.files_named({"*.gradle", "*.gradle.kts"})) {
        search.read(path, [&](const std::string& text) {
            Marks marks = contains(text, "annotatedBy") ? kover_marks_in(path, text) : Marks{};
            if (marks.empty()) {
                return;
            }
            // A Gradle script that is not named `build.*` is a plugin script, which any project may apply.
            const std::string_view folder = file_name(path).starts_with("build.") ? parent_of(path) : "";
            ComponentKeys projects;
            for (const Component& one : search.components()) {
                if (one.system == BuildSystem::gradle && is_under(join_path(one.facts.folder, "src"), folder)) {
                    projects.insert(one.key());
                }
            }
            const Location where = marks.front().where;
            search.add(FilterSet{.tool = "Kover",
                                 .where = where,
                                 .on_component = [](const Component&) { return Ruling{}; },
                                 .on_file = [](const Component&, const std::string&) { return Ruling{}; },
                                 .marks = std::move(marks),
                                 .components = std::make_shared<const ComponentKeys>(std::move(projects))});
        });
    }
}

}  // namespace covscope::filters
