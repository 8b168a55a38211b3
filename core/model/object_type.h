#pragma once

#include "core/base/shared_list.h"
#include "core/model/placement.h"
#include "core/model/property_declaration.h"
#include "core/model/traversal_rule.h"

namespace escarp {

/// What an object does to the tiles or the edge that it covers.
struct ObjectEffect {
    std::string conditionKey{}; ///< The effect holds while this property equals `conditionValue`. Empty: always.
    PropertyValue conditionValue = true;
    /// On a tile, it replaces the parts of the tile's rule that it names. On an edge, it replaces any wall there, and
    /// its cost is added to the step's.
    TraversalTable traversal{};
    bool blocksSight = false;
    UnknownFields unknownFields{};

    bool operator==(const ObjectEffect&) const = default;
};

enum class InteractionKind : std::uint8_t {
    None,
    Collect, ///< A unit that ends a move on it becomes its holder.
    Use,     ///< The action of a unit on it or beside it.
    Visit,   ///< The action of a unit on it.
    Attack,  ///< It takes damage, and is used when its health runs out.
};

/// How units act on an object in play. Each `...Key` names a declared property, or is empty.
struct Interaction {
    InteractionKind kind = InteractionKind::None;
    std::string stateKey{};   ///< A boolean that using the object sets. While it is true, the object cannot be used.
    std::string lockKey{};    ///< A reference to an object that the user or an ally must hold. It is not used up.
    std::string sealedKey{};  ///< A boolean. While it is true, only another object or an event can set the state.
    std::string targetsKey{}; ///< References to objects whose state is set when this one's is.
    std::string healthKey{};  ///< An integer, for `Attack`.
    /// For `Collect`: a reference to the unit or object that holds it. Unset: it lies on the board. It passes to the
    /// unit that defeats or uses its holder.
    std::string holderKey{};
    UnknownFields unknownFields{};

    bool operator==(const Interaction&) const = default;
};

/// The greybox model of an object. It has no effect on any rule.
enum class ObjectShape : std::uint8_t { Marker, Block, Door, Key, Chest, Lever, Wall, House, Sign };

/// An entity type that the designer defines in the rules.
struct ObjectType {
    ObjectTypeId id{};
    std::string name{};
    std::string icon = "category"; ///< The name of a Material icon.
    Colour colour = 0xb48ead;
    ObjectShape shape = ObjectShape::Marker;
    Placement placement = Placement::Tile; ///< Of new objects. Never `Connection`.
    bool fitsWalls = false;                ///< With `Placement::Tile`: one that is dropped on a wall takes that edge.
    int footprint = 1;                     ///< Cells a side on a tile, towards +x and +y. Always 1 on hexes.
    PropertyDeclarations properties{};
    std::vector<ObjectEffect> effects{}; ///< The first whose condition holds applies.
    Interaction interaction{};
    bool isExported = true; ///< False keeps its objects out of the game export.
    UnknownFields unknownFields{};

    bool operator==(const ObjectType&) const = default;
};

/// Door, key, chest, switch, breakable wall, village and note. Rules whose file lists no entity types have these, so
/// they are part of format version 3.
const SharedList<ObjectType>& getDefaultObjectTypes();

} // namespace escarp
