#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "shipping/folders.hpp"
#include "shipping/steps.hpp"
#include "sources/imports.hpp"
#include "sources/language.hpp"

namespace covscope::shipping {
namespace {

class CandidateSorter {
public:
    CandidateSorter(Component& component, Places& places)
        : component_(component), facts_(component.facts), places_(places) {}

    void sort() {
        std::vector<Candidate> candidates = std::exchange(facts_.candidates, {});
        const bool has_entry = std::ranges::any_of(candidates, ships_by_claim);
        std::vector<Candidate*> possible_helpers;
        for (Candidate& candidate : candidates) {
            candidate.claim = claim_on(candidate);
            if (may_be_test_helper(candidate)) {
                possible_helpers.push_back(&candidate);
            }
        }
        mark_test_helpers(possible_helpers);
        const bool keeps_entry = std::ranges::any_of(candidates, ships_by_claim);
        const auto has_open = [&](Listing listing) {
            return std::ranges::any_of(candidates,
                                       [&](const Candidate& one) { return !one.claim && one.listing == listing; });
        };
        const bool is_product =
            keeps_entry || has_open(Listing::packed) || !has_open(Listing::possible) || is_main_family(candidates);
        const bool has_expected = has_open(Listing::expected);
        // If all of a package's entry points turn out to be tests, its dependencies are for those tests, and are no
        // evidence of a product.
        const bool only_runs_tests =
            has_entry && !keeps_entry && !has_open(Listing::packed) && !is_main_family(candidates);
        for (const Candidate& candidate : candidates) {
            const bool is_loose = parent_of(candidate.path) == facts_.folder;
            enter(candidate, !only_runs_tests && (is_loose ? is_product : is_product || has_expected));
        }
        ship_bundled_scripts();
        sort_unique(component_.sources);
    }

private:
    static bool ships_by_claim(const Candidate& candidate) {
        return candidate.claim && candidate.claim->role == Role::shipped;
    }

    std::optional<Claim> claim_on(const Candidate& candidate) {
        const std::string& path = candidate.path;
        const std::string_view top = folder_holding(path, facts_.folder);
        if (const auto role = role_of_source_set(candidate.source_set)) {
            return stronger(candidate.claim,
                            Claim{*role, Basis::convention, "in the source set '" + candidate.source_set + "'"});
        }
        const bool packed = candidate.listing == Listing::packed;
        // Below a JVM source folder, the path spells package and class names, which say nothing about the role.
        const bool is_compiled = packed && !candidate.source_set.empty();
        const auto place = stronger(is_compiled ? std::nullopt : places_.of_file(path, top, packed),
                                    sources::may_be_compiled_script(path) ? as_compiled_copy(path) : std::nullopt);
        if (ships_by_claim(candidate)) {
            return place && overrules_entry(*place, candidate) ? place : candidate.claim;
        }
        return stronger(candidate.claim, place);
    }

    /// Whether to check the file's imports for a test library. That is worthwhile if the file has no role yet, or is
    /// only guessed to be a test.
    static bool may_be_test_helper(const Candidate& candidate) {
        const std::optional<Claim>& claim = candidate.claim;
        return !sources::has_trait(candidate.path, sources::Trait::includes_text) &&
               (claim ? claim->basis == Basis::guess && claim->role == Role::test
                      : candidate.listing != Listing::packed);
    }

    void mark_test_helpers(const std::vector<Candidate*>& candidates) {
        sources::find_possible_imports_ahead(places_.tree(),
                                             mapped(candidates, [](const Candidate* one) { return &one->path; }));
        for (Candidate* candidate : candidates) {
            std::optional<Claim> helper = by_test_import(candidate->path);
            // The file's path and its import both suggest a test, so the role is no longer just a guess. Raise its
            // strength to `convention`.
            if (helper && candidate->claim) {
                helper->basis = Basis::convention;
            }
            candidate->claim = stronger(candidate->claim, helper);
        }
    }

    /// The manifest names this file as an entry point, but its path suggests that it does not ship. Returns true if the
    /// path should win. For example, a library's bundler may have a demo as its entry point, and an application's
    /// `main` may be a test runner.
    bool overrules_entry(const Claim& place, const Candidate& entry) {
        const auto folders = named_folders(parent_of(entry.path), facts_.folder);
        const bool is_beside = !folders.empty() && folders.front().is_top && folders.front().row->role < Role::tool;
        const bool is_exported = facts_.publishing == Publishing::published && entry.listing == Listing::packed;
        const auto origin = places_.of_component(parent_of(entry.claim->where.path), facts_.folder);
        return outlasts_import(place, entry.path, places_) || (is_beside && !is_exported) ||
               (origin && origin->role < Role::tool);
    }

    /// Classifies a JavaScript file as build output if the source that it was compiled from exists: `cart.ts` for
    /// `cart.js`, or `src/cart.ts` for `lib/cart.js`.
    std::optional<Claim> as_compiled_copy(const std::string& path) const {
        const std::string stem = path.substr(0, std::min(path.rfind(".d."), path.rfind('.')));
        const std::string_view top = top_folder_of(below(path, facts_.folder));
        const std::string in_src =
            join_path(join_path(facts_.folder, "src"), below(stem, join_path(facts_.folder, top)));
        const auto has_source = [&](const std::string& extension) {
            return (extension != ".js" && places_.tree().has(stem + extension)) ||
                   (is_compiled_copy_folder(top) && places_.tree().has(in_src + extension));
        };
        return std::ranges::any_of(Strings{".ts", ".tsx", ".mts", ".cts", ".js"}, has_source)
                   ? std::optional(Claim{Role::generated, Basis::convention, "build output"})
                   : std::nullopt;
    }

    /// Recognises a test helper with an ordinary name by its import of a test library.
    std::optional<Claim> by_test_import(const std::string& path) {
        const auto is_for_tests = [&](const sources::Import& import) {
            const Purpose purpose = import.name.starts_with('.') ? Purpose::other : purpose_of(import.name);
            const auto is_needed = [&](const Dependency& one) {
                return one.name == import.name && one.kind == Dependency::Kind::run_time;
            };
            return import.kind == sources::Import::Kind::always &&
                   (supports_tests(purpose) || purpose == Purpose::system_tests) &&
                   (facts_.publishing != Publishing::published || std::ranges::none_of(facts_.packages, is_needed));
        };
        if (std::ranges::none_of(sources::possible_imports_in(places_.tree(), path), is_for_tests)) {
            return std::nullopt;
        }
        const sources::Import* found = first_that(sources::imports_in(places_.tree(), path), is_for_tests);
        return found == nullptr
                   ? std::nullopt
                   : std::optional(Claim{Role::test, Basis::guess, "a test helper by its import of " + found->name});
    }

    /// Whether these files are in the package's main language. The main language has at least as many sources as all
    /// other languages together. If some of the files are in `src`, only the sources in `src` are counted.
    bool is_main_family(const std::vector<Candidate>& candidates) {
        const std::string src = join_path(facts_.folder, "src");
        const bool has_src = std::ranges::any_of(
            candidates, [&](const Candidate& one) { return !one.claim && is_under(one.path, src); });
        const auto is_plain = [&](const std::string& path) {
            return sources::language_of(path) != nullptr && !places_.of_file(path, facts_.folder);
        };
        return sources::is_main_family(sources::family_of(candidates.front().path),
                                       those_that(places_.tree().under(has_src ? src : facts_.folder), is_plain));
    }

    void enter(const Candidate& candidate, bool is_product) {
        const std::string& path = candidate.path;
        const std::string_view file = below(path, facts_.folder);
        if (candidate.claim) {
            component_.file_roles[path] = *candidate.claim;
            if (ships_by_claim(candidate)) {
                component_.sources.push_back(path);
            }
        } else if (candidate.listing == Listing::omitted) {
            component_.left_out[path] = candidate.condition.reason;
        } else if (!is_product && top_folder_of(file).empty()) {
            component_.file_roles[path] = {
                Role::tool, Basis::guess,
                "a script beside " + component_.manifest + ", which seems to build no product"};
        } else if (is_product) {
            component_.sources.push_back(path);
            const bool is_loaded = sources::has_trait(path, sources::Trait::may_be_loaded_by_folder) &&
                                   is_framework_folder(top_folder_of(file));
            if (const std::string_view doubt = candidate.listing == Listing::packed ? "" : doubt_by_folder(file);
                !doubt.empty()) {
                component_.conditional[path] = {std::string(doubt)};
            } else if (!candidate.condition.reason.empty() && !is_loaded) {
                component_.conditional[path] = candidate.condition;
            }
        }
    }

    /// If a bundled package would otherwise have no source, marks the files in its `scripts` folder as shipped: some
    /// front ends keep all their code there.
    void ship_bundled_scripts() {
        if (!facts_.is_bundled || !component_.sources.empty()) {
            return;
        }
        for (auto& [path, claim] : component_.file_roles) {
            const std::string_view top = top_folder_of(below(path, facts_.folder));
            const auto own = iequals(top, "scripts") ? places_.of_file(path, join_path(facts_.folder, top)) : claim;
            if (!own && claim.basis == Basis::convention) {
                claim = {Role::shipped, Basis::manifest, "among the only files that the package's bundler can build"};
                component_.sources.push_back(path);
            }
        }
    }

    Component& component_;
    Facts& facts_;
    Places& places_;
};

}  // namespace

void sort_candidates(Component& component, Places& places) {
    CandidateSorter(component, places).sort();
}

bool outlasts_import(const Claim& claim, const std::string& path, const Places& places) {
    return claim.basis == Basis::configured || is_foreign(claim) ||
           (claim.role == Role::test && places.holds_tests(path));
}

}  // namespace covscope::shipping
