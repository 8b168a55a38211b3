#pragma once

#include "core/grid/cell.h"
#include "core/model/entity.h"

#include <vector>

namespace escarp {

struct EntityChange;
struct LevelArt;
struct LevelSettings;
struct Rules;

/// What one step of editing changed, so that views and search tables recompute no more than that.
struct ChangeSet {
    /// A change of more tiles or entities than this is reported as `everything`.
    static constexpr std::size_t maxListedCount = 32768;

    std::vector<Place> tiles{};              ///< Also those that a changed object may cover. May name a place twice.
    std::vector<EntityReference> entities{}; ///< Added, modified or removed. May name an entity twice.
    bool rules = false;
    bool geometry = false; ///< The grid, the row direction or the step height.
    bool teams = false;
    bool scenario = false;
    bool metadata = false; ///< Any other setting: properties, export targets, dismissed problems, the rules file.
    std::vector<Place> artTiles{}; ///< Changed on any art layer. May name a place twice.
    /// Any art may have changed: `Rules::art`, for which `rules` is not set, or the layers, projection or seed.
    bool art = false;
    /// Any tile or entity may have changed without being listed. Every other flag is then set too.
    bool everything = false;

    static ChangeSet ofEverything();

    bool empty() const { return !affectsArt() && isArtOnly(); }
    bool affectsArt() const { return art || !artTiles.empty(); }
    /// True if nothing but art has changed, so that movement and analysis stay valid.
    bool isArtOnly() const { return tiles.empty() && entities.empty() && !rules && !affectsSettings(); }
    bool affectsSettings() const { return geometry || teams || scenario || metadata; }
    bool affectsEntities() const { return everything || !entities.empty(); }
    bool affectsType(std::string_view typeId) const;
    /// For a built-in type: `changes.affects<Unit>()`.
    template <typename Value>
    bool affects() const {
        return affectsType(Value::typeId);
    }

    void addTile(Place place);
    void addEntity(EntityReference reference);
    /// Adds the entity, and for an object the tiles that it may have covered or may now cover.
    void addEntityChange(const EntityChange& change);
    /// Sets the flag of each part in which `before` and `after` differ.
    void addSettings(const LevelSettings& before, const LevelSettings& after);
    /// Past `maxListedCount` places, sets `art` instead.
    void addArtTile(Place place);
    /// Sets `art`, `rules` or both, by the parts in which `before` and `after` differ.
    void addRules(const Rules& before, const Rules& after);
    void addArt(const LevelArt& before, const LevelArt& after);
    void merge(const ChangeSet& other);
};

} // namespace escarp
