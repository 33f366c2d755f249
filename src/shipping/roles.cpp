#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "model/references.hpp"
#include "shipping/claims.hpp"
#include "shipping/folders.hpp"
#include "shipping/names.hpp"
#include "shipping/steps.hpp"
#include "sources/language.hpp"

namespace covscope::shipping {
namespace {

Claim winner_of(const std::vector<Claim>& claims) {
    return strongest(claims).value_or(Claim{Role::shipped, Basis::none, "nothing marks it as a test, sample or tool"});
}

bool holds_test_files(const Component& component) {
    return component.facts.has_tests || std::ranges::any_of(component.file_roles, [](const auto& entry) {
               return entry.second.role == Role::test && entry.second.basis > Basis::guess;
           });
}

class RoleAssigner {
public:
    RoleAssigner(Components& components, Places& places)
        : components_(components), places_(places), own_(own_claims(components, places)), references_(components) {}

    void assign() {
        for (Component& component : components_) {
            set_role(component, winner_of(own_[&component].claims));
            note_test_suite(component);
        }
        for (Component& component : components_) {
            sort_dependencies(component);
        }
        tested_ = references_.reached_from(Role::test);
        find_development_uses();
        for (Component& component : components_) {
            std::vector<Claim>& claims = own_[&component].claims;
            component.has_tests = has_tests(component);
            if (component.has_tests || tested_.contains(component.key()) ||
                (component.managed && !component.incomplete.empty())) {
                // A component that has tests is meant to be measured, so discard any evidence that it is a tool unless
                // that comes from a manifest or the user. Do the same for a .NET project that was not fully evaluated,
                // since it might have tests.
                std::erase_if(claims, [&](const Claim& claim) {
                    return claim.role == Role::tool && claim.basis < Basis::manifest &&
                           !own_[&component].is_tool_settings;
                });
            }
            if (const auto helper = as_helper(component)) {
                claims.push_back(*helper);
            }
            set_role(component, winner_of(claims));
        }
        keep_some_product();
    }

private:
    /// Sets `runs_tests`, which is false for fixtures, samples and vendored code: the project's CI is not meant to run
    /// their tests.
    void note_test_suite(Component& component) {
        const std::vector<Claim>& claims = own_[&component].claims;
        const auto is_apart = [](const Claim& claim) {
            return claim.basis >= Basis::convention && claim.basis < Basis::configured && claim.role != Role::test &&
                   claim.role != Role::tool && claim.role != Role::shipped;
        };
        const auto is_runner = [](const Dependency& one) {
            return purpose_of(one.name) == Purpose::test_runner || purpose_of(one.name) == Purpose::test_framework;
        };
        if (component.system == BuildSystem::msbuild) {
            const Dependency* runner = first_that(component.facts.packages, is_runner);
            const bool is_in_doubt = runner != nullptr && runner->kind == Dependency::Kind::doubtful;
            if (is_in_doubt && component.role == Role::shipped && component.incomplete.empty()) {
                component.incomplete = "the condition on its reference to " + runner->name + " cannot be evaluated";
            }
            component.runs_tests = has(component.facts.claims, Role::test, &Claim::role) ||
                                   (component.role == Role::test && runner != nullptr && !is_in_doubt);
        }
        component.runs_tests = component.runs_tests && std::ranges::none_of(claims, is_apart) &&
                               !is_fixture_folder(component.facts.folder);
        if (component.role == Role::test) {
            test_names_.push_back("." + join(words_in_name(short_name(component)), ".") + ".");
        }
    }

    /// Whether the component has tests of its own, or a test project is named after it.
    bool has_tests(const Component& component) const {
        if (holds_test_files(component)) {
            return true;
        }
        const Strings words = words_in_name(short_name(component));
        const std::string name = "." + join(words, ".") + ".";
        const bool has_short_name = component.managed && words.size() > 1;
        const std::string singular = has_short_name ? "." + words.back() + ".test." : "";
        const std::string plural = has_short_name ? "." + words.back() + ".tests." : "";
        const auto is_named_after_it = [&](const std::string& test) {
            return contains(test, name) || (has_short_name && (contains(test, plural) || test.ends_with(singular)));
        };
        return component.role != Role::test && component.system != BuildSystem::go &&
               std::ranges::any_of(test_names_, is_named_after_it);
    }

    void sort_dependencies(Component& user) {
        for (const Dependency& use : user.facts.uses) {
            const Component& used = references_.at(use.name);
            if (use.kind == Dependency::Kind::affects ||
                (use.kind == Dependency::Kind::namesake && used.basis == Basis::convention &&
                 !used.facts.is_workspace_member)) {
                continue;
            }
            // A published .NET package may include its compiler plugins, which then ship too.
            const bool is_carried =
                use.kind == Dependency::Kind::build && user.managed && user.facts.publishing == Publishing::published;
            if ((is_for_run_time(use) || is_carried) && !own_[&used].is_tool_settings) {
                user.references.push_back(use.name);
            } else {
                (use.kind == Dependency::Kind::build ? plugins_ : for_development_).insert(use.name);
            }
        }
        sort_unique(user.references);
        if (user.facts.shape == Shape::library && user.role == Role::shipped &&
            user.facts.publishing != Publishing::withheld) {
            publishing_systems_.insert(user.system);
        }
    }

    /// Finds the components that are used by tests, in development or by the build, whether directly or indirectly.
    void find_development_uses() {
        const auto widen = [&](ComponentKeys& keys) {
            keys.merge(references_.reached_from(mapped(keys, [&](const auto& key) { return &references_.at(key); })));
        };
        for (const Component& component : components_) {
            if (component.role == Role::tool && component.basis == Basis::manifest) {
                plugins_.insert(component.key());
            } else if (component.role == Role::test) {
                used_by_tests_.insert(component.references.begin(), component.references.end());
            }
        }
        widen(for_development_);
        widen(plugins_);
    }

    /// Guesses that a library is a test helper or a tool if only tests, development or the build use it. The guess is
    /// overruled later if shipped code turns out to use the library.
    std::optional<Claim> as_helper(const Component& component) const {
        const Facts& facts = component.facts;
        const std::string key = component.key();
        const bool for_development = for_development_.contains(key);
        const bool for_tests = for_development || tested_.contains(key);
        if (facts.shape == Shape::program || !(for_tests || plugins_.contains(key)) || component.has_tests) {
            return std::nullopt;
        }
        if (const std::string& sign = own_.at(&component).helper_sign; for_tests && !sign.empty()) {
            return Claim{Role::test, Basis::guess, "only tests use it, and it " + sign};
        }
        if (facts.shape != Shape::library) {
            return std::nullopt;
        }
        if (plugins_.contains(key) && !used_by_tests_.contains(key)) {
            return Claim{Role::tool, Basis::guess, "only the build or a development host uses it, and it has no tests"};
        }
        // A library that tests reference may be the product or a test helper. Tell the two apart by packaging: a helper
        // is not packed for publishing.
        if (facts.publishing == Publishing::withheld &&
            (for_development || publishing_systems_.contains(component.system))) {
            return Claim{Role::test, Basis::guess,
                         "only tests or development use it, and it has no tests and is not packed"};
        }
        return std::nullopt;
    }

    /// Guards against guesses that exempt the product itself. If guessed roles would exempt all of a build system's
    /// components and most of the repository's sources, marks those components as shipped instead. The word that led to
    /// the guesses, such as `test`, is then most likely part of the product's name.
    void keep_some_product() {
        std::map<BuildSystem, std::vector<Component*>> guessed;
        std::set<BuildSystem> shipping;
        for (Component& component : components_) {
            if (component.basis == Basis::guess && component.role < Role::tool) {
                guessed[component.system].push_back(&component);
            } else if (component.role == Role::shipped && !component.sources.empty()) {
                shipping.insert(component.system);
            }
        }
        std::erase_if(guessed, [&](const auto& entry) { return shipping.contains(entry.first); });
        for (const auto& [system, all] : guessed) {
            std::unordered_set<std::string_view> exempted;
            for (const Component* component : all) {
                exempted.insert(component->sources.begin(), component->sources.end());
            }
            const auto is_other_source = [&](const std::string& path) {
                return sources::language_of(path) != nullptr && !exempted.contains(path) && !places_.of_file(path, "");
            };
            if (std::ranges::count_if(places_.tree().files(), is_other_source) < std::ssize(exempted)) {
                for (Component* component : all) {
                    set_role(*component, {Role::shipped, Basis::guess, "no other package could be the product"});
                }
            }
        }
    }

    Components& components_;
    Places& places_;
    std::unordered_map<const Component*, OwnClaims> own_;
    References references_;
    /// Each test project's name as lower-case words with dots around them, such as `.shop.core.tests.`.
    Strings test_names_;
    /// `used_by_tests_` has the components that tests reference directly. `tested_` has those that tests reach through
    /// any chain of references.
    ComponentKeys used_by_tests_;
    ComponentKeys tested_;
    ComponentKeys for_development_;
    ComponentKeys plugins_;
    /// The build systems that have a library which is, or can be, published.
    std::set<BuildSystem> publishing_systems_;
};

/// Gives the role `shadow` to a library that only recompiles the product's sources: it is not packed, nothing shipped
/// references it, and packed projects compile all its files too.
void assign_shadows(Components& components) {
    const auto may_be_shadow = [](const Component& one) {
        return one.basis <= Basis::guess && one.facts.shape == Shape::library &&
               one.facts.publishing == Publishing::withheld && !one.facts.has_unknown_sources && !one.sources.empty();
    };
    if (std::ranges::none_of(components, may_be_shadow)) {
        return;
    }
    std::unordered_set<std::string_view> packed;
    for (const Component& component : components) {
        if (component.role == Role::shipped && component.facts.publishing != Publishing::withheld) {
            packed.insert(component.sources.begin(), component.sources.end());
        }
    }
    for (Component& component : components) {
        if (may_be_shadow(component) &&
            std::ranges::all_of(component.sources, [&](const std::string& path) { return packed.contains(path); })) {
            set_role(component,
                     {Role::shadow, Basis::manifest, "is not packed, and packed projects compile all of its files"});
            component.runs_tests = false;
        }
    }
}

}  // namespace

void set_role(Component& component, const Claim& claim) {
    component.role = claim.role;
    component.basis = claim.basis;
    component.reason = claim.reason;
    component.decided_at = claim.where;
}

void assign_roles(Components& components, Places& places) {
    RoleAssigner(components, places).assign();
}

void assign_last_roles(Components& components) {
    assign_shadows(components);
    for (Component& component : components) {
        const auto is_resource = [](const std::string& path) { return extension_of(path) == ".resx"; };
        const bool is_empty = component.sources.empty() && std::ranges::all_of(component.assets, is_resource) &&
                              (component.incomplete.empty() || !component.managed);
        const bool was_emptied = is_empty && component.basis != Basis::configured &&
                                 (component.role == Role::shipped || component.basis == Basis::guess);
        if (was_emptied) {
            set_role(component, {holds_test_files(component) ? Role::test : Role::none, Basis::manifest,
                                 "has no source that ships"});
        }
        component.role = std::min(component.role, Role::none);
        // If the whole component does not ship, neither do its files. So a file whose role was only guessed takes on
        // the strength of the evidence for the component's role.
        for (auto& [path, claim] : component.file_roles) {
            if (claim.basis == Basis::guess && component.role != Role::shipped && !was_emptied) {
                claim.basis = component.basis;
            }
        }
        if (component.role == Role::shipped && !component.facts.remark.empty()) {
            component.reason += "; " + component.facts.remark;
        }
    }
}

}  // namespace covscope::shipping
