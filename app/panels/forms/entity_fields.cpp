#include "app/panels/forms/entity_fields.h"

#include "app/localization/entity_text.h"
#include "app/panels/forms/entity_editor.h"
#include "app/panels/forms/entity_property_fields.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/property_fields.h"
#include "app/panels/forms/unit_fields.h"
#include "app/tools/tool_manager.h"
#include "core/model/entity_values.h"

namespace escarp {
namespace {

QString getEntityHeading(const Level& level, const std::vector<Entity>& entities) {
    if (entities.size() > 1) {
        const auto kind = commonValue(entities, getEntityKind);
        return kind ? Form::tr("%1: %L2 selected").arg(getEntityKindName(level, *kind)).arg(entities.size())
                    : Form::tr("Entities: %L1 selected").arg(entities.size());
    }
    const Entity& entity = entities.front();
    const EntityDefinition& definition = entity.getDefinition();
    if (definition.placement == Placement::Area || definition.placement == Placement::Path) {
        return getEntityTitle(level, entity).trimmed();
    }
    const PlaceList places = getEntityPlaces(entity);
    const QString label =
        castEntity<GameObject>(entity) != nullptr ? getEntityName(level, entity) : coreText(definition.label);
    const QString first = toQString(places.front().toString());
    return places.size() == 1 ? Form::tr("%1 at %2").arg(label, first)
                              : Form::tr("%1 from %2 to %3").arg(label, first, toQString(places.back().toString()));
}

Form::Field createIdField(const EntityEditor& editor, const Entity& entity, const QString& keyPrefix) {
    return {.kind = Form::Entry,
            .key = keyPrefix + "id",
            .label = Form::tr("Id"),
            .tip = Form::tr("The name that your game and the command line know it by. References follow a change"),
            .text = toQString(entity.getId()),
            .enter = [editor](const QString& text) { editor.rename(text.trimmed().toStdString()); }};
}

/// Whether `entity` has a property like `property`, and shows it with its present values.
bool showsProperty(const Entity& entity, const PropertyDefinition& property) {
    const EntityDefinition& definition = entity.getDefinition();
    const PropertyDefinition* const own = definition.findProperty(property.key);
    const bool hasOwnOptions = property.type == PropertyType::Enum && own != &property;
    if (own == nullptr || own->type != property.type || own->target != property.target || hasOwnOptions) {
        return false;
    }
    const auto& condition = own->visibleWhen;
    return !condition || definition.findProperty(condition->first)->get<int>(entity) == condition->second;
}

/// `unit_fields.h` has the fields for these.
bool isOwnUnitProperty(const Entity& entity, const PropertyDefinition& property) {
    constexpr auto keys = std::to_array<std::string_view>(
        {"name", "health", "move", "attack", "defence", "items", "arrivalTurn", "group"});
    return castEntity<Unit>(entity) != nullptr && std::ranges::contains(keys, property.key);
}

/// The declarations that all of `entities` have, and their undeclared values. A property that only some of them declare
/// is left out.
void addSharedValueFields(Form::Fields& fields, ToolManager& tools, const EntityEditor& editor,
                          const std::vector<Entity>& entities) {
    const Level& level = tools.getDocuments().level();
    std::set<const PropertyDeclarations*> declarationLists;
    for (const Entity& entity : entities) {
        declarationLists.insert(&getDeclarations(level, entity));
    }
    PropertyDeclarations shared = getDeclarations(level, entities.front());
    for (const PropertyDeclarations* const declarations : declarationLists) {
        std::erase_if(shared, [declarations](const PropertyDeclaration& declaration) {
            const PropertyDeclaration* const other = findDeclaration(*declarations, declaration.key);
            const auto getDomain = [](const PropertyDeclaration& each) {
                return std::tie(each.kind, each.isList, each.min, each.max, each.options, each.target);
            };
            return other == nullptr || getDomain(*other) != getDomain(declaration);
        });
    }
    const auto isLeftOut = [&](const auto& entry) {
        return findDeclaration(shared, entry.first) == nullptr &&
               std::ranges::any_of(declarationLists, [&](const PropertyDeclarations* declarations) {
                   return findDeclaration(*declarations, entry.first) != nullptr;
               });
    };
    const auto getCustomProperty = [](const Entity& entity) {
        return entity.getDefinition().findProperty(PropertyType::CustomProperties);
    };
    std::vector<PropertySample> samples;
    samples.reserve(entities.size());
    for (const Entity& entity : entities) {
        PropertySample& sample = samples.emplace_back(getCustomProperty(entity)->get<Properties>(entity));
        std::erase_if(sample.values, isLeftOut);
        const auto* const unit = castEntity<Unit>(entity);
        const UnitType* const type = unit != nullptr ? findById(level.rules.unitTypes, unit->type) : nullptr;
        sample.inherited = type != nullptr ? type->properties : Properties();
        if (declarationLists.size() > 1) { // Their defaults may differ.
            sample.inherited = resolveProperties(getDeclarations(level, entity), sample.inherited);
        }
    }
    addPropertyFields(fields, {tools.getDocuments(), tools}, shared, samples,
                      [editor, getCustomProperty](const PropertiesChange& change) {
                          editor.apply([&](const Level&, Entity& entity) {
                              const PropertyDefinition& property = *getCustomProperty(entity);
                              auto values = property.get<Properties>(entity);
                              return change(values).transform([&] { property.setValue(entity, std::move(values)); });
                          });
                      });
}

} // namespace

Form::Fields createEntityFields(ToolManager& tools, const std::vector<Entity>& entities, const EntityFormExtras& extras,
                                const QString& keyPrefix) {
    const DocumentManager& documents = tools.getDocuments();
    const Level& level = documents.level();
    const EntityEditor editor(tools, entities);
    std::vector<UnitId> unitIds;
    if (std::ranges::all_of(entities, castEntity<Unit>)) {
        std::ranges::transform(entities, std::back_inserter(unitIds),
                               [](const Entity& unit) { return UnitId{unit.getId()}; });
    }
    Form::Fields fields{heading(getEntityHeading(level, entities))};
    if (!unitIds.empty()) {
        fields.push_back(createUnitNameField(documents, tools, unitIds));
    }
    Form::Fields values;
    Form::Fields customValues;
    for (const PropertyDefinition& property : entities.front().getDefinition().properties) {
        if (isOwnUnitProperty(entities.front(), property) ||
            !std::ranges::all_of(entities, [&](const Entity& entity) { return showsProperty(entity, property); })) {
            continue;
        }
        if (property.type == PropertyType::CustomProperties) {
            addSharedValueFields(customValues, tools, editor, entities);
        } else {
            addEntityPropertyFields(property.type == PropertyType::Name ? fields : values,
                                    {level, editor, entities, property, keyPrefix});
        }
    }
    if (entities.size() == 1) {
        fields.push_back(createIdField(editor, entities.front(), keyPrefix));
    }
    fields.append_range(extras.notes);
    fields.append_range(values);
    fields.append_range(extras.commands);
    if (!unitIds.empty()) {
        fields.append_range(createUnitFields(documents, tools, unitIds));
    }
    fields.append_range(customValues);
    return fields;
}

} // namespace escarp
