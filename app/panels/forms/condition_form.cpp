#include "app/panels/forms/fields.h"
#include "app/panels/forms/scenario_fields.h"
#include "app/panels/forms/scenario_forms.h"

namespace escarp {
namespace {

/// None for a kind that has no target.
std::optional<TargetStores> getConditionStores(ConditionKind kind) {
    switch (kind) {
    case ConditionKind::Defeat:
        return TargetStores{Unit::typeId};
    case ConditionKind::Seize:
    case ConditionKind::Escape:
        return TargetStores{Region::typeId, GameObject::typeId};
    case ConditionKind::Protect:
        return TargetStores{Unit::typeId, Region::typeId, GameObject::typeId};
    default:
        return std::nullopt;
    }
}

/// `condition` as one of `kind`, without the values that `kind` does not use.
BattleCondition convertCondition(const BattleCondition& condition, ConditionKind kind) {
    const std::optional<TargetStores> stores = getConditionStores(kind);
    return {.kind = kind,
            .team = condition.team,
            .target = stores ? filterTarget(condition.target, *stores) : EntityReference(),
            .unit = kind == ConditionKind::Seize || kind == ConditionKind::Escape ? condition.unit : UnitId(),
            .unknownFields = condition.unknownFields};
}

} // namespace

QStringList listConditionKindNames() {
    return {Form::tr("Rout the enemy"),          Form::tr("Defeat a unit"), Form::tr("Seize"),
            Form::tr("Escape", "win condition"), Form::tr("Survive"),       Form::tr("Protect")};
}

BattleCondition createCondition(const Level& level, ConditionKind kind, const EntityReference& selected) {
    const std::vector<Team>& teams = level.settings.teams;
    return convertCondition({.team = teams.empty() ? TeamId() : teams.front().id, .target = selected}, kind);
}

Form::Fields createConditionFields(const ValueContext& context, std::size_t conditionIndex) {
    DocumentManager& documents = context.documents;
    const Level& level = documents.level();
    const BattleCondition& condition = level.settings.scenario.conditions.at(conditionIndex);
    const MemberFields<BattleCondition> make(condition, [&documents, conditionIndex](const auto& change) {
        changeSettings(documents, UndoLabel("Edit condition"), [&](LevelSettings& settings) {
            std::vector<BattleCondition>& conditions = settings.scenario.conditions;
            return conditionIndex < conditions.size() ? change(conditions[conditionIndex]) : Result<void>();
        });
    });
    Form::Fields fields{
        createTeamField(level, {Form::Choice, "condition.team", Form::tr("Team")}, condition.team, {},
                        make.setter<TeamId>([](BattleCondition& changed, const TeamId& id) { changed.team = id; })),
        createKindField("condition.kind", Form::tr("Must"), listConditionKindNames(), condition.kind,
                        make.setter<ConditionKind>([](BattleCondition& changed, ConditionKind kind) {
                            changed = convertCondition(changed, kind);
                        }))};
    if (const std::optional<TargetStores> stores = getConditionStores(condition.kind)) {
        const QString label = condition.kind == ConditionKind::Escape ? Form::tr("Exit") : Form::tr("Target");
        addTargetField(fields, context, make, {.key = "condition.target", .label = label}, *stores);
    }
    if (condition.kind == ConditionKind::Seize || condition.kind == ConditionKind::Escape) {
        addUnitField(fields, context, make, {.key = "condition.unit", .label = Form::tr("With")});
    }
    if (condition.kind == ConditionKind::Escape && condition.unit.empty()) {
        fields.push_back(make.integer({Form::Stepper, "condition.count", Form::tr("Units"),
                                       Form::tr("How many must escape. 0 is all that are alive")},
                                      &BattleCondition::count, 0, limits::units));
    }
    if (condition.kind == ConditionKind::Survive) {
        fields.push_back(
            make.integer({Form::Stepper, "condition.turn", Form::tr("Turns"), Form::tr("It wins when this turn ends")},
                         &BattleCondition::turn, 1, limits::rounds));
    }
    return fields;
}

} // namespace escarp
