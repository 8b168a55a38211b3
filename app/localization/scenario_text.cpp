#include "app/localization/scenario_text.h"

#include "app/localization/entity_text.h"
#include "app/localization/localization.h"
#include "core/edit/entity_kinds.h"
#include "core/model/object_queries.h"

#include <QCoreApplication>
#include <QStringList>

namespace escarp {
namespace {

struct ScenarioText {
    Q_DECLARE_TR_FUNCTIONS(ScenarioText)
};

QString describeActor(const Level& level, const TeamId& team, const UnitId& unit) {
    if (!unit.empty()) {
        return describeTarget(level, EntityReference::to<Unit>(unit));
    }
    return team.empty() ? ScenarioText::tr("a unit")
                        : ScenarioText::tr("a unit of %1").arg(nameOf(level.settings.teams, team));
}

InteractionKind getTargetInteraction(const Level& level, const EntityReference& target) {
    const GameObject* const object = findObject(level, target);
    return object != nullptr ? getInteractionState(level, *object).kind : InteractionKind::None;
}

/// `%1` is the actor and `%2` the object.
QString getUsePattern(InteractionKind kind) {
    switch (kind) {
    case InteractionKind::Collect:
        return ScenarioText::tr("When %1 collects %2");
    case InteractionKind::Visit:
        return ScenarioText::tr("When %1 visits %2");
    case InteractionKind::Attack:
        return ScenarioText::tr("When %1 breaks %2");
    default:
        return ScenarioText::tr("When %1 uses %2");
    }
}

QString describeKey(const std::string& key) {
    return key.empty() ? "?" : toQString(key);
}

QString describeTrigger(const Level& level, const ScenarioEvent& event) {
    const Trigger& trigger = event.trigger;
    const QString actor = describeActor(level, trigger.team, trigger.unit);
    const QString target = describeTarget(level, trigger.target);
    switch (trigger.kind) {
    case TriggerKind::Turn:
        return (event.repeats ? ScenarioText::tr("On every turn from %1") : ScenarioText::tr("When turn %1 starts"))
            .arg(trigger.turn);
    case TriggerKind::Enter:
        return ScenarioText::tr("When %1 enters %2").arg(actor, target);
    case TriggerKind::Use:
        return getUsePattern(getTargetInteraction(level, trigger.target)).arg(actor, target);
    case TriggerKind::Defeat:
        return ScenarioText::tr("When %1 defeats %2").arg(actor, target);
    case TriggerKind::Change:
        break;
    }
    if (std::holds_alternative<bool>(trigger.value)) {
        return ScenarioText::tr("When %1 becomes %2").arg(target, describeToggle(level, trigger.key, trigger.value));
    }
    return ScenarioText::tr("When “%1” of %2 becomes %3")
        .arg(describeKey(trigger.key), target, describeValue(level, trigger.value));
}

QString describeTileChange(const Level& level, const EventAction& action) {
    const QString target = describeTarget(level, action.target);
    const QString terrain = action.terrain.empty() ? "?" : nameOf(level.rules.terrains, action.terrain);
    if (!action.height) {
        return ScenarioText::tr("change the tiles of %1 to %2").arg(target, terrain);
    }
    const QString height = QString::number(*action.height);
    return action.terrain.empty()
               ? ScenarioText::tr("set the tiles of %1 to height %2").arg(target, height)
               : ScenarioText::tr("change the tiles of %1 to %2 at height %3").arg(target, terrain, height);
}

QString describeAction(const Level& level, const EventAction& action) {
    switch (action.kind) {
    case ActionKind::SetProperty:
        if (std::holds_alternative<bool>(action.value)) {
            return ScenarioText::tr("set %1 to %2")
                .arg(describeTarget(level, action.target), describeToggle(level, action.key, action.value));
        }
        return ScenarioText::tr("set “%1” of %2 to %3")
            .arg(describeKey(action.key), describeTarget(level, action.target), describeValue(level, action.value));
    case ActionKind::ChangeTiles:
        return describeTileChange(level, action);
    case ActionKind::Spawn:
        return ScenarioText::tr("spawn group %1").arg(describeKey(action.group));
    case ActionKind::EndBattle:
        break;
    }
    return action.team.empty() ? ScenarioText::tr("end in a draw")
                               : ScenarioText::tr("%1 wins").arg(nameOf(level.settings.teams, action.team));
}

QString describeEscape(const Level& level, const BattleCondition& condition, const QString& team) {
    const QString target = describeTarget(level, condition.target);
    if (!condition.unit.empty()) {
        return ScenarioText::tr("%1 wins when %2 escapes at %3")
            .arg(team, describeActor(level, {}, condition.unit), target);
    }
    return condition.count == 0 ? ScenarioText::tr("%1 wins when all its units escape at %2").arg(team, target)
                                : ScenarioText::tr("%1 wins by escaping at %2 with %3 of its units")
                                      .arg(team, target, QString::number(condition.count));
}

QString describeProtection(const Level& level, const EntityReference& target, const QString& team) {
    const QString name = describeTarget(level, target);
    if (target.type.text == Region::typeId) {
        return ScenarioText::tr("%1 loses if an enemy enters %2").arg(team, name);
    }
    return target.type.text == GameObject::typeId ? ScenarioText::tr("%1 loses if an enemy uses %2").arg(team, name)
                                                  : ScenarioText::tr("%1 loses if %2 is defeated").arg(team, name);
}

} // namespace

QString describeTarget(const Level& level, const EntityReference& target) {
    const Entity* const entity = level.findEntity(target);
    if (entity == nullptr) {
        return describeKey(target.id);
    }
    const auto* const unit = castEntity<Unit>(*entity);
    if (unit != nullptr && !unit->name.empty()) {
        return toQString(unit->name);
    }
    const auto* const object = castEntity<GameObject>(*entity);
    if (unit == nullptr && object == nullptr) {
        return getEntityName(level, *entity);
    }
    if (object != nullptr && !hasGeneratedId(*entity)) {
        return toQString(target.id);
    }
    const std::optional<Place> anchor = getEntityAnchor(*entity);
    return getEntityName(level, *entity) + (anchor ? ' ' + toQString(anchor->toString()) : QString());
}

QString describeValue(const Level& level, const PropertyValue& value) {
    if (const auto* const flag = std::get_if<bool>(&value)) {
        return *flag ? ScenarioText::tr("on") : ScenarioText::tr("off");
    }
    if (const auto* const text = std::get_if<std::string>(&value)) {
        return ScenarioText::tr("“%1”").arg(toQString(*text));
    }
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) {
        return QString::number(*integer);
    }
    if (const auto* const number = std::get_if<double>(&value)) {
        return QString::number(*number);
    }
    if (const auto* const colour = std::get_if<ColourValue>(&value)) {
        return QString("#%1").arg(colour->rgb, 6, 16, QChar('0'));
    }
    if (const auto* const place = std::get_if<Place>(&value)) {
        return toQString(place->toString());
    }
    if (const auto* const reference = std::get_if<EntityReference>(&value)) {
        return describeTarget(level, *reference);
    }
    if (const auto* const list = std::get_if<PropertyList>(&value)) {
        QStringList items;
        for (const PropertyValue& item : list->items) {
            items << describeValue(level, item);
        }
        return '[' + items.join(", ") + ']';
    }
    const auto* const unknown = std::get_if<UnknownValue>(&value);
    return unknown != nullptr ? toQString(unknown->json) : ScenarioText::tr("none");
}

QString describeToggle(const Level& level, const std::string& key, const PropertyValue& value) {
    if (const auto* const flag = std::get_if<bool>(&value)) {
        return *flag ? describeKey(key) : ScenarioText::tr("not %1").arg(describeKey(key));
    }
    return toQString(key) + ' ' + describeValue(level, value);
}

QString describeEvent(const Level& level, const ScenarioEvent& event) {
    QStringList actions;
    for (const EventAction& action : event.actions) {
        actions << describeAction(level, action);
    }
    const bool mentionsRepeat = event.repeats && event.trigger.kind != TriggerKind::Turn;
    return (mentionsRepeat ? ScenarioText::tr("%1, %2 (every time)") : ScenarioText::tr("%1, %2"))
        .arg(describeTrigger(level, event),
             actions.isEmpty() ? ScenarioText::tr("do nothing") : actions.join(ScenarioText::tr(", then ")));
}

QString describeCondition(const Level& level, const BattleCondition& condition) {
    const QString team = condition.team.empty() ? "?" : nameOf(level.settings.teams, condition.team);
    const QString target = describeTarget(level, condition.target);
    switch (condition.kind) {
    case ConditionKind::Rout:
        return ScenarioText::tr("%1 wins by defeating every enemy").arg(team);
    case ConditionKind::Defeat:
        return ScenarioText::tr("%1 wins by defeating %2").arg(team, target);
    case ConditionKind::Seize:
        return condition.unit.empty() ? ScenarioText::tr("%1 wins by seizing %2").arg(team, target)
                                      : ScenarioText::tr("%1 wins when %2 seizes %3")
                                            .arg(team, describeActor(level, {}, condition.unit), target);
    case ConditionKind::Escape:
        return describeEscape(level, condition, team);
    case ConditionKind::Survive:
        return ScenarioText::tr("%1 wins by surviving turn %2").arg(team, QString::number(condition.turn));
    case ConditionKind::Protect:
        break;
    }
    return describeProtection(level, condition.target, team);
}

} // namespace escarp
