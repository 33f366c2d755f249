#pragma once

#include <map>
#include <string>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "shipping/policy.hpp"
#include "support/memory.hpp"

// Runs the shipping policy on hand-built components. Outside tests, the components come from a build system's
// manifests.
namespace covscope::testing {

using FileTexts = std::map<std::string, std::string>;

/// A library whose manifest lies in the folder.
inline Component library_in(const std::string& folder, const std::string& name, const Strings& sources,
                            BuildSystem system = BuildSystem::cmake) {
    return {.name = name,
            .manifest = join_path(folder, "manifest"),
            .system = system,
            .managed = system == BuildSystem::msbuild,
            .facts = {.folder = folder, .shape = Shape::library},
            .sources = sources};
}

inline Component using_one(Component user, const Component& used, Dependency::Kind kind = Dependency::Kind::run_time) {
    user.facts.uses.push_back({used.key(), kind});
    return user;
}

struct Decided {
    /// Each file that the components name is empty, unless `texts` has it. Errors go to `errors`.
    explicit Decided(const Discovery& found, FileTexts texts = {}, const config::Declarations& declarations = {})
        : index(tree_with(found.components, std::move(texts))),
          policy(found, declarations, index, [this](const Error& error) { errors.push_back(error); }) {}
    Decided(std::initializer_list<Component> components, FileTexts texts = {},
            const config::Declarations& declarations = {})
        : Decided(Discovery{components}, std::move(texts), declarations) {}

    /// The component with this name. Throws if there is none.
    const Component& operator[](const std::string& name) {
        const Components& all = policy.discovery().components;
        return all.at(static_cast<std::size_t>(std::ranges::find(all, name, &Component::name) - all.begin()));
    }

    /// The component's role and the basis for it, in the form `ROLE BASIS`.
    std::string of(const std::string& name) {
        return std::string(name_of((*this)[name].role)) + " " + std::string(name_of((*this)[name].basis));
    }

    std::vector<Error> errors;
    sources::Index index;
    shipping::Policy policy;

private:
    static Tree tree_with(const Components& components, FileTexts texts) {
        for (const Component& one : components) {
            for (const std::string& path :
                 followed_by(followed_by(one.sources, one.assets), mapped(one.facts.candidates, &Candidate::path))) {
                texts.emplace(path, "");
            }
        }
        return tree_of(std::move(texts));
    }
};

}  // namespace covscope::testing
