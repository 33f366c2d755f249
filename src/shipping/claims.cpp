#include "shipping/claims.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "model/systems.hpp"
#include "shipping/names.hpp"
#include "sources/imports.hpp"

namespace covscope::shipping {
namespace {

/// A component needs at least this many Markdown files to count as a documentation site. Any project may have a few,
/// such as a README and a changelog.
constexpr int fewest_pages = 5;
/// A test suite may have source files that are neither tests nor samples, such as setup code. If those files outnumber
/// the test and sample files by more than this, the package does not count as a test suite.
constexpr int most_helper_files = 3;

/// What the components of one build system have in common.
struct Siblings {
    std::vector<const Component*> all;
    /// The folders that hold a manifest or a solution. A folder name such as `scripts` is stronger evidence of a role
    /// if it is directly below one of them.
    std::set<std::string_view> folders;
    /// `product_words` are the words in the root package's name. `stem` is the words that most component names start
    /// with.
    Strings product_words;
    Strings stem;
};

/// A word of a component's name or path that is not part of the product's name.
struct Word {
    std::string text;
    /// A phrase for messages, such as "has the word 'demo' in its name".
    std::string reason;
};

std::vector<Word> words_of(const Component& component, const Siblings& siblings) {
    std::vector<Word> words;
    const auto add = [&](const Strings& stem, std::string_view name, std::string_view part) {
        for (const std::string& word : words_after(stem, name)) {
            words.push_back({word, fmt::format("has the word '{}' in its {}", word, part)});
        }
    };
    add(siblings.stem, short_name(component), "name");
    for (const std::string_view folder : segments_of(component.facts.folder)) {
        // Words that most component names start with (`stem`) are normally ignored in the path too. With only one
        // package, though, the stem is its whole name, which may be a generator's default such as `demo`. A folder
        // called `demo` must still count then.
        add(siblings.all.size() > 1 ? siblings.stem : Strings{}, folder, "path");
    }
    return those_that(words, [&](const Word& word) { return !has(siblings.product_words, word.text); });
}

const Word* find_word(const std::vector<Word>& words, bool (*accepts)(std::string_view)) {
    return first_that(words, [&](const Word& word) { return accepts(word.text); });
}

const Dependency* package_for(const Component& component, Purpose purpose) {
    return first_that(component.facts.packages,
                      [&](const Dependency& one) { return is_for_run_time(one) && purpose_of(one.name) == purpose; });
}

/// Guesses a project's role from the folder names at any depth of its path. This is done only for whole projects: a
/// single file in `src/Snippets` may be a product feature, but a project there is likely a sample.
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

/// Guesses that the component is a benchmark project if a large share of its source files are benchmarks. A few
/// benchmark files are not enough, since a product may contain some too.
std::optional<Claim> by_benchmarks(const Component& component, const Places& places) {
    const bool has_harness = package_for(component, Purpose::benchmark_harness) != nullptr;
    const auto is_benchmark = [&](const std::string& path) {
        return path.ends_with("Benchmark.java") || path.ends_with("Benchmark.kt") ||
               (has_harness && places.holds_benchmarks(path));
    };
    const auto count = std::ranges::count_if(component.sources, is_benchmark);
    return count * (has_harness ? 3 : 2) > std::ssize(component.sources) && !component.facts.folder.empty()
               ? std::optional(Claim{Role::benchmark, Basis::guess, "much of its code is benchmarks"})
               : std::nullopt;
}

/// Recognises a documentation site that uses no known generator, by its name together with its Markdown pages.
std::optional<Claim> by_pages(const Component& component, const std::vector<Word>& words, const Tree& tree) {
    const Word* word = component.facts.shape != Shape::library ? find_word(words, is_documentation_word) : nullptr;
    const auto is_page = [](const std::string& path) { return one_of(extension_of(path), {".md", ".mdx"}); };
    const auto pages = word != nullptr ? std::ranges::count_if(tree.under(component.facts.folder), is_page) : 0;
    return pages >= fewest_pages && pages * 2 > std::ssize(component.sources) && !component.facts.folder.empty()
               ? std::optional(Claim{Role::sample, Basis::guess, "holds many Markdown pages, and " + word->reason})
               : std::nullopt;
}

/// Adjusts the evidence about a published package's role, since such a package most likely ships. Guesses and the
/// `tool` role from a naming convention are dropped. The `sample` or `benchmark` role from a convention is weakened to
/// a guess.
void weigh_publishing(const Component& component, std::vector<Claim>& claims) {
    std::erase_if(claims, [](const Claim& claim) {
        return claim.basis == Basis::guess || (claim.basis == Basis::convention && claim.role == Role::tool);
    });
    for (Claim& claim : claims) {
        const bool is_in_doubt =
            claim.basis == Basis::convention && (claim.role == Role::sample || claim.role == Role::benchmark);
        claim.basis = is_in_doubt ? Basis::guess : claim.basis;
    }
    // A parent folder such as `samples` still counts as evidence, since samples often copy the product's manifest and
    // so only look published.
    for (const std::string_view name : segments_of(parent_of(component.facts.folder))) {
        if (const auto role = role_of_word(lower(name)); role && role != Role::tool) {
            claims.push_back({*role, Basis::guess, fmt::format("in the {} folder '{}'", name_of(*role), name)});
        }
    }
    if (claims.empty()) {
        claims.push_back({Role::shipped, Basis::manifest, "is packed or installed for others to use"});
    }
}

std::optional<Claim> by_sources(const Component& component, Places& places) {
    std::optional<Claim> weakest;
    for (const std::string& path : component.facts.own_sources) {
        const auto claim = places.of_file(path, "");
        // In `apps/vendor`, `vendor` is only the component's name, and does not mean vendored code.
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

std::optional<Claim> by_place(const Component& component, const Siblings& siblings, Places& places) {
    const std::string& folder = component.facts.folder;
    const bool by_name_alone = component.facts.publishing == Publishing::published;
    auto place = places.of_component(folder, "", by_name_alone);
    // Also judge the folder relative to each enclosing package. Some folder names, such as `scripts`, are stronger
    // evidence of a role at the top of a package.
    for (std::string_view outer = parent_of(folder); !outer.empty(); outer = parent_of(outer)) {
        if (siblings.folders.contains(outer)) {
            place = stronger(place, places.of_component(folder, outer, by_name_alone));
        }
    }
    if (!component.facts.subproject.empty()) {
        place = stronger(place, places.of_subproject(component.facts.subproject));
    }
    // A folder such as `build` does not make the component a tool if all its sources are elsewhere. For example, a
    // product may keep only its build files in `build/cmake`.
    const auto is_inside = [&](const std::string& path) { return is_under(path, folder); };
    if (place && place->role == Role::tool && std::ranges::none_of(component.sources, is_inside)) {
        place.reset();
    }
    const auto is_theirs = [&](const std::string& path) { return places.is_someone_elses(path); };
    if (place && place->role == Role::vendored && place->basis == Basis::guess &&
        std::ranges::count_if(component.sources, is_theirs) * 2 > std::ssize(component.sources)) {
        place = {Role::vendored, Basis::convention, place->reason + ", under someone else's copyright"};
    }
    return stronger(place, by_sources(component, places));
}

/// Guesses a role from dependencies on tools for browser tests, load tests or UI showcases. Products depend on such
/// tools too, so a dependency counts only if the component seems to contain no product, or if its entry point imports
/// the tool.
std::optional<Claim> by_test_driver(const Component& component, Places& places) {
    const Facts& facts = component.facts;
    const auto starts_tests = [&](const auto& file) {
        const auto is_driver = [](const sources::Import& import) {
            return purpose_of(import.name) == Purpose::system_tests;
        };
        return file.second.role == Role::shipped &&
               std::ranges::any_of(sources::imports_in(places.tree(), file.first), is_driver);
    };
    // `Shape::unknown` (neither a library nor a program) does not prove that there is no product, since the build tool
    // may just be unrecognised. So also require that the other sources hardly outnumber the test and sample files.
    const auto is_aside = [](const auto& file) {
        return file.second.role == Role::test || file.second.role == Role::sample;
    };
    const bool has_no_product =
        facts.shape == Shape::unknown && !facts.is_bundled &&
        std::ssize(component.sources) <= std::ranges::count_if(component.file_roles, is_aside) + most_helper_files;
    for (const Dependency& package : facts.packages) {
        const Purpose purpose = purpose_of(package.name);
        if ((purpose == Purpose::system_tests || purpose == Purpose::showcase) && has_no_product) {
            return Claim{purpose == Purpose::showcase ? Role::sample : Role::test, Basis::guess,
                         "depends on " + package.name + ", and has nothing to build, start or import"};
        }
        if (purpose == Purpose::system_tests && std::ranges::any_of(component.file_roles, starts_tests)) {
            return Claim{Role::test, Basis::guess, "its entry point imports a driver of browser or load tests"};
        }
        // A library that depends on both a scenario runner and a browser driver is UI test code, such as page objects.
        // The driver alone is not enough, since scrapers use one too.
        const Dependency* driver =
            purpose == Purpose::scenario_runner ? package_for(component, Purpose::browser_driver) : nullptr;
        if (driver != nullptr && facts.shape == Shape::library) {
            return Claim{Role::test, Basis::guess,
                         "drives a browser with " + driver->name + " for tests in " + package.name};
        }
    }
    return std::nullopt;
}

std::optional<Claim> by_packages(const Component& component, bool is_named_as_test, Places& places) {
    const Facts& facts = component.facts;
    const Dependency* runner = package_for(component, Purpose::test_runner);
    if (const Dependency* used = runner != nullptr ? runner : package_for(component, Purpose::test_framework)) {
        const bool holds_tests =
            std::ranges::any_of(component.sources, [&](const std::string& path) { return places.holds_tests(path); });
        const std::string framework = lower(used->name.substr(0, used->name.find('.')));
        const bool extends_it = runner == nullptr && facts.shape == Shape::library &&
                                facts.publishing != Publishing::withheld && contains(lower(component.name), framework);
        // A test-like name is enough even if no test was found, since we may not recognise how this framework marks its
        // tests.
        if ((is_named_as_test || holds_tests) && (runner != nullptr || facts.publishing != Publishing::published)) {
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
    return by_test_driver(component, places);
}

/// If a Dockerfile or release file publishes the component, the component ships. Such files are ignored if they belong
/// to a sample or a test.
std::optional<Claim> by_publisher(const Component& component, Places& places) {
    for (const Location& line : component.facts.published_by) {
        const auto place = places.of_component(parent_of(line.path), "");
        const auto is_telling = [](const std::string& word) { return role_of_word(word).has_value(); };
        if ((!place || place->role == Role::tool) &&
            std::ranges::none_of(words_in_name(file_name(line.path)), is_telling)) {
            return Claim{Role::shipped, Basis::manifest, "is published by " + line.text(), line};
        }
    }
    return std::nullopt;
}

std::optional<Claim> by_words(const Component& component, const std::vector<Word>& words) {
    if (const Word* word = find_word(words, [](std::string_view one) { return role_of_word(one).has_value(); })) {
        return Claim{*role_of_word(word->text), Basis::guess, word->reason};
    }
    const Word* word = find_word(words, [](std::string_view one) {
        return one_of(one, {"testing", "mock", "mocks", "fixtures"});
    });
    if (word != nullptr && component.facts.publishing == Publishing::withheld) {
        return Claim{Role::test, Basis::guess, "is not published, and " + word->reason};
    }
    return std::nullopt;
}

OwnClaims claims_of(const Component& component, const Siblings& siblings, Places& places) {
    const Facts& facts = component.facts;
    const std::vector<Word> words = words_of(component, siblings);
    const bool is_named_as_test =
        find_word(words, [](auto word) { return role_of_word(word) == Role::test; }) != nullptr;
    const auto for_packages = by_packages(component, is_named_as_test, places);
    const auto for_place = by_place(component, siblings, places);
    const auto for_words = by_words(component, words);
    std::vector<Claim> claims = facts.claims;
    // If two claims that the component does not ship are equally strong, the earlier one decides the role. So put the
    // claim from dependencies first, unless the manifest already says `test`. For example, a test project may use the
    // SDK of an Aspire host, and must still count as a test rather than a tool.
    if (for_packages) {
        claims.insert(has(claims, Role::test, &Claim::role) ? claims.end() : claims.begin(), *for_packages);
    } else if (facts.folder == "website" && parent_of(component.manifest) == facts.folder && siblings.all.size() > 1) {
        claims.push_back({Role::sample, Basis::guess, "is a documentation site, by its folder"});
    }
    const bool may_be_settings = component.system == BuildSystem::npm && facts.publishing != Publishing::published &&
                                 facts.shape != Shape::program;
    const Word* settings = may_be_settings ? find_word(words, is_tool_settings_word) : nullptr;
    for (const auto& claim :
         {has(claims, Basis::manifest, &Claim::basis) ? std::nullopt : by_publisher(component, places), for_place,
          settings == nullptr || for_words ? for_words : Claim{Role::tool, Basis::guess, settings->reason},
          by_inner_folder(component), by_benchmarks(component, places), by_pages(component, words, places.tree())}) {
        if (claim) {
            claims.push_back(*claim);
        }
    }
    if (facts.publishing == Publishing::published) {
        weigh_publishing(component, claims);
    }
    // If a program already looks like a test and the build's test runner starts it, its role is no longer a guess.
    const auto says_test = [](const std::optional<Claim>& claim) { return claim && claim->role == Role::test; };
    const std::string runner(info(component.system).test_runner);
    if (!runner.empty() && facts.has_tests &&
        std::ranges::any_of(std::array{for_packages, for_place, for_words}, says_test)) {
        claims.push_back({Role::test, Basis::manifest, runner + " runs it"});
    }
    const Dependency* support = first_that(facts.packages, [](const Dependency& one) {
        return is_for_run_time(one) && supports_tests(purpose_of(one.name));
    });
    const Word* helper = find_word(words, is_test_helper_word);
    return {claims,
            support != nullptr  ? "depends on " + support->name
            : helper != nullptr ? helper->reason
                                : "",
            settings != nullptr};
}

}  // namespace

bool is_for_run_time(const Dependency& dependency) {
    return (dependency.kind == Dependency::Kind::run_time || dependency.kind == Dependency::Kind::namesake) &&
           std::ranges::none_of(dependency.scopes,
                                [](const std::string& scope) { return role_of_source_set(scope).has_value(); });
}

std::unordered_map<const Component*, OwnClaims> own_claims(const Components& components, Places& places) {
    std::map<BuildSystem, Siblings> by_system;
    for (const Component& component : components) {
        const Facts& facts = component.facts;
        Siblings& siblings = by_system[component.system];
        siblings.all.push_back(&component);
        siblings.folders.insert(parent_of(component.manifest));
        // Do not count `src/tools` as top-level just because the solution lies in `src`.
        siblings.folders.insert(is_product_folder(lower(file_name(facts.build_root))) ? std::string_view()
                                                                                      : facts.build_root);
        if (facts.folder.empty() && siblings.product_words.empty() && component.system != BuildSystem::msbuild) {
            siblings.product_words =
                words_in_name(facts.product_name.empty() ? short_name(component) : facts.product_name);
        }
    }
    std::unordered_map<const Component*, OwnClaims> claims;
    for (auto& [system, siblings] : by_system) {
        siblings.stem = common_stem(siblings.all);
        for (const Component* component : siblings.all) {
            claims.emplace(component, claims_of(*component, siblings, places));
        }
    }
    return claims;
}

}  // namespace covscope::shipping
