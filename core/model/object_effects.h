#pragma once

#include "core/model/level.h"

#include <functional>
#include <span>
#include <unordered_map>

/// The one place where the effects of objects become tile overrides and walls, which is all that the step rule, sight
/// and the writers know.
namespace escarp {

/// Gives the effect that an object is taken to have, or none. An empty selector stands for `findActiveEffect`.
using EffectSelector = std::function<std::optional<ObjectEffect>(const Level&, const GameObject&)>;

std::optional<ObjectEffect> selectEffect(const Level& level, const GameObject& object, const EffectSelector& selector);

/// An effect that allows every step and every line of sight that any of `effects` allows. A null entry is no effect.
std::optional<ObjectEffect> mergeEffects(std::span<const ObjectEffect* const> effects, Placement placement);
/// The `EffectSelector` of a level in which every door is open: `mergeEffects` of all that the object's type can have.
std::optional<ObjectEffect> resolveOpenEffect(const Level& level, const GameObject& object);

/// A tile with the effects of objects applied.
struct AffectedTile {
    TileDetail detail{};
    bool blocksSight = false;
    bool hasAccessEffect = false; ///< An object on the tile sets its access for some movement type.
    std::uint8_t objectSides = 0; ///< Bit n: an object is on side n, so only `opaqueSides` decides sight there.
    std::uint8_t opaqueSides = 0; ///< Bit n: the object on side n blocks sight.
};
using AffectedTiles = std::map<Place, AffectedTile>;

/// Each existing tile in `cells` that an object affects. Where the effects of several objects meet on a tile, or on one
/// side of it, the more restrictive access and the higher cost hold.
AffectedTiles resolveObjectEffects(const Level& level, CellRect cells, const EffectSelector& selector = {});

/// `level` with the details of those tiles on its board, and its objects as they were. For code that reads no objects.
Level bakeObjectEffects(Level level, const EffectSelector& selector = {});

/// The objects on the edge at `side` of `place`, whichever of its two tiles they are anchored on. Sorted by id.
std::vector<const GameObject*> findObjectsOnEdge(const Level& level, Place place, Side side);

/// Memoizes `resolveObjectEffects` for a level that does not change while it is in use. Not thread-safe.
class ObjectEffectCache {
public:
    /// Implicit, so that a `Level` can be passed for a single query. `level` must outlive the cache.
    ObjectEffectCache(const Level& level, EffectSelector selector = {})
        : m_level(&level), m_selector(std::move(selector)), m_hasObjects(!level.objects.empty()) {}

    const Level& getLevel() const { return *m_level; }
    /// Null if no object affects the tile.
    const AffectedTile* find(Place place) const { return m_hasObjects ? findInBlock(place) : nullptr; }
    /// As `Level::traversalRuleOf`, with the effects applied.
    TraversalRule getTraversalRule(Place place, const MovementTypeId& type) const;
    /// As `Level::isBuildable`, and false where an object sets the tile's access.
    bool isBuildable(Place place) const;

private:
    const AffectedTile* findInBlock(Place place) const;

    const Level* m_level;
    EffectSelector m_selector;
    bool m_hasObjects;
    mutable std::unordered_map<Place, AffectedTiles> m_blocks; ///< By block coordinates, on layer 0.
};

} // namespace escarp
