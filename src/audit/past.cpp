#include "audit/past.hpp"

#include <algorithm>

#include "filters/find.hpp"
#include "sources/language.hpp"

namespace covscope::audit {

Revision& Past::revision() {
    if (!revision_) {
        const Tree tree = base_.tree();
        revision_.emplace(tree, now_.checkout().root, now_.checkout().build_folders,
                          config_in(tree, base_.config_path));
    }
    return *revision_;
}

shipping::Policy* Past::policy() {
    if (!policy_) {
        std::map<BuildSystem, Platforms> platforms;
        for (const Component& component : now_.components()) {
            platforms[component.system] = component.platforms;
        }
        try {
            policy_ = &revision().policy();
            (*policy_)->set_platforms(platforms);
        } catch (const Error& error) {
            // A clone that lacks the base's files must not pass for a base with nothing to lose.
            if (error.kind == Error::Kind::base) {
                throw;
            }
            policy_ = nullptr;
        }
    }
    return *policy_;
}

bool Past::may_differ() {
    return std::ranges::any_of(change_, [&](const ChangedFile& file) { return may_change_decisions(file); });
}

bool Past::may_change_decisions(const ChangedFile& file) {
    const std::string& path = file.path;
    const std::string_view family = sources::family_of(path);
    if (file.kind == ChangeKind::untracked || file.kind == ChangeKind::submodule) {
        return !family.empty();
    }
    // The readers of Go and Rust open every source, but only for a few of its lines.
    const bool is_manifest = family != "Go" && family != "Rust" && now_.is_read_for_components(path);
    return file.kind != ChangeKind::modified || is_manifest || path == base_.config_path ||
           filters::may_hold_filters(path) ||
           now_.policy().may_have_decided_otherwise(path, [&] { return index().tree().read(path).value_or(""); });
}

}  // namespace covscope::audit
