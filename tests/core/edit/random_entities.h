#pragma once

#include "core/edit/entity_edits.h"
#include "tests/support/boards.h"

#include <random>

namespace escarp::test {

/// Seeded levels whose entities, tiles, properties and events refer to each other and to positions.
class RandomEntities {
public:
    explicit RandomEntities(unsigned seed) : m_random(seed) {}

    int pickIndex(std::size_t count) { return static_cast<int>(m_random() % count); }
    Place pickPlace(int side) { return {pickIndex(side), pickIndex(side)}; }

    static std::vector<Entity> listEntities(const Level& level) {
        std::vector<Entity> entities;
        for (const EntityStore* const store : level.getEntityStores()) {
            std::ranges::copy(*store, std::back_inserter(entities));
        }
        return entities;
    }
    /// `level` has at least one entity.
    Entity pickEntity(const Level& level) {
        const std::vector<Entity> entities = listEntities(level);
        return entities[pickIndex(entities.size())];
    }

    /// A reference, a position, and a list of both.
    Properties createValues(const Level& level, int side) {
        return {{"reference", pickEntity(level).getReference()},
                {"position", pickPlace(side)},
                {"list", PropertyList{{pickPlace(side), pickEntity(level).getReference()}}}};
    }

    /// Of any placement, with a side, on the cells from 0 to `side` - 1. It has no id and no values.
    GameObject createObject(const Grid& grid, int side) {
        constexpr std::array types{"door", "chest", "switch", "missing"};
        GameObject object{.type = {types.at(pickIndex(types.size()))},
                          .placement = static_cast<Placement>(pickIndex(4)),
                          .places = {pickPlace(side)}};
        if (object.placement <= Placement::Edge) {
            object.side = pickIndex(grid.sideCount());
        } else {
            object.places.append_range(std::array{pickPlace(side), pickPlace(side)});
        }
        if (object.placement == Placement::Area) {
            sortUnique(object.places);
        }
        return object;
    }

    Level createLevel(int side, GridShape shape, int objectCount) {
        Level level = flatLevel(side, side, shape);
        Transaction edit(level);
        edit.setEntity(Region{.id = {"keep"}, .name = "Keep", .places = {pickPlace(side)}});
        edit.setEntity(
            Unit{.id = {"lord"}, .type = {"walk"}, .team = {"player"}, .place = pickPlace(side), .goal = {"keep"}});
        for (int index = 0; index < objectCount; ++index) {
            GameObject object = createObject(level.grid(), side);
            object.properties = createValues(level, side);
            addEntity(edit, std::move(object));
        }
        const Place place = pickPlace(side);
        Tile tile = level.board.at(place);
        tile.detail = edit.detailKey({.properties = createValues(level, side)});
        edit.replaceTile(place, tile);
        LevelSettings settings = level.settings;
        settings.properties = createValues(level, side);
        settings.scenario.events.push_back(
            {.id = {"event"},
             .trigger = {.kind = TriggerKind::Use, .target = pickEntity(level).getReference(), .unit = {"lord"}},
             .actions = {{.target = pickEntity(level).getReference(), .key = "position", .value = pickPlace(side)},
                         {.target = pickEntity(level).getReference(),
                          .key = "reference",
                          .value = pickEntity(level).getReference()}}});
        edit.setSettings(std::move(settings));
        edit.commit();
        return level;
    }

private:
    std::mt19937 m_random;
};

} // namespace escarp::test
