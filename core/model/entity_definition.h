#pragma once

#include "core/base/cost.h"
#include "core/grid/cell.h"
#include "core/model/combat.h"
#include "core/model/entity.h"
#include "core/model/placement.h"
#include "core/model/properties.h"

#include <optional>
#include <span>

namespace escarp {

struct Level;

/// Each comment names the alternative of `EntityValue` that the type uses.
enum class PropertyType : std::uint8_t {
    Boolean,          ///< `bool`
    Integer,          ///< `int`, from `min` to `max`
    Number,           ///< `double`, from 0.01 to `max`
    Cost,             ///< `Cost`, more than 0
    Name,             ///< `std::string`. Defaults to the entity's id.
    Text,             ///< `std::string`
    Enum,             ///< `int`: an index into `options`
    Direction,        ///< `int`: a side of the grid. Rotates with the entity.
    Reference,        ///< `std::string`: an id in `target`, or empty
    ReferenceList,    ///< `IdList` of at most `max` ids, in the designer's order
    ReferenceFilter,  ///< `IdList`, sorted, or `std::monostate` for every id in `target`
    Position,         ///< `Place`. The entity is removed with that tile.
    Path,             ///< `PlaceList` of 1 to `max` stops, in order
    Area,             ///< `PlaceList`, sorted and unique. May be empty.
    Items,            ///< `ItemList`
    CustomProperties, ///< `Properties`
};

using IdList = std::vector<std::string>;
using PlaceList = std::vector<Place>;
using ItemList = std::vector<Item>;
using EntityValue =
    std::variant<std::monostate, bool, int, double, Cost, std::string, IdList, Place, PlaceList, ItemList, Properties>;

/// The collection that a reference's id belongs to.
struct ReferenceTarget {
    enum class Kind : std::uint8_t { UnitType, MovementType, Team, ObjectType, Entity, Sprite };

    Kind kind = Kind::Entity;
    EntityTypeId entityType{}; ///< For `Kind::Entity`.

    auto operator<=>(const ReferenceTarget&) const = default;
};

struct EnumOption {
    std::string key{}; ///< In files.
    std::string label{};
    std::string icon{}; ///< Replaces the definition's icon, unless it is empty.
};

/// When a level file has a property's field.
enum class FieldPresence : std::uint8_t {
    Required,
    AlwaysWritten, ///< A reader takes the default value if it is missing.
    OmitDefault,
};

/// Connects a property to a member of a built-in type's struct.
struct MemberBinding {
    EntityValue (*getValue)(const Entity&) = nullptr;
    void (*setValue)(Entity&, EntityValue) = nullptr;
    std::span<const Place> (*getPlaces)(const Entity&) = nullptr;
};

/// One typed value of an entity type. Texts for people are in English, marked with `ESCARP_TR`.
struct PropertyDefinition {
    std::string key{}; ///< In files, messages and forms.
    PropertyType type = PropertyType::Integer;
    std::string label{};
    std::string tip{};
    bool isOptional = false; ///< `std::monostate` is a value too: a unit then takes that of its type.
    int min = 0;
    int max = 1'000'000;
    std::vector<EnumOption> options{};
    ReferenceTarget target{};
    /// What an empty `Reference` means. If this is empty, the form offers no empty choice.
    std::string emptyLabel{};
    /// The warning for an id that `target` lacks; %1 is the entity's id and %2 that id. Empty: no warning.
    std::string danglingMessage{};
    FieldPresence presence = FieldPresence::OmitDefault;
    int sinceVersion = 1; ///< Of the level format. In older files, a field with this key is the designer's own.
    /// A heading that the form shows before this property.
    std::string heading{};
    /// The form shows this property only while the `Enum` with this key has this option.
    std::optional<std::pair<std::string, int>> visibleWhen{};
    MemberBinding binding{};

    bool isGeometry() const {
        return type == PropertyType::Position || type == PropertyType::Path || type == PropertyType::Area;
    }
    bool isReference() const {
        return type == PropertyType::Reference || type == PropertyType::ReferenceList ||
               type == PropertyType::ReferenceFilter;
    }

    /// In these, `entity` has the type that this property belongs to.
    EntityValue getValue(const Entity& entity) const;
    template <typename Value>
    Value get(const Entity& entity) const {
        return std::get<Value>(getValue(entity));
    }
    void setValue(Entity& entity, EntityValue value) const;
    /// The places of a geometry property, without a copy. Empty for other types.
    std::span<const Place> getPlaces(const Entity& entity) const;
    /// Sorts the places of an `Area`. A `Position` takes exactly one.
    void setPlaces(Entity& entity, PlaceList places) const;
    /// The non-empty ids of a reference property. Empty for other types.
    IdList getReferencedIds(const Entity& entity) const;
};

/// The schema of an entity type. Validation, the level file, forms, the outline, copying, mirroring, moving, resizing
/// and reference remapping all follow it, and know no type by name.
struct EntityDefinition {
    EntityTypeId id{};
    std::string label{}; ///< `Chest`
    std::string icon{};  ///< The name of a Material icon.
    Placement placement = Placement::Tile;
    /// In file and form order. At least one is a geometry property.
    std::vector<PropertyDefinition> properties{};
    int maxCount = 65536;
    std::string titleKey{};         ///< The property that names an entity in the outline. Empty: `label` does.
    std::string bidirectionalKey{}; ///< The `Boolean` that says whether a `Connection` also leads back.
    /// Cells a side that an entity with `Placement::Tile` covers. Null: 1.
    int (*getFootprint)(const Level&, const Entity&) = nullptr;

    int sinceVersion = 1; ///< Of the level format.
    /// The warning for a place without a tile; %1 is the entity's id and %2 the place. No code: no warning.
    std::string holeCode = "entity-over-hole";
    std::string holeMessage{};
    bool isIndexed = false; ///< Its store indexes places, position values and references.
    /// Creates an entity with default values and an empty id.
    Entity (*createDefault)() = nullptr;

    /// Null if there is none.
    const PropertyDefinition* findProperty(std::string_view key) const;
    const PropertyDefinition* findProperty(PropertyType type) const;
    const PropertyDefinition* findTeamProperty() const;
    /// The first one.
    const PropertyDefinition& getGeometryProperty() const;
};

/// The places of every geometry property, in the definition's order.
PlaceList getEntityPlaces(const Entity& entity);
/// The first of those. Nothing for an empty area.
std::optional<Place> getEntityAnchor(const Entity& entity);
int getEntityFootprint(const Level& level, const Entity& entity);

} // namespace escarp
