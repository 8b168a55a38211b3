#include "core/model/change_set.h"

#include "core/model/entity_definition.h"
#include "core/model/level.h"
#include "core/model/level_art.h"

#include <iterator>

namespace escarp {

ChangeSet ChangeSet::ofEverything() {
    return {.rules = true,
            .geometry = true,
            .teams = true,
            .scenario = true,
            .metadata = true,
            .art = true,
            .everything = true};
}

bool ChangeSet::affectsType(std::string_view typeId) const {
    return everything || std::ranges::any_of(
                             entities, [typeId](const EntityReference& entity) { return entity.type.text == typeId; });
}

void ChangeSet::addTile(Place place) {
    if (tiles.size() == maxListedCount) {
        *this = ofEverything();
    } else if (!everything) {
        tiles.push_back(place);
    }
}

void ChangeSet::addEntity(EntityReference reference) {
    if (entities.size() == maxListedCount) {
        *this = ofEverything();
    } else if (!everything) {
        entities.push_back(std::move(reference));
    }
}

void ChangeSet::addEntityChange(const EntityChange& change) {
    addEntity(change.getEither().getReference());
    if (change.getEither().getDefinition().id.text != GameObject::typeId) {
        return;
    }
    const GameObject none{.placement = Placement::Area};
    const GameObject& before = change.before ? change.before.as<GameObject>() : none;
    const GameObject& after = change.after ? change.after.as<GameObject>() : none;
    std::vector<Place> places;
    if (before.placement == Placement::Area && after.placement == Placement::Area && before.type == after.type &&
        before.properties == after.properties) {
        std::ranges::set_symmetric_difference(before.places, after.places, std::back_inserter(places));
    } else {
        for (const GameObject* const object : {&before, &after}) {
            const int extent = object->placement == Placement::Tile ? limits::footprint : 1;
            for (const Place place : object->places) {
                for (int index = 0; index < extent * extent; ++index) {
                    places.push_back({place.x + index % extent, place.y + index / extent, place.layer});
                }
            }
        }
        sortUnique(places);
    }
    for (const Place place : places) {
        addTile(place);
    }
}

void ChangeSet::addSettings(const LevelSettings& before, const LevelSettings& after) {
    geometry |= before.grid != after.grid || before.rows != after.rows || before.stepHeight != after.stepHeight;
    teams |= before.teams != after.teams;
    scenario |= before.scenario != after.scenario;
    LevelSettings rest = after;
    rest.scenario = before.scenario;
    rest.grid = before.grid;
    rest.rows = before.rows;
    rest.stepHeight = before.stepHeight;
    rest.teams = before.teams;
    metadata |= rest != before;
}

void ChangeSet::addArtTile(Place place) {
    if (artTiles.size() == maxListedCount) {
        art = true;
        artTiles.clear();
    } else if (!art) {
        artTiles.push_back(place);
    }
}

void ChangeSet::addRules(const Rules& before, const Rules& after) {
    art |= before.art != after.art;
    Rules rest = after;
    rest.art = before.art;
    rules |= rest != before;
}

void ChangeSet::addArt(const LevelArt& before, const LevelArt& after) {
    const auto hasSameSettings = [](const ArtLayer& first, const ArtLayer& second) {
        return first.id == second.id && first.settings == second.settings;
    };
    art |= before.projection != after.projection || before.seed != after.seed ||
           before.unknownFields != after.unknownFields ||
           !std::ranges::equal(before.layers, after.layers, hasSameSettings);
    for (std::size_t index = 0; !art && index < after.layers.size(); ++index) {
        const ArtGrid& grid = after.layers[index].tiles;
        for (const Place place : grid.findDifferences(before.layers[index].tiles, maxListedCount + 1)) {
            addArtTile(place);
        }
    }
}

void ChangeSet::merge(const ChangeSet& other) {
    if (other.everything) {
        *this = other;
        return;
    }
    for (const Place place : other.tiles) {
        addTile(place);
    }
    for (const EntityReference& reference : other.entities) {
        addEntity(reference);
    }
    art |= other.art;
    for (const Place place : other.artTiles) {
        addArtTile(place);
    }
    rules |= other.rules;
    geometry |= other.geometry;
    teams |= other.teams;
    scenario |= other.scenario;
    metadata |= other.metadata;
}

} // namespace escarp
