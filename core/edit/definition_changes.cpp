#include "core/edit/definition_changes.h"

#include "core/edit/rule_edits.h"
#include "core/edit/rule_replacements.h"
#include "core/edit/type_edits.h"
#include "core/model/art_library.h"

namespace escarp {
namespace {

template <typename Key, typename Value>
void renameMapKey(std::map<Key, Value>& map, const Key& oldKey, const Key& newKey) {
    if (auto node = map.extract(oldKey)) {
        map.insert_or_assign(newKey, std::move(node.mapped()));
    }
}

void renameTerrainInArt(ArtLibrary& art, const TerrainId& id, const TerrainId& newId) {
    renameMapKey(art.terrains, id, newId);
    for (Tileset& tileset : art.tilesets) {
        for (auto& [index, tile] : tileset.tiles) {
            tile.terrain = tile.terrain == id ? newId : tile.terrain;
        }
    }
    for (ModelBinding& binding : art.models.bindings) {
        std::ranges::replace(binding.joins, id, newId);
    }
}

void renameDefinitionInArt(ArtLibrary& art, RuleKind kind, const std::string& id, const std::string& newId) {
    const std::map<RuleKind, std::pair<ModelSubject, ArtSubjectKind>> subjects{
        {RuleKind::UnitType, {ModelSubject::UnitType, ArtSubjectKind::UnitType}},
        {RuleKind::ObjectType, {ModelSubject::ObjectType, ArtSubjectKind::ObjectType}},
        {RuleKind::PropType, {ModelSubject::Prop, ArtSubjectKind::Prop}}};
    ModelSubject modelSubject = ModelSubject::Terrain;
    if (const auto found = subjects.find(kind); found != subjects.end()) {
        modelSubject = found->second.first;
        renameMapKey(art.sprites, {found->second.second, id}, {found->second.second, newId});
    } else {
        renameTerrainInArt(art, {id}, {newId});
    }
    for (ModelBinding& binding : art.models.bindings) {
        if (binding.subject == modelSubject && binding.subjectId == id) {
            binding.subjectId = newId;
        }
    }
}

/// The id that a new definition of `kind` named `name` would get.
std::string generateDefinitionId(Rules rules, RuleKind kind, const std::string& name) {
    switch (kind) {
    case RuleKind::Terrain:
        return addTerrain(rules, name).text;
    case RuleKind::UnitType:
        return addUnitType(rules, name, {}).text;
    case RuleKind::ObjectType:
        return addObjectType(rules, name).text;
    default:
        return addPropType(rules, name).text;
    }
}

} // namespace

std::vector<DefinitionChange> listDefinitionChanges(const Rules& before, const Rules& after) {
    using Action = DefinitionChange::Action;
    std::vector<DefinitionChange> changes;
    const auto compareLists = [&](auto Rules::* list, RuleKind kind) {
        if (before.*list == after.*list) {
            return;
        }
        for (const auto& definition : before.*list) {
            const std::string& id = definition.id.text;
            if (const auto* const kept = findById(after.*list, definition.id)) {
                if (kept->name != definition.name) {
                    changes.push_back({Action::SetName, {kind, id, kept->name}});
                }
                continue;
            }
            const decltype(definition.id) newId{resolveEntryId(after, kind, id).value_or("")};
            Action action = findById(before.*list, newId) != nullptr ? Action::Replace : Action::Rename;
            action = findById(after.*list, newId) != nullptr ? action : Action::Delete;
            changes.push_back({action, {kind, id, newId.text}});
        }
    };
    compareLists(&Rules::terrains, RuleKind::Terrain);
    compareLists(&Rules::movementTypes, RuleKind::MovementType);
    compareLists(&Rules::unitTypes, RuleKind::UnitType);
    compareLists(&Rules::objectTypes, RuleKind::ObjectType);
    compareLists(&Rules::propTypes, RuleKind::PropType);
    if (changes.empty() && before.replacements != after.replacements) {
        for (const RuleReplacement& record : resolveReplacements(after)) {
            if (record.kind >= RuleKind::Property && resolveEntryId(before, record) == record.removed) {
                changes.push_back({Action::Rename, record});
            }
        }
    }
    return changes;
}

Result<std::string> renameDefinition(Transaction& edit, RuleKind kind, const std::string& id, const std::string& text) {
    Rules rules = edit.level().rules;
    if (text == id || slug(text) == id) {
        return id;
    }
    // A definition may take back one of its own former ids.
    std::erase_if(rules.replacements, [&](const RuleReplacement& record) {
        return record.kind == kind && record.removed == text && resolveEntryId(edit.level().rules, record) == id;
    });
    std::string newId = generateDefinitionId(rules, kind, text);
    if (newId != text && newId != slug(text)) {
        return failure("duplicate-id", ESCARP_TR("the id \"%1\" is reserved, or another definition has or had it"),
                       {slug(text)});
    }
    if (!std::as_const(rules).art->empty()) {
        renameDefinitionInArt(rules.art.detach(), kind, id, newId);
    }
    for (RuleReplacement& record : rules.replacements) {
        if (kind == RuleKind::ObjectType && record.owner.type.text == id) {
            record.owner.type = {newId};
        }
    }
    // The definition is replaced with a copy at the same index.
    const auto replaceWithCopy = [&](auto Rules::* list, const auto& remove) {
        auto& definitions = (rules.*list).detach();
        const auto original = std::ranges::find(definitions, id, [](const auto& each) { return each.id.text; });
        auto copy = *original;
        copy.id = {newId};
        definitions.insert(original, std::move(copy));
        edit.setRules(rules);
        remove(edit, {id}, {newId});
    };
    switch (kind) {
    case RuleKind::Terrain:
        replaceWithCopy(&Rules::terrains, removeTerrain);
        break;
    case RuleKind::UnitType:
        replaceWithCopy(&Rules::unitTypes, removeUnitType);
        break;
    case RuleKind::ObjectType:
        replaceWithCopy(&Rules::objectTypes, removeObjectType);
        break;
    default:
        replaceWithCopy(&Rules::propTypes, removePropType);
    }
    return newId;
}

} // namespace escarp
