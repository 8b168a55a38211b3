#pragma once

#include "core/base/progress.h"
#include "core/edit/patch.h"

namespace escarp {

struct ArtTile;

/// The one way to change an open level. Changes show in the level at once, and `commit` turns them into one patch.
/// A transaction that ends without a commit takes its changes back.
class Transaction {
public:
    /// Thrown by `countStep`, and so by `setTile`, once the work has been cancelled.
    struct Abandoned {};

    explicit Transaction(Level& level);
    /// For long work of about `steps` steps.
    Transaction(Level& level, WorkProgress& progress, std::size_t steps);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    const Level& level() const { return m_level; }
    /// The level as it was at the start. A stroke aims at this, so the ground that it raises does not move its aim.
    const Level& before() const { return m_before; }

    /// Fails, with nothing changed, if the tile would take the board past its limits.
    Result<void> setTile(Place place, Tile tile);
    /// The same where there is a tile, which cannot fail; an empty `tile` removes it. Elsewhere it does nothing.
    void replaceTile(Place place, Tile tile);
    Tile::TerrainKey terrainKey(const TerrainId& id) { return m_level.board.terrainKey(id); }
    Tile::DetailKey detailKey(const TileDetail& detail) { return m_level.board.detailKey(detail); }

    /// Adds `entity`, or replaces the one of its type with its id.
    void setEntity(Entity entity);
    /// The same for the struct of a built-in type.
    template <typename Value>
    void setEntity(Value value) {
        setEntity(Entity::from(std::move(value)));
    }
    /// Does nothing if there is no such entity. References to it stay: see `deleteEntity`.
    void removeEntity(const EntityReference& reference);
    void setRules(Rules rules);
    void setSettings(LevelSettings settings);
    void setArt(LevelArt art);
    /// An empty `tile` erases. Fails, with nothing changed, if `place` is outside the limits of a board. Does nothing
    /// if there is no layer `layerIndex`. It ignores the layer's lock.
    Result<void> setArtTile(std::size_t layerIndex, Place place, const ArtTile& tile);

    /// Makes the level `draft`, which began as a copy of `before()`.
    void replaceLevel(Level draft);
    /// Setting a tile is a step. Work that takes as long without setting one counts its own.
    void countStep();

    /// Fails if the changes so far would keep the level from being saved, as a 4,097th region would. Visits only what
    /// has changed.
    Result<void> checkLimits() const;

    /// What has changed since the last call.
    ChangeSet takeChanges();
    /// Puts the level back as it was at the start. The transaction stays open.
    void rollBack();
    /// Ends the transaction. The patch is empty if the level is as it was.
    Patch commit();

private:
    Level& m_level;
    Level m_before;
    ChangeSet m_changes;
    std::optional<CellRect> m_extent; ///< Holds every tile. Worked out when the first tile is added.
    WorkProgress* m_progress = nullptr;
    std::size_t m_stepsExpected = 0;
    std::size_t m_steps = 0;
    bool m_committed = false;
};

} // namespace escarp
