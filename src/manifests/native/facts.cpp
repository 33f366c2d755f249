#include <algorithm>
#include <unordered_map>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/native/units.hpp"
#include "model/systems.hpp"

namespace covscope::manifests::native {
namespace {

/// The bare name of a library on a link line: `/usr/lib/libgtest_main.a`, `-lgtest_main` and `gtest_main` all give
/// `gtest_main`.
std::string library_name(std::string_view word) {
    std::string_view name = file_name(word);
    name.remove_prefix(name.starts_with("-l") ? 2 : name.starts_with("lib") ? 3 : 0);
    return lower(name.substr(0, name.find('.')));
}

/// Proposes the role `test` or `benchmark` for an executable that the test runner (such as CTest) starts. Some projects
/// also run their product as a test, so an executable that looks like the product gets only a guess, or no proposal.
/// The same caution applies if the project installs no target, since nothing then shows which executable is the
/// product.
std::optional<Claim> claim_by_registration(const Target& target, BuildSystem system, bool any_installed) {
    const auto is_main = [](const std::string& path) { return stem_of(path) == "main"; };
    const auto in_src = [](const std::string& path) { return is_under(path, "src"); };
    const bool may_be_the_product =
        target.registration == Registration::with_arguments || std::ranges::all_of(target.sources, in_src);
    if (target.registration == Registration::none || std::ranges::any_of(target.sources, is_main) ||
        (may_be_the_product && !any_installed)) {
        return std::nullopt;
    }
    const bool is_benchmark = target.registration == Registration::benchmark;
    return Claim{is_benchmark ? Role::benchmark : Role::test,
                 may_be_the_product || !any_installed ? Basis::guess : Basis::manifest,
                 std::string(info(system).test_runner) + (is_benchmark ? " runs it as a benchmark" : " runs it")};
}

}  // namespace

void note_facts(Units& units, const std::string& project_name) {
    std::unordered_map<std::string_view, int> compilers;
    for (const Unit& unit : units) {
        for (const std::string& path : unit.target.sources) {
            ++compilers[path];
        }
    }
    const bool any_installed = std::ranges::any_of(units, [](const Unit& unit) { return unit.target.installed; });
    const auto is_own = [&](const std::string& path) { return !sources::is_header(path) && compilers.at(path) == 1; };
    for (auto& [target, component, ships] : units) {
        Facts& facts = component.facts;
        facts.folder = parent_of(target.manifest);
        facts.shape = target.kind == Kind::executable ? Shape::program : Shape::library;
        facts.publishing = target.installed ? Publishing::published : Publishing::withheld;
        facts.has_tests = target.registration > Registration::benchmark;
        facts.product_name = project_name;
        // The folders of a target's own sources hint at its role. Leave out the sources that another target compiles
        // too, since a test may recompile a library's sources.
        facts.own_sources = those_that(target.sources, is_own);
        facts.own_sources = facts.own_sources.empty() ? target.sources : facts.own_sources;
        facts.import_folders = target.include_folders;
        facts.subproject = target.subproject;
        for (const std::string& word : followed_by(target.links, target.libraries)) {
            facts.packages.push_back({library_name(word)});
        }
        if (target.installed) {
            facts.claims.push_back({Role::shipped, Basis::manifest, "is installed"});
        } else if (const auto claim = claim_by_registration(target, component.system, any_installed)) {
            facts.claims.push_back(*claim);
        }
    }
}

}  // namespace covscope::manifests::native
