#include "core/formats/imported_rules.h"
#include "core/formats/tiled/tileset_reader.h"
#include "core/model/rules.h"

#include <charconv>
#include <ranges>

namespace escarp::tiled {
namespace {

constexpr int wangSlotCount = 8;

/// The numbers of a comma-separated attribute, which must have `count`. An empty item is -1.
std::vector<int> readNumberList(Element element, const char* name, std::size_t count, int min, int max) {
    const std::string text = element.text(name);
    std::vector<int> numbers;
    bool isValid = true;
    for (const auto item : std::views::split(text, ',')) {
        const double number = item.empty() ? -1 : numberIn(std::string_view(item)).value_or(min - 1);
        isValid = isValid && number >= min && number <= max;
        numbers.push_back(isValid ? static_cast<int>(number) : 0);
    }
    if (!isValid || numbers.size() != count) {
        element.throwFormatError("bad-value", ESCARP_TR("%1 is \"%2\"; expected %3 numbers from %4 to %5"),
                                 {name, text, std::to_string(count), std::to_string(min), std::to_string(max)});
    }
    return numbers;
}

void addColours(TerrainSet& set, const std::vector<Element>& elements) {
    for (const Element element : elements) {
        if (set.colours.size() == limits::terrainColours) {
            element.throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"),
                                     {std::to_string(limits::terrainColours)});
        }
        const Colour colour = parseArgbColour(element.text("color")).value_or(madeUpColour(set.colours.size()));
        set.colours.push_back(
            {element.text("name"), colour & 0xffffffU, element.has("probability") ? element.number("probability") : 1});
    }
}

/// Before Tiled 1.5, `wangid` in XML is `0x` and a hexadecimal digit for each slot, the first slot last.
std::vector<int> readWangId(Element tile, int colourCount) {
    const std::string text = tile.text("wangid");
    if (!text.starts_with("0x")) {
        return readNumberList(tile, "wangid", wangSlotCount, 0, colourCount);
    }
    std::uint32_t digits = 0;
    std::from_chars(text.data() + 2, text.data() + text.size(), digits, 16);
    std::vector<int> colours(wangSlotCount);
    for (int& colour : colours) {
        colour = static_cast<int>(digits & 15U);
        digits >>= 4U;
    }
    return colours;
}

/// For files that do not state the type.
TerrainSetType inferType(const TerrainSet& set) {
    std::array<bool, 2> isUsed{};
    for (const auto& [tile, pattern] : set.patterns) {
        for (int slot = 0; slot < wangSlotCount; ++slot) {
            isUsed[slot % 2] = isUsed[slot % 2] || pattern.colours[slot] != 0;
        }
    }
    if (!isUsed[0]) {
        return TerrainSetType::Corner;
    }
    return isUsed[1] ? TerrainSetType::Mixed : TerrainSetType::Edge;
}

TerrainSet readWangSet(Element element) {
    TerrainSet set{.name = element.text("name")};
    // Before Tiled 1.5, edges and corners have separate lists of colours.
    addColours(set, element.children("wangedgecolor"));
    const auto edgeColourCount = static_cast<int>(set.colours.size());
    addColours(set, element.children("wangcornercolor"));
    addColours(set, element.children("wangcolor"));
    for (const Element tile : element.children("wangtile")) {
        const auto isSet = [&](const char* name) { return tile.node.attribute(name).as_bool(); };
        const std::vector<int> colours = readWangId(tile, static_cast<int>(set.colours.size()));
        TerrainPattern pattern;
        for (int slot = 0; slot < wangSlotCount; ++slot) {
            const int firstColour = colours[slot] != 0 && set.isCornerSlot(slot) ? edgeColourCount : 0;
            pattern.colours[slot] = static_cast<std::uint8_t>(std::min(colours[slot] + firstColour, 255));
        }
        if (pattern != TerrainPattern{} && !isSet("hflip") && !isSet("vflip") && !isSet("dflip")) {
            set.patterns[tile.integer("tileid", 0, limits::tileId)] = pattern;
        }
    }
    const std::map<std::string, TerrainSetType> types{
        {"corner", TerrainSetType::Corner}, {"edge", TerrainSetType::Edge}, {"mixed", TerrainSetType::Mixed}};
    const auto type = types.find(element.text("type"));
    set.type = type != types.end() ? type->second : inferType(set);
    return set;
}

/// Before Tiled 1.5: a list of terrains, and on each tile the index of that at each corner.
TerrainSet readLegacyTerrains(Element tileset) {
    constexpr std::array cornerSlots{7, 1, 5, 3}; // Top left, top right, bottom left, bottom right.
    TerrainSet set{.name = "Terrains"};
    addColours(set, tileset.child("terraintypes").children("terrain"));
    for (const Element tile : tileset.children("tile")) {
        if (!set.colours.empty() && tile.has("terrain")) {
            const auto corners =
                readNumberList(tile, "terrain", cornerSlots.size(), -1, static_cast<int>(set.colours.size()) - 1);
            TerrainPattern& pattern = set.patterns[tile.integer("id", 0, limits::tileId)];
            for (const auto [slot, terrain] : std::views::zip(cornerSlots, corners)) {
                pattern.colours[slot] = static_cast<std::uint8_t>(terrain + 1);
            }
        }
    }
    return set;
}

} // namespace

std::vector<TerrainSet> readTerrainSets(Element tileset) {
    std::vector<TerrainSet> sets;
    const auto addSet = [&](TerrainSet set) {
        if (sets.size() == limits::terrainSets) {
            tileset.throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"),
                                     {std::to_string(limits::terrainSets)});
        }
        set.id = generateUniqueId<TerrainSetId>(set.name,
                                                [&](const TerrainSetId& id) { return findById(sets, id) != nullptr; });
        sets.push_back(std::move(set));
    };
    if (TerrainSet legacySet = readLegacyTerrains(tileset); !legacySet.colours.empty()) {
        addSet(std::move(legacySet));
    }
    for (const Element element : tileset.child("wangsets").children("wangset")) {
        addSet(readWangSet(element));
    }
    return sets;
}

} // namespace escarp::tiled
