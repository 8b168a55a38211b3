#pragma once

#include "core/edit/field_merge.h"

#include <set>

namespace escarp {

/// The state of one `mergeLevels`.
class LevelMerger {
public:
    LevelMerger(const Level& base, const Level& ours, const Level& theirs)
        : m_base(base), m_ours(ours), m_theirs(theirs), m_result(ours) {}

    Level merge();

private:
    // level_merge.cpp: values that both sides changed.
    void mergeSettings();
    void mergeRules();
    /// Keeps those of the changes from our rules to `m_result.rules` that leave the rules valid.
    void withdrawInvalidRules();
    void mergeArt();
    void mergeTiles();
    void mergeEntity(const EntityReference& reference);
    void addConflicts(std::vector<FieldDifference> differences);
    /// Copies the settings, rules and art that the conflicts name into `m_alternative`.
    void completeAlternative();

    // merge_consistency.cpp: changes to different values that contradict each other.
    /// `entity` and `alternative` are the merged entity with our and with their side of its conflicts; either may be
    /// null. If one side erased a tile that the other put the entity on, adjusts both and records the conflict.
    bool separateFromErasedTiles(const EntityReference& reference, Entity& entity, Entity& alternative);
    void restoreUsedDefinitions();
    void separateOverlappingUnits();

    const Level& m_base;
    const Level& m_ours;
    const Level& m_theirs;
    Level m_result;
    Level m_alternative; ///< Becomes `ConflictSet::theirs`.
    std::set<MergeConflict> m_conflicts;
    bool m_hasErasedTiles = false; ///< The result lacks a tile that one side has.
};

/// A null entity if `level` has none with `reference`.
inline Entity getEntityOrNull(const Level& level, const EntityReference& reference) {
    const Entity* const entity = level.findEntity(reference);
    return entity != nullptr ? *entity : Entity();
}

/// Sets the entity with `reference`, or removes it if `entity` is null.
void assignEntity(Level& level, const EntityReference& reference, const Entity& entity);
void copyTile(const Board& source, Board& target, Place place);

} // namespace escarp
