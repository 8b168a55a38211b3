#include "app/panels/outline_index.h"

#include "app/localization/entity_text.h"
#include "app/localization/localization.h"
#include "core/edit/value_conversion.h"
#include "core/model/entity_values.h"

namespace escarp {
namespace {

/// The team, the name or type, whether the id is a generated one, and the id.
using OutlineSortKey = std::tuple<std::string, std::string, bool, std::string>;

OutlineSortKey getOutlineSortKey(const Entity& entity) {
    const EntityDefinition& definition = entity.getDefinition();
    const auto getText = [&entity](const PropertyDefinition* property) {
        return property != nullptr && property->type != PropertyType::Enum ? property->get<std::string>(entity)
                                                                           : std::string();
    };
    return {getText(castEntity<Unit>(entity) != nullptr ? definition.findTeamProperty() : nullptr),
            getText(definition.findProperty(definition.titleKey)), hasGeneratedId(entity), entity.getId()};
}

} // namespace

void OutlineIndex::rebuild(const Level& level, const QString& search, const std::set<EntityKind>& collapsedKinds) {
    m_searchWords = search.simplified().split(' ', Qt::SkipEmptyParts);
    std::vector<EntityKind> kinds{EntityKind::ofStore<Region>(), EntityKind::ofStore<Lane>(),
                                  EntityKind::ofStore<Link>(), EntityKind::ofStore<Unit>()};
    for (const ObjectType& type : level.rules.objectTypes) {
        kinds.push_back(EntityKind::ofObjectType(type.id));
    }
    std::map<EntityKind, std::map<OutlineSortKey, const Entity*>> entitiesByKind;
    for (const EntityStore* const store : level.getEntityStores()) {
        for (const Entity& entity : *store) {
            const auto [group, isNew] = entitiesByKind.try_emplace(getEntityKind(entity));
            if (isNew && !std::ranges::contains(kinds, group->first)) {
                kinds.push_back(group->first); // A type that the rules lack.
            }
            if (matches(level, entity)) {
                group->second.emplace(getOutlineSortKey(entity), &entity);
            }
        }
    }
    m_groups.clear();
    for (const EntityKind& kind : kinds) {
        Group& group = m_groups.emplace_back(kind);
        group.isCollapsed = m_searchWords.isEmpty() && collapsedKinds.contains(kind);
        for (const auto& [key, entity] : entitiesByKind[kind]) {
            group.entities.push_back(*entity);
        }
    }
}

bool OutlineIndex::matches(const Level& level, const Entity& entity) const {
    if (m_searchWords.isEmpty()) {
        return true;
    }
    const auto* const object = castEntity<GameObject>(entity);
    QStringList texts{toQString(entity.getId()), getEntityName(level, entity),
                      getEntityKindName(level, getEntityKind(entity)), getEntityTeamName(level, entity),
                      getEntityLocationText(entity)};
    if (const auto* const unit = castEntity<Unit>(entity)) {
        texts << nameOf(level.rules.unitTypes, unit->type);
    }
    QStringList assignments;
    for (const auto& [key, value] : object != nullptr
                                        ? resolveProperties(getDeclarations(level, entity), object->properties)
                                        : resolveEntityProperties(level, entity)) {
        texts << toQString(formatValue(value));
        assignments << toQString(key) + '=' + texts.back();
    }
    return std::ranges::all_of(m_searchWords, [&](const QString& word) {
        return std::ranges::any_of(texts,
                                   [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); }) ||
               (word.contains('=') && std::ranges::any_of(assignments, [&](const QString& assignment) {
                    return assignment.startsWith(word, Qt::CaseInsensitive);
                }));
    });
}

int OutlineIndex::getRowCount() const {
    return std::ranges::fold_left(m_groups, 0,
                                  [](int count, const Group& group) { return count + group.getRowCount(); });
}

OutlineIndex::Row OutlineIndex::getRow(int row) const {
    auto group = m_groups.begin();
    for (; row >= group->getRowCount(); ++group) {
        row -= group->getRowCount();
    }
    return {&*group, row == 0 ? nullptr : &group->entities[row - 1]};
}

std::optional<OutlineIndex::Position> OutlineIndex::findPosition(const Entity& entity) const {
    const EntityKind kind = getEntityKind(entity);
    Position position;
    for (; position.groupIndex < m_groups.size(); ++position.groupIndex) {
        const Group& group = m_groups[position.groupIndex];
        if (group.kind == kind) {
            const auto found =
                std::ranges::lower_bound(group.entities, getOutlineSortKey(entity), {}, getOutlineSortKey);
            position.entityIndex = found - group.entities.begin();
            position.isPresent = found != group.entities.end() && found->getId() == entity.getId();
            return position;
        }
        position.headerRow += group.getRowCount();
    }
    return std::nullopt;
}

void OutlineIndex::insert(const Position& position, const Entity& entity) {
    std::vector<Entity>& entities = m_groups[position.groupIndex].entities;
    entities.insert(entities.begin() + position.entityIndex, entity);
}

void OutlineIndex::replace(const Position& position, const Entity& entity) {
    m_groups[position.groupIndex].entities[position.entityIndex] = entity;
}

void OutlineIndex::erase(const Position& position) {
    std::vector<Entity>& entities = m_groups[position.groupIndex].entities;
    entities.erase(entities.begin() + position.entityIndex);
}

} // namespace escarp
