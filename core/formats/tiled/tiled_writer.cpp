#include "core/art/art_resolver.h"
#include "core/formats/format_error.h"
#include "core/formats/level/level_format.h"
#include "core/formats/text_lines.h"
#include "core/formats/tiled/export_objects.h"
#include "core/formats/tiled/generated_tileset.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/tiled_format.h"
#include "core/formats/tiled/tmj.h"
#include "core/formats/tiled/tmx_tree.h"
#include "core/model/validation.h"

#include <utility>

namespace escarp::tiled {
namespace {

pugi::xml_node addMap(pugi::xml_document& tree, const Geometry& geometry, CellRect bounds) {
    const Cell last{geometry.mapCell(bounds.max).x,
                    std::max(geometry.mapCell(bounds.min).y, geometry.mapCell(bounds.max).y)};
    pugi::xml_node map = addElement(tree.root(), "map",
                                    {{"width", bounds.empty() ? 1 : last.x + 1},
                                     {"height", bounds.empty() ? 1 : last.y + 1},
                                     {"tilewidth", geometry.tileWidth},
                                     {"tileheight", geometry.tileHeight},
                                     {"infinite", 0},
                                     {"nextlayerid", 1},
                                     {"nextobjectid", 1}});
    map.prepend_attribute("renderorder") = "right-down";
    map.prepend_attribute("orientation") = geometry.grid().isHex() ? "hexagonal" : "orthogonal";
    map.prepend_attribute("version") = "1.8";
    if (geometry.grid().isHex()) {
        map.append_attribute("hexsidelength") = geometry.hexSide;
        map.append_attribute("staggeraxis") = geometry.staggersColumns ? "x" : "y";
        map.append_attribute("staggerindex") = geometry.staggersEven ? "even" : "odd";
    }
    return map;
}

/// `addLevelToExport` fills in the embedded level, and the properties that this leaves out.
void addMapProperties(pugi::xml_node map, LevelSettings settings, const Geometry& geometry) {
    moveProperties(settings.properties, map, [](const std::string& /*name*/) { return false; });
    if (!settings.rulesFile.empty()) {
        addProperty(map, own::rulesFile, own::shown(settings.rulesFile));
    }
    addProperty(map, own::originX, std::int64_t{geometry.origin.x});
    addProperty(map, own::originY, std::int64_t{geometry.origin.y});
    addProperty(map, own::rest, std::string());
}

std::string tmxOf(const pugi::xml_document& tree) {
    struct Collector final : pugi::xml_writer {
        std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        void write(const void* data, std::size_t size) override { text.append(static_cast<const char*>(data), size); }
    } collector;
    tree.save(collector, " ", pugi::format_indent | pugi::format_no_declaration);
    return std::move(collector.text);
}

WrittenLevel writtenMap(const Level& level, const WriteContext& destination, bool asJson) {
    valueOrThrow(checkLevel(level));
    const CellRect bounds = level.board.bounds();
    const Geometry geometry =
        Geometry::showing(level.grid(), bounds, level.settings.rows == RowDirection::South ? 1 : -1);
    pugi::xml_document tree;
    const pugi::xml_node map = addMap(tree, geometry, bounds);
    SidecarFile image{.bytes = addBoard(map, level, geometry), .isTrackedByMainFile = true};
    image.name = chooseImageName(image.bytes, asJson, destination);
    map.child("tileset").child("image").prepend_attribute("source") = image.name.c_str();
    addProperty(map.child("tileset"), own::rest, computeImageFingerprint(image.bytes));
    addMapProperties(map, level.settings, geometry);
    std::vector<Diagnostic> warnings;
    if (hasArt(level)) {
        warnings.push_back(
            {"art-not-shown", ESCARP_TR("Tiled shows this map without its art, which only Escarp reads back")});
    }
    return {.bytes = addLevelToExport(asJson ? tmjOf(map) : tmxOf(tree), level, geometry, destination.directory),
            .warnings = std::move(warnings),
            .sidecarFiles = {std::move(image)}};
}

/// The lines that every version writes alike. Those are not the objects and their counters, the embedded level, or the
/// rules' path.
std::set<std::string_view> listVersionIndependentLines(std::string_view map) {
    std::set<std::string_view> lines;
    for (bool isInObjectLayer = false; !map.empty();) {
        const std::string_view line = trimmed(takeLine(map));
        isInObjectLayer = isInObjectLayer || line.starts_with("<objectgroup");
        const auto keywords = std::to_array<std::string_view>(
            {levelFormatName, own::rulesFile, "nextlayerid", "nextobjectid", "\"objectgroup\""});
        if (!isInObjectLayer &&
            std::ranges::none_of(keywords, [&](std::string_view keyword) { return line.contains(keyword); })) {
            lines.insert(line.substr(0, line.find_last_not_of(',') + 1));
        }
        isInObjectLayer = isInObjectLayer && line != "</objectgroup>";
    }
    return lines;
}

bool isCanonicalMap(std::string_view existing, const WriteContext& context, bool asJson) {
    if (!existing.contains(own::originX) || existing.contains("tiledversion")) {
        return false;
    }
    const auto loaded = readTiledMap(existing);
    const auto hasAddedObject = [](const EntityStore* store) {
        return std::ranges::any_of(*store, [](const Entity& entity) { return entity.getId().starts_with("object-"); });
    };
    if (!loaded || std::ranges::any_of(loaded->level.getEntityStores(), hasAddedObject)) {
        return false;
    }
    const auto rewritten = catchFormatError([&] { return writtenMap(loaded->level, context, asJson); });
    return rewritten &&
           std::ranges::includes(listVersionIndependentLines(rewritten->bytes), listVersionIndependentLines(existing));
}

} // namespace
} // namespace escarp::tiled

namespace escarp {

Result<WrittenLevel> writeTmx(const Level& level, const WriteContext& destination) {
    return catchFormatError([&] { return tiled::writtenMap(level, destination, false); });
}

Result<WrittenLevel> writeTmj(const Level& level, const WriteContext& destination) {
    return catchFormatError([&] { return tiled::writtenMap(level, destination, true); });
}

bool isCanonicalTmx(std::string_view existing, std::string_view /*replacement*/, const WriteContext& context) {
    return tiled::isCanonicalMap(existing, context, false);
}

bool isCanonicalTmj(std::string_view existing, std::string_view /*replacement*/, const WriteContext& context) {
    return tiled::isCanonicalMap(existing, context, true);
}

} // namespace escarp
