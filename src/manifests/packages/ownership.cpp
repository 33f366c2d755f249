#include "manifests/packages/ownership.hpp"

#include <algorithm>

#include "sources/language.hpp"

namespace covscope::manifests {

bool is_in_family(std::string_view path, std::string_view family) {
    const sources::Language* language = sources::language_of(path);
    return language != nullptr && language->family == family;
}

bool is_main_family(const Tree& tree, std::string_view folder, std::string_view family) {
    long long lead = 0;
    for (const std::string& path : tree.under(folder)) {
        if (sources::language_of(path) != nullptr && !sources::place_of_file(below(path, folder))) {
            lead += is_in_family(path, family) ? 1 : -1;
        }
    }
    return lead >= 0;
}

std::optional<sources::Place> place_among_sources(std::string_view path) {
    return sources::place_of_file("src/" + std::string(path));
}

void PathPatterns::add(std::string_view pattern, const Location& origin) {
    try {
        const std::string normal = normal_path("./" + std::string(pattern));
        globs_.emplace_back(normal.empty() ? "**" : normal);
    } catch (const Error& error) {
        throw Error(origin, error.what());
    }
}

bool PathPatterns::matches(std::string_view path) const {
    return std::ranges::any_of(
        globs_, [&](const Glob& glob) { return path.starts_with(glob.fixed_folder()) && glob.matches(path); });
}

bool PathPatterns::covers(std::string_view path) const {
    for (; !path.empty() && path != "/"; path = parent_of(path)) {
        if (matches(path)) {
            return true;
        }
    }
    return false;
}

void ship(Package& package, const std::string& path, const Condition& condition) {
    package.component.sources.push_back(path);
    if (!condition.reason.empty()) {
        package.component.conditional.emplace(path, condition);
    }
}

void leave_out(Package& package, const std::string& path, const std::string& reason) {
    package.component.unshipped.emplace(path, reason);
}

void leave_out(Package& package, const std::string& path, const sources::Place& place) {
    package.has_tests = package.has_tests || place.kind == sources::Place::Kind::test;
    leave_out(package, path, place.reason);
}

void ship_unless_placed(Package& package, const std::string& path, const std::optional<sources::Place>& place,
                        const Condition& condition) {
    if (place) {
        leave_out(package, path, *place);
    } else {
        ship(package, path, condition);
    }
}

}  // namespace covscope::manifests
