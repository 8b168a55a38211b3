#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"
#include "core/model/entity_definition.h"

/// The entries of a level file's `board` list that are entities, as their definitions prescribe.
namespace escarp {

/// `defaults` is a new entity of the same store.
JsonLine writeEntityLine(const Entity& entity, const Entity& defaults, const Grid& grid);

/// Adds to `line` each field in which `entity` differs from `baseline`, an entity of the same store, and the unknown
/// fields of `entity`. Geometry and custom properties are left out.
void writeEntityFields(JsonLine& line, const Entity& entity, const Entity& baseline, const Grid& grid);
/// Sets those fields of `entity` that `fields` has. The fields that have not been read become its unknown fields.
void readEntityFields(JsonObject& fields, Entity& entity, const Grid& grid);

/// Collects the entities of one file, and adds them to a level once all are known to be within the limits.
class EntityReader {
public:
    /// The level must have its grid before the first `readEntry`.
    explicit EntityReader(Level& level);

    /// False if `entry` is not an entity.
    bool readEntry(JsonObject& entry);
    /// Two branches can give their entities the same id and still merge, so a repeated id gets a number and a warning.
    void finish(std::vector<Diagnostic>& warnings);

private:
    /// Some spans of columns can stand for millions of places, so they are expanded only in `finish`.
    struct PendingArea {
        const PropertyDefinition* property = nullptr;
        std::vector<std::pair<Place, int>> spans{}; ///< The first place and the last column. Sorted.
    };
    struct PendingEntity {
        Entity entity{};
        Location location{};
        std::vector<PendingArea> areas{};
    };
    struct PendingStore {
        std::shared_ptr<const EntityDefinition> definition{};
        std::vector<PendingEntity> entities{};
        std::size_t remainingPlaceCount = limits::regionPlaces;
    };

    PendingEntity readEntity(JsonObject& entry, PendingStore& store, const JsonValue& id) const;

    Level& m_level;
    std::vector<PendingStore> m_stores;
};

} // namespace escarp
