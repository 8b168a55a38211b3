#include "app/playtest/skirmish_play.h"

#include "app/localization/localization.h"
#include "app/playtest/play_localization.h"
#include "core/edit/entity_search.h"
#include "core/model/object_queries.h"

#include <utility>

namespace escarp {

SkirmishPlay::SkirmishPlay(std::shared_ptr<const Level> level, TaskQueue& tasks, int seed,
                           std::set<TeamId> designersTeams)
    : Play(std::move(level), tasks), m_queryCache(this->level()),
      m_aiQueryCache(std::make_shared<playtest::BattleQueryCache>(this->level())), m_seed(seed),
      m_designersTeams(std::move(designersTeams)) {
    m_thinking.setSingleShot(true);
    connect(&m_thinking, &QTimer::timeout, this, &SkirmishPlay::playAiAction);
    SkirmishPlay::restart();
}

const playtest::Roster& SkirmishPlay::roster() const {
    m_queryCache.selectBoard(battle());
    return m_queryCache.roster();
}

Level SkirmishPlay::createShownLevel() const {
    Level shown = getCurrentLevel();
    for (const ObjectId& id : roster().interactiveObjects) {
        if (!getInteractionState(shown, shown.objects.at(id)).holder.getId<Unit>().empty()) {
            shown.objects.erase(id);
        }
    }
    for (const auto& [id, object] : getCurrentLevel().objects) {
        // A designer's note is no part of the game, and its text would cover the units.
        if (const ObjectType* const type = findObjectType(shown, object);
            type != nullptr && !type->isExported && type->effects.empty() &&
            type->interaction.kind == InteractionKind::None) {
            shown.objects.erase(id);
        }
    }
    return shown;
}

std::vector<ObjectId> SkirmishPlay::findInventory(int unit) const {
    std::vector<ObjectId> inventory;
    for (const Entity* const held :
         findHeldObjects(getCurrentLevel(), EntityReference::to<Unit>(roster().specs[unit].unit->id))) {
        inventory.push_back({held->getId()});
    }
    return inventory;
}

void SkirmishPlay::restart() {
    m_history = {
        {playtest::beginBattle(m_queryCache, playtest::createRunRng(m_seed, 0)), {}, tr("The battle begins.")}};
    m_now = 0;
    m_showing = false;
    m_history.front().consequences = PlayLocalization::describeLog(roster(), battle(), 0);
    m_selected = playtest::invalidIndex;
    setPaused(false);
}

void SkirmishPlay::setSeed(int seed) {
    m_seed = seed;
    restart();
}

void SkirmishPlay::setPlayer(int team, bool designer) {
    m_designersTeams.erase(roster().teams[team].id);
    if (designer) {
        m_designersTeams.insert(roster().teams[team].id);
    }
    goOn();
}

bool SkirmishPlay::awaitsDesigner() const {
    return !m_showing && !isOver() && m_designersTeams.contains(roster().teams[battle().team].id);
}

bool SkirmishPlay::commands() const {
    return awaitsDesigner() && m_selected != playtest::invalidIndex &&
           battle().combatants[m_selected].stage != playtest::Stage::Done;
}

void SkirmishPlay::goOn() {
    constexpr double secondsToThink = 0.25;
    m_thinking.stop();
    if (std::exchange(m_deciding, false)) {
        tasks().cancel();
    }
    if (!m_showing && !isOver() && !awaitsDesigner() && !isPaused()) {
        m_thinking.start(static_cast<int>(secondsToThink * 1000 / speed()));
    }
    select(m_selected != playtest::invalidIndex && battle().combatants[m_selected].isOnBoard()
               ? m_selected
               : playtest::invalidIndex);
}

void SkirmishPlay::select(int unit) {
    m_selected = unit;
    m_stops.clear();
    m_targets.clear();
    m_usableObjects.clear();
    m_queryCache.selectBoard(battle());
    if (unit != playtest::invalidIndex && !m_showing) {
        const playtest::CombatantState& combatant = battle().combatants[unit];
        m_stops = combatant.stage == playtest::Stage::Moved ? std::vector<Reached>{{combatant.place}}
                                                            : m_queryCache.stops(battle(), unit, true);
        for (int target = 0; target < std::ssize(battle().combatants); ++target) {
            if (!stopsHitting(target, combatant.weapon).empty()) {
                m_targets.push_back(target);
            }
        }
        for (const ObjectId& object : roster().interactiveObjects) {
            if (commands() && findInteractionStops(object)) {
                m_usableObjects.push_back(object);
            }
        }
    }
    m_lastStop.reset();
    m_aim.reset();
    m_aimedObject = {};
    m_way.reset();
    emit changed();
}

void SkirmishPlay::selectNext() {
    const auto count = static_cast<int>(battle().combatants.size());
    for (int ahead = 1; ahead <= count; ++ahead) {
        if (const int unit = (m_selected + ahead) % count; battle().combatants[unit].stage != playtest::Stage::Done) {
            select(unit);
            return;
        }
    }
}

void SkirmishPlay::record(playtest::Battle after, playtest::ActionResult actionResult, const QString& text,
                          const QString& why) {
    const std::optional<playtest::BattleScenario>& scenario = m_history[m_now].battle.scenario;
    QStringList consequences = PlayLocalization::describeLog(roster(), after, scenario ? scenario->log.size() : 0);
    m_history.resize(++m_now);
    m_showing = !actionResult.route.steps.empty() || !actionResult.blows.empty() || actionResult.healed > 0 ||
                !actionResult.plan.object.empty();
    m_selected = m_selected != playtest::invalidIndex && after.combatants[m_selected].stage == playtest::Stage::Done
                     ? playtest::invalidIndex
                     : m_selected;
    m_history.push_back({std::move(after), std::move(actionResult), text, why, std::move(consequences)});
}

void SkirmishPlay::endShow() {
    m_showing = false;
    goOn();
}

void SkirmishPlay::playAiAction() {
    m_deciding = true;
    workOut(
        tr("%1 is thinking…").arg(toQString(roster().teams[battle().team].name)),
        [queryCache = m_aiQueryCache, after = battle()](WorkProgress&) mutable {
            playtest::ActionResult actionResult = playtest::playNext(*queryCache, after);
            return Moment{std::move(after), std::move(actionResult)};
        },
        [this](const Moment& next) {
            record(next.battle, next.actionResult, PlayLocalization::outcome(roster(), next.battle, next.actionResult),
                   PlayLocalization::why(level(), roster(), next.actionResult));
            goOn();
        });
}

void SkirmishPlay::command(const playtest::Plan& plan, bool finishes) {
    playtest::Battle after = battle();
    const Result<playtest::ActionResult> actionResult = playtest::carryOut(m_queryCache, after, plan, finishes);
    if (!actionResult) {
        emit rejected(capitalised(messageOf(actionResult.error())));
        return;
    }
    record(after, *actionResult, PlayLocalization::outcome(roster(), after, *actionResult));
    setPaused(false);
}

void SkirmishPlay::useItem(int item) {
    if (!commands() || item >= std::ssize(roster().specs[m_selected].items())) {
        return;
    }
    playtest::Battle after = battle();
    if (!playtest::equip(m_queryCache, after, m_selected, item)) {
        command({.unit = m_selected, .to = after.combatants[m_selected].place, .item = item}, true);
    } else if (after != battle()) {
        const playtest::CombatantSpec& spec = roster().specs[m_selected];
        record(after, {{m_selected}},
               tr("%1 takes up %2.").arg(toQString(spec.getName()), toQString(spec.items()[item].name)));
        setPaused(false);
    }
}

void SkirmishPlay::wait() {
    if (commands()) {
        command({.unit = m_selected, .to = battle().combatants[m_selected].place}, true);
    }
}

void SkirmishPlay::endTurn() {
    if (awaitsDesigner()) {
        playtest::Battle after = battle();
        playtest::endTurn(m_queryCache, after);
        record(after, {}, tr("%1 ends its turn.").arg(toQString(roster().teams[battle().team].name)));
        setPaused(false);
    }
}

void SkirmishPlay::goTo(std::size_t moment) {
    m_now = std::min(moment, m_history.size() - 1);
    m_showing = false;
    setPaused(true);
}

void SkirmishPlay::stepForward() {
    const bool atEnd = m_now + 1 == m_history.size();
    goTo(m_now + 1);
    if (atEnd && !isOver() && !awaitsDesigner()) {
        playAiAction();
    }
}

void SkirmishPlay::stepTurn(int by) {
    auto moment = std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(m_now) + by, 0);
    while (moment > 0 && moment < std::ssize(m_history) &&
           m_history[moment - 1].battle.team == m_history[moment].battle.team) {
        moment += by;
    }
    goTo(moment);
}

} // namespace escarp
