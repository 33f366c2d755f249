#include "tests/empty_results.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/by_folder.hpp"
#include "base/paths.hpp"
#include "definitions/catalog.hpp"
#include "shipping/folders.hpp"

namespace covscope::tests {
namespace {

/// Maps each folder that contains a manifest to the first component defined there.
using PackageFolders = std::map<std::string_view, const Component*>;

const Component* package_around(std::string_view path, const PackageFolders& folders) {
    const auto found = is_absolute(path) ? folders.end() : nearest_above(folders, path);
    return found != folders.end() ? found->second : nullptr;
}

/// Turns `out/junit-cart.xml` into `-out-junit-cart-xml-`, so that a substring search matches only whole words.
std::string dashed_words(std::string_view text) {
    std::string words = "-" + lower(text) + "-";
    std::ranges::replace_if(
        words, [](char c) { return !is_letter(c) && !is_digit(c); }, '-');
    return words;
}

const Component* writer_of(const TestRun& run, const PackageFolders& folders) {
    const Component* around = package_around(run.path, folders);
    if (around != nullptr && !parent_of(around->manifest).empty()) {
        return around;
    }
    const std::string words = dashed_words(run.path);
    const Component* named = nullptr;
    std::size_t longest = 0;
    for (const auto& [folder, component] : folders) {
        for (const std::string_view name : {file_name(folder), file_name(component->name)}) {
            // The root package matches only an exact file name: a root named `shop` matches `shop.xml`, but not
            // `shop-cart.xml`. The root's name is often the checkout folder's name or a prefix of other packages'
            // names, so a looser match would be wrong.
            const bool fits = folder.empty() ? name == stem_of(run.path) : contains(words, dashed_words(name));
            if (name.size() > longest && fits) {
                named = component;
                longest = name.size();
            }
        }
    }
    return named;
}

/// Returns the location of a test in the package, as evidence that the package should have run tests. Returns nothing
/// if the package has no tests, or if one of its tests appears in `shared_runs`. Those runs belong to no single
/// package.
std::optional<Location> unrun_test_of(const Component& component, const PackageFolders& folders, const Tree& tree,
                                      const std::vector<const TestRun*>& shared_runs) {
    definitions::Catalog catalog;
    std::optional<Location> first;
    for (const std::string& path : tree.under(parent_of(component.manifest))) {
        const std::string_view own = below(path, parent_of(component.manifest));
        if (!shipping::suggests_tests(own) || !definitions::has_outline(path) ||
            shipping::is_vendored_folder(parent_of(own)) || package_around(path, folders) != &component) {
            continue;
        }
        for (const auto* definition : catalog.add(path, definitions::outline_of(path, tree.read(path).value_or("")))) {
            if (!first && definition->marked && !definition->abstract) {
                first = definition->where;
            }
        }
    }
    catalog.sort();
    const definitions::TestFinder revision(catalog, catalog);
    const auto is_its_own = [&](const TestCase& test) {
        return !revision.definitions_of(definitions::Sought(test)).definitions.empty();
    };
    const auto holds_one = [&](const TestRun* run) { return std::ranges::any_of(run->cases, is_its_own); };
    return first && std::ranges::none_of(shared_runs, holds_one) ? first : std::nullopt;
}

}  // namespace

std::vector<IdlePackage> idle_packages(const TestRuns& runs, const Components& components, const Tree& tree) {
    if (std::ranges::none_of(runs, holds_no_test)) {
        return {};
    }
    PackageFolders folders;
    for (const Component& component : components) {
        folders.emplace(parent_of(component.manifest), &component);
    }
    std::map<const Component*, std::vector<const TestRun*>> by_writer{{nullptr, {}}};
    for (const TestRun& run : runs) {
        by_writer[writer_of(run, folders)].push_back(&run);
    }
    std::vector<IdlePackage> idle;
    for (const auto& [component, own] : by_writer) {
        if (component == nullptr || !std::ranges::all_of(own, [](const TestRun* run) { return holds_no_test(*run); })) {
            continue;
        }
        if (auto test = unrun_test_of(*component, folders, tree, by_writer[nullptr])) {
            idle.push_back({component, own[0], std::move(*test)});
        }
    }
    return idle;
}

}  // namespace covscope::tests
