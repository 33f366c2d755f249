#include "shipping/claims.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "model/systems.hpp"
#include "sources/imports.hpp"

namespace covscope::shipping {
namespace {

const Dependency* package_for(const Component& component, Purpose purpose) {
    const auto found = std::ranges::find_if(component.facts.packages, [&](const Dependency& one) {
        return is_for_run_time(one) && purpose_of(one.name) == purpose;
    });
    return found == component.facts.packages.end() ? nullptr : &*found;
}

/// `src/Snippets` is no feature's folder, as it might be for a single file, when it holds a whole project.
std::optional<Claim> by_inner_folder(const Component& component) {
    const std::string& folder = component.facts.folder;
    for (const std::string_view name :
         folder == parent_of(component.manifest) ? segments_of(folder) : std::vector<std::string_view>{}) {
        const NameRow* row = row_named(folder_names(), lower(name), Reach::outside_product);
        if (row != nullptr && row->role < Role::tool && !one_of(lower(name), {"doc", "spec"})) {
            return Claim{row->role, Basis::guess, fmt::format("in the {} folder '{}'", row->noun, name)};
        }
        if (is_template_folder(name) && !component.facts.is_workspace_member) {
            return Claim{Role::sample, Basis::guess, fmt::format("in the template folder '{}'", name)};
        }
    }
    return std::nullopt;
}

/// JMH and Caliper keep their benchmarks among the main sources.
std::optional<Claim> by_class_names(const Component& component) {
    const auto named_so = std::ranges::count_if(component.sources, [](const std::string& path) {
        return path.ends_with("Benchmark.java") || path.ends_with("Benchmark.kt");
    });
    return named_so * 2 > std::ssize(component.sources) && !component.facts.folder.empty()
               ? std::optional(Claim{Role::benchmark, Basis::guess, "most of its classes are named as benchmarks"})
               : std::nullopt;
}

/// A package that is made for a registry is more than a name can exempt, and less sure to be a sample.
void weigh_publishing(const Component& component, std::vector<Claim>& claims) {
    std::erase_if(claims, [](const Claim& claim) {
        return claim.basis == Basis::guess || (claim.basis == Basis::convention && claim.role == Role::tool);
    });
    for (Claim& claim : claims) {
        const bool is_in_doubt =
            claim.basis == Basis::convention && (claim.role == Role::sample || claim.role == Role::benchmark);
        claim.basis = is_in_doubt ? Basis::guess : claim.basis;
    }
    // Samples copy the product's manifest, so a folder that holds several still speaks.
    for (const std::string_view name : segments_of(parent_of(component.facts.folder))) {
        if (const auto role = role_of_word(lower(name)); role && role != Role::tool) {
            claims.push_back({*role, Basis::guess, fmt::format("in the {} folder '{}'", name_of(*role), name)});
        }
    }
    if (claims.empty()) {
        claims.push_back({Role::shipped, Basis::manifest, "is packed or installed for others to use"});
    }
}

}  // namespace

bool is_for_run_time(const Dependency& dependency) {
    return (dependency.kind == Dependency::Kind::run_time || dependency.kind == Dependency::Kind::namesake) &&
           std::ranges::none_of(dependency.scopes,
                                [](const std::string& scope) { return role_of_source_set(scope).has_value(); });
}

std::string_view short_name(const Component& component) {
    return component.system == BuildSystem::msbuild ? stem_of(component.manifest) : file_name(component.name);
}

OwnClaims::OwnClaims(const Components& components, Places& places) : places_(places) {
    std::map<BuildSystem, std::vector<const Component*>> by_system;
    for (const Component& component : components) {
        by_system[component.system].push_back(&component);
    }
    for (const auto& [system, all] : by_system) {
        Strings names;
        std::set<std::string_view> folders;
        std::string_view product;
        for (const Component* component : all) {
            names.emplace_back(short_name(*component));
            folders.insert(parent_of(component->manifest));
            // `src/tools` is no top-level folder, though the solution may lie in `src`.
            if (!is_product_folder(lower(file_name(component->facts.build_root)))) {
                folders.insert(component->facts.build_root);
            }
            if (component->facts.folder.empty() && product.empty() && system != BuildSystem::msbuild) {
                product =
                    component->facts.product_name.empty() ? short_name(*component) : component->facts.product_name;
            }
        }
        // A lone package is its own stem, which spares a generator's `demo`. Its folder still counts.
        siblings_.emplace(
            system,
            Siblings{
                {names, product}, {names.size() > 1 ? names : Strings{}, product}, std::move(folders), all.size()});
    }
}

std::vector<Claim> OwnClaims::of(const Component& component) {
    const Facts& facts = component.facts;
    const auto for_packages = by_packages(component);
    const auto for_place = by_place(component);
    const auto for_words = by_words(component);
    std::vector<Claim> claims = facts.claims;
    // Tests may be built on an Aspire host's SDK, and are tests all the same.
    if (for_packages) {
        const bool has_test_claim = std::ranges::count(claims, Role::test, &Claim::role) > 0;
        claims.insert(has_test_claim ? claims.end() : claims.begin(), *for_packages);
    }
    const bool is_settled = std::ranges::count(claims, Basis::manifest, &Claim::basis) > 0;
    for (const auto& claim : {is_settled ? std::nullopt : by_publisher(component), for_place, for_words,
                              by_inner_folder(component), by_class_names(component)}) {
        if (claim) {
            claims.push_back(*claim);
        }
    }
    if (facts.publishing == Publishing::published) {
        weigh_publishing(component, claims);
    }
    // A program that seems to be a test is one if the build runs it as one.
    const auto says_test = [](const std::optional<Claim>& claim) { return claim && claim->role == Role::test; };
    const std::string runner(info(component.system).test_runner);
    if (!runner.empty() && facts.has_tests &&
        (says_test(for_packages) || says_test(for_place) || says_test(for_words))) {
        claims.push_back({Role::test, Basis::manifest, runner + " runs it"});
    }
    return claims;
}

std::optional<Claim> OwnClaims::by_place(const Component& component) {
    const std::string& folder = component.facts.folder;
    const bool by_name_alone = component.facts.publishing == Publishing::published;
    auto place = places_.of_component(folder, "", by_name_alone);
    // A folder directly in another package is top-level there.
    for (std::string_view outer = parent_of(folder); !outer.empty(); outer = parent_of(outer)) {
        if (siblings_.at(component.system).folders.contains(outer)) {
            place = stronger(place, places_.of_component(folder, outer, by_name_alone));
        }
    }
    // A product may keep its build files in `build/cmake`, and its sources elsewhere.
    const auto is_inside = [&](const std::string& path) { return is_under(path, folder); };
    if (place && place->role == Role::tool && std::ranges::none_of(component.sources, is_inside)) {
        place.reset();
    }
    const auto is_theirs = [&](const std::string& path) { return places_.is_someone_elses(path); };
    if (place && place->role == Role::vendored && place->basis == Basis::guess &&
        std::ranges::count_if(component.sources, is_theirs) * 2 > std::ssize(component.sources)) {
        place = {Role::vendored, Basis::convention, place->reason + ", under someone else's copyright"};
    }
    return stronger(place, by_sources(component));
}

std::optional<Claim> OwnClaims::by_sources(const Component& component) {
    std::optional<Claim> weakest;
    for (const std::string& path : component.facts.own_sources) {
        const auto claim = places_.of_file(path, "");
        // `apps/vendor` is only the component's name.
        const bool is_own_name = claim && claim->role == Role::vendored && claim->basis == Basis::guess &&
                                 parent_of(path) == component.facts.folder;
        if (!claim || claim->role == Role::generated || is_own_name) {
            return std::nullopt;
        }
        weakest = !weakest || claim->basis < weakest->basis ? claim : weakest;
    }
    if (weakest) {
        weakest->reason = "its source is " + weakest->reason;
    }
    return weakest;
}

std::optional<Claim> OwnClaims::by_packages(const Component& component) {
    const Facts& facts = component.facts;
    const Dependency* runner = package_for(component, Purpose::test_runner);
    if (const Dependency* used = runner != nullptr ? runner : package_for(component, Purpose::test_framework)) {
        const bool holds_tests =
            std::ranges::any_of(component.sources, [&](const std::string& path) { return places_.holds_tests(path); });
        const std::string framework = lower(used->name.substr(0, used->name.find('.')));
        const bool extends_it = runner == nullptr && facts.shape == Shape::library &&
                                facts.publishing != Publishing::withheld && contains(lower(component.name), framework);
        // Tests may have marks that are not known here, so a test's name beside the package is enough too.
        const bool is_named_so =
            find_word(component, [](std::string_view word) { return role_of_word(word) == Role::test; }).has_value();
        if ((is_named_so || holds_tests) && (runner != nullptr || facts.publishing != Publishing::published)) {
            return Claim{Role::test, Basis::manifest, "references " + used->name, {component.manifest}};
        }
        return extends_it ? std::nullopt
                          : std::optional(Claim{Role::test,
                                                Basis::guess,
                                                "references " + used->name + ", though no test was found in it",
                                                {component.manifest}});
    }
    if (const Dependency* host = package_for(component, Purpose::build_script)) {
        return Claim{Role::tool, facts.shape == Shape::program ? Basis::manifest : Basis::guess,
                     "is a build script, by its reference to " + host->name};
    }
    if (facts.folder.empty()) {
        return std::nullopt;
    }
    if (const Dependency* generator = package_for(component, Purpose::documentation_site)) {
        return Claim{Role::sample, Basis::guess, "is a documentation site, by its use of " + generator->name};
    }
    if (auto claim = by_test_driver(component)) {
        return claim;
    }
    return facts.folder == "website" && parent_of(component.manifest) == facts.folder &&
                   siblings_.at(component.system).count > 1
               ? std::optional(Claim{Role::sample, Basis::guess, "is a documentation site, by its folder"})
               : std::nullopt;
}

/// Products have these packages too, so they count where there is no product, or where its entry point imports them.
std::optional<Claim> OwnClaims::by_test_driver(const Component& component) const {
    const Facts& facts = component.facts;
    const auto starts_tests = [&](const auto& file) {
        const auto is_driver = [](const sources::Import& import) {
            return purpose_of(import.name) == Purpose::system_tests;
        };
        return file.second.role == Role::shipped &&
               std::ranges::any_of(sources::imports_of(file.first, places_.tree().read(file.first).value_or("")),
                                   is_driver);
    };
    for (const Dependency& package : facts.packages) {
        const Purpose purpose = purpose_of(package.name);
        if ((purpose == Purpose::system_tests || purpose == Purpose::showcase) && facts.shape == Shape::unknown &&
            !facts.is_bundled) {
            return Claim{purpose == Purpose::showcase ? Role::sample : Role::test, Basis::guess,
                         "depends on " + package.name + ", and has nothing to build, start or import"};
        }
        if (purpose == Purpose::system_tests && std::ranges::any_of(component.file_roles, starts_tests)) {
            return Claim{Role::test, Basis::guess, "its entry point imports a driver of browser or load tests"};
        }
    }
    return std::nullopt;
}

/// The Dockerfile of a sample or a test shows nothing of the product.
std::optional<Claim> OwnClaims::by_publisher(const Component& component) {
    for (const Location& line : component.facts.published_by) {
        const auto place = places_.of_component(parent_of(line.path), "");
        const auto is_telling = [](const std::string& word) { return role_of_word(word).has_value(); };
        if ((!place || place->role == Role::tool) &&
            std::ranges::none_of(words_in_name(file_name(line.path)), is_telling)) {
            return Claim{Role::shipped, Basis::manifest, "is published by " + line.text(), line};
        }
    }
    return std::nullopt;
}

std::optional<std::pair<std::string, std::string>> OwnClaims::find_word(const Component& component,
                                                                        bool (*accepts)(std::string_view)) const {
    const Siblings& siblings = siblings_.at(component.system);
    std::vector<Strings> parts{siblings.in_names.own_words(short_name(component))};
    for (const std::string_view folder : segments_of(component.facts.folder)) {
        parts.push_back(siblings.in_folders.own_words(folder));
    }
    for (const Strings& words : parts) {
        if (const auto word = std::ranges::find_if(words, accepts); word != words.end()) {
            return std::pair(
                *word, fmt::format("has the word '{}' in its {}", *word, &words == parts.data() ? "name" : "path"));
        }
    }
    return std::nullopt;
}

std::optional<Claim> OwnClaims::by_words(const Component& component) const {
    if (const auto word = find_word(component, [](std::string_view one) { return role_of_word(one).has_value(); })) {
        return Claim{*role_of_word(word->first), Basis::guess, word->second};
    }
    const auto is_plain_helper_word = [](std::string_view one) {
        return one_of(one, {"testing", "mock", "mocks", "fixtures"});
    };
    const auto word =
        component.facts.publishing == Publishing::withheld ? find_word(component, is_plain_helper_word) : std::nullopt;
    if (word) {
        return Claim{Role::test, Basis::guess, "is not published, and " + word->second};
    }
    return is_tool_settings(component)
               ? std::optional(Claim{Role::tool, Basis::guess, find_word(component, is_tool_settings_word)->second})
               : std::nullopt;
}

bool OwnClaims::is_tool_settings(const Component& component) const {
    return component.system == BuildSystem::npm && component.facts.publishing != Publishing::published &&
           component.facts.shape != Shape::program && find_word(component, is_tool_settings_word);
}

std::string OwnClaims::helper_sign(const Component& component) const {
    if (const Dependency* support = package_for(component, Purpose::test_support)) {
        return "depends on " + support->name;
    }
    const auto word = find_word(component, is_test_helper_word);
    return word ? word->second : "";
}

}  // namespace covscope::shipping
