#pragma once

#include "core/base/shared_list.h"
#include "core/model/properties.h"
#include "core/model/traversal_rule.h"
#include "core/model/unknown_fields.h"

namespace escarp {

/// The greybox model of a prop. It has no effect on any rule.
enum class PropShape : std::uint8_t { Tree, Rock, Crate, Bush, Barrel, Pillar };

/// Tile decoration that the designer defines in the rules. Unlike an object, a prop has no id or state of its own.
struct PropType {
    PropTypeId id{}; ///< Never `noPropName`.
    std::string name{};
    Colour colour = 0x8d9199;
    PropShape shape = PropShape::Rock;
    /// Overrides the terrain's rule, and is overridden by the tile's.
    TraversalTable traversal{.everyone = {.access = Access::Closed}};
    bool blocksSight = true;
    UnknownFields unknownFields{};

    bool operator==(const PropType&) const = default;
};

/// The shape of the default prop type that stands in for `shape` where only tree, rock and crate exist.
PropShape getBaseShape(PropShape shape);
/// The colour of one part of a prop of `type`. `defaultColour` is that part's colour on the default prop type of the
/// base shape, and is shifted by the difference between the colours of the two types.
Colour getPartColour(const PropType& type, Colour defaultColour);

/// The value that files use for a tile without a prop.
constexpr std::string_view noPropName = "none";

/// Tree, rock and crate, in the order of `PropShape`. Rules whose file lists no prop types have these.
const SharedList<PropType>& getDefaultPropTypes();

} // namespace escarp
