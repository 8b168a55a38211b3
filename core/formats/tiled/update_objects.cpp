#include "core/formats/tiled/update_objects.h"

#include "core/edit/entity_kinds.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/tiled/entity_writer.h"
#include "core/formats/tiled/export_objects.h"
#include "core/formats/tiled/own_map.h"
#include "core/model/exported_objects.h"

#include <charconv>

namespace escarp::tiled {
namespace {

/// How much two entities have in common, from the most to the least.
enum class Similarity : std::uint8_t { Identical, SameValues, SameAppearance, SamePlacement, SameKind };

/// A text that two entities share if they have `similarity`. Ids are ignored.
std::string createSimilarityKey(const Entity& entity, Similarity similarity) {
    const EntityKind kind = getEntityKind(entity);
    JsonLine key = JsonLine()
                       .add("similarity", std::to_underlying(similarity))
                       .add("store", kind.store)
                       .add("type", kind.objectType);
    if (similarity <= Similarity::SamePlacement) {
        key.add("placement", std::to_underlying(entity.getDefinition().placement));
    }
    if (similarity <= Similarity::SameAppearance) {
        key.add("size", getEntityPlaces(entity).size());
        for (const char* const name : {"name", "sprite", "type"}) {
            if (const PropertyDefinition* const field = entity.getDefinition().findProperty(name)) {
                key.add(name, field->get<std::string>(entity));
            }
        }
    }
    if (similarity <= Similarity::SameValues) {
        key.add("properties", getCustomValues(entity));
    }
    if (similarity == Similarity::Identical) {
        key.add("places", getEntityPlaces(entity));
    }
    return toJson(key);
}

bool supportsListProperties(Element map) {
    const std::string version = map.text(map.has("tiledversion") ? "tiledversion" : "version");
    int minorVersion = 0;
    std::from_chars(version.data() + std::min<std::size_t>(version.size(), 2), version.data() + version.size(),
                    minorVersion);
    return version.starts_with("1.") ? minorVersion >= 12 : version > "2";
}

class ObjectUpdater {
public:
    /// `level` and `original` have their positions as the map stores them.
    ObjectUpdater(MapUpdate& update, const Level& level, const Level& original, const Level& legacyLevel)
        : m_update(update), m_editor(update.editor), m_level(level), m_original(original),
          m_reader(update.import, legacyLevel),
          m_properties(update.editor, m_reader.getPropertyContext(),
                       {.supportsLists = supportsListProperties(update.import.map),
                        .requiresExactNumbers = update.import.isOwn,
                        .findObjectId = std::bind_front(&ObjectUpdater::findObjectId, this)}),
          m_writer(update, level, m_reader, m_properties), m_firstNewObjectId(m_reader.getNextObjectId()) {
        for (const EntitySource& source : m_reader.getSources()) {
            m_sources.emplace(source.reference, source);
        }
    }

    /// With `rewritesAll`, entities that are unchanged are written too.
    void updateEntities(bool rewritesAll) {
        std::vector<Entity> addedEntities;
        std::vector<Entity> removedEntities;
        for (const EntityStore* const store : m_level.getEntityStores()) {
            const EntityStore& originalStore = *m_original.findEntityStore(store->getDefinition().id);
            for (const auto& [before, after] : EntityStore::diff(originalStore, *store)) {
                if (!after && m_sources.contains(before.getReference())) {
                    removedEntities.push_back(before);
                } else if (after && !rewritesAll) {
                    addChangedEntity(after, addedEntities);
                }
            }
            for (auto entity = store->begin(); rewritesAll && entity != store->end(); ++entity) {
                addChangedEntity(*entity, addedEntities);
            }
        }
        const bool changesIds = !addedEntities.empty() || !removedEntities.empty();
        if (changesIds) {
            writeAssignedIds();
        }
        matchRenamedEntities(addedEntities, removedEntities);
        createObjects(addedEntities);
        removeObjects(removedEntities);
        for (const EntityReference& reference : m_changedEntities) {
            for (const SourceObject& object : m_sources.at(reference).objects) {
                m_reader.setEntityOfObject(object.id, reference);
            }
        }
        for (const EntityReference& reference : m_changedEntities) {
            m_writer.writeEntity(m_sources.at(reference), *m_level.findEntity(reference));
        }
    }

    /// Returns the level's properties that the map cannot hold.
    Properties updateMapProperties() {
        const Import& import = m_update.import;
        const ClassType* const mapClass = import.types.findClass(import.map.text("class"));
        const std::array inherited{mapClass != nullptr ? mapClass->definition : Element{}};
        const Properties& values = m_level.settings.properties;
        const Properties oldValues = readMapProperties(import, m_reader.getPropertyContext());
        for (const auto& [key, value] : oldValues) {
            if (!values.contains(key)) {
                m_properties.removeProperty(import.map, key);
            }
        }
        Properties omittedValues;
        for (const auto& [key, value] : values) {
            if (const auto old = oldValues.find(key); old != oldValues.end() && old->second == value) {
                continue;
            }
            if (key.starts_with(own::rest)) {
                omittedValues.emplace(key, value);
            } else if (!m_properties.setProperty(import.map, key, value, inherited,
                                                 findDeclaration(m_level.rules.levelProperties, key))) {
                m_properties.removeProperty(import.map, key);
                omittedValues.emplace(key, value);
            }
        }
        return omittedValues;
    }

    PropertyWriter& getPropertyWriter() { return m_properties; }
    int allocateObjectId() { return m_reader.allocateObjectId(); }

    void writeNextObjectId() {
        if (m_reader.getNextObjectId() != m_firstNewObjectId || m_hasWrittenAssignedIds) {
            m_editor.setNumber(m_update.import.map, "nextobjectid", m_reader.getNextObjectId());
        }
    }

private:
    void addChangedEntity(const Entity& entity, std::vector<Entity>& addedEntities) {
        const auto* const object = castEntity<GameObject>(entity);
        if (const auto source = m_sources.find(entity.getReference()); source != m_sources.end()) {
            m_changedEntities.insert(source->first);
            if (source->second.objects.size() > 1 && getEntityPlaces(entity).size() != source->second.objects.size()) {
                writeAssignedIds();
            }
        } else if (object == nullptr || m_update.import.isOwn || isExportedObject(m_level, *object)) {
            addedEntities.push_back(entity);
        }
    }

    /// An object without a unique id gets one from its position in the file, which an insertion or a removal would
    /// change.
    void writeAssignedIds() {
        if (std::exchange(m_hasCheckedIds, true)) {
            return;
        }
        for (const SourceObject& object : m_reader.getObjects()) {
            if (object.element.number("id") != object.id) {
                m_editor.setNumber(object.element, "id", object.id);
                m_hasWrittenAssignedIds = true;
            }
        }
    }

    int findObjectId(const EntityReference& reference) {
        const auto source = m_sources.find(reference);
        if (source == m_sources.end()) {
            return 0;
        }
        writeAssignedIds();
        return source->second.objects.front().id;
    }

    /// An entity whose id the designer has changed is added and removed, and keeps its object.
    void matchRenamedEntities(std::vector<Entity>& addedEntities, std::vector<Entity>& removedEntities) {
        for (const Similarity similarity :
             {Similarity::Identical, Similarity::SameValues, Similarity::SameAppearance}) {
            std::multimap<std::string, EntityReference> candidates;
            for (const Entity& entity : removedEntities) {
                candidates.emplace(createSimilarityKey(entity, similarity), entity.getReference());
            }
            std::erase_if(addedEntities, [&](const Entity& entity) {
                const bool mayBeRenamed =
                    !candidates.empty() && (similarity == Similarity::Identical || !hasGeneratedId(entity));
                const auto match =
                    mayBeRenamed ? candidates.find(createSimilarityKey(entity, similarity)) : candidates.end();
                if (match == candidates.end()) {
                    return false;
                }
                auto node = m_sources.extract(match->second);
                markCopiesChanged(match->second);
                node.key() = node.mapped().reference = entity.getReference();
                m_sources.insert(std::move(node));
                m_changedEntities.insert(entity.getReference());
                candidates.erase(match);
                return true;
            });
            std::erase_if(removedEntities,
                          [this](const Entity& entity) { return !m_sources.contains(entity.getReference()); });
        }
    }

    /// A copy that Tiled has made stores the id of its original, and would take it once the original has gone.
    void markCopiesChanged(const EntityReference& original) {
        if (!m_copies) {
            m_copies.emplace();
            for (const EntitySource& source : m_reader.getSources()) {
                if (!source.extras.id.empty() && source.extras.id != source.reference.id) {
                    m_copies->emplace(EntityReference{source.reference.type, source.extras.id}, source.reference);
                }
            }
        }
        for (auto [copy, end] = m_copies->equal_range(original); copy != end; ++copy) {
            if (m_level.findEntity(copy->second) != nullptr) {
                m_changedEntities.insert(copy->second);
            }
        }
    }

    /// A new entity gets a copy of the most similar object, so that it has the layer, the class and the shape of its
    /// kind.
    void createObjects(const std::vector<Entity>& entities) {
        constexpr std::array similarities{Similarity::SameValues, Similarity::SameAppearance, Similarity::SamePlacement,
                                          Similarity::SameKind};
        std::map<std::string, SourceObject> prototypes;
        for (auto source = m_reader.getSources().begin(); !entities.empty() && source != m_reader.getSources().end();
             ++source) {
            const Entity* const entity = m_original.findEntity(source->reference);
            for (std::size_t index = 0; entity != nullptr && source->objects.size() == 1 && index < similarities.size();
                 ++index) {
                prototypes.emplace(createSimilarityKey(*entity, similarities[index]), source->objects.front());
            }
        }
        for (const Entity& entity : entities) {
            std::optional<SourceObject> prototype;
            Similarity similarity = Similarity::SameKind;
            for (std::size_t index = 0; !prototype && !prototypes.empty() && index < similarities.size(); ++index) {
                similarity = similarities[index];
                if (const auto match = prototypes.find(createSimilarityKey(entity, similarity));
                    match != prototypes.end()) {
                    prototype = match->second;
                }
            }
            const bool isCopy = prototype && isCopyable(*prototype, entity, similarity);
            SourceObject object{.layerIndex = prototype ? prototype->layerIndex : ensureLayer(entity),
                                .id = allocateObjectId()};
            const Element layer = m_reader.getLayers()[object.layerIndex].element;
            object.element =
                isCopy ? m_editor.insertCopy(layer, prototype->element.node) : m_editor.insertElement(layer, "object");
            m_editor.setNumber(object.element, "id", object.id);
            if (!isCopy) {
                m_writer.initializeObject(object, entity);
            }
            m_sources[entity.getReference()] = {entity.getReference(), {object}};
            m_changedEntities.insert(entity.getReference());
        }
    }

    bool isCopyable(const SourceObject& prototype, const Entity& entity, Similarity similarity) {
        const MapObject object = m_reader.readObject(prototype);
        if (entity.getDefinition().id.text == Lane::typeId && object.shape != ObjectShapeKind::Polyline) {
            return false;
        }
        // The properties of a template cannot be removed from an instance.
        return similarity <= Similarity::SameAppearance ||
               (similarity == Similarity::SamePlacement && !object.templateObject.exists());
    }

    std::size_t ensureLayer(const Entity& entity) {
        static const std::map<std::string, std::string> names{{Unit::typeId, "Units"},
                                                              {Link::typeId, "Links"},
                                                              {Region::typeId, "Regions"},
                                                              {Lane::typeId, "Lanes"},
                                                              {GameObject::typeId, "Entities"}};
        const std::string& name = names.at(entity.getDefinition().id.text);
        const std::vector<Layer>& layers = m_reader.getLayers();
        const auto layer = std::ranges::find(layers, name, &Layer::path);
        return layer != layers.end()
                   ? layer - layers.begin()
                   : m_reader.addLayer({appendLayer(m_editor, m_update.import.map, "objectgroup", name), name});
    }

    void removeObjects(const std::vector<Entity>& entities) {
        for (const Entity& entity : entities) {
            for (const SourceObject& object : m_sources.at(entity.getReference()).objects) {
                m_editor.removeElement(object.element);
            }
            m_sources.erase(entity.getReference());
            markCopiesChanged(entity.getReference());
        }
    }

    MapUpdate& m_update;
    DocumentEditor& m_editor;
    const Level& m_level;
    const Level& m_original;
    ObjectReader m_reader;
    PropertyWriter m_properties;
    EntityWriter m_writer;
    int m_firstNewObjectId;
    std::map<EntityReference, EntitySource> m_sources;
    std::set<EntityReference> m_changedEntities;
    std::optional<std::multimap<EntityReference, EntityReference>> m_copies;
    bool m_hasCheckedIds = false;
    bool m_hasWrittenAssignedIds = false;
};

bool hasSameEntities(const Level& first, const Level& second) {
    return std::ranges::equal(first.getEntityStores(), second.getEntityStores(),
                              [](const EntityStore* store, const EntityStore* other) { return *store == *other; });
}

} // namespace

void updateObjects(MapUpdate& update) {
    Import& import = update.import;
    rebaseRulesPath(update);
    const bool changesEmbeddedLevel =
        import.isOwn &&
        (getEmbeddedText(import).empty() || formatEmbeddedLevel(update.level, update.directory) !=
                                                formatEmbeddedLevel(import.level, import.source.resolveDirectory({})));
    if (!changesEmbeddedLevel && hasSameEntities(import.level, update.level) &&
        import.level.settings.properties == update.level.settings.properties) {
        return;
    }
    Level level = update.level;
    Level original = import.level;
    const Cell offset = findAnchorOffset(import);
    translatePositions(level, {-offset.x, -offset.y});
    translatePositions(original, {-offset.x, -offset.y});
    const Level legacyLevel = readEmbeddedLevel(import);
    if (import.isOwn) {
        // The map will be read with these.
        import.level.rules = level.rules;
        import.level.settings.teams = level.settings.teams;
    }
    ObjectUpdater updater(update, level, original, legacyLevel);
    updater.updateEntities(!hasSameEntities(legacyLevel, Level()));
    Properties omittedValues = updater.updateMapProperties();
    if (import.isOwn) {
        ensureAnchor(update, updater.getPropertyWriter(), [&updater] { return updater.allocateObjectId(); });
        level.settings.properties = std::move(omittedValues);
        if (const std::string text = formatEmbeddedLevel(std::move(level), update.directory);
            text != getEmbeddedText(import)) {
            updater.getPropertyWriter().setProperty(import.map, own::rest, text);
        }
    }
    updater.writeNextObjectId();
}

} // namespace escarp::tiled
