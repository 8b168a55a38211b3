// The part of `ObjectReader` that decides which entity each object belongs to.
#include "core/formats/inference/map_inference.h"
#include "core/formats/names.h"
#include "core/formats/text_lines.h"
#include "core/formats/tiled/object_reader.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/traits.h"
#include "core/model/entity_validation.h"

#include <charconv>
#include <ranges>

namespace escarp::tiled {
namespace {

constexpr int maxObjectId = 2'000'000'000;

bool namesWaypoints(const std::string& name) {
    const std::string words = '-' + slug(name) + '-';
    return words.contains("waypoint") || words.contains("-wp-") ||
           std::ranges::any_of(wordList("-path", "-route", "-lane", "-patrol", "path-", "paths-"),
                               [&](std::string_view word) { return words.contains(word); });
}

/// The entities of an export of version 0.2, by the class and the name of their objects.
std::multimap<std::pair<std::string, std::string>, Entity> indexLegacyEntities(const Level& level) {
    std::multimap<std::pair<std::string, std::string>, Entity> entities;
    for (const EntityStore* const store :
         std::array<const EntityStore*, 3>{&level.units, &level.links, &level.regions}) {
        for (const Entity& entity : *store) {
            entities.emplace(std::pair(store->getDefinition().id.text, own::shown(entity.getId())), entity);
        }
    }
    return entities;
}

using WaypointSequence = std::vector<std::pair<int, EntitySource>>;

/// A lane for the waypoints of `sequence`, or none if their numbers give no order.
std::optional<EntitySource> joinWaypoints(WaypointSequence sequence) {
    const auto getNumber = &WaypointSequence::value_type::first;
    std::ranges::stable_sort(sequence, {}, getNumber);
    if (sequence.size() < 2 || std::ssize(sequence) > limits::laneStops ||
        std::ranges::adjacent_find(sequence, {}, getNumber) != sequence.end()) {
        return std::nullopt;
    }
    EntitySource lane{.reference = {{Lane::typeId}}};
    for (const auto& [number, waypoint] : sequence) {
        lane.objects.push_back(waypoint.objects.front());
        if (lane.extras.formatJson().empty()) {
            lane.extras = waypoint.extras;
        }
    }
    return lane;
}

} // namespace

void ObjectReader::listObjects() {
    m_layers = layersOf(m_import.map, "objectgroup");
    m_nextObjectId = std::clamp(m_import.map.node.attribute("nextobjectid").as_int(), 1, maxObjectId);
    std::set<int> usedIds;
    for (std::size_t layerIndex = 0; layerIndex < m_layers.size(); ++layerIndex) {
        Layer& layer = m_layers[layerIndex];
        if (layer.offsetX == 0 && m_import.level.art->projection.stepPixels > 0 && !m_import.isOwn) {
            layer.offsetY = 0; // It is the height of a floor, as for tile layers.
        }
        for (const Element element : layer.element.children("object")) {
            if (own::isAnchor(classOf(element))) {
                m_nextObjectId = std::max(m_nextObjectId, element.integer("id", 0, maxObjectId) + 1);
                continue;
            }
            const int id = element.integer("id", -maxObjectId, maxObjectId);
            m_objects.push_back({element, layerIndex, id > 0 && usedIds.insert(id).second ? id : 0});
            m_nextObjectId = std::max(m_nextObjectId, id + 1);
        }
    }
    for (SourceObject& object : m_objects) {
        object.id = object.id != 0 ? object.id : allocateObjectId();
    }
}

void ObjectReader::createSources(const Level& legacyLevel) {
    const auto legacyEntities = indexLegacyEntities(legacyLevel);
    std::map<std::string, std::size_t> legacyRegionSources;
    std::map<std::string, WaypointSequence> sequences;
    std::map<EntityTypeId, int> counts;
    for (const SourceObject& source : m_objects) {
        const MapObject object = readObject(source);
        EntitySource entity{.objects = {source}, .extras = ObjectExtras::read(source.element)};
        entity.reference.type = entity.extras.store.empty() ? findDefaultStore(object, source) : entity.extras.store;
        if (entity.reference.type.empty()) {
            if (chooseMeaning(object, source) != ignored) {
                m_propObjects.push_back(source);
            }
            continue;
        }
        // Lanes and regions over their limits become entities.
        const bool mayOverflow =
            entity.reference.type.text == Lane::typeId || entity.reference.type.text == Region::typeId;
        const EntityDefinition& definition =
            mayOverflow ? *GameObject::getDefinition()
                        : m_import.level.findEntityStore(entity.reference.type)->getDefinition();
        if (++counts[definition.id] > definition.maxCount) {
            const Diagnostic error = describeCountLimit(definition);
            source.element.throwFormatError(error.code, error.messageTemplate, error.arguments);
        }
        if (const auto [first, last] = legacyEntities.equal_range({entity.reference.type.text, object.name});
            first != last) {
            entity.legacyEntity = first->second;
            entity.extras.id = first->second.getId();
        }
        if (entity.legacyEntity && entity.reference.type.text == Region::typeId) {
            if (const auto [known, isNew] = legacyRegionSources.emplace(object.name, m_sources.size()); !isNew) {
                m_sources[known->second].objects.push_back(source);
                continue;
            }
        }
        const bool mayBeWaypoint = entity.extras.store.empty() ? chooseMeaning(object, source) == Lane::typeId
                                                               : entity.extras.store.text == Lane::typeId;
        if (const auto waypoint = mayBeWaypoint ? findWaypoint(object, source) : std::nullopt) {
            sequences[waypoint->sequenceKey].emplace_back(waypoint->number, std::move(entity));
        } else {
            m_sources.push_back(std::move(entity));
        }
    }
    for (auto& [key, sequence] : sequences) {
        if (auto lane = joinWaypoints(sequence)) {
            m_sources.push_back(std::move(*lane));
        } else {
            m_sources.append_range(sequence | std::views::values);
        }
    }
}

void ObjectReader::assignEntityIds() {
    const auto getObjectId = [](const EntitySource& source) {
        return std::ranges::min(source.objects, {}, &SourceObject::id).id;
    };
    // A copy that Tiled has made has the extras of its original, and a greater id.
    std::ranges::sort(m_sources, {}, getObjectId);
    std::map<EntityTypeId, int> counts;
    std::set<EntityReference> usedReferences;
    for (EntitySource& source : m_sources) {
        EntityTypeId& store = source.reference.type;
        if (++counts[store] > m_import.level.findEntityStore(store)->getDefinition().maxCount) {
            store.text = GameObject::typeId;
            source.extras.fields.clear();
            source.legacyEntity = {};
        }
        if (!source.extras.id.empty() && usedReferences.insert({store, source.extras.id}).second) {
            source.reference.id = source.extras.id;
        }
    }
    for (EntitySource& source : m_sources) {
        if (source.reference.id.empty()) {
            const auto isUsed = [&](const ObjectId& id) {
                return usedReferences.contains({source.reference.type, id.text});
            };
            source.reference.id = generateUniqueId<ObjectId>(getDefaultEntityId(getObjectId(source)), isUsed).text;
        }
        for (const SourceObject& object : source.objects) {
            setEntityOfObject(object.id, source.reference);
        }
    }
}

std::string ObjectReader::getKind(const MapObject& object, const SourceObject& source) const {
    return object.className.empty() ? m_layers[source.layerIndex].path : object.className;
}

std::optional<Diagnostic> ObjectReader::findLayerCollisionReason(const SourceObject& source) const {
    for (Element layer = m_layers[source.layerIndex].element; layer.node != m_import.map.node;
         layer.node = layer.node.parent()) {
        const Properties properties = m_import.types.resolveProperties(layer);
        if (auto reason = inference::findCollisionReason(layer.text("name"), properties);
            reason || inference::findBlockingFlag(properties)) {
            return reason;
        }
    }
    return std::nullopt;
}

const std::string& ObjectReader::chooseMeaning(const MapObject& object, const SourceObject& source) {
    const std::string kind = getKind(object, source);
    ImportOption option{.key = "objects:" + kind, .label = kind, .usual = Lane::typeId, .group = ESCARP_TR("Objects")};
    if (const auto answer = m_import.answers.find(option.key); answer != m_import.answers.end()) {
        return answer->second;
    }
    option.alternatives = {{Lane::typeId, ESCARP_TR("Entities, with paths as lanes")},
                           {GameObject::typeId, ESCARP_TR("Entities")},
                           {"blocked", ESCARP_TR("Obstacles")},
                           {"area", ESCARP_TR("Regions")},
                           {"deployment", ESCARP_TR("Deployment zones")},
                           {"objective", ESCARP_TR("Objectives")},
                           {Unit::typeId, ESCARP_TR("Units")},
                           {Link::typeId, ESCARP_TR("Links")},
                           {"tree", ESCARP_TR("Trees")},
                           {"rock", ESCARP_TR("Rocks")},
                           {"crate", ESCARP_TR("Crates")},
                           {ignored, ESCARP_TR("Ignore")}};
    if (m_import.isOwn && (kind == Unit::typeId || kind == Link::typeId || kind == Region::typeId)) {
        option.usual = kind == Region::typeId ? "area" : kind;
    } else if (const auto reason = object.className.empty() ? getLayerFacts(source).collisionReason
                                                            : inference::findCollisionReason(kind, {})) {
        option.usual = "blocked";
        option.reasons = {*reason};
    }
    return m_import.choose(option);
}

EntityTypeId ObjectReader::findDefaultStore(const MapObject& object, const SourceObject& source) {
    const std::string& meaning = chooseMeaning(object, source);
    const bool isLine = object.shape == ObjectShapeKind::Polyline && object.outline.size() > 1;
    if (meaning == Unit::typeId || (isLine && meaning == Link::typeId) ||
        (isLine && meaning == Lane::typeId && std::ssize(object.outline) <= limits::laneStops)) {
        return {meaning};
    }
    if (std::ranges::contains(regionKindKeys, meaning)) {
        return {Region::typeId};
    }
    return {std::ranges::contains(wordList(ignored, "tree", "rock", "crate"), meaning) ? "" : GameObject::typeId};
}

std::optional<Waypoint> ObjectReader::findWaypoint(const MapObject& object, const SourceObject& source) const {
    if (object.shape == ObjectShapeKind::Polyline || object.shape == ObjectShapeKind::Polygon ||
        object.shape == ObjectShapeKind::Text) {
        return std::nullopt;
    }
    Waypoint waypoint{.nameStem = object.name.substr(0, object.name.find_last_not_of("0123456789") + 1)};
    if (!namesWaypoints(waypoint.nameStem) && !namesWaypoints(object.className) &&
        !namesWaypoints(m_layers[source.layerIndex].path)) {
        return std::nullopt;
    }
    std::string number = object.name.substr(waypoint.nameStem.size());
    std::string pathName;
    for (const auto& [key, value] : object.element.properties()) {
        if (std::ranges::contains(wordList("order", "index", "sequence", "number", "step"), lowered(key))) {
            waypoint.numberProperty = key;
            number = textOf(value);
        } else if (std::ranges::contains(wordList("path", "pathid", "lane", "route"), lowered(key))) {
            pathName = textOf(value);
        }
    }
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), waypoint.number);
    if (error != std::errc{} || end != number.data() + number.size() ||
        std::abs(std::int64_t{waypoint.number}) > maxObjectId) {
        return std::nullopt;
    }
    waypoint.sequenceKey = std::to_string(source.layerIndex) + '\n' + object.className + '\n' + pathName + '\n' +
                           (waypoint.numberProperty.empty() ? waypoint.nameStem : "");
    return waypoint;
}

} // namespace escarp::tiled
