#pragma once

#include "core/model/board.h"
#include "core/model/builtin_entities.h"
#include "core/model/game_object.h"
#include "core/model/map_link.h"
#include "core/model/reference_image.h"
#include "core/model/rules.h"
#include "core/model/scenario.h"

namespace escarp {

/// Where rising row numbers lead when north is up and columns run east. Unity: north. Godot and Tiled: south.
enum class RowDirection : std::uint8_t { North, South };

struct Team {
    TeamId id{};
    std::string name{};
    Colour colour = 0x808080;
    UnknownFields unknownFields{};
    std::string alliance{}; ///< Teams with the same non-empty text are allies. All other teams are enemies.

    bool operator==(const Team&) const = default;
};

std::vector<Team> defaultTeams();

/// A file that is written again whenever the level is saved.
struct ExportTarget {
    std::string path{};   ///< From the level's folder, with `/`.
    std::string format{}; ///< An id in the table of formats.
    UnknownFields unknownFields{};

    bool operator==(const ExportTarget&) const = default;
};

/// A problem that the designer has marked as intended: the one with this code that covers this place.
struct ProblemSuppression {
    std::string code{};
    Place place{};
    int tiles = 1; ///< That it covered then. It comes back if it grows to more than twice that.
    UnknownFields unknownFields{};

    auto operator<=>(const ProblemSuppression&) const = default;
};

/// What holds for a level as a whole, apart from its rules.
struct LevelSettings {
    Grid grid{};
    RowDirection rows = RowDirection::North;
    double stepHeight = 0.25; ///< World units per height step; a tile is 1 across.
    std::vector<Team> teams = defaultTeams();
    /// The shared file that the rules come from, relative to the level file, with `/`. Empty: the level has its own.
    std::string rulesFile{};
    UnknownFields unknownFields{};
    std::map<Place, UnknownFields> rowUnknownFields{}; ///< By the row's place at x = 0.
    std::vector<std::string> otherEntries{}; ///< Board entries of kinds that this version does not know, as JSON text.

    Properties properties{};
    std::vector<ExportTarget> exports{};
    std::vector<ProblemSuppression> dismissed{}; ///< Sorted.
    Scenario scenario{};
    std::optional<ReferenceImage> referenceImage{};
    /// Empty while the level is open in the editor, which holds the link in the document's `FileState`.
    std::optional<MapLink> mapLink{};
    SharedArt<MergeConflicts> conflicts{};

    /// True for a team and itself too.
    bool areAllies(const TeamId& first, const TeamId& second) const;
    bool operator==(const LevelSettings&) const = default;
};

/// Readers fill one in directly. Once it is open, only a `Transaction` changes it.
struct Level {
    LevelSettings settings{};
    Rules rules{};
    Board board{};
    Units units{};
    Links links{};
    Regions regions{};
    Lanes lanes{};
    GameObjects objects{};
    SharedArt<LevelArt> art{};

    /// Code that applies to all entities iterates over these.
    std::array<const EntityStore*, 5> getEntityStores() const { return {&units, &links, &regions, &lanes, &objects}; }
    /// Null if there is no store of `type`.
    const EntityStore* findEntityStore(const EntityTypeId& type) const;
    /// Null if there is no such entity.
    const Entity* findEntity(const EntityReference& reference) const;
    /// The store that `entity` belongs in.
    EntityStore& getStore(const Entity& entity);

    const Grid& grid() const { return settings.grid; }
    /// Null for a hole, or for terrain that the rules do not know.
    const Terrain* terrainOf(Tile tile) const;
    /// The terrain's passage, then the prop, then the tile's overrides. Unknown terrain is closed.
    TraversalRule traversalRuleOf(Tile tile, const MovementTypeId& type) const;
    /// Whether a tower may stand on it: the tile's own word, or else its terrain's where there is no prop or ramp.
    bool isBuildable(Tile tile) const;
    /// Cells a side that a unit of this type covers on this grid. 1 for an unknown type.
    int footprintOf(const UnitTypeId& type) const;
    /// The type of `unit`, with its own stats and items applied. None if the rules lack the type.
    std::optional<UnitType> resolveUnitType(const Unit& unit) const;
    /// The unit or reinforcement whose footprint covers `place`, or null. Visits every unit.
    const Unit* unitAt(Place place) const;

    bool operator==(const Level&) const = default;
};

} // namespace escarp
