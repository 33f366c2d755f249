#include "sources/places.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "sources/conventions.hpp"

namespace covscope::sources {
namespace {

struct Folder {
    std::string_view name;
    std::string lower_name;
    /// How far a name must reach to count here.
    Reach position;
};

/// The folders on a path whose names may say something, outermost first.
struct Route {
    std::vector<Folder> folders;
    /// That of a file in the last folder.
    Reach position = Reach::outside_product;
};

Route route_through(std::string_view path) {
    Route route;
    for (const std::string_view name : segments_of(path)) {
        const std::string lower_name = lower(name);
        const std::size_t depth = route.folders.size();
        if (depth >= 2 && route.folders[depth - 2].lower_name == "src" && is_jvm_source_folder(lower_name)) {
            break;
        }
        route.folders.push_back({name, lower_name, route.position});
        if (route.position != Reach::outside_product) {
            route.position = Reach::anywhere;
        } else if (is_product_folder(lower_name)) {
            route.position = Reach::top_of_product;
        }
    }
    return route;
}

const Convention* convention_for(const Conventions& conventions, std::string_view name, Reach position) {
    const auto found = std::ranges::find_if(conventions, [&](const Convention& convention) {
        return convention.reach >= position && std::ranges::any_of(convention.names, [&](std::string_view pattern) {
                   return pattern.find('*') == std::string_view::npos ? pattern == name : name_matches(pattern, name);
               });
    });
    return found == conventions.end() ? nullptr : &*found;
}

Place place_in(const Convention& convention, const Folder& folder) {
    return {convention.kind, fmt::format("in the {} folder '{}'", convention.noun, folder.name)};
}

/// `Shop/External` and `Billing/Vendor` are the product's own; the folders of copies are not capitalised so deep.
bool names_a_feature(const Convention& convention, const Folder& folder, const Route& route) {
    return convention.kind == Place::Kind::vendored && convention.reach != Reach::anywhere &&
           is_upper(folder.name.front()) && &folder != &route.folders.front();
}

std::optional<Place> outermost_place(const Route& route, const Conventions& conventions) {
    std::optional<Place> outermost;
    for (const Folder& folder : route.folders) {
        // Below a test or sample folder nothing is product, whatever lies above it.
        const Reach position = outermost ? Reach::outside_product : folder.position;
        const Convention* convention = convention_for(conventions, folder.lower_name, position);
        if (convention != nullptr && !names_a_feature(*convention, folder, route) &&
            (!outermost || convention->kind == Place::Kind::fixture)) {
            outermost = place_in(*convention, folder);
        }
    }
    return outermost;
}

/// Two names that say something only together: Gradle's `src/androidTest`, ASP.NET's `wwwroot/lib`.
std::optional<Place> place_of_pair(const Route& route) {
    for (std::size_t i = 1; i < route.folders.size(); ++i) {
        const std::string pair = fmt::format("{}/{}", route.folders[i - 1].name, route.folders[i].name);
        if (const Convention* convention = convention_for(pair_conventions(), pair, Reach::anywhere)) {
            return Place{convention->kind, fmt::format("in the {} folder '{}'", convention->noun, pair)};
        }
    }
    return std::nullopt;
}

std::optional<Place> place_of_route(const Route& route) {
    if (auto place = outermost_place(route, folder_conventions())) {
        return place;
    }
    if (!route.folders.empty() && is_tool_folder(route.folders[0].lower_name)) {
        return Place{Place::Kind::script, fmt::format("in the top-level folder '{}'", route.folders[0].name)};
    }
    return place_of_pair(route);
}

}  // namespace

std::optional<Place> place_of_folder(std::string_view folder) {
    return place_of_route(route_through(folder));
}

std::optional<Place> place_of_file(std::string_view path) {
    const Route route = route_through(parent_of(path));
    if (auto place = place_of_route(route)) {
        return place;
    }
    if (auto place = outermost_place(route, weak_folder_conventions())) {
        return place;
    }
    if (const Convention* convention = convention_for(name_conventions(), lower(file_name(path)), route.position)) {
        return Place{convention->kind, fmt::format("{} by its name", convention->noun)};
    }
    return std::nullopt;
}

}  // namespace covscope::sources
