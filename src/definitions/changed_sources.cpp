#include "definitions/changed_sources.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <unordered_set>

#include "base/paths.hpp"
#include "sources/language.hpp"
#include "sources/lexer.hpp"

namespace covscope::definitions {
namespace {

/// Whether the file may define tests: true for test files, Rust sources and build scripts.
bool may_define_tests(std::string_view path, PathHints hints) {
    return hints.suggests_tests(path) || sources::has_trait(path, sources::Trait::keeps_tests_in_sources) ||
           one_of(file_name(path), {"CMakeLists.txt", "meson.build"});
}

std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

/// Whether two texts differ only in comments and layout. In Rust and PHP, comments count as code, since they can
/// contain tests and test data.
bool is_same_code(const std::string& path, std::string_view old_text, std::string_view new_text) {
    const bool keeps_comments = sources::has_trait(path, sources::Trait::keeps_tests_in_comments);
    const auto code_of = [&](std::string_view text) {
        std::vector<std::string_view> code;
        sources::for_each_token(path, text, [&](const sources::Token& token) {
            if (token.kind != sources::Token::Kind::comment || keeps_comments) {
                code.push_back(token.text);
            }
        });
        return code;
    };
    const auto old_code = code_of(old_text);
    return !old_code.empty() && old_code == code_of(new_text);
}

auto identity_of(const Definition* definition) {
    return std::tie(definition->name, definition->scopes, definition->package, definition->where.path);
}

/// A key that stays the same when the definition moves to another file or package.
std::string scope_key(const Definition& definition) {
    const std::string innermost = definition.scopes.empty() ? "" : definition.scopes.back();
    const bool is_file = definition.name.empty() && innermost.empty();
    return (is_file ? std::string(file_name(definition.where.path)) : innermost) + '\n' + definition.name;
}

/// A key that stays the same when the definition's class or package is renamed, or its file is renamed to `path`.
std::string file_key(const Definition& definition, const std::string& path) {
    const bool is_class = definition.name.empty() && !definition.scopes.empty();
    return path + "\n\n" + (is_class ? ":" + join(definition.bases, ",") : definition.name);
}

/// A key that stays the same when a test such as `it('adds')` is moved inside another test.
std::string nested_key(const Definition& definition, const std::string& path) {
    return path + "\n>\n" + (definition.own_title.empty() ? definition.name : definition.own_title);
}

}  // namespace

ChangedSources::ChangedSources(const Tree& before, const Tree& after, const Change& change, PathHints hints) {
    for (const ChangedFile& file : change) {
        if (file.kind != ChangeKind::untracked || !hints.is_vendored(parent_of(file.path))) {
            add(file, before, after);
        }
    }
    before_.sort();
    after_.sort();
}

void ChangedSources::add(const ChangedFile& file, const Tree& before, const Tree& after) {
    const std::string& old_path = file.old_path.empty() ? file.path : file.old_path;
    const std::string extension = extension_of(old_path);
    const bool is_project = extension.ends_with("proj") || one_of(extension, {".props", ".targets"});
    // If a test file is renamed to an unknown extension such as `.bak`, read it in its old language, so that its tests
    // count as moved.
    const std::string& language = has_outline(file.path) ? file.path : old_path;
    const bool is_read = is_project || has_outline(language);
    const std::string old_text = is_read ? before.read(old_path).value_or("") : "";
    const std::string new_text = is_read ? after.read(file.path).value_or("") : "";
    Definitions was;
    if (before.has(old_path)) {
        was = before_.add(old_path, outline_of(old_path, old_text));
        const bool only_moved =
            file.kind == ChangeKind::renamed && file.lines.empty() && lines_of(old_text) == lines_of(new_text);
        files_.emplace(old_path, File{file.path, !only_moved});
    }
    if (after.has(file.path)) {
        TestOutline outline = outline_of(language, new_text);
        for (Definition& definition : outline) {
            definition.where.path = file.path;
        }
        const Definitions is = after_.add(file.path, std::move(outline));
        if (was.size() == is.size() && is_same_code(old_path, old_text, new_text)) {
            files_[old_path].edited = false;
        }
        pair_definitions(std::move(was), is);
    }
    if (is_project) {
        project_texts_.emplace_back(lower(old_text), lower(new_text));
    }
}

void ChangedSources::pair_definitions(Definitions was, const Definitions& is) {
    std::ranges::sort(was, {}, identity_of);
    for (const Definition* definition : is) {
        const auto first = std::ranges::lower_bound(was, identity_of(definition), {}, identity_of);
        const auto count = std::ranges::upper_bound(was, identity_of(definition), {}, identity_of) - first;
        if (count == 0) {
            arrivals_[scope_key(*definition)].push_back(definition);
            arrivals_[file_key(*definition, definition->where.path)].push_back(definition);
            if (definition->nested && !definition->own_title.empty()) {
                arrivals_[nested_key(*definition, definition->where.path)].push_back(definition);
            }
        } else if (count == 1 && !(*first)->titles.empty()) {
            retitled_.emplace(*first, definition);
        }
    }
}

const ChangedSources::File* ChangedSources::file_of(const Definition& definition) const {
    const auto found = files_.find(definition.where.path);
    return found == files_.end() ? nullptr : &found->second;
}

bool ChangedSources::edits_file_of(const Definition& definition) const {
    const File* file = file_of(definition);
    return file != nullptr && file->edited;
}

std::string ChangedSources::new_path_of(const Definition& definition) const {
    const File* file = file_of(definition);
    return file != nullptr ? file->new_path : definition.where.path;
}

const Definition* ChangedSources::retitled(const Definition& definition) const {
    const auto found = retitled_.find(&definition);
    return found == retitled_.end() ? nullptr : found->second;
}

const Definitions& ChangedSources::heirs_of(const Definition& definition) const {
    static const Definitions none;
    const File* file = file_of(definition);
    if (file == nullptr) {
        return none;
    }
    auto found = arrivals_.find(file_key(definition, file->new_path));
    found = found != arrivals_.end() ? found : arrivals_.find(scope_key(definition));
    found = found != arrivals_.end() ? found : arrivals_.find(nested_key(definition, file->new_path));
    return found != arrivals_.end() ? found->second : none;
}

bool ChangedSources::drops_target(const std::string& target) {
    const auto [answer, added] = dropped_targets_.try_emplace(target);
    if (added && !target.empty()) {
        answer->second = std::ranges::any_of(project_texts_, [&](const auto& texts) {
            return occurrences(texts.first, target) > occurrences(texts.second, target);
        });
    }
    return answer->second;
}

Catalog unchanged_catalog(const Tree& tree, const Change& change, PathHints hints) {
    std::unordered_set<std::string_view> changed;
    for (const ChangedFile& file : change) {
        changed.insert(file.path);
    }
    Catalog catalog;
    for (const std::string& path : tree.files()) {
        if (!changed.contains(path) && may_define_tests(path, hints) && has_outline(path) &&
            !hints.is_vendored(parent_of(path))) {
            catalog.add(path, outline_of(path, tree.read(path).value_or("")));
        }
    }
    catalog.sort();
    return catalog;
}

}  // namespace covscope::definitions
