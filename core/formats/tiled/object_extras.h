#pragma once

#include "core/formats/tiled/tiled_file.h"
#include "core/model/level.h"

namespace escarp::tiled {

/// What an entity has beyond the attributes and properties of its object. It is stored as JSON in the object's property
/// `escarp`, so it follows the object when Tiled moves, copies or renames it.
struct ObjectExtras {
    /// Geometry that no shape can express, such as an area on two decks. It applies while the shape covers `cellCount`
    /// cells, translated as far as the first of them has moved from `origin`.
    struct Geometry {
        std::vector<Place> places{};
        Place origin{};
        int cellCount = 0;
    };

    std::string id{};     ///< Empty: `object-` and the object's id.
    EntityTypeId store{}; ///< Empty: that which follows from the object.
    std::optional<Placement> placement{};
    std::optional<Geometry> geometry{};
    std::string fields{};                 ///< A JSON object for `readEntityFields`, or empty.
    std::string tileSprite{};             ///< The field `sprite` applies while the object's tile is this sprite.
    Properties properties{};              ///< Those that Tiled has no type or name for.
    std::vector<std::string> unsetKeys{}; ///< Properties that the object inherits and the entity lacks.

    /// Throws a `FormatError` if the property is not valid.
    static ObjectExtras read(Element object);
    /// Empty if every member has its default value.
    std::string formatJson() const;
    /// `entity` has the geometry and the properties of `object`.
    void applyTo(Entity& entity, const Grid& grid, Element object) const;
};

} // namespace escarp::tiled
