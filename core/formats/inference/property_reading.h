#pragma once

#include "core/base/diagnostic.h"
#include "core/model/cell_traits.h"

namespace escarp::inference {

/// What the properties of a tile or a layer specify, with the reason for each value.
struct PropertyReading {
    CellTraits traits{};            ///< Without the height. `properties` holds those that have no meaning.
    std::optional<double> height{}; ///< In the map's own unit.
    std::string terrainName{};
    std::string typeName{}; ///< From a property such as `type`, which ranks as a class.
    std::vector<Diagnostic> reasons{};
    /// Of the first invalid value, which is skipped. Its first argument is left empty for the name of the owner.
    std::optional<Diagnostic> error{};
};

/// `defaults` are those of a class. With `isExact`, only the names that Escarp exports have a meaning.
PropertyReading readProperties(const Properties& properties, const Properties& defaults = {}, bool isExact = false);

/// What a name says of collision, from the weakest statement to the strongest.
enum class CollisionName : std::uint8_t {
    None,
    Scenery,  ///< `Walls`: closed unless the map marks collision by other means.
    Obstacle, ///< `Obstacles`: closed, and part of the art.
    Marker,   ///< `Collision`: closed, and not meant to be seen.
};
CollisionName classifyName(std::string_view name);

inline Diagnostic makeReason(const char* messageTemplate, std::vector<std::string> arguments = {}) {
    return {"inferred", messageTemplate, std::move(arguments)};
}

} // namespace escarp::inference
