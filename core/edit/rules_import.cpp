#include "core/edit/rules_import.h"

#include "core/edit/rule_replacements.h"
#include "core/model/art_library.h"
#include "core/text/name_matching.h"

#include <utility>

namespace escarp {
namespace {

/// The id in `targetList` that matches `id` of `sourceList`. Empty if there is none.
template <typename List, typename IdType>
IdType matchEntry(const List& sourceList, const List& targetList, const IdType& id) {
    if (findById(targetList, id) != nullptr) {
        return id;
    }
    const auto* const original = findById(sourceList, id);
    const std::string key = original != nullptr ? makeNameKey(original->name) : std::string();
    for (const auto& entry : targetList) {
        if (!key.empty() && makeNameKey(entry.name) == key) {
            return entry.id;
        }
    }
    return {};
}

/// The matching id. Without a match, `id` itself, once `add` has received the source's entry, if it has one.
template <typename List, typename IdType, typename Add>
IdType importEntry(const List& sourceList, const List& targetList, const IdType& id, const Add& add) {
    if (IdType match = matchEntry(sourceList, targetList, id); !match.empty()) {
        return match;
    }
    if (const auto* const original = findById(sourceList, id)) {
        add(*original);
    }
    return id;
}

/// The same for an entry of the rules. One that `rules` record as deleted becomes its replacement, unless it has a
/// match.
template <typename List, typename IdType, typename Add>
IdType importRuleEntry(const Rules& rules, RuleKind kind, const List& sourceList, const List& targetList,
                       const IdType& id, const Add& add) {
    if (auto replacement = resolveEntryId(rules, kind, id.text);
        replacement && !replacement->empty() && matchEntry(sourceList, targetList, id).empty()) {
        return {std::move(*replacement)};
    }
    return importEntry(sourceList, targetList, id, add);
}

} // namespace

TerrainId RulesImport::importTerrain(const TerrainId& id) {
    return importRuleEntry(m_rules, RuleKind::Terrain, m_source.rules.terrains, m_rules.terrains, id,
                           [&](Terrain terrain) {
                               terrain.traversal = translateTable(terrain.traversal);
                               importDeclarations(&Rules::terrainProperties, terrain.properties);
                               importTerrainArt(terrain.id);
                               m_rules.terrains.push_back(std::move(terrain));
                           });
}

UnitTypeId RulesImport::importUnitType(const UnitTypeId& id) {
    return importRuleEntry(m_rules, RuleKind::UnitType, m_source.rules.unitTypes, m_rules.unitTypes, id,
                           [&](UnitType type) {
                               type.movementType = importMovementType(type.movementType);
                               for (Item& item : type.loadout.items) {
                                   item.kind = importWeaponKind(item.kind);
                               }
                               importDeclarations(&Rules::unitTypeProperties, type.properties);
                               importSprite({ArtSubjectKind::UnitType, type.id.text});
                               m_rules.unitTypes.push_back(std::move(type));
                           });
}

ObjectTypeId RulesImport::importObjectType(const ObjectTypeId& id) {
    const auto add = [&](const ObjectType& original) {
        // It is added first, so that types which target each other end the recursion.
        const std::size_t index = m_rules.objectTypes.size();
        m_rules.objectTypes.push_back(original);
        ObjectType type = original;
        for (ObjectEffect& effect : type.effects) {
            effect.traversal = translateTable(effect.traversal);
        }
        for (PropertyDeclaration& declaration : type.properties) {
            declaration.target = importObjectType({declaration.target}).text;
        }
        importSprite({ArtSubjectKind::ObjectType, type.id.text});
        m_rules.objectTypes[index] = std::move(type);
    };
    return importRuleEntry(m_rules, RuleKind::ObjectType, m_source.rules.objectTypes, m_rules.objectTypes, id, add);
}

PropTypeId RulesImport::importPropType(const PropTypeId& id) {
    const PropTypeId imported = importRuleEntry(m_rules, RuleKind::PropType, m_source.rules.propTypes,
                                                m_rules.propTypes, id, [&](PropType type) {
                                                    type.traversal = translateTable(type.traversal);
                                                    importSprite({ArtSubjectKind::Prop, type.id.text});
                                                    m_rules.propTypes.push_back(std::move(type));
                                                });
    return {imported.text == noPropName ? "" : imported.text};
}

void RulesImport::importDeclarations(PropertyDeclarations Rules::* list, const Properties& values) {
    for (const PropertyDeclaration& declaration : m_source.rules.*list) {
        if (values.contains(declaration.key) && findDeclaration(m_rules.*list, declaration.key) == nullptr) {
            (m_rules.*list).push_back(declaration);
        }
    }
}

TeamId RulesImport::importTeam(const TeamId& id) {
    return importEntry(m_source.settings.teams, m_settings.teams, id,
                       [&](const Team& team) { m_settings.teams.push_back(team); });
}

MovementTypeId RulesImport::importMovementType(const MovementTypeId& id) {
    return importRuleEntry(
        m_rules, RuleKind::MovementType, m_source.rules.movementTypes, m_rules.movementTypes, id,
        [&](const MovementType& type) {
            m_rules.movementTypes.push_back(type);
            // It keeps its costs on the terrains that both levels have.
            for (const Terrain& terrain : m_source.rules.terrains) {
                const TerrainId match = matchEntry(m_source.rules.terrains, m_rules.terrains, terrain.id);
                if (const TraversalOverride entry = terrain.traversal.entry(id); !entry.empty() && !match.empty()) {
                    findById(m_rules.terrains, match)->traversal.setEntry(id, entry);
                }
            }
        });
}

WeaponKindId RulesImport::importWeaponKind(const WeaponKindId& id) {
    const std::vector<WeaponKind>& sourceKinds = m_source.rules.combat.weaponKinds;
    std::vector<WeaponKind>& kinds = m_rules.combat.weaponKinds;
    return importEntry(sourceKinds, kinds, id, [&](const WeaponKind& original) {
        const std::size_t index = kinds.size();
        kinds.emplace_back(original).beats.clear();
        for (const WeaponKind& other : sourceKinds) {
            const WeaponKindId match = matchEntry(sourceKinds, kinds, other.id);
            if (!match.empty() && std::ranges::contains(original.beats, other.id)) {
                kinds[index].beats.push_back(match);
            }
            if (!match.empty() && other.id != id && std::ranges::contains(other.beats, id)) {
                findById(kinds, match)->beats.push_back(id);
            }
        }
    });
}

MovementTypeId RulesImport::matchMovementType(const MovementTypeId& id) const {
    return matchEntry(m_source.rules.movementTypes, m_rules.movementTypes, id);
}

TraversalTable RulesImport::translateTable(const TraversalTable& table) const {
    TraversalTable translated{table.everyone};
    for (const auto& [type, entry] : table.byType) {
        if (const MovementTypeId match = matchMovementType(type); !match.empty()) {
            translated.setEntry(match, entry);
        }
    }
    return translated;
}

TileDetail RulesImport::translateDetail(TileDetail detail) {
    detail.prop = importPropType(detail.prop);
    importDeclarations(&Rules::terrainProperties, detail.properties);
    detail.overrides = translateTable(detail.overrides);
    for (auto& [side, wall] : detail.walls) {
        wall.traversal = translateTable(wall.traversal);
    }
    return detail;
}

} // namespace escarp
