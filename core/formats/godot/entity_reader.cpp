#include "core/base/cause.h"
#include "core/formats/godot/entity_nodes.h"
#include "core/formats/godot/metadata_keys.h"
#include "core/formats/godot/node_values.h"
#include "core/formats/hashing.h"
#include "core/formats/imported_rules.h"
#include "core/formats/level/entity_json.h"
#include "core/formats/level/level_format.h"
#include "core/formats/text_lines.h"
#include "core/model/entity_validation.h"
#include "core/model/entity_values.h"

namespace escarp::godot {
namespace {

bool isPathNode(const Node& node) {
    return node.type == "Path2D" || node.type == "Path3D";
}

class EntityNodeReader {
public:
    EntityNodeReader(SceneTree& tree, const BoardFrame& frame, Level& level, std::vector<Diagnostic>& warnings)
        : m_tree(tree), m_frame(frame), m_level(level), m_warnings(warnings), m_states(tree.getNodes().size()) {}

    std::vector<EntityNode> read() {
        for (const Node& node : m_tree.getNodes()) {
            const bool holdsTiles = node.type.starts_with("TileMap") || node.type == "GridMap";
            for (const Node* ancestor = &node; holdsTiles && ancestor != nullptr; ancestor = ancestor->parent) {
                m_states[ancestor->index].holdsTiles = true;
            }
        }
        std::vector<std::pair<const Node*, Entity>> entities;
        for (const Node& node : m_tree.getNodes()) {
            if (Entity entity = node.parent != nullptr ? readNode(node) : Entity()) {
                m_states[node.index].isInEntity = true;
                entities.emplace_back(&node, std::move(entity));
            }
        }
        // Recorded ids take precedence. A node that was duplicated in Godot gets its id from its path.
        std::vector<bool> isAdded(entities.size());
        for (const bool isFirstPass : {true, false}) {
            for (std::size_t index = 0; index < entities.size(); ++index) {
                auto& [node, entity] = entities[index];
                EntityStore& store = m_level.getStore(entity);
                const auto isTaken = [&](const ObjectId& id) { return store.findEntity(id.text) != nullptr; };
                if (!isFirstPass && !isAdded[index]) {
                    entity.setId(generateUniqueId<ObjectId>(node->path, isTaken).text);
                }
                if (!entity.getId().empty() && !isAdded[index] && !isTaken({entity.getId()})) {
                    store.setEntity(entity);
                    isAdded[index] = true;
                }
            }
        }
        std::vector<EntityNode> nodes;
        nodes.reserve(entities.size());
        for (const auto& [node, entity] : entities) {
            nodes.push_back({node, entity.getReference(), m_states[node->index].hasRecord});
        }
        return nodes;
    }

private:
    struct NodeState {
        bool holdsTiles = false; ///< It or a descendant does.
        bool isInEntity = false;
        bool isExcluded = false; ///< It is a part of the user interface, or of an exported board.
        bool hasRecord = false;
    };

    Entity readNode(const Node& node) {
        NodeState& state = m_states[node.index];
        const NodeState& parent = m_states[node.parent->index];
        state.isInEntity = parent.isInEntity;
        state.isExcluded = parent.isExcluded || node.type == "CanvasLayer" || node.type == "Control" ||
                           node.type.starts_with("Parallax") || node.getProperty(metadata::part).exists();
        if (node.owner != nullptr && node.localSection == nullptr) {
            return {};
        }
        if (const Variant record = node.getProperty(metadata::entity); record.exists()) {
            Result<Entity> entity = catchFormatError([&] { return readRecordedEntity(node, record.toString()); });
            if (entity) {
                state.hasRecord = true;
                return std::move(*entity);
            }
            m_warnings.push_back(withCause(
                {"bad-entity", ESCARP_TR("the metadata \"escarp_entity\" is damaged"), {}, node.getLocation()},
                entity.error()));
        }
        if (state.isExcluded || state.holdsTiles || node.is3d != m_frame.is3d) {
            return {};
        }
        if (isPathNode(node)) {
            Lane lane{.name = node.name, .stops = readStops(node, {})};
            lane.properties = readNodeValues(node);
            const bool isOnBoard =
                std::ranges::any_of(lane.stops, [&](Place stop) { return m_level.board.at(stop).exists(); });
            return isOnBoard && m_laneCount++ < limits::lanes ? Entity::from(std::move(lane)) : Entity();
        }
        const Place place = m_frame.toPlace(m_level, node.globalTransform[3]);
        if (!isObjectNode(node, parent.isInEntity) || !m_level.board.at(place).exists()) {
            return {};
        }
        GameObject object{.type = ensureType(node), .places = {place}, .properties = readNodeValues(node)};
        object.name = node.name;
        return Entity::from(std::move(object));
    }

    static bool isObjectNode(const Node& node, bool isInEntity) {
        const bool hasPosition = node.getProperty("position").exists() || node.getProperty("transform").exists();
        const bool isSpatial = node.type.ends_with("2D") || node.type.ends_with("3D") || node.type.empty();
        const bool isEffect = std::ranges::any_of(wordList("Light", "Particles", "Polygon", "Line", "Audio"),
                                                  [&](std::string_view word) { return node.type.contains(word); });
        if (node.type.starts_with("Marker")) {
            return true;
        }
        if (!hasPosition || !isSpatial || lowered(node.name + node.type).contains("camera") || isEffect) {
            return false;
        }
        if (isInEntity) {
            return node.type.empty() && node.instance == nullptr;
        }
        return node.instance != nullptr || node.type.empty() || node.type.starts_with("Area") ||
               node.type.contains("Body") || std::ranges::any_of(readNodeValues(node), [](const auto& entry) {
                   return !entry.first.starts_with('_');
               });
    }

    /// Named after the node's scene, or else after the node without its number.
    ObjectTypeId ensureType(const Node& node) {
        const std::string name = node.instance != nullptr
                                     ? getFileStem(node.instance->getAttribute("path").toString())
                                     : node.name.substr(0, node.name.find_last_not_of("0123456789_ ") + 1);
        ObjectType type{.id = {slug(name)}, .name = name, .colour = madeUpColour(hashText(name))};
        if (node.type.starts_with("StaticBody") && node.getProperty("collision_layer").toInteger(1) != 0) {
            type.shape = ObjectShape::Block;
            type.effects = {{.traversal = {.everyone = {.access = Access::Closed}}}};
        }
        const SharedList<ObjectType>& types = m_level.rules.objectTypes;
        if (findById(types, type.id) == nullptr && std::ssize(types) < limits::objectTypes) {
            m_level.rules.objectTypes.push_back(type);
        }
        return type.id;
    }

    /// Empty if the curve has more points than a lane can have.
    std::vector<Place> readStops(const Node& node, std::span<const Place> hints) {
        std::vector<Place> stops;
        const auto points = readCurvePoints(m_tree, node);
        for (std::size_t index = 0; index < points.size() && std::ssize(points) <= limits::laneStops; ++index) {
            stops.push_back(m_frame.toPlace(m_level, node.globalTransform * glm::dvec4(points[index][2], 1),
                                            index < hints.size() ? std::optional(hints[index]) : std::nullopt));
        }
        return stops;
    }

    Entity readRecordedEntity(const Node& node, const std::string& record) {
        const JsonDocument document(record);
        JsonObject fields{JsonValue(document)};
        fields.setVersion(levelFormatVersion);
        Properties exportedValues;
        fields.read(derivedValuesField, exportedValues);
        Level holder;
        holder.settings.grid = m_level.grid();
        EntityReader reader(holder);
        reader.readEntry(fields);
        reader.finish(m_warnings);
        const auto stores = holder.getEntityStores();
        const auto* const store = std::ranges::find_if_not(stores, &EntityStore::empty);
        if (store == stores.end()) {
            throwFormatError("bad-entity", ESCARP_TR("expected a unit, a link, a region, a lane or an entity"));
        }
        Entity entity = *(*store)->begin();
        Validator validator;
        validateEntity(validator, entity, m_level.grid());
        valueOrThrow(validator.getResult());
        applyPosition(node, entity);
        exportedValues.merge(getCustomProperties(entity));
        applyValues(node, exportedValues, entity);
        return entity;
    }

    void applyPosition(const Node& node, Entity& entity) {
        const PropertyDefinition& geometry = entity.getDefinition().getGeometryProperty();
        if (isPathNode(node) && geometry.type == PropertyType::Path) {
            if (std::vector<Place> stops = readStops(node, geometry.getPlaces(entity)); !stops.empty()) {
                geometry.setPlaces(entity, std::move(stops));
            }
            return;
        }
        const std::optional<Place> anchor = getEntityAnchor(entity);
        const Place target = m_frame.toPlace(m_level, node.globalTransform[3], anchor);
        if (!anchor || target == *anchor) {
            return;
        }
        const Grid& grid = m_level.grid();
        const Axial from = grid.toAxial(anchor->cell());
        const Axial to = grid.toAxial(target.cell());
        for (const PropertyDefinition& property : entity.getDefinition().properties) {
            PlaceList places(std::from_range, property.getPlaces(entity));
            for (Place& place : places) {
                const Axial axial = grid.toAxial(place.cell());
                place = Place::at(grid.fromAxial({axial.q + to.q - from.q, axial.r + to.r - from.r}),
                                  place.layer == anchor->layer ? target.layer : place.layer);
            }
            if (!places.empty()) {
                property.setPlaces(entity, std::move(places));
            }
        }
    }

    /// Applies the values that were changed in Godot since `exportedValues` were written.
    void applyValues(const Node& node, const Properties& exportedValues, Entity& entity) const {
        const Properties values = readNodeValues(node);
        const auto toNodeValue = [](const PropertyValue& value) {
            return Variant(formatPropertyValue(value)).toPropertyValue();
        };
        Properties stored = getCustomProperties(entity);
        std::erase_if(stored, [&](const auto& entry) {
            return isMetadataName(entry.first) && toNodeValue(entry.second) && !values.contains(entry.first);
        });
        setCustomProperties(entity, std::move(stored));
        for (const auto& [name, value] : values) {
            const auto exported = exportedValues.find(name);
            if ((exported != exportedValues.end() && toNodeValue(exported->second) == value) ||
                setEntityProperty(m_level, entity, name, value)) {
                continue;
            }
            if (exported == exportedValues.end() || exported->second.index() == value.index()) {
                stored = getCustomProperties(entity);
                stored[name] = value;
                setCustomProperties(entity, std::move(stored));
            }
        }
    }

    SceneTree& m_tree;
    const BoardFrame& m_frame;
    Level& m_level;
    std::vector<Diagnostic>& m_warnings;
    std::vector<NodeState> m_states; ///< By node index.
    int m_laneCount = 0;
};

} // namespace

std::vector<EntityNode> readEntities(SceneTree& tree, const BoardFrame& frame, Level& level,
                                     std::vector<Diagnostic>& warnings) {
    return EntityNodeReader(tree, frame, level, warnings).read();
}

std::vector<EntityNode> findEntityNodes(SceneTree& tree, const BoardFrame& frame, const Level& level) {
    Level copy = level;
    std::vector<Diagnostic> warnings;
    clearEntities(copy);
    return readEntities(tree, frame, copy, warnings);
}

Properties getCustomProperties(const Entity& entity) {
    const PropertyDefinition* const custom = entity.getDefinition().findProperty(PropertyType::CustomProperties);
    return custom != nullptr ? custom->get<Properties>(entity) : Properties();
}

void setCustomProperties(Entity& entity, Properties properties) {
    if (const PropertyDefinition* const custom = entity.getDefinition().findProperty(PropertyType::CustomProperties)) {
        custom->setValue(entity, std::move(properties));
    }
}

std::vector<std::array<glm::dvec3, 3>> readCurvePoints(SceneTree& tree, const Node& node) {
    const Section* const curve = isPathNode(node) ? tree.loadResource(node, "curve").value_or(nullptr) : nullptr;
    const std::vector<double> numbers =
        curve != nullptr ? curve->getProperty("_data").findMember("points").toNumbers() : std::vector<double>();
    const std::size_t axisCount = node.is3d ? 3 : 2;
    std::vector<std::array<glm::dvec3, 3>> points(numbers.size() / (3 * axisCount),
                                                  {glm::dvec3(0), glm::dvec3(0), glm::dvec3(0)});
    for (std::size_t index = 0; index < points.size() * 3 * axisCount; ++index) {
        points[index / (3 * axisCount)].at(index / axisCount % 3)[static_cast<int>(index % axisCount)] = numbers[index];
    }
    return points;
}

void clearEntities(Level& level) {
    for (EntityStore* const store :
         std::array<EntityStore*, 5>{&level.units, &level.links, &level.regions, &level.lanes, &level.objects}) {
        store->clear();
    }
}

} // namespace escarp::godot
