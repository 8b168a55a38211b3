#include "core/edit/rule_replacements.h"

#include "core/base/id_index.h"
#include "core/edit/property_migration.h"
#include "core/edit/rule_edits.h"
#include "core/edit/type_edits.h"
#include "core/edit/value_conversion.h"
#include "core/model/entity_definition.h"

#include <ranges>

namespace escarp {
namespace {

const PropertyDeclaration* findOwnerDeclaration(const Rules& rules, const DeclarationOwner& owner,
                                                const std::string& key) {
    const PropertyDeclarations* const declarations = rules.findDeclarations(owner);
    return declarations != nullptr ? findDeclaration(*declarations, key) : nullptr;
}

/// Whether `rules` have the entry that `entry.removed` names.
bool hasRuleEntry(const Rules& rules, const RuleReplacement& entry) {
    const std::string& id = entry.removed;
    switch (entry.kind) {
    case RuleKind::Terrain:
        return findById(rules.terrains, TerrainId{id}) != nullptr;
    case RuleKind::MovementType:
        return findById(rules.movementTypes, MovementTypeId{id}) != nullptr;
    case RuleKind::UnitType:
        return findById(rules.unitTypes, UnitTypeId{id}) != nullptr;
    case RuleKind::ObjectType:
        return id.empty() || findById(rules.objectTypes, ObjectTypeId{id}) != nullptr; // Empty: delete the objects.
    case RuleKind::PropType:
        return id == noPropName || findById(rules.propTypes, PropTypeId{id}) != nullptr;
    case RuleKind::Property:
        return findOwnerDeclaration(rules, entry.owner, id) != nullptr;
    case RuleKind::Option:
    case RuleKind::ValueType:
        break;
    }
    const PropertyDeclaration* const declaration = findOwnerDeclaration(rules, entry.owner, entry.property);
    return declaration != nullptr && (entry.kind == RuleKind::Option ? std::ranges::contains(declaration->options, id)
                                                                     : getValueTypeName(*declaration) == id);
}

const RuleReplacement* findRecord(const Rules& rules, const RuleReplacement& entry) {
    const auto found = std::ranges::find_if(rules.replacements, std::bind_front(isSameEntry, std::cref(entry)));
    return found != rules.replacements.end() ? &*found : nullptr;
}

void applyReplacement(Transaction& edit, const RuleReplacement& record) {
    switch (record.kind) {
    case RuleKind::Terrain:
        replaceTerrain(edit, {record.removed}, {record.replacement});
        break;
    case RuleKind::MovementType:
        replaceMovementType(edit, {record.removed}, {record.replacement});
        break;
    case RuleKind::UnitType:
        replaceUnitType(edit, {record.removed}, {record.replacement});
        break;
    case RuleKind::ObjectType:
        replaceObjectType(edit, {record.removed}, {record.replacement});
        break;
    case RuleKind::PropType:
        replacePropType(edit, {record.removed}, {record.replacement == noPropName ? "" : record.replacement});
        break;
    case RuleKind::Property:
        migrateLevel(edit, {record.owner, record.removed, record.replacement});
        break;
    case RuleKind::Option:
        migrateLevel(edit, createOptionRename(record.owner, record.property, record.removed, record.replacement));
        break;
    case RuleKind::ValueType:
        if (const auto* const declaration = findOwnerDeclaration(edit.level().rules, record.owner, record.property)) {
            migrateLevel(edit, createConversion(record.owner, *declaration, edit.level()));
        }
        break;
    }
}

/// Gives `detail` the costs that `original` has for the movement type `type`, on the tile and on the walls that both
/// have.
TileDetail restoreOverrides(TileDetail detail, const TileDetail& original, const MovementTypeId& type) {
    detail.overrides.setEntry(type, original.overrides.entry(type));
    for (auto& [side, wall] : detail.walls) {
        if (const auto found = original.walls.find(side); found != original.walls.end()) {
            wall.traversal.setEntry(type, found->second.traversal.entry(type));
        }
    }
    return detail;
}

/// A tile has no identity but its place, so it counts as the same one only while its terrain and height are unchanged
/// and the board has not been shifted. Returns the number of other tiles.
int revertReplacedTiles(Transaction& edit, const AppliedReplacement& applied) {
    const Board& board = edit.level().board;
    const Board& before = applied.before.board;
    const Board& after = applied.after.board;
    const CellRect bounds = board.bounds();
    const CellRect formerBounds = after.bounds();
    const bool isShifted =
        bounds != formerBounds && bounds.width() == formerBounds.width() && bounds.height() == formerBounds.height();
    int skippedCount = 0;
    for (const Place place : changedPlaces(before, after)) {
        Tile tile = board.at(place);
        if (isShifted || !tile.exists() || tile.height != after.at(place).height ||
            board.terrainId(tile.terrain) != after.terrainId(after.at(place).terrain)) {
            ++skippedCount;
            continue;
        }
        if (applied.replacement.kind == RuleKind::Terrain) {
            tile.terrain = edit.terrainKey({applied.replacement.removed});
        } else if (applied.replacement.kind == RuleKind::PropType) {
            TileDetail detail = board.detail(tile);
            if (detail.prop == after.detail(after.at(place)).prop) {
                detail.prop = {applied.replacement.removed};
            }
            tile.detail = edit.detailKey(detail);
        } else {
            tile.detail = edit.detailKey(
                restoreOverrides(board.detail(tile), before.detail(before.at(place)), {applied.replacement.removed}));
        }
        edit.replaceTile(place, tile);
    }
    return skippedCount;
}

/// Restores each deleted entity, and each reference that still has the value which the replacement gave it.
void revertReplacedReferences(Transaction& edit, const Level& before, const Level& after) {
    for (const EntityChange& change : diffEntities(before, after)) {
        const Entity* const current = edit.level().findEntity(change.getEither().getReference());
        if (current == nullptr && !change.after) {
            edit.setEntity(change.before);
        }
        if (current == nullptr || !change.before || !change.after) {
            continue;
        }
        Entity entity = *current;
        for (const PropertyDefinition& property : change.before.getDefinition().properties) {
            if ((property.isReference() || property.type == PropertyType::CustomProperties) &&
                property.getValue(entity) == property.getValue(change.after)) {
                property.setValue(entity, property.getValue(change.before));
            }
        }
        edit.setEntity(std::move(entity));
    }
}

/// Restores each event and wave that is still as the replacement left it.
void revertReplacedEvents(Transaction& edit, const Scenario& before, const Scenario& after) {
    if (before == after) {
        return;
    }
    LevelSettings settings = edit.level().settings;
    const IdIndex<ScenarioEvent> originals(before.events);
    const IdIndex<ScenarioEvent> replacements(after.events);
    for (ScenarioEvent& event : settings.scenario.events) {
        if (const ScenarioEvent* const replaced = replacements.find(event.id);
            replaced != nullptr && *replaced == event) {
            event = *originals.find(event.id);
        }
    }
    if (settings.scenario.conditions == after.conditions) {
        settings.scenario.conditions = before.conditions;
    }
    for (std::size_t index = 0; index < std::min(settings.scenario.waves.size(), after.waves.size()); ++index) {
        if (settings.scenario.waves[index] == after.waves[index]) {
            settings.scenario.waves[index] = before.waves[index];
        }
    }
    edit.setSettings(std::move(settings));
}

/// Returns the number of tiles that could not be reverted.
int revertReplacement(Transaction& edit, const AppliedReplacement& applied, RuleReplacement record) {
    std::swap(record.removed, record.replacement);
    if (record.kind >= RuleKind::Property || !hasRuleEntry(edit.level().rules, record)) {
        // The inverse of a migration or a rename also covers the values that were entered since.
        applyReplacement(edit, record);
        return 0;
    }
    revertReplacedReferences(edit, applied.before, applied.after);
    revertReplacedEvents(edit, applied.before.settings.scenario, applied.after.settings.scenario);
    return revertReplacedTiles(edit, applied);
}

} // namespace

bool isSameEntry(const RuleReplacement& first, const RuleReplacement& second) {
    return std::tie(first.kind, first.removed, first.owner, first.property) ==
           std::tie(second.kind, second.removed, second.owner, second.property);
}

void recordUndoneRenames(const Rules& earlier, Rules& rules) {
    for (const RuleReplacement& record : resolveReplacements(earlier)) {
        RuleReplacement inverse = record;
        std::swap(inverse.removed, inverse.replacement);
        if (hasRuleEntry(rules, record) && !resolveEntryId(rules, inverse)) {
            recordReplacement(rules, std::move(inverse));
        }
    }
}

bool isReplaced(const Rules& rules, RuleKind kind, const std::string& id) {
    return findRecord(rules, {kind, id}) != nullptr;
}

std::optional<std::string> resolveEntryId(const Rules& rules, RuleKind kind, std::string id) {
    return resolveEntryId(rules, {kind, std::move(id)});
}

std::optional<std::string> resolveEntryId(const Rules& rules, RuleReplacement entry) {
    constexpr std::size_t maxChainLength = 64;
    for (std::size_t length = 0; !hasRuleEntry(rules, entry); ++length) {
        const RuleReplacement* const record = findRecord(rules, entry);
        if (record == nullptr || length == maxChainLength) {
            return std::nullopt;
        }
        entry.removed = record->replacement;
    }
    return std::move(entry.removed);
}

void recordReplacement(Rules& rules, RuleReplacement replacement) {
    std::erase_if(rules.replacements,
                  [&](const RuleReplacement& earlier) { return isSameEntry(earlier, replacement); });
    if (std::ssize(rules.replacements) >= RuleReplacement::maxCount) {
        rules.replacements.erase(rules.replacements.begin());
    }
    rules.replacements.push_back(std::move(replacement));
}

void recordIfShared(const Level& level, Rules& rules, RuleReplacement replacement) {
    if (!level.settings.rulesFile.empty()) {
        recordReplacement(rules, std::move(replacement));
    }
}

std::vector<RuleReplacement> resolveReplacements(const Rules& rules) {
    std::vector<RuleReplacement> resolved;
    for (const RuleReplacement& record : rules.replacements) {
        if (auto id = resolveEntryId(rules, record); id && *id != record.removed) {
            resolved.push_back({record.kind, record.removed, std::move(*id), {}, record.owner, record.property});
        }
    }
    // An object gets its type, then a value its key, then its option, and then its type. Deletions keep their order.
    std::ranges::stable_sort(resolved, {},
                             [](const RuleReplacement& record) { return std::max(record.kind, RuleKind::PropType); });
    return resolved;
}

bool dropsEntries(const Rules& before, const Rules& after) {
    const auto dropsFrom = [&](auto Rules::* list, RuleKind kind) {
        return before.*list != after.*list && std::ranges::any_of(before.*list, [&](const auto& entry) {
                   return !resolveEntryId(after, kind, entry.id.text);
               });
    };
    return dropsFrom(&Rules::terrains, RuleKind::Terrain) || dropsFrom(&Rules::movementTypes, RuleKind::MovementType) ||
           dropsFrom(&Rules::unitTypes, RuleKind::UnitType) || dropsFrom(&Rules::objectTypes, RuleKind::ObjectType) ||
           dropsFrom(&Rules::propTypes, RuleKind::PropType);
}

int updateReplacements(Transaction& edit, std::vector<AppliedReplacement>& applied) {
    const Rules& rules = edit.level().rules;
    int skippedCount = 0;
    for (auto index = std::ssize(applied) - 1; index >= 0; --index) {
        RuleReplacement record = applied[index].replacement;
        if (!record.property.empty()) { // It may have been renamed since.
            const RuleReplacement key{.kind = RuleKind::Property, .removed = record.property, .owner = record.owner};
            record.property = resolveEntryId(rules, key).value_or(record.property);
        }
        const auto id = resolveEntryId(rules, record);
        // An entry that exists beside its record is a new one with the old id, and not an undone deletion.
        const bool isRecreated = id == record.removed && findRecord(rules, record) != nullptr;
        if (id && *id != record.replacement && !isRecreated) {
            skippedCount += revertReplacement(edit, applied[index], std::move(record));
            applied.erase(applied.begin() + index);
        }
    }
    for (RuleReplacement& record : resolveReplacements(edit.level().rules)) {
        Level before = edit.level();
        applyReplacement(edit, record);
        if (!Patch::between(before, edit.level()).empty()) {
            applied.push_back({std::move(record), std::move(before), edit.level()});
        }
    }
    return skippedCount;
}

std::vector<AppliedReplacement> applyReplacements(Level& level) {
    std::vector<AppliedReplacement> applied;
    if (!level.rules.replacements.empty()) {
        Transaction edit(level);
        updateReplacements(edit, applied);
        edit.commit();
    }
    return applied;
}

Diagnostic describeReplacement(const RuleReplacement& replacement) {
    constexpr std::array messages{
        ESCARP_TR("the terrain \"%1\" was deleted from the shared rules, so this level now uses \"%2\""),
        ESCARP_TR("the movement type \"%1\" was deleted from the shared rules, so this level now uses \"%2\""),
        ESCARP_TR("the unit type \"%1\" was deleted from the shared rules, so this level now uses \"%2\""),
        ESCARP_TR("the entity type \"%1\" was deleted from the shared rules, so this level now uses \"%2\""),
        ESCARP_TR("the prop type \"%1\" was deleted from the shared rules, so this level now uses \"%2\""),
        ESCARP_TR("the property \"%1\" was renamed in the shared rules, so this level now uses \"%2\""),
        ESCARP_TR("the option \"%1\" of \"%3\" was renamed in the shared rules, so this level now uses \"%2\""),
        ESCARP_TR("the type of \"%3\" was changed from %1 to %2 in the shared rules, so its values were converted")};
    if (replacement.kind == RuleKind::ObjectType && replacement.replacement.empty()) {
        return {std::string(ruleReplaced),
                ESCARP_TR("the entity type \"%1\" was deleted from the shared rules, together with its entities"),
                {replacement.removed}};
    }
    std::vector arguments{replacement.removed, replacement.replacement};
    if (replacement.kind >= RuleKind::Option) {
        arguments.push_back(replacement.property);
    }
    return {std::string(ruleReplaced), messages.at(static_cast<std::size_t>(replacement.kind)), std::move(arguments)};
}

} // namespace escarp
