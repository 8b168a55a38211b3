#include "app/panels/forms/scenario_fields.h"

#include "app/localization/display_text.h"
#include "app/localization/scenario_text.h"
#include "app/panels/forms/fields.h"

namespace escarp {

EntityReference filterTarget(const EntityReference& reference, const TargetStores& stores) {
    return stores.empty() || std::ranges::contains(stores, reference.type.text) ? reference : EntityReference();
}

void addTargetField(Form::Fields& fields, const ValueContext& context, Form::Field field, const TargetStores& stores,
                    const EntityReference& current, const std::function<void(const Result<EntityReference>&)>& set) {
    ValueContext filtered = context;
    filtered.accepts = [stores](const Entity& entity) { return !filterTarget(entity.getReference(), stores).empty(); };
    const PropertyValue value = current.empty() ? PropertyValue(std::monostate()) : current;
    addRequiredValueFields(fields, filtered, std::move(field), {.kind = ValueKind::Reference}, value,
                           [set, value](const RequiredValueChange& change) {
                               PropertyValue changed = value;
                               set(change(changed).transform([&] {
                                   const auto* const reference = std::get_if<EntityReference>(&changed);
                                   return reference != nullptr ? *reference : EntityReference();
                               }));
                           });
    if (const Level& level = context.documents.level(); level.findEntity(current) != nullptr) {
        fields.back().text = toSingleLine(describeTarget(level, current)); // As the entry's sentence names it.
    }
}

Form::Field createTeamField(const Level& level, Form::Field field, const TeamId& current, const QString& noneName,
                            const std::function<void(const TeamId&)>& set) {
    std::vector<Team> teams = level.settings.teams;
    if (!noneName.isEmpty()) {
        teams.insert(teams.begin(), {{}, noneName.toStdString()});
    }
    field.placeholder = toQString(current.text);
    return entryChoice(std::move(field), teams, current, set);
}

} // namespace escarp
