#include "coverage/unloading.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
namespace {

bool has_whole_word(std::string_view text, std::string_view word) {
    for (std::size_t at = 0; !word.empty() && (at = text.find(word, at)) != std::string_view::npos; ++at) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !is_word(text[at - 1])) && (end == text.size() || !is_word(text[end]))) {
            return true;
        }
    }
    return false;
}

}  // namespace

Unloading unloading_of(const Subject& subject, const Component& owner, const Scope& scope, const Review& review,
                       const Comparison& comparison) {
    const bool is_whole = subject.kind == Subject::Kind::component;
    const Strings paths = is_whole ? owner.sources : Strings{subject.path};
    Strings names = mapped(paths, [](const std::string& path) { return std::string(stem_of(path)); });
    append(names, is_whole ? Strings{owner.name} : Strings{});
    Unloading unloading{.is_possible = comparison.changes_more_than_sources()};
    for (const ChangedFile& file : review.change) {
        const bool is_of_language =
            !paths.empty() && sources::family_of(file.old_path) == sources::family_of(paths.front());
        if (file.old_path.empty() || !(is_of_language || comparison.was_manifest(file.old_path))) {
            continue;
        }
        const bool is_test = is_of_language && comparison.was_test(file.old_path);
        const std::string before = comparison.base().index.tree().read(file.old_path).value_or("");
        // Treat a changed test file as if it no longer mentioned the code at all, since a test that still mentions the
        // code may now be skipped.
        const std::string now = is_test ? "" : scope.index.tree().read(file.path).value_or("");
        const auto is_lost = [&](const std::string& name) {
            return has_whole_word(before, name) && !has_whole_word(now, name);
        };
        if ((is_test && file.kind == ChangeKind::deleted) || std::ranges::any_of(names, is_lost)) {
            return {file.path};
        }
        unloading.is_possible = unloading.is_possible || is_test;
    }
    return unloading;
}

}  // namespace covscope::coverage
