#include "core/formats/tiled/export_objects.h"

#include "core/edit/value_remapping.h"
#include "core/formats/level/level_format.h"
#include "core/formats/tiled/map_object.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/update_objects.h"
#include "core/model/asset_path.h"
#include "core/model/level_art.h"

#include <numeric>

namespace escarp::tiled {
namespace {

constexpr const char* anchorXKey = "escarpX";
constexpr const char* anchorYKey = "escarpY";

/// It need not exist.
Element findAnchor(const Import& import) {
    for (const Layer& layer : import.isOwn ? layersOf(import.map, "objectgroup") : std::vector<Layer>()) {
        for (const Element object : layer.element.children("object")) {
            if (own::isAnchor(classOf(object))) {
                return object;
            }
        }
    }
    return {};
}

bool hasUnattachedPositions(const Level& level) {
    if (!level.settings.dismissed.empty() || !level.art->layers.empty()) {
        return true;
    }
    Level translated = level;
    translatePositions(translated, {1, 0});
    return translated != level;
}

} // namespace

std::string addLevelToExport(const std::string& map, const Level& level, const Geometry& geometry,
                             const std::string& directory) {
    const File file(map, "");
    const ReadContext context;
    NamedFiles files(context);
    std::vector<Diagnostic> warnings;
    Tilesets tilesets(file.root(), files);
    Level emptyLevel{.settings = {.grid = level.grid()}};
    Import import{file.root(), context, files, tilesets, emptyLevel, warnings, geometry, true};
    DocumentEditor editor(file);
    MapUpdate update{.import = import, .level = level, .editor = editor, .geometry = geometry, .directory = directory};
    updateObjects(update);
    return editor.serialize();
}

std::string getEmbeddedText(const Import& import) {
    const Element property = findProperty(import.map, own::rest);
    return property.has("value") ? property.text("value") : property.content();
}

Level readEmbeddedLevel(const Import& import) {
    const std::string text = import.isOwn ? getEmbeddedText(import) : std::string();
    return text.empty() ? Level()
                        : valueOrThrow(readLevelFile(text, {.resolveDirectory = import.source.resolveDirectory})).level;
}

std::string formatEmbeddedLevel(Level level, const std::string& directory) {
    level = {.settings = std::move(level.settings), .rules = std::move(level.rules), .art = std::move(level.art)};
    level.settings.exports.clear();
    level.settings.rulesFile.clear();
    level.settings.mapLink.reset();
    return valueOrThrow(writeLevelFile(level, {.directory = directory})).bytes;
}

void rebaseRulesPath(MapUpdate& update) {
    const Element property = findProperty(update.import.map, own::rulesFile);
    const std::string directory = update.import.source.resolveDirectory({});
    if (property.exists() && !directory.empty() && !update.directory.empty() && directory != update.directory) {
        update.editor.setAttribute(
            property, "value",
            toRelativeAssetPath(toAbsoluteAssetPath(property.text("value"), directory), update.directory));
    }
}

void ensureAnchor(MapUpdate& update, PropertyWriter& properties, const std::function<int()>& allocateObjectId) {
    if (findAnchor(update.import).exists() || !hasUnattachedPositions(update.level)) {
        return;
    }
    DocumentEditor& editor = update.editor;
    const Element layer = appendLayer(editor, update.import.map, "objectgroup", "Escarp");
    editor.setAttribute(layer, "visible", "0");
    editor.setAttribute(layer, "locked", "1");
    // In the centre, where cropping the map is least likely to remove it.
    const CellRect bounds = update.level.board.bounds();
    const Cell cell{std::midpoint(bounds.min.x, bounds.max.x), std::midpoint(bounds.min.y, bounds.max.y)};
    const Pixel centre = update.geometry.centreOf(update.geometry.mapCell(cell));
    const Element anchor = editor.insertElement(layer, "object");
    editor.setNumber(anchor, "id", allocateObjectId());
    editor.setAttribute(anchor, "type", own::anchorClass);
    editor.setNumber(anchor, "x", centre.x);
    editor.setNumber(anchor, "y", centre.y);
    editor.insertElement(anchor, "point");
    properties.setProperty(anchor, anchorXKey, std::int64_t{cell.x});
    properties.setProperty(anchor, anchorYKey, std::int64_t{cell.y});
}

Cell findAnchorOffset(const Import& import) {
    const Element anchor = findAnchor(import);
    if (!findProperty(anchor, anchorXKey).exists() || !findProperty(anchor, anchorYKey).exists()) {
        return {};
    }
    const Cell cell = import.geometry.boardCell(import.geometry.mapCellAt({anchor.number("x"), anchor.number("y")}));
    const auto readCoordinate = [&](const char* key) {
        return findProperty(anchor, key).integer("value", -limits::coordinate, limits::coordinate);
    };
    return {cell.x - readCoordinate(anchorXKey), cell.y - readCoordinate(anchorYKey)};
}

void translatePositions(Level& level, Cell offset) {
    if (offset == Cell{}) {
        return;
    }
    const PositionMapping translate = [offset](Place place) {
        return Place{std::clamp(place.x + offset.x, -limits::coordinate, limits::coordinate),
                     std::clamp(place.y + offset.y, -limits::coordinate, limits::coordinate), place.layer};
    };
    for (ProblemSuppression& problem : level.settings.dismissed) {
        problem.place = translate(problem.place);
    }
    for (std::size_t index = 0; index < level.art->layers.size(); ++index) {
        const ArtGrid tiles = std::exchange(level.art.detach().layers[index].tiles, {});
        ArtGrid& translated = level.art.detach().layers[index].tiles;
        tiles.forEachTile(
            [&](Place place, PackedArtTile tile) { translated.setTile(translate(place), tiles.unpack(tile)); });
    }
    Transaction edit(level);
    for (const EntityStore* const store : edit.before().getEntityStores()) {
        for (const Entity& entity : *store) {
            if (!getPositionValues(entity).empty()) {
                edit.setEntity(remapPositionValues(entity, translate));
            }
        }
    }
    modifyValuesOutsideEntities(edit, [&](PropertyValue& value) { remapPositionValues(value, translate); });
    edit.commit();
}

Properties readMapProperties(const Import& import, const PropertyContext& context) {
    Properties properties =
        readProperties({&import.map, 1}, context, import.types.getClassDefaults(import.map.text("class")));
    std::erase_if(properties, [](const auto& property) { return property.first.starts_with(own::rest); });
    return properties;
}

} // namespace escarp::tiled
