#include "app/localization/entity_text.h"

#include "app/localization/localization.h"
#include "app/localization/rule_text.h"
#include "core/model/art_library.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

/// `id` itself if it is unknown, or if it refers to an entity.
QString getReferenceName(const Level& level, const ReferenceTarget& target, const std::string& id) {
    switch (target.kind) {
    case ReferenceTarget::Kind::UnitType:
        return nameOf(level.rules.unitTypes, UnitTypeId{id});
    case ReferenceTarget::Kind::MovementType:
        return nameOf(level.rules.movementTypes, MovementTypeId{id});
    case ReferenceTarget::Kind::Team:
        return nameOf(level.settings.teams, TeamId{id});
    case ReferenceTarget::Kind::ObjectType:
        return getEntityKindName(level, EntityKind::ofObjectType({id}));
    case ReferenceTarget::Kind::Entity:
    case ReferenceTarget::Kind::Sprite:
        break;
    }
    return toQString(id);
}

} // namespace

QString getEntityName(const Level& level, const Entity& entity) {
    if (const auto* const unit = castEntity<Unit>(entity); unit != nullptr && !unit->name.empty()) {
        return toQString(unit->name);
    }
    if (const auto* const object = castEntity<GameObject>(entity); object != nullptr && !object->name.empty()) {
        return toQString(object->name);
    }
    const EntityDefinition& definition = entity.getDefinition();
    const PropertyDefinition* const title = definition.findProperty(definition.titleKey);
    if (title == nullptr) {
        return coreText(definition.label);
    }
    if (title->type == PropertyType::Enum) {
        return coreText(title->options.at(title->get<int>(entity)).label);
    }
    const auto text = title->get<std::string>(entity);
    return title->isReference() ? getReferenceName(level, title->target, text) : toQString(text);
}

QString getEntityKindName(const Level& level, const EntityKind& kind) {
    static const std::map<std::string, std::string> storeNames{{Unit::typeId, ESCARP_TR("Units")},
                                                               {Link::typeId, ESCARP_TR("Links")},
                                                               {Region::typeId, ESCARP_TR("Regions")},
                                                               {Lane::typeId, ESCARP_TR("Lanes")}};
    if (const auto name = storeNames.find(kind.store.text); name != storeNames.end()) {
        return coreText(name->second);
    }
    const ObjectType* const type = findById(level.rules.objectTypes, kind.objectType);
    return type != nullptr ? getDisplayName(*type) : toQString(kind.objectType.text);
}

QString getSignText(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    if (type == nullptr || type->shape != ObjectShape::Sign) {
        return {};
    }
    const auto text = std::ranges::find_if(type->properties, [](const PropertyDeclaration& declaration) {
        return !declaration.isList &&
               (declaration.kind == ValueKind::Text || declaration.kind == ValueKind::MultilineText);
    });
    const PropertyValue value = text != type->properties.end() ? resolveProperty(level, object, text->key) : "";
    const auto* const content = std::get_if<std::string>(&value);
    return content != nullptr ? toQString(*content).trimmed() : QString();
}

QString getEntityTeamName(const Level& level, const Entity& entity) {
    const PropertyDefinition* const team = entity.getDefinition().findTeamProperty();
    return team != nullptr ? getReferenceName(level, team->target, team->get<std::string>(entity)) : QString();
}

QString getEntityLocationText(const Entity& entity) {
    const EntityDefinition& definition = entity.getDefinition();
    if (definition.placement == Placement::Area) {
        return {};
    }
    const PlaceList places = getEntityPlaces(entity);
    if (definition.placement <= Placement::Edge) {
        return toQString(places.front().toString());
    }
    const PropertyDefinition* const bidirectional = definition.findProperty(definition.bidirectionalKey);
    const char* const arrow = bidirectional != nullptr && bidirectional->get<bool>(entity) ? " ↔ " : " → ";
    return toQString(places.front().toString() + arrow + places.back().toString());
}

QString getEntityTitle(const Level& level, const Entity& entity) {
    QString title = getEntityName(level, entity);
    if (entity.getDefinition().findProperty(PropertyType::Name) == nullptr) {
        title += ' ' + getEntityLocationText(entity);
    }
    const QString team = getEntityTeamName(level, entity);
    return team.isEmpty() ? title : title + " (" + team + ')';
}

std::vector<ReferenceChoice> listReferenceChoices(const Level& level, const ReferenceTarget& target) {
    std::vector<ReferenceChoice> choices;
    const auto appendEntries = [&choices](const auto& entries) {
        for (const auto& entry : entries) {
            choices.push_back({entry.id.text, toQString(entry.name)});
        }
    };
    switch (target.kind) {
    case ReferenceTarget::Kind::UnitType:
        appendEntries(level.rules.unitTypes);
        break;
    case ReferenceTarget::Kind::MovementType:
        appendEntries(level.rules.movementTypes);
        break;
    case ReferenceTarget::Kind::Team:
        appendEntries(level.settings.teams);
        break;
    case ReferenceTarget::Kind::ObjectType:
        appendEntries(translateBuiltinNames(level.rules.objectTypes));
        break;
    case ReferenceTarget::Kind::Sprite:
        for (const auto& [subject, tile] : level.rules.art->sprites) {
            if (subject.kind == ArtSubjectKind::Named) {
                choices.push_back({subject.id, toQString(subject.id)});
            }
        }
        break;
    case ReferenceTarget::Kind::Entity:
        if (const EntityStore* const store = level.findEntityStore(target.entityType)) {
            for (const Entity& entity : *store) {
                choices.push_back({entity.getId(), getEntityTitle(level, entity)});
            }
        }
        break;
    }
    return choices;
}

} // namespace escarp
