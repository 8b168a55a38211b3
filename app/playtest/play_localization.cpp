#include "app/playtest/play_localization.h"

#include "app/localization/localization.h"
#include "app/localization/scenario_text.h"
#include "core/model/object_queries.h"
#include "core/playtest/battle_scenario.h"

namespace escarp {
namespace {

QString getCombatantName(const playtest::Roster& roster, int unit) {
    return toQString(roster.specs[unit].getName());
}

QString getObjectName(const playtest::Battle& battle, const ObjectId& object) {
    return describeTarget(battle.scenario->state.getLevel(), EntityReference::to<GameObject>(object));
}

InteractionState getObjectState(const playtest::Battle& battle, const ObjectId& object) {
    const Level& level = battle.scenario->state.getLevel();
    return getInteractionState(level, level.objects.at(object));
}

QString describeObjectAction(const QString& unitName, const playtest::Battle& after,
                             const playtest::ActionResult& actionResult) {
    const QString name = getObjectName(after, actionResult.plan.object);
    switch (getObjectState(after, actionResult.plan.object).kind) {
    case InteractionKind::Attack:
        return after.scenario->objectDamage.contains(actionResult.plan.object)
                   ? PlayLocalization::tr("%1 hits %2 for %3.")
                         .arg(unitName, name, QString::number(actionResult.objectDamage))
                   : PlayLocalization::tr("%1 breaks %2.").arg(unitName, name);
    case InteractionKind::Visit:
        return PlayLocalization::tr("%1 visits %2.").arg(unitName, name);
    default:
        return PlayLocalization::tr("%1 uses %2.").arg(unitName, name);
    }
}

} // namespace

QString PlayLocalization::unitTitle(const playtest::Roster& roster, const playtest::Battle& battle, int unit) {
    const playtest::CombatantSpec& spec = roster.specs[unit];
    const playtest::CombatantState& combatant = battle.combatants[unit];
    return tr("%1 of %2, health %3 of %4, %5")
        .arg(getCombatantName(roster, unit), toQString(roster.teams[spec.team].name), QString::number(combatant.health),
             QString::number(spec.type->loadout.health), weaponName(roster, battle, unit));
}

QString PlayLocalization::weaponName(const playtest::Roster& roster, const playtest::Battle& battle, int unit) {
    const int weapon = battle.combatants[unit].weapon;
    return weapon == playtest::invalidIndex ? tr("no weapon") : toQString(roster.specs[unit].items()[weapon].name);
}

QString PlayLocalization::formatItemStatistics(const Rules& rules, const Item& item) {
    if (item.use == ItemUse::Vial) {
        return tr("heals %1").arg(item.amount);
    }
    QStringList figures{tr("%1 at %2%").arg(item.amount).arg(item.hitChance),
                        item.range.least == item.range.most
                            ? tr("range %1").arg(item.range.most)
                            : tr("range %1–%2").arg(item.range.least).arg(item.range.most)};
    if (const WeaponKind* const kind = findById(rules.combat.weaponKinds, item.kind);
        kind != nullptr && kind->name != item.name) {
        figures << toQString(kind->name);
    }
    return figures.join(" · ");
}

QString PlayLocalization::edgeName(playtest::WeaponAdvantage edge) {
    return std::array{tr("Disadvantage"), tr("Even"), tr("Advantage")}[static_cast<int>(edge) + 1];
}

QString PlayLocalization::intent(const playtest::Roster& roster, const playtest::ActionResult& actionResult) {
    if (actionResult.plan.target != playtest::invalidIndex) {
        return tr("Attacks %1").arg(getCombatantName(roster, actionResult.plan.target));
    }
    if (!actionResult.plan.object.empty()) {
        return (actionResult.objectDamage > 0 ? tr("Attacks %1") : tr("Uses %1"))
            .arg(toQString(actionResult.plan.object.text));
    }
    // In the order of `Reason`, from `Heals`.
    return std::array{
        tr("Heals"),      tr("Steps back"),   tr("Advances"),          tr("Hangs back"),  tr("Charges"),
        tr("Holds"),      tr("To objective"), tr("Keeps objective"),   tr("Has no way"),  tr("Unarmed"),
        tr("To victory"), tr("Opens a path"), tr("Awaits an opening"), tr("To a reward"), tr("Guards"),
        tr("Defends"),    tr("Retreats"),     tr("Is interrupted")}[static_cast<int>(actionResult.plan.reason) - 1];
}

QString PlayLocalization::why(const Level& level, const playtest::Roster& roster,
                              const playtest::ActionResult& actionResult) {
    using enum playtest::Reason;
    const auto withGoal = [&](const QString& text) { return text.arg(describeTarget(level, actionResult.plan.goal)); };
    switch (actionResult.plan.reason) {
    case Attacks:
        return (actionResult.forecast->strike.edge == playtest::WeaponAdvantage::Advantage
                    ? tr("The target is in reach, and %1 beats its weapon.")
                    : tr("%1 beats no weapon in reach, and this target is the most promising."))
            .arg(toQString(roster.specs[actionResult.plan.unit].items()[actionResult.plan.item].name));
    case Heals:
        return tr("It is hurt, and has no target in reach.");
    case StepsBack:
        return tr("It is threatened and has no target, so it steps just out of reach.");
    case Advances:
        return tr("It has no target, so it nears the nearest enemy and keeps out of reach.");
    case HangsBack:
        return tr("Every step nearer is taken, or in an enemy's reach.");
    case Charges:
        return tr("It has no target, and can no longer keep out of reach or wait.");
    case Holds:
        return tr("Its orders are to hold its ground, and nobody is in range.");
    case MakesForObjective:
        return tr("Its orders are to make for an objective.");
    case KeepsObjective:
        return tr("It is at its objective, and stays there.");
    case HasNoWay:
        return tr("It has no way to any tile from which it could hit an enemy.");
    case IsUnarmed:
        return tr("It has no weapon.");
    case PursuesVictory:
        return tr("It makes for what wins the battle.");
    case PursuesSubgoal:
        return withGoal(tr("The next step of its side's plan is %1."));
    case AwaitsOpening:
        return withGoal(tr("Its path leads through %1, which an ally or an event will open."));
    case CollectsReward:
        return withGoal(tr("It has no target, and is the nearest free unit to %1."));
    case Guards:
        return withGoal(tr("It guards %1."));
    case Defends:
        return tr("Its side wins by surviving, so it does not advance.");
    case AvoidsDefeat:
        return tr("Its side cannot afford to lose it, so it leaves a tile on which it could fall.");
    case IsInterrupted:
        return tr("Its move set off something that made its action impossible.");
    }
    return {};
}

QString PlayLocalization::outcome(const playtest::Roster& roster, const playtest::Battle& after,
                                  const playtest::ActionResult& actionResult) {
    const QString name = getCombatantName(roster, actionResult.plan.unit);
    QStringList sentences;
    for (const playtest::Blow& blow : actionResult.blows) {
        const QString striker = getCombatantName(roster, blow.striker);
        const QString target = getCombatantName(roster, blow.target);
        const QString damage = QString::number(blow.damage);
        if (blow.target == actionResult.plan.unit) {
            sentences << (blow.hit ? tr("%1 strikes back for %2.").arg(striker, damage)
                                   : tr("%1 strikes back and misses.").arg(striker));
        } else {
            sentences << (blow.hit ? tr("%1 hits %2 for %3.").arg(striker, target, damage)
                                   : tr("%1 misses %2.").arg(striker, target));
        }
    }
    if (!actionResult.blows.empty() && !after.combatants[actionResult.blows.back().target].alive()) {
        sentences << tr("%1 falls.").arg(getCombatantName(roster, actionResult.blows.back().target));
    }
    if (!actionResult.plan.object.empty()) {
        sentences << describeObjectAction(name, after, actionResult);
    }
    if (actionResult.healed > 0) {
        sentences << tr("%1 heals by %2.").arg(name, QString::number(actionResult.healed));
    }
    if (sentences.isEmpty()) {
        return actionResult.route.steps.empty()
                   ? tr("%1 waits.").arg(name)
                   : tr("%1 moves to %2.").arg(name, toQString(actionResult.plan.to.toString()));
    }
    return sentences.join(' ');
}

QStringList PlayLocalization::describeLog(const playtest::Roster& roster, const playtest::Battle& battle,
                                          std::size_t firstEntry) {
    using enum playtest::LogEntryKind;
    QStringList sentences;
    QStringList arrivals;
    const std::vector<playtest::LogEntry> noEntries;
    const std::vector<playtest::LogEntry>& log = battle.scenario ? battle.scenario->log : noEntries;
    for (std::size_t index = firstEntry; index < log.size(); ++index) {
        const playtest::LogEntry& entry = log[index];
        const Level& level = battle.scenario->state.getLevel();
        const QString name = entry.unit != playtest::invalidIndex ? getCombatantName(roster, entry.unit) : QString();
        switch (entry.kind) {
        case EventFired:
            sentences << tr("Event: %1.")
                             .arg(describeEvent(level, *findById(level.settings.scenario.events, EventId{entry.id})));
            break;
        case UnitArrived:
            arrivals << name;
            if (const int team = roster.specs[entry.unit].team; index + 1 == log.size() ||
                                                                log[index + 1].kind != UnitArrived ||
                                                                roster.specs[log[index + 1].unit].team != team) {
                sentences << tr("Reinforcements for %1: %2.")
                                 .arg(toQString(roster.teams[team].name), std::exchange(arrivals, {}).join(", "));
            }
            break;
        case UnitDelayed:
            sentences << tr("%1 finds no room to arrive, and waits a round.").arg(name);
            break;
        case UnitEscaped:
            sentences << tr("%1 escapes.").arg(name);
            break;
        case ObjectReceived:
            sentences << tr("%1 takes %2.").arg(name, getObjectName(battle, {entry.id}));
            break;
        }
    }
    return sentences;
}

QString PlayLocalization::describeResult(const Level& level, const playtest::Roster& roster,
                                         const playtest::Battle& battle) {
    const playtest::Outcome& outcome = battle.outcome;
    if (outcome.winner != playtest::invalidIndex) {
        return tr("%1 wins in round %2")
            .arg(toQString(playtest::getAllianceName(level, roster.teams, outcome.winner)),
                 QString::number(battle.round));
    }
    if (outcome.kind == playtest::OutcomeKind::TurnLimit) {
        return tr("A draw at the limit of %n round(s)", nullptr, battle.round);
    }
    return (outcome.kind == playtest::OutcomeKind::EventCycle ? tr("The battle was stopped in round %1")
                                                              : tr("A draw in round %1"))
        .arg(battle.round);
}

QString PlayLocalization::describeObject(const playtest::Battle& battle, const ObjectId& object) {
    const InteractionState state = getObjectState(battle, object);
    return state.kind == InteractionKind::Attack && !state.isUsed
               ? tr("%1, health %2 of %3")
                     .arg(getObjectName(battle, object), QString::number(playtest::getObjectHealth(battle, object)),
                          QString::number(state.health))
               : getObjectName(battle, object);
}

QString PlayLocalization::describeInteraction(const playtest::Roster& roster, const playtest::Battle& battle, int unit,
                                              const ObjectId& object) {
    const QString name = getObjectName(battle, object);
    switch (getObjectState(battle, object).kind) {
    case InteractionKind::Attack: {
        const int health = playtest::getObjectHealth(battle, object);
        const int damage = playtest::getObjectDamage(roster.specs[unit], battle.combatants[unit].weapon);
        return tr("Attack %1: health %2 → %3")
            .arg(name, QString::number(health), QString::number(std::max(health - damage, 0)));
    }
    case InteractionKind::Visit:
        return tr("Visit %1").arg(name);
    default:
        return tr("Use %1").arg(name);
    }
}

QString PlayLocalization::streamName(const Level& level, const playtest::Stream& stream) {
    const QString name =
        tr("%1: %2").arg(toQString(level.lanes.at(stream.lane).name), nameOf(level.rules.unitTypes, stream.creep));
    return level.settings.scenario.waves.size() > 1 ? QString("%1. %2").arg(QString::number(stream.waveIndex + 1), name)
                                                    : name;
}

QString PlayLocalization::streamScore(const playtest::Stream& stream) {
    return tr("%1 killed, %2 leaked").arg(stream.kills).arg(stream.leaks);
}

} // namespace escarp
