#pragma once

#include "core/base/shared_list.h"
#include "core/model/combat.h"
#include "core/model/object_type.h"
#include "core/model/prop_type.h"
#include "core/model/shared_art.h"
#include "core/model/tower_rules.h"
#include "core/model/traversal_rule.h"

#include <algorithm>
#include <vector>

namespace escarp {

/// A column of the cost table: foot, horse, flier. Many unit types can share one.
struct MovementType {
    MovementTypeId id{};
    std::string name{};
    UnknownFields unknownFields{};

    bool operator==(const MovementType&) const = default;
};

/// What the editor draws on a terrain besides its colour. It has no effect on any rule.
enum class TerrainLook : std::uint8_t { Plain, Water, Woods, Village };

struct Terrain {
    TerrainId id{};
    std::string name{};
    Colour colour = 0x9a9a9a;
    TraversalTable traversal{}; ///< Over open ground of cost 1.
    UnknownFields unknownFields{};
    TerrainLook look = TerrainLook::Plain;
    Properties properties{};
    int defence = 0;        ///< Taken off the damage of each hit on a unit that stands here.
    bool buildable = false; ///< A tower may stand here, whether or not units can walk here.
    bool objective = false; ///< Analysis treats each tile as an objective that all teams contest.
    /// Closed tiles block horizontal leaps, and diagonals under `Corners::Solid`. False for flat obstacles: lava.
    bool blocksCorners = true;

    TraversalRule traversalRule(const MovementTypeId& type) const { return traversal.over({}, type); }
    bool operator==(const Terrain&) const = default;
};

/// How a unit is drawn and animated. It has no effect on any rule.
enum class MoveStyle : std::uint8_t { Walk, Fly, Teleport };

enum class ReachStyle : std::uint8_t {
    Path,     ///< Step by step.
    Distance, ///< To any surface it can stand on within its move, whatever lies between.
};

/// Which cells a gap jump clears, and where it can land.
enum class LeapStyle : std::uint8_t {
    Gap,        ///< Clears holes and surfaces lower than both ends. Lands within the climb and drop limits.
    Horizontal, ///< Also clears difficult terrain at take-off height. Never lands higher, and units can block it.
};

struct UnitType {
    UnitTypeId id{};
    std::string name{};
    MovementTypeId movementType{};
    MoveStyle style = MoveStyle::Walk;
    ReachStyle reach = ReachStyle::Path;
    Cost move = Cost::points(5);
    std::vector<Cost> bands{};    ///< Further points in the same turn, each on top of the last: a dash.
    std::optional<int> climb = 1; ///< In height steps. None: no limit.
    std::optional<int> drop = 1;
    Cost climbCost{}; ///< Per height step climbed.
    int gapJump = 0;  ///< Cells it can leap over.
    bool crossesHoles = false;
    int bodyHeight = 1; ///< Headroom it needs, in height steps.
    int footprint = 1;  ///< Cells a side, from its place towards +x and +y. Always 1 on hexes.
    bool passesAllies = false;
    bool passesEnemies = false;
    bool hasZone = false; ///< Of control.
    bool ignoresZones = false;
    UnknownFields unknownFields{};
    Loadout loadout{};
    LeapStyle leapStyle = LeapStyle::Gap;
    bool ignoresTowers = false; ///< As a creep, it passes through tiles that hold a tower.
    /// The checks for cut-off areas and pits use only baseline types, if any is in play. The first is also the default
    /// type for chokepoints.
    bool analysisBaseline = true;
    Properties properties{};
    std::optional<int> creepHealth{}; ///< As a creep, this and `creepSpeed` replace those of its lane.
    std::optional<double> creepSpeed{};

    bool operator==(const UnitType&) const = default;
};

enum class Diagonals : std::uint8_t { None, Equal, OneAndAHalf, Euclidean, Alternating };

/// Under `Diagonals::Alternating`, the cost of a diagonal step into terrain that costs more than 1.
enum class DifficultDiagonals : std::uint8_t {
    Alternating, ///< Like any other diagonal.
    OneAndAHalf, ///< Always 1.5 times the terrain cost. The step does not advance the alternation.
};

/// What a diagonal step requires of the two cells beside it.
enum class Corners : std::uint8_t {
    Both,    ///< Both are walkable.
    One,     ///< At least one is walkable.
    Neither, ///< Only walls count.
    Solid,   ///< Neither holds a solid obstacle. Holes and pits may be passed.
};

/// What happens to points that are left at the end of a turn.
enum class Leftover : std::uint8_t { Kept, Lost };

enum class OwnerKind : std::uint8_t { ObjectType, Terrain, UnitType, Level };

/// Identifies one list of `PropertyDeclarations` in the rules.
struct DeclarationOwner {
    OwnerKind kind = OwnerKind::ObjectType;
    ObjectTypeId type{}; ///< For `OwnerKind::ObjectType`.

    bool operator==(const DeclarationOwner&) const = default;
};

enum class RuleKind : std::uint8_t {
    Terrain,
    MovementType,
    UnitType,
    ObjectType,
    PropType,
    Property,  ///< A renamed property of `RuleReplacement::owner`.
    Option,    ///< A renamed option of `RuleReplacement::property`.
    ValueType, ///< A former type of `RuleReplacement::property`: `text`, `list of integer`.
};

/// Records that an entry was deleted from shared rules, so that a level that still names it gets the replacement when
/// it is opened. Ignored while an entry has the id `removed`.
struct RuleReplacement {
    static constexpr int maxCount = 4096;

    RuleKind kind = RuleKind::Terrain;
    std::string removed{};
    std::string replacement{};
    UnknownFields unknownFields{};
    DeclarationOwner owner{}; ///< For `Property`, `Option` and `ValueType`.
    std::string property{};   ///< For `Option` and `ValueType`: the current key of the declaration.

    bool operator==(const RuleReplacement&) const = default;
};

/// How a game moves its units. Lists are in the designer's order, and the long ones are shared between copies.
struct Rules {
    Diagonals diagonals = Diagonals::None; ///< Squares only.
    Corners corners = Corners::Both;
    Leftover leftover = Leftover::Kept;
    SharedList<MovementType> movementTypes{};
    SharedList<Terrain> terrains{};
    SharedList<UnitType> unitTypes{};
    UnknownFields unknownFields{};
    Combat combat{};
    std::vector<TowerType> towerTypes{TowerType{}}; ///< Never empty.
    DifficultDiagonals difficultDiagonals = DifficultDiagonals::Alternating;
    std::vector<RuleReplacement> replacements{};
    SharedList<ObjectType> objectTypes = getDefaultObjectTypes();
    PropertyDeclarations terrainProperties{}; ///< Each terrain has these, and a tile can override its terrain's values.
    PropertyDeclarations unitTypeProperties{}; ///< Each unit type has these, and a unit can override its type's values.
    PropertyDeclarations levelProperties{};
    SharedArt<ArtLibrary> art{};
    SharedList<PropType> propTypes = getDefaultPropTypes();
    SharedArt<MergeConflicts> conflicts{}; ///< Left by a merge of rules files.

    /// Null for the empty id. An id that `propTypes` lacks gives a placeholder that blocks movement and sight.
    const PropType* resolvePropType(const PropTypeId& id) const;
    /// Null if `owner` names an entity type that the rules lack.
    const PropertyDeclarations* findDeclarations(const DeclarationOwner& owner) const;
    PropertyDeclarations* findDeclarations(const DeclarationOwner& owner);

    bool operator==(const Rules&) const = default;
};

/// The entry of `list` with this id, or null.
template <typename List, typename IdType>
auto* findById(List& list, const IdType& id) {
    const auto found = std::ranges::find_if(list, [&](const auto& entry) { return entry.id == id; });
    return found == list.end() ? nullptr : &*found;
}

/// Sets `type.style`, and the height, blocking, tower and analysis settings that are typical of that style.
void applyStyleDefaults(UnitType& type, MoveStyle style);

} // namespace escarp
