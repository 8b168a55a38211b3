#pragma once

#include "app/panels/forms/member_fields.h"
#include "app/panels/forms/value_fields.h"

/// The kinds of field that events and conditions share.
namespace escarp {

/// The stores whose entities a field accepts. Empty: all.
using TargetStores = std::vector<std::string>;

/// `reference` if it is in one of `stores`, and otherwise an empty one.
EntityReference filterTarget(const EntityReference& reference, const TargetStores& stores);

/// A reference that is typed, chosen from a list or picked on the board. `set` gets the new one, or an input error.
void addTargetField(Form::Fields& fields, const ValueContext& context, Form::Field field, const TargetStores& stores,
                    const EntityReference& current, const std::function<void(const Result<EntityReference>&)>& set);

/// The same for the `target` of a trigger, an action or a condition.
template <typename Part>
void addTargetField(Form::Fields& fields, const ValueContext& context, const MemberFields<Part>& make,
                    Form::Field field, const TargetStores& stores) {
    addTargetField(fields, context, std::move(field), stores, make.getPart().target,
                   make.template resultSetter<EntityReference>(
                       [](Part& part, const EntityReference& target) { part.target = target; }));
}

/// The same for its optional `unit`.
template <typename Part>
void addUnitField(Form::Fields& fields, const ValueContext& context, const MemberFields<Part>& make,
                  Form::Field field) {
    addTargetField(fields, context, std::move(field), {Unit::typeId}, EntityReference::to<Unit>(make.getPart().unit),
                   make.template resultSetter<EntityReference>(
                       [](Part& part, const EntityReference& unit) { part.unit = unit.getId<Unit>(); }));
    fields.back().placeholder = Form::tr("Any unit");
}

/// A choice of team. A non-empty `noneName` is the first choice, which stands for no team.
Form::Field createTeamField(const Level& level, Form::Field field, const TeamId& current, const QString& noneName,
                            const std::function<void(const TeamId&)>& set);

/// A choice among `names`, which are in the order of the values of `Kind`.
template <typename Kind>
Form::Field createKindField(const QString& key, const QString& label, const QStringList& names, Kind current,
                            const std::function<void(const Kind&)>& set) {
    return {.kind = Form::Choice,
            .key = key,
            .label = label,
            .choices = names,
            .choice = static_cast<int>(current),
            .choose = [set, current](int index) {
                if (index != static_cast<int>(current)) {
                    set(static_cast<Kind>(index));
                }
            }};
}

} // namespace escarp
