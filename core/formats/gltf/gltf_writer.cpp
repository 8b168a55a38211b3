#include "core/art/asset_problems.h"
#include "core/art/replaced_walls.h"
#include "core/formats/format_error.h"
#include "core/formats/gltf/glb_model_nodes.h"
#include "core/formats/gltf/glb_sprites.h"
#include "core/formats/gltf/glb_tile_art.h"
#include "core/formats/gltf/gltf_format.h"
#include "core/formats/losses.h"
#include "core/formats/names.h"
#include "core/model/entity_values.h"
#include "core/model/exported_objects.h"
#include "core/model/surface.h"
#include "core/model/validation.h"
#include "core/movement/neighbourhood.h"

#include <cmath>

namespace escarp {
namespace {

/// A block with a square foot and a square top, given by half their widths.
struct TaperedBlock {
    double footReach = 0;
    double bottom = 0;
    double topReach = 0;
    double top = 0;
    double forward = 0; ///< Towards the model's front.
};

class GlbScene {
public:
    GlbScene(const Level& level, const WriteContext& context, std::vector<Diagnostic>& warnings)
        : m_level(level), m_floorHeight(level.board.heightRange().min - 1), m_resolver(level),
          m_file(context.name.empty() ? "level" : context.name),
          m_modelNodes(m_file, m_resolver.getArt(), context.assets, warnings), m_sprites(m_file, level, context.assets),
          m_mesh(level.settings.rows), m_mesher(level, {.floorHeight = m_floorHeight,
                                                        .joinsLayers = true,
                                                        .includesWalls = true,
                                                        .findCoveredDepth = m_resolver.createCoverage(level)}),
          m_terrainMaterials(level.board.terrainKeyCount(), -1) {
        if (GlbTileArt::appliesTo(level)) {
            m_tileArt.emplace(level, context.assets);
        } else if (hasTileArt(level)) {
            warnings.push_back(
                {"art-not-written", ESCARP_TR("isometric art is left out, as it does not fit the columns")});
        }
        if (m_tileArt || !level.rules.art->sprites.empty()) {
            // `m_modelNodes` reports the models that it cannot load.
            const AssetSource images{context.assets.loadImage, [](const std::string& /*path*/) { return nullptr; }};
            std::ranges::transform(findAssetProblems(level, images), std::back_inserter(warnings),
                                   &AssetProblem::error);
        }
    }

    std::string build() {
        for (const Place key : m_level.board.chunkKeys()) {
            addChunk(key);
        }
        for (const auto& [id, unit] : m_level.units) {
            addUnit(unit);
        }
        for (const auto& [id, object] : m_level.objects) {
            addObject(object);
        }
        return m_file.finish();
    }

private:
    /// The index of the entry with this name, which `add` makes when it is first needed.
    template <typename Add>
    static int named(std::map<std::string, int>& known, const std::string& name, const Add& add) {
        const auto found = known.find(name);
        return found != known.end() ? found->second : known.emplace(name, add()).first->second;
    }
    int material(const std::string& name, Colour colour) {
        return named(m_materials, name, [&] { return m_file.addMaterial(name, colour); });
    }
    int group(const std::string& name) {
        return named(m_groups, name, [&] { return m_file.addNode(GlbFile::root, {name}); });
    }
    /// A mesh that many nodes share. Its front is +z, as glTF has it.
    int model(const std::string& name, Colour colour, std::initializer_list<TaperedBlock> blocks) {
        return named(m_models, name, [&] {
            GreyboxMesh mesh(RowDirection::South);
            for (const TaperedBlock& block : blocks) {
                const auto square = [&](double reach, double height) {
                    const double front = block.forward + reach;
                    const double back = block.forward - reach;
                    return std::array<RaisedPoint, 4>{{{{reach, back}, height},
                                                       {{reach, front}, height},
                                                       {{-reach, front}, height},
                                                       {{-reach, back}, height}}};
                };
                auto foot = square(block.footReach, block.bottom);
                mesh.addSolid(material(name, colour), foot, square(block.topReach, block.top));
                std::ranges::reverse(foot);
                mesh.addFace(material(name, colour), foot);
            }
            return m_file.addMesh(name, mesh.takeParts());
        });
    }

    int terrainMaterial(Tile tile) {
        int& index = m_terrainMaterials[tile.terrain];
        if (index < 0) {
            const Terrain* const terrain = m_level.terrainOf(tile);
            index = material("terrain-" + m_level.board.terrainId(tile.terrain).text,
                             terrain != nullptr ? terrain->colour : Terrain{}.colour);
        }
        return index;
    }

    int getWallMaterial() {
        m_wallMaterial = m_wallMaterial >= 0 ? m_wallMaterial : material("wall", 0xd8d2c4);
        return m_wallMaterial;
    }

    int propModel(const PropType& prop) {
        const std::string& name = prop.id.text;
        switch (prop.shape) {
        case PropShape::Tree:
            return model(name, prop.colour, {{0.06, 0, 0.06, 0.25}, {0.3, 0.25, 0, 1}});
        case PropShape::Rock:
            return model(name, prop.colour, {{0.32, 0, 0.16, 0.4}});
        case PropShape::Bush:
            return model(name, prop.colour, {{0.2, 0, 0.32, 0.16}, {0.32, 0.16, 0.12, 0.36}});
        case PropShape::Barrel:
            return model(name, prop.colour, {{0.18, 0, 0.23, 0.28}, {0.23, 0.28, 0.18, 0.56}});
        case PropShape::Pillar:
            return model(name, prop.colour, {{0.2, 0, 0.17, 1.1}});
        case PropShape::Crate:
            break;
        }
        return model(name, prop.colour, {{0.27, 0, 0.27, 0.52}});
    }

    static std::string nameAt(std::string_view what, Place place) {
        return std::string(what) + '_' + std::to_string(place.x) + '_' + std::to_string(place.y) + '_' +
               std::to_string(place.layer);
    }

    /// The middle of the cells under something `footprint` cells a side, on the highest of them.
    ModelVector footingOf(Place place, int footprint) const {
        double steps = topHeight(m_level, m_level.board.at(place));
        for (const Place covered : movement::coveredPlaces(m_level, place, footprint)) {
            if (const Tile tile = m_level.board.at(covered); tile.exists()) {
                steps = std::max(steps, topHeight(m_level, tile));
            }
        }
        const PlanPoint centre = m_level.grid().centre(place.cell());
        const double inset = (footprint - 1) / 2.0;
        return toModelSpace({{centre.x + inset, centre.y + inset}, steps * m_level.settings.stepHeight},
                            m_level.settings.rows);
    }

    void addFace(const TerrainFace& face, Place key, PlanPoint offset) {
        const bool isWall = face.kind == TerrainFace::Kind::Wall;
        const Place place = BlockKey{key}.placeAt(face.column.x, face.column.y);
        if (face.isCovered ||
            (isWall && (m_resolver.hasWallModel(m_level.rules, m_level.board.detail(face.tile).walls.at(face.side)) ||
                        isWallReplaced(m_level, place, face.side)))) {
            return;
        }
        m_corners.clear();
        for (const auto [plan, height] : face.corners) {
            m_corners.push_back({{plan.x + offset.x, plan.y + offset.y}, height});
        }
        if (!m_tileArt || !m_tileArt->addFace(face, m_corners)) {
            m_mesh.addFace(isWall ? getWallMaterial() : terrainMaterial(face.tile), m_corners);
        }
    }

    void addChunk(Place key) {
        // A whole number, which a float holds exactly, so that far chunks meet with no cracks.
        const PlanPoint corner = m_level.grid().centre(Chunk::originOf(key));
        const PlanPoint origin{std::round(corner.x), std::round(corner.y)};
        if (m_tileArt) {
            m_tileArt->beginChunk(key, origin);
        }
        m_mesher.meshBlock(
            {key}, [&](const TerrainFace& face) { addFace(face, key, {corner.x - origin.x, corner.y - origin.y}); });
        const std::string name = nameAt("tiles", Place::at(Chunk::originOf(key), key.layer));
        if (const int mesh =
                m_file.addMesh(name, m_mesh.takeParts(), m_tileArt ? m_tileArt->takeChunkModel() : ModelData());
            mesh >= 0) {
            m_file.addNode(group("board"), {name, mesh, toModelSpace({origin}, m_level.settings.rows)});
        }
        const Chunk& chunk = *m_level.board.chunk(key);
        for (int index = 0; index < Chunk::area; ++index) {
            if (const PropType* const prop =
                    m_level.rules.resolvePropType(m_level.board.detail(chunk.tiles[index]).prop);
                prop != nullptr && chunk.tiles[index].exists() && !m_resolver.hasPropModel(prop->id)) {
                const Place place = Chunk::placeOf(key, index);
                m_sprites.addNode(group("props"), {nameAt(prop->id.text, place), -1, footingOf(place, 1)},
                                  {ArtSubjectKind::Prop, prop->id.text}, [&] { return propModel(*prop); });
            }
        }
        if (!m_resolver.getArt().bindings.empty()) {
            addChunkModels(key);
        }
    }

    void addChunkModels(Place key) {
        for (const ModelPlacement& placement : m_resolver.placeChunk(m_level, key, m_floorHeight)) {
            const bool isProp = placement.use == ModelUse::Prop;
            const std::string& name = isProp ? m_level.board.detail(m_level.board.at(placement.place)).prop.text
                                             : m_resolver.getArt().assets[placement.assetIndex].id.text;
            m_modelNodes.addNode(group(isProp ? "props" : "board"), nameAt(name, placement.place), placement);
        }
    }

    /// A node at `position` that faces `side`.
    ModelNode createFacingNode(const std::string& name, ModelVector position, Side side, int size) const {
        const ModelVector front = toModelSpace({m_level.grid().normal(side)}, m_level.settings.rows);
        ModelNode node{name, -1, position, std::atan2(double{front[0]}, double{front[2]})};
        node.scale.fill(static_cast<float>(size));
        return node;
    }

    void addUnit(const Unit& unit) {
        const int footprint = m_level.footprintOf(unit.type);
        const ModelVector position = footingOf(unit.place, footprint);
        Properties extras = resolveEntityProperties(m_level, *m_level.units.findEntity(unit.id.text));
        extras.insert({{"escarpUnitType", unit.type.text}, {"escarpTeam", unit.team.text}});
        const PlanPoint front = m_level.grid().normal(unit.facing);
        if (auto placement =
                m_resolver.placeUnit(unit.type, unit.team, unit.place, {}, std::atan2(front.y, front.x), footprint)) {
            std::ranges::copy(position, placement->position.begin());
            m_modelNodes.addNode(group("units"), unit.id.text, *placement, std::move(extras));
            return;
        }
        ModelNode node = createFacingNode(unit.id.text, position, unit.facing, footprint);
        node.extras = std::move(extras);
        m_sprites.addNode(group("units"), std::move(node), {ArtSubjectKind::UnitType, unit.type.text}, [&] {
            const Team* const team = findById(m_level.settings.teams, unit.team);
            return model("team-" + unit.team.text, team != nullptr ? team->colour : Team{}.colour,
                         {{0.25, 0, 0.12, 0.55}, {0.13, 0.55, 0.13, 0.8}, {0.05, 0.62, 0.05, 0.7, 0.18}});
        });
    }

    /// The node that has the object's id stands on its first place, and holds its values.
    void addObject(const GameObject& object) {
        if (!isExportedObject(m_level, object)) {
            return;
        }
        const ObjectType* const type = findObjectType(m_level, object);
        Properties extras = resolveEntityProperties(m_level, *m_level.objects.findEntity(object.id.text));
        extras.insert({{"escarpEntityType", object.type.text},
                       {"escarpTeam", object.team.text},
                       {"escarpPlaces", PropertyList{{object.places.begin(), object.places.end()}}}});
        const std::vector<ModelPlacement> placements = m_resolver.placeObject(m_level, object);
        for (const ModelPlacement& placement : placements) {
            const bool isFirst = &placement == placements.data();
            m_modelNodes.addNode(group("entities"), isFirst ? object.id.text : nameAt(object.id.text, placement.place),
                                 placement, isFirst ? extras : Properties());
        }
        if (!placements.empty()) {
            return;
        }
        const bool isOnEdge = object.placement == Placement::Edge;
        const int footprint = getFootprint(m_level, object);
        const bool isVisible =
            (isOnEdge || object.placement == Placement::Tile) && getInteractionState(m_level, object).holder.empty();
        const ArtSubject subject = getSpriteSubject(m_level, object);
        ModelNode node =
            createFacingNode(object.id.text, footingOf(object.places.front(), footprint), object.side, footprint);
        if (isOnEdge) {
            const ModelVector outward = toModelSpace({m_level.grid().normal(object.side)}, m_level.settings.rows);
            node.position = {node.position[0] + outward[0] / 2, node.position[1], node.position[2] + outward[2] / 2};
            if (!m_sprites.hasSprite(subject)) {
                node.scale = {m_level.grid().isHex() ? 1.2F : 2.F, 1.3F, 0.25F}; // A slab along the edge.
            }
        }
        node.extras = std::move(extras);
        if (!isVisible) {
            m_file.addNode(group("entities"), node);
            return;
        }
        m_sprites.addNode(group("entities"), std::move(node), subject, [&] {
            return model("entity-" + object.type.text, type != nullptr ? type->colour : ObjectType{}.colour,
                         {{0.22, 0, 0.22, 0.44}});
        });
    }

    const Level& m_level;
    int m_floorHeight;
    ModelResolver m_resolver;
    GlbFile m_file;
    GlbModelNodes m_modelNodes;
    GlbSprites m_sprites;
    std::optional<GlbTileArt> m_tileArt;
    GreyboxMesh m_mesh;
    TerrainMesher m_mesher;
    std::vector<RaisedPoint> m_corners;  ///< Scratch space for a face.
    std::vector<int> m_terrainMaterials; ///< By terrain key; -1 until it is used.
    int m_wallMaterial = -1;
    std::map<std::string, int> m_materials;
    std::map<std::string, int> m_groups;
    std::map<std::string, int> m_models;
};

} // namespace

Result<WrittenLevel> writeGltf(const Level& level, const WriteContext& destination) {
    return catchFormatError([&] {
        valueOrThrow(checkLevel(level));
        constexpr double tallestStep = 1e6; // Keeps every height, and every product of two, within a float.
        if (level.settings.stepHeight > tallestStep) {
            throwFormatError("out-of-range", ESCARP_TR("a step height of more than a million is too much for a model"));
        }
        const std::vector held{Part::Heights,    Part::Terrain,       Part::Decks,       Part::Ramps,
                               Part::Walls,      Part::Props,         Part::PlacedUnits, Part::UnitProperties,
                               Part::StepHeight, Part::PlacedObjects, Part::Art};
        WrittenLevel written{.warnings = partsLeftOut(level, held)};
        written.bytes = GlbScene(level, destination, written.warnings).build();
        return written;
    });
}

} // namespace escarp
