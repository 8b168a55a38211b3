#include "core/formats/godot/entity_nodes.h"
#include "core/formats/godot/metadata_keys.h"
#include "core/formats/godot/node_values.h"
#include "core/formats/hashing.h"
#include "core/formats/level/entity_json.h"
#include "core/model/entity_values.h"
#include "core/model/exported_objects.h"

#include <format>
#include <ranges>

namespace escarp::godot {
namespace {

constexpr const char* entityContainerName = "Entities";

bool isOfStore(const Entity& entity, std::string_view typeId) {
    return entity.getDefinition().id.text == typeId;
}

class EntityNodeUpdater {
public:
    EntityNodeUpdater(SceneTree& tree, const PlacedLevel& original, const PlacedLevel& edited, SceneEditor& editor,
                      std::vector<Diagnostic>& warnings)
        : m_tree(tree), m_original(original), m_edited(edited), m_editor(editor), m_warnings(warnings),
          m_nodes(findEntityNodes(tree, original.frame, original.level)), m_is3d(edited.frame.is3d) {}

    void update() {
        for (const EntityNode& entry : m_nodes) {
            const bool isKept = m_edited.level.findEntity(entry.reference) != nullptr;
            for (const Node* node = entry.node; isKept && node != nullptr; node = node->parent) {
                m_requiredNodes.insert(node);
            }
        }
        for (const EntityNode& entry : m_nodes) {
            const Entity* const before = m_original.level.findEntity(entry.reference);
            if (const Entity* const after = m_edited.level.findEntity(entry.reference);
                after != nullptr && before != nullptr) {
                updateNode(entry, *before, *after);
            } else if (entry.node->isDefinedLocally && !m_requiredNodes.contains(entry.node)) {
                m_editor.removeNode(*entry.node);
            } else if (std::ranges::none_of(m_warnings,
                                            [](const Diagnostic& other) { return other.code == "node-not-removed"; })) {
                m_warnings.push_back({"node-not-removed",
                                      ESCARP_TR("\"%1\" stays in the scene, as it comes from another scene or has "
                                                "other entities as children; remove it in Godot"),
                                      {entry.node->path}});
            }
            if (before != nullptr && isOfStore(*before, GameObject::typeId) && entry.node->instance != nullptr &&
                entry.node->instance->file == &m_tree.getFile()) {
                m_instanceByType.emplace(before->as<GameObject>().type, entry.node);
            }
        }
        for (const EntityStore* const store : m_edited.level.getEntityStores()) {
            for (const Entity& entity : *store) {
                if (m_original.level.findEntity(entity.getReference()) == nullptr &&
                    (!isOfStore(entity, GameObject::typeId) ||
                     isExportedObject(m_edited.level, entity.as<GameObject>()))) {
                    addNode(entity);
                }
            }
        }
    }

private:
    /// How far a point at `position`, which stood for `before`, must move to stand for `after`.
    glm::dvec3 computeShift(glm::dvec3 position, std::optional<Place> before, Place after) const {
        const bool keepsOffset = before && hasSameBasis(m_original.frame.sceneToPlan, m_edited.frame.sceneToPlan);
        return m_edited.frame.toScene(m_edited.level, after) -
               (keepsOffset ? m_original.frame.toScene(m_original.level, *before) : position);
    }

    static bool isNegligible(glm::dvec3 shift) { return glm::length(shift) < 1e-4; }

    /// Godot moves a node with its ancestors.
    glm::dvec3 getInheritedShift(const Node& node) const {
        for (const Node* ancestor = node.parent; ancestor != nullptr; ancestor = ancestor->parent) {
            if (const auto shift = m_shifts.find(ancestor); shift != m_shifts.end()) {
                return shift->second;
            }
        }
        return glm::dvec3(0);
    }

    std::pair<std::string, std::string> formatPosition(glm::dvec3 position, Variant oldTransform,
                                                       bool usesPosition) const {
        if (!m_is3d) {
            return {"position", formatConstructor("Vector2", {position.x, position.y})};
        }
        if (usesPosition) {
            return {"position", formatConstructor("Vector3", {position.x, position.y, position.z})};
        }
        glm::dmat4 transform = parseTransform(oldTransform);
        transform[3] = glm::dvec4(position, 1);
        return {"transform", formatTransform(transform)};
    }

    void updateNode(const EntityNode& entry, const Entity& before, const Entity& after) {
        const Node& node = *entry.node;
        const std::optional<Place> anchor = getEntityAnchor(after);
        const bool isCurve = node.type.starts_with("Path") && isOfStore(after, Lane::typeId);
        const glm::dvec3 position = node.globalTransform[3];
        const glm::dvec3 shift =
            anchor && !isCurve ? computeShift(position, getEntityAnchor(before), *anchor) : glm::dvec3(0);
        if (const glm::dvec3 ownShift = shift - getInheritedShift(node); !isNegligible(ownShift)) {
            const glm::dvec3 local = invertTransform(node.parentTransform) * glm::dvec4(position + ownShift, 1);
            const auto [key, value] =
                formatPosition(local, node.getProperty("transform"), node.getProperty("position").exists());
            m_editor.setProperty(node, key, value);
        }
        m_shifts[&node] = shift;
        if (isCurve) {
            updateCurve(node, before.as<Lane>().stops, after.as<Lane>().stops);
        }
        if (!entry.hasRecord && (before == after || isExpressible(node, before, after, position + shift))) {
            updateNodeValues(node, getCustomProperties(before), getCustomProperties(after), m_editor);
        } else if (before != after || hasVacatedId(entry) ||
                   getValues(m_original.level, before) != getValues(m_edited.level, after)) {
            Properties oldValues = getValues(m_original.level, before);
            std::erase_if(oldValues, [&](const auto& value) {
                return !node.getProperty(getValueKey(node, value.first)).exists();
            });
            updateNodeValues(node, oldValues, getValues(m_edited.level, after), m_editor);
            for (const auto& [key, value] : formatRecord(after)) {
                m_editor.setProperty(node, key, value);
            }
        }
    }

    /// Whether the node is a duplicate that records the id of a removed entity, which it would take when it is read.
    bool hasVacatedId(const EntityNode& entry) const {
        const EntityReference recorded{entry.reference.type, entry.node->getProperty(metadata::id).toString()};
        return m_original.level.findEntity(recorded) != nullptr && m_edited.level.findEntity(recorded) == nullptr;
    }

    /// Whether a node of the game, moved to `position`, gives `after` without a record.
    bool isExpressible(const Node& node, Entity before, const Entity& after, glm::dvec3 position) const {
        const Properties values = getCustomProperties(after);
        const bool hasPlainValues = std::ranges::all_of(values, [](const auto& entry) {
            return isMetadataName(entry.first) &&
                   Variant(formatPropertyValue(entry.second)).toPropertyValue() == entry.second;
        });
        const PlaceList places = getEntityPlaces(after);
        const bool isCurve = node.type.starts_with("Path");
        if (&before.getDefinition() != &after.getDefinition() || !hasPlainValues ||
            !std::ranges::all_of(places, [&](Place place) {
                return m_edited.level.board.at(place).exists() &&
                       m_edited.frame.toPlace(m_edited.level, isCurve ? m_edited.frame.toScene(m_edited.level, place)
                                                                      : position) == place;
            })) {
            return false;
        }
        before.getDefinition().getGeometryProperty().setPlaces(before, places);
        setCustomProperties(before, values);
        return before == after;
    }

    /// What the game can read as plain metadata, defaults included.
    static Properties getValues(const Level& level, const Entity& entity) {
        Properties values = resolveEntityProperties(level, entity);
        std::erase_if(values, [](const auto& entry) {
            return !isMetadataName(entry.first) || formatPropertyValue(entry.second).empty();
        });
        return values;
    }

    PropertyTexts formatRecord(const Entity& entity) const {
        const EntityDefinition& definition = entity.getDefinition();
        const Properties stored = getCustomProperties(entity);
        Properties derived = getValues(m_edited.level, entity);
        std::erase_if(derived, [&](const auto& entry) {
            return stored.contains(entry.first) && stored.at(entry.first) == entry.second;
        });
        JsonLine line = writeEntityLine(entity, definition.createDefault(), m_edited.level.grid());
        const auto formatField = [&](const PropertyDefinition* field) {
            return field != nullptr ? formatString(field->get<std::string>(entity)) : std::string();
        };
        const PlaceList places = getEntityPlaces(entity);
        return {{metadata::id, formatString(entity.getId())},
                {"metadata/escarp_kind", formatString(definition.id.text)},
                {"metadata/escarp_type", formatField(definition.findProperty("type"))},
                {"metadata/escarp_team", formatField(definition.findTeamProperty())},
                {"metadata/escarp_cells", formatPropertyValue(PropertyList{{places.begin(), places.end()}})},
                {metadata::entity, formatString(toJson(line.add(derivedValuesField, derived)))}};
    }

    void updateCurve(const Node& node, const std::vector<Place>& before, const std::vector<Place>& after) {
        const auto oldPoints = readCurvePoints(m_tree, node);
        const glm::dmat4 toLocal = invertTransform(node.globalTransform);
        std::vector<std::array<glm::dvec3, 3>> points;
        for (const Place stop : after) {
            // A stop that has not moved keeps its handles, and its position within the cell.
            const bool isAtIndex = points.size() < before.size() && before[points.size()] == stop;
            const auto index =
                isAtIndex ? points.size() : static_cast<std::size_t>(std::ranges::find(before, stop) - before.begin());
            const bool isKept = index < std::min(before.size(), oldPoints.size());
            auto& point = points.emplace_back(isKept ? oldPoints[index]
                                                     : std::array{glm::dvec3(0), glm::dvec3(0), glm::dvec3(0)});
            const glm::dvec3 shift = computeShift(node.globalTransform * glm::dvec4(point[2], 1),
                                                  isKept ? std::optional(stop) : std::nullopt, stop);
            point[2] += isNegligible(shift) ? glm::dvec3(0) : glm::dvec3(toLocal * glm::dvec4(shift, 0));
        }
        if (points != oldPoints) {
            m_editor.setProperty(node, "curve", addCurve(points, m_tree.loadResource(node, "curve").value_or(nullptr)));
        }
    }

    /// Always a new resource, as other nodes may share `oldCurve`, whose settings it takes.
    std::string addCurve(const std::vector<std::array<glm::dvec3, 3>>& points, const Section* oldCurve) {
        std::vector<double> numbers;
        for (const glm::dvec3 vector : points | std::views::join) {
            numbers.insert(numbers.end(), {vector.x, vector.y, vector.z});
            numbers.resize(numbers.size() - (m_is3d ? 0 : 1));
        }
        const std::string tilts =
            ",\n\"tilts\": " + formatConstructor("PackedFloat32Array", std::vector<double>(points.size()));
        PropertyTexts properties;
        for (const char* const key : {"closed", "bake_interval"}) {
            properties.emplace_back(key, oldCurve != nullptr ? oldCurve->getProperty(key).getText() : "");
        }
        const std::string data =
            "{\n\"points\": " + formatConstructor(m_is3d ? "PackedVector3Array" : "PackedVector2Array", numbers) +
            (m_is3d ? tilts : "") + "\n}";
        properties.emplace_back("_data", data);
        properties.emplace_back("point_count", std::to_string(points.size()));
        return m_editor.addSubResource(getClassName("Curve"), std::format("Curve_{:x}", hashText(data) >> 16U),
                                       properties);
    }

    std::string getClassName(const std::string& stem) const { return stem + (m_is3d ? "3D" : "2D"); }

    /// The path and the transform of the parent of new nodes.
    std::pair<std::string, glm::dmat4> ensureContainer() {
        const auto isEntity = [this](const Node* node) {
            return std::ranges::contains(m_nodes, node, &EntityNode::node);
        };
        if (m_container.first.empty()) {
            const Node* const node = m_tree.findNode(entityContainerName);
            m_container = node != nullptr && !isEntity(node)
                              ? std::pair(node->path, node->globalTransform)
                              : std::pair(m_editor.addNode(".", entityContainerName,
                                                           formatTypeAttribute(getClassName("Node")), {}),
                                          m_tree.getRoot().globalTransform);
        }
        return m_container;
    }

    /// An object of a type that came from a scene is another instance of that scene, next to the first one.
    void addNode(const Entity& entity) {
        const bool isObject = isOfStore(entity, GameObject::typeId);
        const auto match = isObject ? m_instanceByType.find(entity.as<GameObject>().type) : m_instanceByType.end();
        const Node* const model = match != m_instanceByType.end() ? match->second : nullptr;
        const bool isSibling =
            model != nullptr && m_requiredNodes.contains(model) && isNegligible(getInheritedShift(*model));
        const auto [parentPath, parentTransform] =
            isSibling ? std::pair(model->parent->path, model->parentTransform) : ensureContainer();
        const auto toLocal = [&](Place place) {
            return glm::dvec3(invertTransform(parentTransform) *
                              glm::dvec4(m_edited.frame.toScene(m_edited.level, place), 1));
        };
        PropertyTexts properties;
        const bool isLane = isOfStore(entity, Lane::typeId);
        if (isLane) {
            std::vector<std::array<glm::dvec3, 3>> points;
            std::ranges::transform(entity.as<Lane>().stops, std::back_inserter(points),
                                   [&](Place stop) { return std::array{glm::dvec3(0), glm::dvec3(0), toLocal(stop)}; });
            properties.emplace_back("curve", addCurve(points, nullptr));
        } else if (const auto anchor = getEntityAnchor(entity)) {
            properties.push_back(formatPosition(toLocal(*anchor), {}, false));
        }
        for (const auto& [name, value] : getValues(m_edited.level, entity)) {
            properties.emplace_back(model != nullptr ? getValueKey(*model, name) : metadata::prefix + name,
                                    formatPropertyValue(value));
        }
        properties.append_range(formatRecord(entity));
        m_editor.addNode(parentPath, entity.getId(),
                         model != nullptr ? "instance=" + formatReference(*model->instance)
                                          : formatTypeAttribute(getClassName(isLane ? "Path" : "Marker")),
                         properties);
    }

    SceneTree& m_tree;
    const PlacedLevel& m_original;
    const PlacedLevel& m_edited;
    SceneEditor& m_editor;
    std::vector<Diagnostic>& m_warnings;
    std::vector<EntityNode> m_nodes;
    bool m_is3d;
    std::set<const Node*> m_requiredNodes; ///< The nodes of the entities that stay, and their ancestors.
    std::map<const Node*, glm::dvec3> m_shifts;
    std::map<ObjectTypeId, const Node*> m_instanceByType;
    std::pair<std::string, glm::dmat4> m_container{"", glm::dmat4(1)};
};

} // namespace

void updateEntities(SceneTree& tree, const PlacedLevel& original, const PlacedLevel& edited, SceneEditor& editor,
                    std::vector<Diagnostic>& warnings) {
    EntityNodeUpdater(tree, original, edited, editor, warnings).update();
}

} // namespace escarp::godot
