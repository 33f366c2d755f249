#include <algorithm>
#include <deque>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/lists.hpp"
#include "model/by_file.hpp"
#include "shipping/steps.hpp"
#include "sources/language.hpp"

namespace covscope::shipping {
namespace {

using ImportKind = sources::Import::Kind;

/// Spreads the role `shipped` from the components that ship, along references and imports.
class Usage {
public:
    Usage(Components& components, Places& places, ImportResolver* imports)
        : places_(places), imports_(imports), holders_(places.tree()) {
        for (Component& component : components) {
            by_key_.emplace(component.key(), &component);
            if (follows_imports(component)) {
                note_files_of(component);
            }
            if (component.role == Role::shipped) {
                reach(component);
            }
        }
    }

    void spread() {
        // Use indexes, since both lists grow during the loop.
        for (std::size_t user = 0, file = 0; user < users_.size() || file < files_.size();) {
            if (user < users_.size()) {
                follow_references(*users_[user++]);
            } else {
                const auto& [holder, path] = files_[file++];
                follow_imports(*holder, path);
            }
        }
    }

private:
    /// Whether to scan the component's sources for imports. Go is skipped, since its manifest reader has already turned
    /// imports into dependencies.
    bool follows_imports(const Component& component) const {
        return imports_ != nullptr && !component.managed && component.system != BuildSystem::go;
    }

    void note_files_of(Component& component) {
        const auto note = [&](const std::string& path) { holders_.find(path)->push_back(&component); };
        std::ranges::for_each(component.sources, note);
        for (const auto& entry : component.file_roles) {
            note(entry.first);
        }
        for (const auto& entry : component.left_out) {
            note(entry.first);
        }
    }

    void reach(Component& component) {
        if (reached_.insert(&component).second) {
            users_.push_back(&component);
        }
    }

    /// Marks a used component as shipped and follows its references, unless its role is configured or it is surely
    /// vendored.
    void ship(Component& used, const std::string& reason) {
        if (used.basis == Basis::configured || (used.role == Role::vendored && used.basis > Basis::guess)) {
            return;
        }
        if (used.role != Role::shipped || used.basis == Basis::none) {
            set_role(used, {Role::shipped, Basis::manifest, reason});
        }
        reach(used);
    }

    void follow_references(Component& user) {
        for (const std::string& key : user.references) {
            ship(*by_key_.at(key), user.name + " ships and references it");
        }
        if (!follows_imports(user) || user.facts.has_configured_sources) {
            return;
        }
        const auto built = those_that(addresses_of(user.sources),
                                      [&](const std::string* path) { return user.condition_on(*path) == nullptr; });
        sources::find_possible_imports_ahead(places_.tree(), built);
        for (const std::string* path : built) {
            files_.emplace_back(&user, *path);
        }
    }

    /// If shipped code imports a conditionally built file of this component, does that prove that the file ships? It
    /// does for npm and Python, where a file is conditional only because no manifest lists it. In other build systems
    /// the build itself sets the condition, so an import does not remove it.
    static bool lifts_conditions(const Component& component) {
        return component.system == BuildSystem::npm || component.system == BuildSystem::python;
    }

    bool ships_for_certain(const std::string& file) {
        const auto ships_it = [&](const Component* holder) {
            return holder->role == Role::shipped && holder->compiles(file) &&
                   (!holder->conditional.contains(file) || !lifts_conditions(*holder));
        };
        if (!certain_.contains(&file) && std::ranges::none_of(holders_[file], ships_it)) {
            return false;
        }
        certain_.insert(&file);
        return true;
    }

    void follow_imports(Component& user, const std::string& path) {
        const auto adds_something = [&](const ImportTargets* targets) {
            return (targets->package != nullptr && targets->package->role != Role::shipped) ||
                   std::ranges::any_of(targets->files,
                                       [&](const std::string* file) { return !ships_for_certain(*file); });
        };
        // Try the quick scan first, which may also find imports inside comments. Usually everything that it finds is
        // already known to ship, and then the slower, exact scan is not needed.
        const Tree& tree = places_.tree();
        const sources::Imports& possible = sources::possible_imports_in(tree, path);
        if (possible.empty() || std::ranges::none_of(imports_->resolve(user, path, possible), adds_something)) {
            return;
        }
        const sources::Imports& imports = sources::imports_in(tree, path);
        const auto resolved = imports_->resolve(user, path, imports);
        for (std::size_t i = 0; i < imports.size(); ++i) {
            const ImportTargets& targets = *resolved[i];
            if (targets.package != nullptr) {
                ship(*by_key_.at(targets.package->key()), path + " ships and imports it");
            }
            for (const std::string* file : targets.files) {
                if (!ships_for_certain(*file)) {
                    take(user, *file, path, imports[i].kind);
                }
            }
        }
    }

    /// The evidence so far that the file does not ship: either the file's own role, or the role of `holder`, the
    /// component that contains the file.
    std::optional<Claim> claim_against(const std::string& file, const Component* holder) {
        if (holder == nullptr) {
            return places_.of_file(file, "");
        }
        const auto own = holder->file_roles.find(file);
        const auto claim = own != holder->file_roles.end() && own->second.role != Role::shipped
                               ? std::optional(own->second)
                               : std::nullopt;
        return holder->role == Role::shipped ? claim : stronger(claim, Claim{holder->role, holder->basis});
    }

    void take(Component& user, const std::string& file, const std::string& importer, ImportKind kind) {
        const std::vector<Component*>& holders = holders_[file];
        const auto shipped = std::ranges::find(holders, Role::shipped, &Component::role);
        Component* holder = shipped != holders.end() ? *shipped : holders.empty() ? nullptr : holders.front();
        const auto against = claim_against(file, holder);
        // Some files stay exempt from coverage although shipped code imports them (see `outlasts_import`). A string
        // that merely may name the file (`mention`) is weaker than a real import, and overrides only a guessed role.
        if (against && (outlasts_import(*against, file, places_) ||
                        (kind == ImportKind::mention && against->basis > Basis::guess))) {
            return;
        }
        const bool is_included =
            sources::language_of(importer) == nullptr || sources::has_trait(importer, sources::Trait::includes_text);
        if (holder != nullptr && holder->basis == Basis::guess && !is_included) {
            ship(*holder, importer + " ships and imports a file of it");
        }
        Component& owner = holder != nullptr && holder->role == Role::shipped ? *holder : user;
        if (!owner.compiles(file)) {
            owner.sources.insert(std::ranges::lower_bound(owner.sources, file), file);
        }
        owner.file_roles[file] = {
            Role::shipped, Basis::manifest, (is_included ? "included by " : "imported by ") + importer, {importer}};
        owner.left_out.erase(file);
        owner.conditional.erase(file);
        if (kind == ImportKind::sometimes && !sources::is_header(file)) {
            owner.conditional[file] = {"included by " + importer + " only inside #if"};
        }
        holders_.find(file)->push_back(&owner);
        files_.emplace_back(&owner, file);
    }

    Places& places_;
    ImportResolver* imports_;
    std::unordered_map<std::string, Component*> by_key_;
    /// For each file, the components that have it in their folder or among their sources.
    ByFile<std::vector<Component*>> holders_;
    /// A cache of the files known to ship, as pointers into the tree's list. A file that ships never stops shipping, so
    /// entries stay valid.
    std::unordered_set<const std::string*> certain_;
    std::unordered_set<const Component*> reached_;
    std::deque<Component*> users_;
    std::deque<std::pair<Component*, std::string>> files_;
};

}  // namespace

void ship_what_is_used(Components& components, Places& places, ImportResolver* imports) {
    Usage(components, places, imports).spread();
}

}  // namespace covscope::shipping
