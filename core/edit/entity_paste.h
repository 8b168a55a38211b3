#pragma once

#include "core/edit/rules_import.h"
#include "core/edit/transaction.h"
#include "core/model/entity_references.h"

namespace escarp {

/// Adds the entities of a clip to a level, under new ids. References between them follow.
class EntityPaste {
public:
    /// What becomes of an area that was copied from one which the level has.
    enum class AreaMode : std::uint8_t { Join, Duplicate };

    /// Imports the types and teams that the entities use into `rulesImport`.
    EntityPaste(const Level& clip, RulesImport& rulesImport);

    /// The clip's entities with their ids unchanged, in terms of the imported rules and in the cells of `grid`.
    std::vector<Entity> translateEntities(const Grid& grid) const;
    /// Adds `entities`, which are those of `translateEntities` at their new places, and returns the added ones. The
    /// imported rules must be in the level.
    std::vector<EntityReference> addEntities(Transaction& edit, std::span<const Entity> entities, AreaMode areaMode);

    /// After `addEntities`: the id of the copy, or `id` if the level has that entity, or else an empty one.
    std::string mapReference(const Level& level, const ReferenceTarget& target, const std::string& id) const;

private:
    Grid m_clipGrid;
    std::vector<Entity> m_entities;
    std::map<EntityReference, std::string> m_pastedIds; ///< By the clip's id. Empty for an area that was not pasted.
};

} // namespace escarp
