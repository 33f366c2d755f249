#include "definitions/added_skips.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/language.hpp"

namespace covscope::definitions {

AddedSkips::AddedSkips(Tree before, Tree after, const Change& change, PathHints hints)
    : before_{std::move(before)}, after_{std::move(after)}, hints_(hints) {
    for (const ChangedFile& file : change) {
        before_.files.try_emplace(file.old_path.empty() ? file.path : file.old_path);
        after_.files.try_emplace(file.path);
    }
}

const FileSkips* AddedSkips::Side::file(const std::string& path) {
    const auto found = files.find(path);
    if (found == files.end()) {
        return nullptr;
    }
    std::optional<FileSkips>& skips = found->second;
    return skips ? &*skips : &skips.emplace(path, tree.read(path).value_or(""));
}

Strings AddedSkips::Side::skips_of(const Definitions& definitions, const NameList& foreign_helpers) {
    Strings skips;
    std::map<std::string, Definitions> by_path;
    for (const Definition* definition : definitions) {
        by_path[definition->where.path].push_back(definition);
        if (definition->skipped) {
            skips.emplace_back("skipped");
        }
    }
    for (const auto& [path, own] : by_path) {
        if (const FileSkips* changed = file(path)) {
            append(skips, changed->applying_to(own, foreign_helpers));
        }
    }
    std::ranges::sort(skips);
    return skips;
}

const NameList& AddedSkips::skipping_helpers() {
    if (!helpers_) {
        NameList names;
        for (const std::string& path : after_.tree.files()) {
            if (hints_.suggests_tests(path) && has_outline(path) && !hints_.is_vendored(parent_of(path))) {
                FileSkips(path, after_.tree.read(path).value_or("")).add_skipping_helpers(names);
            }
        }
        helpers_ = std::move(names);
    }
    return *helpers_;
}

bool AddedSkips::between(const Definitions& before, const Definitions& after) {
    const auto gains = [&](const NameList& foreign_helpers) {
        return !std::ranges::includes(before_.skips_of(before, foreign_helpers),
                                      after_.skips_of(after, foreign_helpers));
    };
    const auto is_changed = [&](const Definition* each) { return after_.files.contains(each->where.path); };
    return std::ranges::any_of(after, is_changed) && (gains({}) || gains(skipping_helpers()));
}

Location AddedSkips::focus_near(const std::string& path) {
    const auto focus_in = [&](const std::string& script) {
        const bool may_focus =
            sources::has_trait(script, sources::Trait::can_focus_tests) && !hints_.is_vendored(parent_of(script));
        const FileSkips* skips = may_focus ? after_.file(script) : nullptr;
        return skips != nullptr && skips->focus_line() > 0 ? Location{script, skips->focus_line()} : Location{};
    };
    if (Location own = focus_in(path); own.line > 0 || !sources::has_trait(path, sources::Trait::can_focus_tests)) {
        return own;
    }
    if (!first_focus_) {
        Location first;
        for (auto file = after_.files.begin(); file != after_.files.end() && first.line == 0; ++file) {
            first = hints_.suggests_tests(file->first) ? focus_in(file->first) : Location{};
        }
        first_focus_ = std::move(first);
    }
    return *first_focus_;
}

}  // namespace covscope::definitions
