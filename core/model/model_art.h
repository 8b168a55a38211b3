#pragma once

#include "core/base/ids.h"
#include "core/base/shared_list.h"
#include "core/model/properties.h"
#include "core/model/unknown_fields.h"

#include <array>

namespace escarp {

using ModelId = Id<struct ModelTag>;

/// Where a model is placed when it is bound to a terrain or to walls.
enum class ModelRole : std::uint8_t {
    Object, ///< Stands on the surface: a tree, a house, a character.
    Top,    ///< The surface of a flat tile, chosen and rotated by its connections.
    Column, ///< Stacked below the surface.
    Ramp,   ///< The surface of a tile with a ramp. It rises towards side 0.
    Wall,   ///< Runs parallel to side 0.
};

/// A glTF file, and the transform that fits it to a tile. In tile space the origin is the centre of the tile's surface,
/// +y is up, adjacent centres are 1 apart, side 0 faces +x, and sides are numbered anticlockwise as seen from above.
/// A point of the file maps to tile space as `rotateY(rotation) * scale * (point - pivot)`.
struct ModelAsset {
    static constexpr int maxCount = 4096;
    static constexpr int maxWeight = 1000;

    ModelId id{};
    std::string name{};
    std::string path{}; ///< An asset path, as in `Tileset`.
    std::string kit{};  ///< Models with the same non-empty name were imported together.
    double scale = 1;
    std::array<double, 3> pivot{}; ///< In the units of the file.
    double rotation = 0;           ///< In degrees, anticlockwise as seen from above.
    /// The bounding box in the units of the file, as of the last fit. Placement reads this and never the file.
    std::array<double, 3> min{-0.5, 0, -0.5};
    std::array<double, 3> max{0.5, 1, 0.5};
    ModelRole role = ModelRole::Object;
    /// The connection at each side in tile space, such as `road`; an empty string is plain ground. No entries: all
    /// plain.
    std::vector<std::string> sides{};
    std::vector<std::string> corners{}; ///< Likewise. Corner `n` lies between sides `n - 1` and `n`.
    int weight = 1;                     ///< Among models that fit equally well. 0: never chosen while another fits.
    UnknownFields unknownFields{};

    bool operator==(const ModelAsset&) const = default;
};

enum class ModelSubject : std::uint8_t { Terrain, Prop, Wall, ObjectType, UnitType };

/// The models that depict a terrain, a prop, walls, an entity type or a unit type.
struct ModelBinding {
    static constexpr int maxCount = 16384; ///< Also of the models of all bindings together.

    ModelSubject subject = ModelSubject::Terrain;
    /// The id of the terrain, prop type, entity type or unit type; for walls, `solid` or `low`.
    std::string subjectId{};
    std::vector<ModelId> models{};
    /// Of a terrain: the connection that its tiles show towards each other. A neighbour that has a piece with this
    /// connection shows it too, which is how land gets a coast.
    std::string connection{};
    std::vector<TerrainId> joins{}; ///< Other terrains that it shows `connection` towards: a river joins the sea.
    /// Of an entity type: the binding applies while this property equals `conditionValue`. Empty: otherwise.
    std::string conditionKey{};
    PropertyValue conditionValue = true;
    TeamId team{}; ///< Of an entity type or unit type: the binding applies to this team. Empty: to the others.
    UnknownFields unknownFields{};

    bool operator==(const ModelBinding&) const = default;
};

/// The 3D appearance of a game. It has no effect on any rule, and a binding may name a subject that does not exist.
struct ModelArt {
    SharedList<ModelAsset> assets{};
    SharedList<ModelBinding> bindings{};

    bool operator==(const ModelArt&) const = default;
};

} // namespace escarp
