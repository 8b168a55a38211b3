#include "app/cli/property_overrides.h"

#include "core/edit/transaction.h"
#include "core/edit/value_conversion.h"
#include "core/formats/format_error.h"
#include "core/formats/names.h"
#include "core/model/entity_values.h"

#include <QStringList>

namespace escarp::cli {
namespace {

/// The entities with `id`. Since ids are unique only within a store, `STORE:ID` selects one.
std::vector<Entity> findEntitiesById(const Level& level, const std::string& id) {
    std::vector<Entity> matches;
    for (const EntityStore* const store : level.getEntityStores()) {
        const std::string prefix = store->getDefinition().id.text + ':';
        const Entity* entity = store->findEntity(id);
        if (entity == nullptr && id.starts_with(prefix)) {
            entity = store->findEntity(id.substr(prefix.size()));
        }
        if (entity != nullptr) {
            matches.push_back(*entity);
        }
    }
    return matches;
}

Entity selectSingleEntity(const std::vector<Entity>& matches, const std::string& id) {
    if (matches.empty()) {
        throwFormatError("unknown-entity", "the level has no entity \"%1\"; see escarp-cli entities", {id});
    }
    if (matches.size() > 1) {
        throwFormatError("ambiguous-entity", R"(several entities have the id "%1"; write "%2:%1" or "%3:%1")",
                         {id, matches[0].getDefinition().id.text, matches[1].getDefinition().id.text});
    }
    return matches.front();
}

PropertyValue parseOverrideItem(const Level& level, const PropertyDeclaration& declaration, const QString& text) {
    const std::string id = text.trimmed().toStdString();
    if (declaration.kind == ValueKind::Reference && !id.empty() && declaration.target.empty()) {
        return selectSingleEntity(findEntitiesById(level, id), id).getReference();
    }
    const QString normalized = declaration.kind == ValueKind::Boolean ? text.toLower() : text;
    Result<PropertyValue> value = parseValue(normalized.toStdString(), declaration, level);
    if (!value && declaration.kind == ValueKind::Enum) {
        throwFormatError("bad-option", "\"%1\" is not one of: %2",
                         {text.toStdString(), commaList(declaration.options)});
    }
    return valueOrThrow(std::move(value));
}

PropertyValue parseOverride(const Level& level, const PropertyDeclaration& declaration, const QString& text) {
    if (!declaration.isList) {
        return parseOverrideItem(level, declaration, text);
    }
    PropertyList list;
    for (const QString& part : text.split(';', Qt::SkipEmptyParts)) {
        list.items.push_back(parseOverrideItem(level, declaration, part.trimmed()));
    }
    return list;
}

/// An id and a key may both contain dots, so the split is the first at which an entity has that property.
std::pair<Entity, PropertyDeclaration> findAssignmentTarget(const Level& level, const std::string& path) {
    std::size_t fallbackDot = path.rfind('.');
    for (std::size_t dot = path.find('.'); dot != std::string::npos; dot = path.find('.', dot + 1)) {
        const std::string key = path.substr(dot + 1);
        std::vector<Entity> matches = findEntitiesById(level, path.substr(0, dot));
        fallbackDot = matches.empty() ? fallbackDot : dot;
        std::erase_if(matches, [&](const Entity& entity) {
            return findDeclaration(describeEntityProperties(level, entity), key) == nullptr;
        });
        if (!matches.empty()) {
            const Entity entity = selectSingleEntity(matches, path.substr(0, dot));
            return {entity, *findDeclaration(describeEntityProperties(level, entity), key)};
        }
    }
    const std::string id = path.substr(0, fallbackDot);
    std::vector<std::string> keys;
    for (const PropertyDeclaration& declaration :
         describeEntityProperties(level, selectSingleEntity(findEntitiesById(level, id), id))) {
        keys.push_back(declaration.key);
    }
    throwFormatError("unknown-property", R"("%1" has no property "%2"; its properties are: %3)",
                     {id, path.substr(fallbackDot + 1), keys.empty() ? "none" : commaList(keys)});
}

/// The entity that `assignment` names, with its new value.
Entity evaluateAssignment(const Level& level, const std::string& assignment) {
    const std::size_t sign = assignment.find('=');
    if (sign == std::string::npos || assignment.find('.') > sign) {
        throwFormatError("bad-usage", "expected ID.PROPERTY=VALUE");
    }
    auto [entity, declaration] = findAssignmentTarget(level, assignment.substr(0, sign));
    const QString text = QString::fromStdString(assignment.substr(sign + 1));
    valueOrThrow(setEntityProperty(level, entity, declaration.key, parseOverride(level, declaration, text)));
    return entity;
}

} // namespace

Result<void> applyPropertyOverrides(Level& level, const std::vector<std::string>& assignments) {
    Transaction edit(level);
    for (const std::string& assignment : assignments) {
        if (Result<Entity> entity = catchFormatError([&] { return evaluateAssignment(level, assignment); })) {
            edit.setEntity(std::move(*entity));
        } else {
            entity.error().location.field = "--set " + assignment;
            return std::unexpected(entity.error());
        }
    }
    edit.commit();
    return {};
}

} // namespace escarp::cli
