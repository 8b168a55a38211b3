#include "app/playtest/intent_watch.h"

#include "app/playtest/play_localization.h"
#include "core/playtest/stand_ins.h"

namespace escarp {
namespace {

struct Opening {
    std::vector<Intent> intents{};
    Overlay overlay{phrase(ESCARP_TR("Enemy intents"))};
};

LegendEntry legendOf(const playtest::Plan& plan) {
    using enum playtest::Reason;
    switch (plan.target != playtest::invalidIndex ? Attacks : plan.reason) {
    case Attacks:
        return {0xff5a4d, phrase(ESCARP_TR("Attacks: a target is in reach"))};
    case Advances:
        return {0xffd34d, phrase(ESCARP_TR("Advances: no target, and it keeps out of reach"))};
    case Charges:
        return {0xff9a3d, phrase(ESCARP_TR("Charges: no target, and it cannot get out of reach"))};
    case Heals:
    case StepsBack:
    case HangsBack:
    case Defends:
    case AvoidsDefeat:
        return {0x5fc8ff, phrase(ESCARP_TR("Keeps back: no target, and nearer is not safe"))};
    case Holds:
    case MakesForObjective:
    case KeepsObjective:
        return {0xc79bff, phrase(ESCARP_TR("Follows its orders"))};
    case PursuesVictory:
    case PursuesSubgoal:
    case AwaitsOpening:
    case CollectsReward:
    case Guards:
    case IsInterrupted:
        return {0x6fe0b0, phrase(ESCARP_TR("Follows the scenario: a win, a guard post, a key or a door"))};
    default:
        return {0xb8bec8, phrase(ESCARP_TR("Cannot fight: no weapon, or no way to an enemy"))};
    }
}

Opening openingOf(Level level, int seed, const WorkProgress& progress) {
    playtest::addStandIns(level);
    Opening opening;
    const Result<playtest::Roster> roster = playtest::buildRoster(level);
    if (!roster) {
        opening.overlay.summary = phrase("%1", {Playtest::lackText(roster.error()).toStdString()});
        return opening;
    }
    opening.overlay.summary = phrase(ESCARP_TR("Their first turn, if %1 stands still. Point at a unit for its reason."),
                                     {roster->teams.front().name});
    playtest::BattleQueryCache queryCache(level);
    playtest::Battle battle = playtest::beginBattle(queryCache, playtest::createRunRng(seed, 0));
    if (battle.team == 0) {
        playtest::endTurn(queryCache, battle);
    }
    std::map<Colour, Overlay::Tint> tints;
    while (!battle.over && battle.round == 1 && !progress.cancelled()) {
        const playtest::ActionResult actionResult = playtest::playNext(queryCache, battle);
        const Unit& unit = *roster->specs[actionResult.plan.unit].unit;
        const LegendEntry kind = legendOf(actionResult.plan);
        Intent intent{unit,
                      actionResult.plan.to,
                      actionResult.route,
                      {},
                      kind.colour,
                      PlayLocalization::intent(*roster, actionResult),
                      PlayLocalization::why(level, *roster, actionResult)};
        if (actionResult.plan.target != playtest::invalidIndex) {
            intent.target = battle.combatants[actionResult.plan.target].place;
        }
        opening.intents.push_back(std::move(intent));
        Overlay::Tint& tint = tints[kind.colour];
        tint = tint != 0 ? tint : opening.overlay.addTint(kind.colour, kind.meaning);
        opening.overlay.tints[actionResult.plan.to] = tint;
    }
    return opening;
}

} // namespace

IntentWatch::IntentWatch(DocumentManager& documents, const Playtest& playtest, TileOverlay& overlay)
    : m_documents(documents), m_playtest(playtest), m_overlay(overlay) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] { setOn(m_on); });
    connect(&playtest, &Playtest::switched, this, [this] { setOn(m_on); });
    connect(&documents, &DocumentManager::shownLevelChanged, this, &IntentWatch::refresh);
}

void IntentWatch::setOn(bool on) {
    m_on = on;
    m_tasks.cancel();
    m_intents.clear();
    m_overlay.offer(TileOverlay::Source::Intents, nullptr);
    emit changed();
    refresh();
}

void IntentWatch::refresh() {
    if (!m_on || m_playtest.isOn()) {
        return;
    }
    m_tasks.restart([level = m_documents.shownLevel(),
                     seed = m_playtest.seed()](WorkProgress& progress) { return openingOf(level, seed, progress); },
                    [this](Opening opening) {
                        m_intents = std::move(opening.intents);
                        m_overlay.offer(TileOverlay::Source::Intents,
                                        std::make_shared<const Overlay>(std::move(opening.overlay)));
                        emit changed();
                    });
}

} // namespace escarp
