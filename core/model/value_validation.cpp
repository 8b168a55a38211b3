#include "core/model/value_validation.h"

#include "core/base/cause.h"
#include "core/base/number_parsing.h"
#include "core/model/object_queries.h"

#include <set>
#include <utility>

namespace escarp {
namespace {

Diagnostic describeRejectedValue(const PropertyDeclaration& declaration, const PropertyValue& value) {
    const PropertyDeclaration unbounded{
        .kind = declaration.kind == ValueKind::Enum ? ValueKind::Text : declaration.kind, .isList = declaration.isList};
    if (!unbounded.accepts(value)) {
        return {"property-type",
                declaration.isList ? ESCARP_TR("\"%1\" is not a list of the type %2, so its default applies")
                                   : ESCARP_TR("\"%1\" is not of the type %2, so its default applies"),
                {declaration.key, std::string(valueKindKeys.at(std::to_underlying(declaration.kind)))}};
    }
    if (declaration.kind == ValueKind::Enum) {
        return {
            "property-range", ESCARP_TR("\"%1\" is none of its options, so its default applies"), {declaration.key}};
    }
    const auto formatBound = [](std::optional<double> bound, const char* infinity) {
        return bound ? formatDouble(*bound) : infinity;
    };
    return {"property-range",
            ESCARP_TR("\"%1\" is outside the range %2 to %3, so its default applies"),
            {declaration.key, formatBound(declaration.min, "-∞"), formatBound(declaration.max, "∞")}};
}

/// `declaration` is null for a property that has none.
std::optional<Diagnostic> findReferenceError(const Level& level, const std::string& key,
                                             const PropertyDeclaration* declaration, const EntityReference& reference) {
    if (level.findEntity(reference) == nullptr) {
        return Diagnostic{
            "unknown-entity", ESCARP_TR("\"%1\" refers to \"%2\", which the level does not have"), {key, reference.id}};
    }
    const GameObject* const object = findObject(level, reference);
    if (declaration == nullptr || declaration->target.empty() || declaration->target == reference.type.text ||
        (object != nullptr && declaration->target == object->type.text)) {
        return std::nullopt;
    }
    return Diagnostic{"reference-type",
                      ESCARP_TR("\"%1\" refers to \"%2\", which is not of the type \"%3\""),
                      {key, reference.id, declaration->target}};
}

class ValueChecker {
public:
    ValueChecker(LocatedWarnings& warnings, const Level& level) : m_warnings(warnings), m_level(level) {}

    /// The following warnings begin with `label`, whose `%1` is `name`. `name` must outlive them.
    void setOwner(const char* label, std::string_view name, Place place) {
        std::tie(m_label, m_name, m_place) = std::tie(label, name, place);
    }

    void checkValues(const PropertyDeclarations& declarations, const Properties& values, bool checksReferences = true) {
        for (const auto& [key, value] : values) {
            const PropertyDeclaration* const declaration = findDeclaration(declarations, key);
            if (declaration != nullptr && !declaration->accepts(value)) {
                addWarning(describeRejectedValue(*declaration, value));
                continue;
            }
            for (const EntityReference& reference :
                 checksReferences ? getReferences(value) : std::vector<EntityReference>()) {
                if (const auto error = findReferenceError(m_level, key, declaration, reference)) {
                    addWarning(*error);
                }
            }
        }
    }

    void checkDefaults(const PropertyDeclarations& declarations) {
        for (const PropertyDeclaration& declaration : declarations) {
            if (declaration.defaultValue && !declaration.accepts(*declaration.defaultValue)) {
                addWarning({"property-type",
                            ESCARP_TR("the default of \"%1\" has the wrong type or is out of range"),
                            {declaration.key}});
            }
        }
    }

    void checkObjectType(const ObjectType& type) {
        checkDefaults(type.properties);
        const Interaction& interaction = type.interaction;
        if (interaction.kind != InteractionKind::None) {
            checkRole(type, interaction.stateKey, ValueKind::Boolean);
            checkRole(type, interaction.sealedKey, ValueKind::Boolean);
            checkRole(type, interaction.lockKey, ValueKind::Reference);
            checkRole(type, interaction.holderKey, ValueKind::Reference);
            checkRole(type, interaction.targetsKey, ValueKind::Reference);
            checkRole(type, interaction.healthKey, ValueKind::Integer);
        }
        for (const ObjectEffect& effect : type.effects) {
            const PropertyDeclaration* const declaration = findNamedDeclaration(type, effect.conditionKey);
            if (declaration != nullptr && !declaration->accepts(effect.conditionValue)) {
                addWarning({"property-type",
                            ESCARP_TR("an effect waits for a value that \"%1\" cannot have"),
                            {effect.conditionKey}});
            }
        }
    }

private:
    void addWarning(const Diagnostic& error) {
        m_warnings.emplace_back(withCause({error.code, m_label, {std::string(m_name)}}, error), m_place);
    }

    /// Null if `key` is empty or, with a warning, not declared.
    const PropertyDeclaration* findNamedDeclaration(const ObjectType& type, const std::string& key) {
        const PropertyDeclaration* const declaration = findDeclaration(type.properties, key);
        if (declaration == nullptr && !key.empty()) {
            addWarning({"undeclared-property",
                        ESCARP_TR("its interaction or an effect names \"%1\", which it does not declare"),
                        {key}});
        }
        return declaration;
    }

    void checkRole(const ObjectType& type, const std::string& key, ValueKind kind) {
        const PropertyDeclaration* const declaration = findNamedDeclaration(type, key);
        if (declaration != nullptr &&
            (declaration->kind != kind || (declaration->isList && &key != &type.interaction.targetsKey))) {
            addWarning({"property-type",
                        ESCARP_TR("its interaction needs \"%1\" to be of the type %2"),
                        {key, std::string(valueKindKeys.at(std::to_underlying(kind)))}});
        }
    }

    LocatedWarnings& m_warnings;
    const Level& m_level;
    const char* m_label = "";
    std::string_view m_name;
    Place m_place;
};

void checkRuleValues(ValueChecker& checker, const Rules& rules) {
    // Several levels may share the rules, so a reference in them need not resolve in this one.
    for (const Terrain& terrain : rules.terrains) {
        checker.setOwner(ESCARP_TR("the terrain \"%1\""), terrain.id.text, {});
        checker.checkValues(rules.terrainProperties, terrain.properties, false);
    }
    for (const UnitType& type : rules.unitTypes) {
        checker.setOwner(ESCARP_TR("the unit type \"%1\""), type.id.text, {});
        checker.checkValues(rules.unitTypeProperties, type.properties, false);
    }
    for (const auto& [name, declarations] : {std::pair{"terrainProperties", &rules.terrainProperties},
                                             {"unitTypeProperties", &rules.unitTypeProperties},
                                             {"levelProperties", &rules.levelProperties}}) {
        checker.setOwner("%1", name, {});
        checker.checkDefaults(*declarations);
    }
}

} // namespace

void appendValueWarnings(LocatedWarnings& warnings, const Level& level) {
    ValueChecker checker(warnings, level);
    const PropertyDeclarations undeclared;
    std::set<const ObjectType*> checkedTypes{nullptr};
    for (const auto& [id, object] : level.objects) {
        const Place place = object.places.empty() ? Place() : object.places.front();
        const ObjectType* const type = findObjectType(level, object);
        checker.setOwner(ESCARP_TR("the entity \"%1\""), id.text, place);
        checker.checkValues(type != nullptr ? type->properties : undeclared, object.properties);
        if (checkedTypes.insert(type).second) {
            checker.setOwner(ESCARP_TR("the entity type \"%1\""), type->id.text, place);
            checker.checkObjectType(*type);
        }
    }
    for (const auto& [id, unit] : level.units) {
        checker.setOwner(ESCARP_TR("the unit \"%1\""), id.text, unit.place);
        checker.checkValues(level.rules.unitTypeProperties, unit.properties);
    }
    for (const auto& [id, region] : level.regions) {
        checker.setOwner(ESCARP_TR("the region \"%1\""), id.text,
                         region.places.empty() ? Place() : region.places.front());
        checker.checkValues({}, region.properties);
    }
    for (const auto& [id, lane] : level.lanes) {
        checker.setOwner(ESCARP_TR("the lane \"%1\""), id.text, lane.stops.empty() ? Place() : lane.stops.front());
        checker.checkValues({}, lane.properties);
    }
    checker.setOwner(ESCARP_TR("the level's %1"), "properties", {});
    checker.checkValues(level.rules.levelProperties, level.settings.properties);
    checkRuleValues(checker, level.rules);
}

void appendTileValueWarnings(LocatedWarnings& warnings, const Level& level, Place place) {
    ValueChecker checker(warnings, level);
    const std::string name = place.toString();
    checker.setOwner(ESCARP_TR("tile %1"), name, place);
    checker.checkValues(level.rules.terrainProperties, level.board.detail(level.board.at(place)).properties);
}

} // namespace escarp
