#include "app/files/level_search.h"

#include "app/localization/entity_text.h"
#include "app/localization/localization.h"
#include "core/edit/value_conversion.h"
#include "core/model/art_library.h"

#include "core/model/level_art.h"
#include "core/model/object_queries.h"

#include <QCoreApplication>

#include <set>

namespace escarp {
namespace {

LevelMatch createEntityMatch(const Entity& entity, QString text) {
    LevelMatch match{.text = std::move(text), .entity = entity.getReference()};
    if (const std::optional<Place> anchor = getEntityAnchor(entity)) {
        match.places = {*anchor};
    }
    return match;
}

/// `key: value` for the first of `properties` whose key or value contains `text`. Empty if there is none.
QString findInProperties(const Properties& properties, const QString& text) {
    for (const auto& [key, value] : properties) {
        if (QString line = toQString(key + ": " + formatValue(value)); line.contains(text, Qt::CaseInsensitive)) {
            return line;
        }
    }
    return {};
}

class LevelSearch {
    Q_DECLARE_TR_FUNCTIONS(LevelSearch)

public:
    explicit LevelSearch(const Level& level) : m_level(level), m_rules(level.rules) {}

    LevelMatches takeMatches() { return std::move(m_matches); }

    void addUsages(RuleKind kind, const std::string& id) {
        switch (kind) {
        case RuleKind::Terrain:
            addTerrainUsages({id});
            break;
        case RuleKind::MovementType:
            for (const UnitType& type : m_rules.unitTypes) {
                if (type.movementType.text == id) {
                    addUnitTypeUsages(type.id);
                }
            }
            addReferences(ReferenceTarget::Kind::MovementType, id);
            addDetails(tr("Own cost"),
                       [&](const TileDetail& detail) { return detail.overrides.byType.contains({id}); });
            break;
        case RuleKind::UnitType:
            addUnitTypeUsages({id});
            break;
        case RuleKind::ObjectType:
            addReferences(ReferenceTarget::Kind::ObjectType, id);
            break;
        case RuleKind::PropType:
            addDetails(nameOf(m_rules.propTypes, PropTypeId{id}),
                       [&](const TileDetail& detail) { return detail.prop.text == id; });
            break;
        default:
            break;
        }
    }

    void addImageUsages(const std::string& path) {
        const ArtLibrary& art = *m_rules.art;
        const auto isInImage = [&](const ArtTile& tile) {
            const Tileset* const tileset = art.findTileset(tile.tileset);
            return tileset != nullptr && tileset->getTilePath(tile.tile) == path;
        };
        for (const auto& [terrain, terrainArt] : art.terrains) {
            const Tileset* const autotiles =
                terrainArt.autotile ? art.findTileset(terrainArt.autotile->tileset) : nullptr;
            const auto isAutotileInImage = [&](int tile) { return autotiles->getTilePath(tile) == path; };
            if (std::ranges::any_of(terrainArt.top, isInImage) || std::ranges::any_of(terrainArt.side, isInImage) ||
                (autotiles != nullptr && std::ranges::any_of(autotiles->getTileIds(), isAutotileInImage))) {
                addTerrainUsages(terrain);
            }
        }
        for (const ArtLayer& layer : m_level.art->layers) {
            LevelMatch match{.count = 0};
            layer.tiles.forEachTile([&](Place place, PackedArtTile tile) {
                if (isInImage(layer.tiles.unpack(tile))) {
                    addPlace(match, place);
                }
            });
            addTileMatch(std::move(match), toQString(layer.settings.name));
        }
        for (const auto& [subject, tile] : art.sprites) {
            if (isInImage(tile)) {
                addSpriteUsages(subject);
            }
        }
        if (const auto& reference = m_level.settings.referenceImage; reference && reference->path == path) {
            m_matches.push_back({tr("Reference image")});
        }
    }

    void addModelUsages(const std::string& path) {
        const ModelArt& models = m_rules.art->models;
        std::set<std::pair<ModelSubject, std::string>> subjects;
        for (const ModelAsset& asset : models.assets) {
            for (const ModelBinding& binding : models.bindings) {
                if (asset.path == path && std::ranges::contains(binding.models, asset.id)) {
                    subjects.emplace(binding.subject, binding.subject == ModelSubject::Wall ? "" : binding.subjectId);
                }
            }
        }
        const std::map<ModelSubject, RuleKind> kinds{{ModelSubject::Terrain, RuleKind::Terrain},
                                                     {ModelSubject::Prop, RuleKind::PropType},
                                                     {ModelSubject::ObjectType, RuleKind::ObjectType},
                                                     {ModelSubject::UnitType, RuleKind::UnitType}};
        for (const auto& [subject, id] : subjects) {
            if (subject == ModelSubject::Wall) {
                addDetails(tr("Walls"), [](const TileDetail& detail) { return !detail.walls.empty(); });
            } else {
                addUsages(kinds.at(subject), id);
            }
        }
    }

    void addText(const QString& text) {
        const auto contains = [&](const std::string& name) {
            return toQString(name).contains(text, Qt::CaseInsensitive);
        };
        if (const QString property = findInProperties(m_level.settings.properties, text); !property.isEmpty()) {
            m_matches.push_back({property});
        }
        forEachEntity([&](const Entity& entity) {
            const QString name = getEntityName(m_level, entity);
            const PropertyDefinition* const custom =
                entity.getDefinition().findProperty(PropertyType::CustomProperties);
            const QString property =
                custom != nullptr ? findInProperties(custom->get<Properties>(entity), text) : QString();
            if (!property.isEmpty() || name.contains(text, Qt::CaseInsensitive) || contains(entity.getId())) {
                m_matches.push_back(createEntityMatch(
                    entity, name + " · " + (property.isEmpty() ? toQString(entity.getId()) : property)));
            }
        });
        for (const ScenarioEvent& event : m_level.settings.scenario.events) {
            if (contains(event.id.text) || std::ranges::any_of(event.actions, contains, &EventAction::group)) {
                addEvent(event);
            }
        }
        for (const Terrain& terrain : m_rules.terrains) {
            if (contains(terrain.name) || contains(terrain.id.text)) {
                addTerrainUsages(terrain.id);
            }
        }
        addDetails(tr("Tile properties"),
                   [&](const TileDetail& detail) { return !findInProperties(detail.properties, text).isEmpty(); });
    }

private:
    static void addPlace(LevelMatch& match, Place place) {
        constexpr int maxPlaceCount = 16384;
        if (++match.count <= maxPlaceCount) {
            match.places.push_back(place);
        }
    }

    void addTileMatch(LevelMatch match, const QString& label) {
        if (match.count > 0) {
            std::ranges::sort(match.places);
            match.text = label + " · " + tr("%Ln tile(s)", nullptr, match.count);
            m_matches.push_back(std::move(match));
        }
    }

    /// `isMatch` is called once for each distinct value of the member `key`.
    template <typename Key>
    void addTiles(const QString& label, Key Tile::* key, const std::function<bool(Tile)>& isMatch) {
        std::vector<std::optional<bool>> answers;
        LevelMatch match{.count = 0};
        m_level.board.forEachTile([&](Place place, Tile tile) {
            answers.resize(std::max(answers.size(), std::size_t{tile.*key} + 1));
            std::optional<bool>& answer = answers[tile.*key];
            answer = answer ? *answer : isMatch(tile);
            if (*answer) {
                addPlace(match, place);
            }
        });
        addTileMatch(std::move(match), label);
    }

    void addDetails(const QString& label, const std::function<bool(const TileDetail&)>& isMatch) {
        addTiles(label, &Tile::detail, [&](Tile tile) { return isMatch(m_level.board.detail(tile)); });
    }

    void forEachEntity(const std::function<void(const Entity&)>& visit) const {
        for (const EntityStore* const store : m_level.getEntityStores()) {
            std::ranges::for_each(*store, visit);
        }
    }

    void addEntity(const Entity& entity) {
        m_matches.push_back(
            createEntityMatch(entity, getEntityName(m_level, entity) + " · " + toQString(entity.getId())));
    }

    void addEvent(const ScenarioEvent& event) { m_matches.push_back({tr("Event %1").arg(toQString(event.id.text))}); }

    void addReferences(ReferenceTarget::Kind kind, const std::string& id) {
        forEachEntity([&](const Entity& entity) {
            if (std::ranges::any_of(entity.getDefinition().properties, [&](const PropertyDefinition& property) {
                    return property.target.kind == kind && std::ranges::contains(property.getReferencedIds(entity), id);
                })) {
                addEntity(entity);
            }
        });
    }

    void addTerrainUsages(const TerrainId& id) {
        addTiles(nameOf(m_rules.terrains, id), &Tile::terrain,
                 [&](Tile tile) { return m_level.board.terrainId(tile.terrain) == id; });
        for (const ScenarioEvent& event : m_level.settings.scenario.events) {
            if (std::ranges::contains(event.actions, id, &EventAction::terrain)) {
                addEvent(event);
            }
        }
    }

    void addUnitTypeUsages(const UnitTypeId& id) {
        addReferences(ReferenceTarget::Kind::UnitType, id.text);
        for (int number = 1; const ScheduledWave& wave : m_level.settings.scenario.waves) {
            if (wave.creep == id) {
                m_matches.push_back({tr("Wave %1").arg(number)});
            }
            ++number;
        }
    }

    void addSpriteUsages(const ArtSubject& subject) {
        const std::map<ArtSubjectKind, RuleKind> kinds{{ArtSubjectKind::UnitType, RuleKind::UnitType},
                                                       {ArtSubjectKind::Prop, RuleKind::PropType}};
        if (const auto kind = kinds.find(subject.kind); kind != kinds.end()) {
            addUsages(kind->second, subject.id);
            return;
        }
        for (const Entity& entity : static_cast<const EntityStore&>(m_level.objects)) {
            if (getSpriteSubject(m_level, entity.as<GameObject>()) == subject) {
                addEntity(entity);
            }
        }
    }

    const Level& m_level;
    const Rules& m_rules;
    LevelMatches m_matches;
};

} // namespace

LevelMatches findUsages(const Level& level, RuleKind kind, const std::string& id) {
    LevelSearch search(level);
    search.addUsages(kind, id);
    return search.takeMatches();
}

LevelMatches findAssetUsages(const Level& level, const std::string& path) {
    LevelSearch search(level);
    search.addImageUsages(path);
    search.addModelUsages(path);
    return search.takeMatches();
}

LevelMatches findText(const Level& level, const QString& text) {
    LevelSearch search(level);
    search.addText(text);
    return search.takeMatches();
}

LevelMatches findNotes(const Level& level) {
    LevelMatches matches;
    for (const Entity& entity : static_cast<const EntityStore&>(level.objects)) {
        if (const auto& object = entity.as<GameObject>(); object.type.text == "note") {
            matches.push_back(
                createEntityMatch(entity, toQString(formatValue(resolveProperty(level, object, "text")))));
        }
    }
    return matches;
}

} // namespace escarp
