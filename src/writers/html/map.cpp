#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include <fmt/core.h>

#include "base/text.hpp"
#include "writers/html/parts.hpp"
#include "writers/html/treemap.hpp"

namespace covscope::writers {
namespace {

/// The map's aspect ratio on a wide screen. Tiles are positioned in percentages, so the map can stretch to other
/// shapes.
constexpr Box map_space{.width = 100, .height = 38};
/// A hole is a component that is unmeasured, is dropped or has errors. Its tile is enlarged to at least this share of
/// the map, so that a hole of one file stays visible among thousands of files.
constexpr double least_share_of_a_hole = 0.004;
/// Together, the enlarged tiles may take at most this share of the map. They belong to components that are unmeasured,
/// are dropped or have errors. If there are many such tiles, each is enlarged less.
constexpr double most_share_of_enlarged_holes = 0.1;
/// The map is drawn with a smaller height if it has at most this many components.
constexpr std::size_t most_tiles_of_a_low_map = 12;

constexpr std::array legend_order{"unmeasured", "dropped",    "has-errors", "uncertain",    "waived",      "measured",
                                  "admitted",   "unfiltered", "required",   "out-of-scope", "not-required"};

struct Tile {
    const ComponentRow* component = nullptr;
    double weight = 0;
    std::string label;
    std::string anchor;
    std::string_view mark;

    bool is_hole() const { return one_of(mark, {"unmeasured", "dropped", "has-errors"}); }
};

double size_of(const ComponentRow& component) {
    return static_cast<double>(std::max<std::size_t>(component.files, 1));
}

double least_weight_of_a_hole(const std::vector<Tile>& tiles) {
    double total = 0;
    double holes = 0;
    for (const Tile& tile : tiles) {
        total += tile.weight;
        holes += tile.is_hole() ? 1 : 0;
    }
    return total * std::min(least_share_of_a_hole, most_share_of_enlarged_holes / std::max(holes, 1.0));
}

/// Makes a tile for each component, sorted from largest to smallest.
std::vector<Tile> tiles_of(const std::vector<ComponentRow>& components, const std::vector<ComponentNotes>& notes) {
    const Strings labels = short_labels(components);
    std::vector<Tile> tiles;
    tiles.reserve(components.size());
    for (std::size_t i = 0; i < components.size(); ++i) {
        tiles.push_back(
            {&components[i], size_of(components[i]), labels[i], component_anchor(i), mark_of(components[i], notes[i])});
    }
    const double least = least_weight_of_a_hole(tiles);
    for (Tile& tile : tiles) {
        tile.weight = std::max(tile.weight, tile.is_hole() ? least : 0);
    }
    std::ranges::stable_sort(tiles, std::greater(), &Tile::weight);
    return tiles;
}

std::string html_tile(const Tile& tile, const Box& box) {
    const ComponentRow& component = *tile.component;
    const std::string facts = replace_all(tile.mark, "-", " ") + ", " + counted(component.files, "file");
    const std::string place = fmt::format("left:{:.3f}%;top:{:.3f}%;width:{:.3f}%;height:{:.3f}%",
                                          100 * box.left / map_space.width, 100 * box.top / map_space.height,
                                          100 * box.width / map_space.width, 100 * box.height / map_space.height);
    return fmt::format(R"(<a class="tile" href="#{0}" data-status="{1}" title="{2}" aria-label="{2}" style="{3}">)",
                       tile.anchor, tile.mark,
                       markup_text(fmt::format("{} in {}: {}", component.name, component.manifest, facts)), place) +
           fmt::format("<div><b>{}</b><span>{}</span></div></a>\n", html_words(tile.label), facts);
}

std::vector<double> weights_of(const std::vector<Tile>& tiles) {
    std::vector<double> weights(tiles.size());
    std::ranges::transform(tiles, weights.begin(), &Tile::weight);
    return weights;
}

/// Renders the tiles. Components that need not be measured get their own region of the map, so that they are not
/// mistaken for gaps in coverage.
std::string html_tiles(const std::vector<Tile>& tiles) {
    std::vector<std::vector<Tile>> regions(2);
    for (const Tile& tile : tiles) {
        regions[tile.mark == "not-required" ? 1 : 0].push_back(tile);
    }
    std::erase_if(regions, [](const std::vector<Tile>& region) { return region.empty(); });
    std::vector<double> totals;
    for (const std::vector<Tile>& region : regions) {
        const std::vector<double> weights = weights_of(region);
        totals.push_back(std::accumulate(weights.begin(), weights.end(), 0.0));
    }
    const std::vector<Box> spaces = treemap(totals, map_space);
    // Put the tiles of problem components (unmeasured, dropped or with errors) first in the markup, so that the Tab key
    // reaches them first.
    std::string holes;
    std::string drawn;
    for (std::size_t region = 0; region < regions.size(); ++region) {
        const std::vector<Box> boxes = treemap(weights_of(regions[region]), spaces[region]);
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            (regions[region][i].is_hole() ? holes : drawn) += html_tile(regions[region][i], boxes[i]);
        }
    }
    return holes + drawn;
}

std::string html_caption(const std::vector<Tile>& tiles) {
    const bool enlarged =
        std::ranges::any_of(tiles, [](const Tile& tile) { return tile.weight > size_of(*tile.component); });
    return fmt::format(
        "<p class=\"hint\">Each tile is a component, sized by its source files, and leads to its findings.{}</p>",
        enlarged ? " Small ones with a problem are enlarged." : "");
}

std::string html_legend(const std::vector<Tile>& tiles) {
    std::string items;
    for (const std::string_view mark : legend_order) {
        if (const auto count = std::ranges::count(tiles, mark, &Tile::mark); count > 0) {
            items += fmt::format(R"(<li><i data-status="{}"></i><b>{}</b> {}</li>)", mark, count,
                                 replace_all(mark, "-", " "));
        }
    }
    return R"(<ul class="legend">)" + items + "</ul>";
}

}  // namespace

PageSection map_section(const Result& result) {
    if (result.components.empty()) {
        return {};
    }
    const std::vector<ComponentNotes> notes = notes_on_components(result);
    const std::vector<Tile> tiles = tiles_of(result.components, notes);
    return {"Scope", tiles.size(),
            fmt::format("<div id=\"map\" class=\"map{}\" role=\"group\" aria-label=\"A map of {}\">\n{}</div>\n{}\n{}",
                        tiles.size() <= most_tiles_of_a_low_map ? " low" : "", counted(tiles.size(), "component"),
                        html_tiles(tiles), html_caption(tiles), html_components(result, notes)),
            html_legend(tiles)};
}

}  // namespace covscope::writers
