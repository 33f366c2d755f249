#include "definitions/shadowed.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "sources/language.hpp"

namespace covscope::definitions {
namespace {

bool is_shadowed_test(const Definition& definition) {
    return definition.shadowed && definition.marked;
}

}  // namespace

ShadowedTests::ShadowedTests(const Tree& before, const Tree& after, const Change& change) {
    for (const ChangedFile& file : change) {
        if (file.kind != ChangeKind::modified ||
            !sources::has_trait(file.path, sources::Trait::later_definition_hides)) {
            continue;
        }
        TestOutline hidden = outline_of(file.path, after.read(file.path).value_or(""));
        std::erase_if(hidden, [](const Definition& each) { return !is_shadowed_test(each); });
        if (hidden.empty()) {
            continue;
        }
        // Ignore the tests that were hidden before the edit too, since the baseline does not hold them.
        std::map<std::pair<Strings, std::string>, int> old;
        for (const Definition& each : outline_of(file.path, before.read(file.path).value_or(""))) {
            old[{each.scopes, each.name}] += is_shadowed_test(each) ? 1 : 0;
        }
        std::erase_if(hidden, [&](const Definition& each) { return old[{each.scopes, each.name}]-- > 0; });
        for (const Definition* each : catalog_.add(file.path, std::move(hidden))) {
            names_.insert(each->name);
        }
    }
    catalog_.sort();
}

std::optional<Location> ShadowedTests::place_of(const TestCase& test) const {
    if (!names_.contains(test.method)) {
        return std::nullopt;
    }
    const Found found = TestFinder(catalog_, catalog_).definitions_of(Sought(test));
    return found.definitions.empty() ? std::nullopt : std::optional(found.definitions[0]->where);
}

}  // namespace covscope::definitions
