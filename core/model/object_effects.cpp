#include "core/model/object_effects.h"

#include "core/model/object_queries.h"
#include "core/model/surface.h"

namespace escarp {
namespace {

/// What `table` says of one movement type. The empty id stands for types that it does not name.
/// Applies `combine(firstOverride, secondOverride)` for each movement type.
template <typename Combine>
TraversalTable combineTables(const TraversalTable& first, const TraversalTable& second, const Combine& combine) {
    TraversalTable result{combine(first.everyone, second.everyone)};
    for (const TraversalTable* const table : {&first, &second}) {
        for (const auto& [type, entry] : table->byType) {
            const TraversalOverride combined = combine(first.resolveEntry(type), second.resolveEntry(type));
            result.setEntry(type, combined == result.everyone ? TraversalOverride() : combined);
        }
    }
    return result;
}

void restrictTable(TraversalTable& table, const TraversalTable& other) {
    table = combineTables(table, other, [](TraversalOverride first, TraversalOverride second) {
        return TraversalOverride{std::max(first.cost, second.cost), std::max(first.access, second.access)};
    });
}

TraversalTable overlayTable(const TraversalTable& base, const TraversalTable& top) {
    return combineTables(base, top, [](TraversalOverride lower, TraversalOverride upper) {
        return TraversalOverride{upper.cost ? upper.cost : lower.cost, upper.access ? upper.access : lower.access};
    });
}

/// An override of a tile that is at least as permissive as both, whatever the tile's own rule is.
TraversalOverride mergeTileOverrides(TraversalOverride first, TraversalOverride second) {
    TraversalOverride merged = first;
    if (first.access == Access::Closed) {
        merged = second;
    } else if (second.access != Access::Closed) {
        if (first.access != second.access) {
            merged.access = Access::Open;
        }
        if (first.cost != second.cost) {
            merged.cost = std::min(first.cost.value_or(Cost::points(1)), second.cost.value_or(Cost::points(1)));
        }
    }
    return merged;
}

TraversalOverride mergeEdgeOverrides(TraversalOverride first, TraversalOverride second) {
    if (first.access == Access::Closed || second.access == Access::Closed) {
        return first.access == Access::Closed ? second : first;
    }
    return {std::min(first.cost, second.cost), Access::Open};
}

bool hasAccessEntry(const TraversalTable& table) {
    return table.everyone.access ||
           std::ranges::any_of(table.byType, [](const auto& entry) { return entry.second.access.has_value(); });
}

bool isClosedToAll(const TraversalTable& table) {
    return table.everyone.access == Access::Closed && std::ranges::all_of(table.byType, [](const auto& entry) {
               return entry.second.access.value_or(Access::Closed) == Access::Closed;
           });
}

Place getPlaceBeyond(const Level& level, Place place, Side side) {
    return surfaceLevelWith(level, place, level.grid().neighbour(place.cell(), side));
}

/// The places in `cells` that `object` covers. The time does not grow with the part of an area outside `cells`.
std::vector<Place> findCoveredPlacesIn(const Level& level, const GameObject& object, CellRect cells) {
    std::vector<Place> places;
    if (object.placement != Placement::Area) {
        places = getCoveredPlaces(level, object);
        std::erase_if(places, [&](Place place) { return !cells.contains(place.cell()); });
        return places;
    }
    for (auto next = object.places.begin(); next != object.places.end();) {
        const Place place = *next;
        if (cells.contains(place.cell())) {
            places.push_back(*next++);
            continue;
        }
        Place skipTo{cells.min.x, std::max(place.y + (place.x > cells.max.x ? 1 : 0), cells.min.y), place.layer};
        if (skipTo.y > cells.max.y) {
            skipTo = Place::at(cells.min, place.layer + 1);
        }
        next = std::lower_bound(std::next(next), object.places.end(), skipTo);
    }
    return places;
}

/// The effects of all objects on one tile, or on one side of it.
struct CombinedEffect {
    TraversalTable traversal{};
    bool blocksSight = false;

    void add(const ObjectEffect& effect) {
        restrictTable(traversal, effect.traversal);
        blocksSight = blocksSight || effect.blocksSight;
    }
};

struct CombinedEffects {
    std::map<Place, CombinedEffect> tiles{};
    std::map<std::pair<Place, Side>, CombinedEffect> edges{};
};

CombinedEffects combineEffectsIn(const Level& level, CellRect cells, const EffectSelector& selector) {
    CombinedEffects combined;
    // An object on the far side of an edge removes the wall on this side.
    const CellRect searched{{cells.min.x - 1, cells.min.y - 1}, {cells.max.x + 1, cells.max.y + 1}};
    for (const GameObject* const object : findObjectsNear(level, searched)) {
        const ObjectType* const type = findObjectType(level, *object);
        if (type == nullptr || type->effects.empty()) {
            continue;
        }
        const bool isOnEdge = object->placement == Placement::Edge;
        const std::vector<Place> places = findCoveredPlacesIn(level, *object, isOnEdge ? searched : cells);
        if (places.empty()) {
            continue;
        }
        const std::optional<ObjectEffect> effect = selectEffect(level, *object, selector);
        for (const Place place : places) {
            if (effect && level.board.at(place).exists()) {
                (isOnEdge ? combined.edges[{place, object->side}] : combined.tiles[place]).add(*effect);
            }
        }
    }
    return combined;
}

} // namespace

std::optional<ObjectEffect> selectEffect(const Level& level, const GameObject& object, const EffectSelector& selector) {
    if (selector) {
        return selector(level, object);
    }
    const ObjectEffect* const effect = findActiveEffect(level, object);
    return effect != nullptr ? std::optional(*effect) : std::nullopt;
}

std::optional<ObjectEffect> mergeEffects(std::span<const ObjectEffect* const> effects, Placement placement) {
    const bool isOnEdge = placement == Placement::Edge;
    std::optional<ObjectEffect> merged;
    for (const ObjectEffect* const effect : effects) {
        if (effect != nullptr && merged) {
            merged->traversal =
                combineTables(merged->traversal, effect->traversal, isOnEdge ? mergeEdgeOverrides : mergeTileOverrides);
            merged->blocksSight = merged->blocksSight && effect->blocksSight;
        } else if (effect != nullptr) {
            merged = ObjectEffect{.traversal = effect->traversal, .blocksSight = effect->blocksSight};
        }
    }
    if (!merged || !std::ranges::contains(effects, nullptr)) {
        return merged;
    }
    if (!isOnEdge) {
        return ObjectEffect{.traversal = combineTables(merged->traversal, {}, mergeTileOverrides)};
    }
    // An effect on an edge replaces the wall there for every movement type.
    return isClosedToAll(merged->traversal) && merged->blocksSight ? std::nullopt : std::optional(ObjectEffect());
}

std::optional<ObjectEffect> resolveOpenEffect(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    if (type == nullptr) {
        return std::nullopt;
    }
    std::vector<const ObjectEffect*> effects{findActiveEffect(level, object)};
    if (type->interaction.kind == InteractionKind::Collect) {
        return mergeEffects(effects, object.placement);
    }
    bool isExhaustive = false; // The conditions so far leave no other case.
    for (auto effect = type->effects.begin(); effect != type->effects.end() && !isExhaustive; ++effect) {
        const auto* const flag = std::get_if<bool>(&effect->conditionValue);
        const auto isComplement = [&](const ObjectEffect& earlier) {
            return earlier.conditionKey == effect->conditionKey && earlier.conditionValue == PropertyValue(!*flag);
        };
        isExhaustive = effect->conditionKey.empty() ||
                       (flag != nullptr && std::any_of(type->effects.begin(), effect, isComplement));
        effects.push_back(&*effect);
    }
    if (!isExhaustive) {
        effects.push_back(nullptr);
    }
    return mergeEffects(effects, object.placement);
}

AffectedTiles resolveObjectEffects(const Level& level, CellRect cells, const EffectSelector& selector) {
    AffectedTiles tiles;
    if (level.objects.empty()) {
        return tiles;
    }
    const CombinedEffects effects = combineEffectsIn(level, cells, selector);
    const auto modifyTile = [&](Place place, const auto& modify) {
        if (const Tile tile = level.board.at(place); tile.exists() && cells.contains(place.cell())) {
            const auto [entry, isNew] = tiles.try_emplace(place);
            if (isNew && tile.detail != 0) {
                entry->second.detail = level.board.detail(tile);
            }
            modify(entry->second);
        }
    };
    for (const auto& [place, effect] : effects.tiles) {
        modifyTile(place, [&](AffectedTile& tile) {
            tile.detail.overrides = overlayTable(tile.detail.overrides, effect.traversal);
            tile.blocksSight = effect.blocksSight;
            tile.hasAccessEffect = hasAccessEntry(effect.traversal);
        });
    }
    for (const auto& [edge, effect] : effects.edges) {
        const auto [place, side] = edge;
        const Place beyond = getPlaceBeyond(level, place, side);
        const Side opposite = level.grid().opposite(side);
        if (level.board.detail(level.board.at(beyond)).walls.contains(opposite)) {
            modifyTile(beyond, [&](AffectedTile& tile) { tile.detail.walls.erase(opposite); });
        }
    }
    const TraversalTable open{.everyone = {.access = Access::Open}};
    for (const auto& [edge, effect] : effects.edges) {
        modifyTile(edge.first, [&](AffectedTile& tile) {
            const auto sideBit = static_cast<std::uint8_t>(1U << static_cast<unsigned>(edge.second));
            tile.objectSides |= sideBit;
            tile.opaqueSides |= effect.blocksSight ? sideBit : 0U;
            tile.detail.walls.erase(edge.second);
            if (const Wall wall{overlayTable(open, effect.traversal)}; wall.traversal != open) {
                tile.detail.walls.emplace(edge.second, wall);
            }
        });
    }
    return tiles;
}

Level bakeObjectEffects(Level level, const EffectSelector& selector) {
    if (level.objects.empty()) {
        return level;
    }
    for (auto& [place, affected] : resolveObjectEffects(level, level.board.bounds(), selector)) {
        Tile tile = level.board.at(place);
        if (affected.hasAccessEffect && level.isBuildable(tile)) {
            affected.detail.buildable = false;
        }
        tile.detail = level.board.detailKey(affected.detail);
        level.board.set(place, tile);
    }
    return level;
}

std::vector<const GameObject*> findObjectsOnEdge(const Level& level, Place place, Side side) {
    const Cell beyond = level.grid().neighbour(place.cell(), side);
    std::vector<const GameObject*> objects = findObjectsNear(level, CellRect::between(place.cell(), beyond));
    std::erase_if(objects, [&](const GameObject* object) {
        if (object->placement != Placement::Edge) {
            return true;
        }
        const Place anchor = object->places.front();
        return anchor == place ? object->side != side
                               : anchor.cell() != beyond || getPlaceBeyond(level, anchor, object->side) != place;
    });
    return objects;
}

TraversalRule ObjectEffectCache::getTraversalRule(Place place, const MovementTypeId& type) const {
    const TraversalRule rule = m_level->traversalRuleOf(m_level->board.at(place), type);
    const AffectedTile* const affected = find(place);
    return affected != nullptr ? affected->detail.overrides.over(rule, type) : rule;
}

bool ObjectEffectCache::isBuildable(Place place) const {
    if (const Tile tile = m_level->board.at(place); !tile.exists() || !m_level->isBuildable(tile)) {
        return false;
    }
    const AffectedTile* const affected = find(place);
    return affected == nullptr || !affected->hasAccessEffect;
}

const AffectedTile* ObjectEffectCache::findInBlock(Place place) const {
    constexpr int blockShift = 3;
    constexpr int blockMask = (1 << blockShift) - 1;
    const auto [block, isNew] = m_blocks.try_emplace({place.x >> blockShift, place.y >> blockShift});
    if (isNew) {
        const CellRect cells{{place.x & ~blockMask, place.y & ~blockMask}, {place.x | blockMask, place.y | blockMask}};
        block->second = resolveObjectEffects(*m_level, cells, m_selector);
    }
    const auto found = block->second.find(place);
    return found != block->second.end() ? &found->second : nullptr;
}

} // namespace escarp
