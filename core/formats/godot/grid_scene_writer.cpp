#include "core/art/model_resolver.h"
#include "core/art/replaced_walls.h"
#include "core/formats/godot/metadata_keys.h"
#include "core/formats/godot/scene_model.h"
#include "core/model/surface.h"

#include <glm/ext/matrix_transform.hpp>

#include <bit>
#include <format>
#include <numbers>

namespace escarp::godot {
namespace {

Level removeArt(Level level) {
    level.rules.art = {};
    return level;
}

class GridSceneBuilder {
public:
    explicit GridSceneBuilder(SceneModel& model)
        : m_model(model), m_level(model.getBindings().showsArt ? model.getLevel() : removeArt(model.getLevel())),
          m_grid(m_level.grid()), m_geometry(getGridMapGeometry(m_level)), m_resolver(m_level),
          m_findCoveredDepth(m_resolver.createCoverage(m_level)), m_step(m_level.settings.stepHeight),
          m_floor(m_level.board.heightRange().min - 1), m_origin(getGridMapOrigin(m_level)),
          m_itemIds(model.getBindings().itemIds) {
        for (const auto& [name, id] : m_itemIds) {
            m_nextItemId = std::max(m_nextItemId, id + 1);
        }
    }

    void build() {
        if (m_step < 0.001 || m_step > 1e6) {
            throwFormatError("out-of-range", ESCARP_TR("%1 is %2, and must be from %3 to %4"),
                             {"stepHeight", std::format("{}", m_step), "0.001", "1000000"});
        }
        for (const Terrain& terrain : m_level.rules.terrains) {
            ensureItem(terrain.id, false);
        }
        std::map<int, std::vector<CellRecord>> decks{{0, {}}};
        m_level.board.forEachTile([&](Place place, Tile tile) { addColumn(place, tile, decks[place.layer]); });
        const std::string library = m_model.addResource("MeshLibrary", "items", std::move(m_libraryProperties));
        const double pitch = std::numbers::sqrt3 / 2;
        const glm::dvec2 cell = m_grid.isFlatHex() ? glm::dvec2(pitch, 0.5) : glm::dvec2(0.5, pitch);
        const glm::dmat4 transform = glm::translate(glm::dmat4(1), {m_origin.x * cell.x, 0, m_origin.y * cell.y});
        for (const auto& [deck, records] : decks) {
            m_model.addNode(
                {.type = "GridMap",
                 .properties = {{"transform", m_origin != Cell{} ? formatTransform(transform) : ""},
                                {"mesh_library", library},
                                {"cell_size", formatConstructor("Vector3", {m_grid.isHex() ? cell.x : 1, m_step,
                                                                            m_grid.isHex() ? cell.y : 1})},
                                {"cell_center_x", "false"},
                                {"cell_center_z", "false"},
                                {"data", formatCellRecords(records, "data")}},
                 .parentPath = ".",
                 .name = deck == 0 ? "Board" : "Board_layer" + std::to_string(deck),
                 .part = ScenePart{"board", deck}});
        }
        m_level.board.forEachTile([this](Place place, Tile tile) { addDetails(place, tile); });
        for (const Place key : m_findCoveredDepth ? m_level.board.chunkKeys() : std::vector<Place>()) {
            std::map<Place, int> counts;
            for (const ModelPlacement& placement : m_resolver.placeChunk(m_level, key, m_floor)) {
                addModel(placement, ensureScenery(), formatPlaceSuffix(placement.place, counts[placement.place]++),
                         glm::dvec3(0));
            }
        }
        for (const auto& [reference, path] : m_model.getBindings().entityPaths) {
            const Entity* const entity = m_level.findEntity(reference);
            if (entity != nullptr && reference.type.text == Unit::typeId) {
                addUnit(entity->as<Unit>(), path);
            } else if (entity != nullptr && reference.type.text == GameObject::typeId) {
                addObject(entity->as<GameObject>(), path);
            }
        }
    }

private:
    std::string addMaterial(const std::string& key, Colour colour) {
        return m_model.addResource("StandardMaterial3D", key, {{"albedo_color", formatColour(colour)}});
    }

    /// A hidden item has only its collision shape. An item fills `cellCount` cells, from its own downwards.
    int ensureItem(const TerrainId& terrainId, bool isHidden, int cellCount = 1) {
        const std::string sizeSuffix = cellCount > 1 ? std::to_string(cellCount) : "";
        const std::string variant = (isHidden ? "hidden" : "") + sizeSuffix;
        const std::string name = terrainId.text + (variant.empty() ? "" : itemVariantSeparator + variant);
        const double height = m_step * cellCount;
        const auto [entry, isNew] = m_itemIds.try_emplace(name, m_nextItemId);
        m_nextItemId += isNew ? 1 : 0;
        if (!m_definedItems.insert(entry->second).second) {
            return entry->second;
        }
        std::vector<double> corners;
        for (int corner = 0; corner < 2 * m_grid.sideCount(); ++corner) {
            const PlanPoint offset = m_grid.cornerOffset(corner / 2);
            corners.insert(corners.end(), {offset.x, m_step / 2 - (corner % 2 == 0 ? 0 : height), offset.y});
        }
        const std::string shape = m_model.addResource("ConvexPolygonShape3D", "cell" + sizeSuffix,
                                                      {{"points", formatConstructor("PackedVector3Array", corners)}});
        const Terrain* const terrain = findById(m_level.rules.terrains, terrainId);
        // Each mesh has its own material, as a new resource cannot refer to one that the scene has already.
        const std::string key = std::format("item {} {} {}", m_grid.sideCount(), cellCount, terrainId.text);
        const std::string material = addMaterial(key, terrain != nullptr ? terrain->colour : Terrain{}.colour);
        const std::string radius = formatPropertyValue(std::numbers::inv_sqrt3);
        const std::string mesh =
            m_grid.isHex()
                ? m_model.addResource("CylinderMesh", key,
                                      {{"material", material},
                                       {"top_radius", radius},
                                       {"bottom_radius", radius},
                                       {"height", formatPropertyValue(height)},
                                       {"radial_segments", "6"},
                                       {"rings", "1"}})
                : m_model.addResource("BoxMesh", key,
                                      {{"material", material}, {"size", formatConstructor("Vector3", {1, height, 1})}});
        const std::string prefix = "item/" + std::to_string(entry->second);
        const glm::dmat4 identity(1);
        m_libraryProperties.append_range(
            PropertyTexts{{prefix + "/name", formatString(name)},
                          {prefix + "/mesh", isHidden ? "" : mesh},
                          // A cylinder has a corner towards +z.
                          {prefix + "/mesh_transform",
                           formatTransform(glm::rotate(glm::translate(identity, {0, (m_step - height) / 2, 0}),
                                                       m_grid.isFlatHex() ? std::numbers::pi / 2 : 0, {0, 1, 0}))},
                          {prefix + "/shapes", '[' + shape + ", " + formatTransform(identity) + ']'}});
        return entry->second;
    }

    /// Cells go down as far as they can be seen. The lower part of a high cliff has a few tall items.
    void addColumn(Place place, Tile tile, std::vector<CellRecord>& records) {
        const Cell lattice = m_geometry.boardToLattice(place.cell());
        const Cell cell{lattice.x - m_origin.x, lattice.y - m_origin.y};
        int bottom = tile.height - (place.layer > 0 ? std::max(m_level.board.detail(tile).thickness, 1) : 1);
        for (Side side = 0; side < m_grid.sideCount() && place.layer == 0; ++side) {
            const Tile neighbour = m_level.board.at(Place::at(m_grid.neighbour(place.cell(), side), 0));
            bottom = std::min<int>(bottom, neighbour.exists() ? neighbour.height : m_floor);
        }
        const std::optional<double> coveredDepth = m_findCoveredDepth ? m_findCoveredDepth(tile) : std::nullopt;
        checkCellCount(records.size());
        constexpr int minTallCount = 16;
        int cellCount = 1;
        for (int y = tile.height - 1; y >= bottom; y -= cellCount) {
            const int remainingCount = y - bottom + 1;
            const bool isTall = tile.height - y > minTallCount && remainingCount % minTallCount == 0;
            cellCount = isTall ? static_cast<int>(std::bit_floor(static_cast<unsigned>(remainingCount))) : 1;
            const bool isHidden = coveredDepth && tile.height - y <= std::max(*coveredDepth + 0.01, 1.0);
            const auto [entry, isNew] = m_itemByTile.try_emplace({tile.terrain, isHidden, cellCount});
            entry->second =
                isNew ? ensureItem(m_level.board.terrainId(tile.terrain), isHidden, cellCount) : entry->second;
            records.push_back(createBlockRecord(cell.x, y, cell.y, entry->second));
        }
    }

    std::string ensureScenery() {
        m_model.addNode({"Node3D", {{metadata::part, formatString("scenery")}}, ".", "Scenery", {}, true});
        return "Scenery";
    }

    static std::string formatPlaceSuffix(Place place, int index = 0) {
        return std::format("_{}_{}_{}", place.x, place.y, place.layer) + (index > 0 ? '_' + std::to_string(index) : "");
    }

    glm::dvec3 getSurfaceCentre(Place place) const {
        const PlanPoint centre = m_grid.centre(place.cell());
        return {centre.x, topHeight(m_level, m_level.board.at(place)) * m_step, centre.y * m_geometry.rowSign};
    }

    /// At `origin`, with +x towards `side`, and then moved by `offset` along its own axes.
    std::string formatFacing(glm::dvec3 origin, Side side, glm::dvec3 offset) const {
        const PlanPoint normal = m_grid.normal(side);
        return formatTransform(
            glm::translate(glm::rotate(glm::translate(glm::dmat4(1), origin),
                                       std::atan2(-normal.y * m_geometry.rowSign, normal.x), {0, 1, 0}),
                           offset));
    }

    void addBox(const std::string& parentPath, const std::string& name, std::string transform, glm::dvec3 size,
                std::string material, bool collides) {
        m_model.addNode({"CSGBox3D",
                         {{"transform", std::move(transform)},
                          {"use_collision", collides ? "true" : ""},
                          {"size", formatConstructor("Vector3", {size.x, size.y, size.z})},
                          {"material", std::move(material)}},
                         parentPath,
                         name});
    }

    double getEdgeLength() const { return m_grid.isHex() ? std::numbers::inv_sqrt3 : 1; }

    void addDetails(Place place, Tile tile) {
        if (tile.detail == 0) {
            return;
        }
        const TileDetail& detail = m_level.board.detail(tile);
        const glm::dvec3 centre = getSurfaceCentre(place);
        if (detail.ramp && !(m_findCoveredDepth && m_findCoveredDepth(tile))) {
            const double rise = detail.ramp->rise * m_step;
            const Terrain* const terrain = m_level.terrainOf(tile);
            m_model.addNode({"CSGPolygon3D",
                             {{"transform", formatFacing(centre, detail.ramp->highSide, {0, -rise / 2, 0.5})},
                              {"use_collision", "true"},
                              {"polygon", formatConstructor("PackedVector2Array", {-0.5, 0, 0.5, rise, 0.5, 0})},
                              {"material", addMaterial("ramp " + m_level.board.terrainId(tile.terrain).text,
                                                       terrain != nullptr ? terrain->colour : Terrain{}.colour)}},
                             ensureScenery(),
                             "ramp" + formatPlaceSuffix(place)});
        }
        for (const auto& [side, wall] : detail.walls) {
            if (!m_resolver.hasWallModel(m_level.rules, wall) && !isWallReplaced(m_level, place, side)) {
                const double height = TerrainMesher::getWallHeight(m_level, wall);
                addBox(ensureScenery(), "wall" + formatPlaceSuffix(place, side),
                       formatFacing(centre, side, {0.45, height / 2, 0}), {0.1, height, getEdgeLength()},
                       addMaterial("wall", 0xd8d2c4), true);
            }
        }
        if (const PropType* const prop = m_level.rules.resolvePropType(detail.prop);
            prop != nullptr && !m_resolver.hasPropModel(detail.prop)) {
            const double height = prop->shape == PropShape::Tree || prop->shape == PropShape::Pillar ? 1 : 0.5;
            addBox(ensureScenery(), "prop" + formatPlaceSuffix(place), formatFacing(centre, 0, {0, height / 2, 0}),
                   {0.5, height, 0.5}, addMaterial("prop " + detail.prop.text, prop->colour), true);
        }
    }

    /// `origin` is that of the parent.
    void addModel(const ModelPlacement& placement, const std::string& parentPath, const std::string& suffix,
                  glm::dvec3 origin) {
        const ModelAsset& asset = m_resolver.getArt().assets[placement.assetIndex];
        const auto toVector = [](const auto& values) { return glm::dvec3(values[0], values[1], values[2]); };
        glm::dmat4 transform = glm::translate(glm::dmat4(1), toVector(placement.position) - origin);
        transform = glm::scale(glm::rotate(transform, placement.yaw, {0, 1, 0}), toVector(placement.scale));
        transform =
            glm::scale(glm::rotate(transform, glm::radians(asset.rotation), {0, 1, 0}), glm::dvec3(asset.scale));
        m_model.addNode({m_model.addExternal("PackedScene", asset.path),
                         {{"transform", formatTransform(glm::translate(transform, -toVector(asset.pivot)))}},
                         parentPath,
                         asset.id.text + suffix});
    }

    void addUnit(const Unit& unit, const std::string& path) {
        const int size = m_level.footprintOf(unit.type);
        const glm::dvec3 inset((size - 1) / 2.0, 0, (size - 1) / 2.0 * m_geometry.rowSign);
        const PlanPoint front = m_grid.normal(unit.facing);
        if (const auto placement =
                m_resolver.placeUnit(unit.type, unit.team, unit.place, {}, std::atan2(front.y, front.x), size)) {
            addModel(*placement, path, {}, -inset);
            return;
        }
        const Team* const team = findById(m_level.settings.teams, unit.team);
        addBox(path, "Greybox", formatFacing(inset, unit.facing, {0, 0.4 * size, 0}),
               glm::dvec3(0.25, 0.8, 0.4) * (1.0 * size),
               addMaterial("team " + unit.team.text, team != nullptr ? team->colour : Team{}.colour), false);
    }

    void addObject(const GameObject& object, const std::string& path) {
        int index = 0;
        for (const ModelPlacement& placement : m_resolver.placeObject(m_level, object)) {
            addModel(placement, path, index++ > 0 ? formatPlaceSuffix(placement.place) : "",
                     getSurfaceCentre(object.places.front()));
        }
        const bool isOnEdge = object.placement == Placement::Edge;
        if (index == 0 && (isOnEdge || object.placement == Placement::Tile) &&
            getInteractionState(m_level, object).holder.empty()) {
            const ObjectType* const type = findObjectType(m_level, object);
            const double inset = (getFootprint(m_level, object) - 1) / 2.0;
            const glm::dvec3 size =
                isOnEdge ? glm::dvec3(0.1, 0.6, getEdgeLength()) : glm::dvec3(0.44 + 2 * inset, 0.44, 0.44 + 2 * inset);
            addBox(
                path, "Greybox",
                formatFacing({inset, 0, inset * m_geometry.rowSign}, object.side, {isOnEdge ? 0.5 : 0, size.y / 2, 0}),
                size, addMaterial("entity " + object.type.text, type != nullptr ? type->colour : ObjectType{}.colour),
                false);
        }
    }

    SceneModel& m_model;
    Level m_level;
    Grid m_grid;
    TileGeometry m_geometry;
    ModelResolver m_resolver;
    std::function<std::optional<double>(Tile)> m_findCoveredDepth; ///< Null if the level has no models.
    double m_step;
    int m_floor;
    Cell m_origin;
    std::map<std::string, int> m_itemIds;
    int m_nextItemId = 0;
    std::set<int> m_definedItems;
    std::map<std::tuple<Tile::TerrainKey, bool, int>, int> m_itemByTile;
    PropertyTexts m_libraryProperties;
};

} // namespace

void buildGridScene(SceneModel& model) {
    GridSceneBuilder(model).build();
}

Cell getGridMapOrigin(const Level& level) {
    constexpr int maxDistance = 8192; // The lattice of hexes doubles one coordinate, which must fit in 16 bits.
    const Cell corner = level.board.bounds().min;
    const bool isFar = level.grid().isHex() && std::max(std::abs(corner.x), std::abs(corner.y)) > maxDistance;
    return isFar ? getGridMapGeometry(level).boardToLattice(corner) : Cell{};
}

TileGeometry getGridMapGeometry(const Level& level) {
    TileGeometry geometry = TileGeometry::createForLevel(level);
    geometry.shape = level.grid().isHex() ? geometry.shape : TileGeometry::Shape::Square;
    return geometry;
}

} // namespace escarp::godot
