#pragma once

#include "core/playtest/ai.h"
#include "core/playtest/wave_trial.h"

#include <QCoreApplication>

namespace escarp {

/// A playtest in the designer's words.
class PlayLocalization {
    Q_DECLARE_TR_FUNCTIONS(PlayLocalization)

public:
    /// `Knight of Enemy, health 12 of 24, Iron axe`
    static QString unitTitle(const playtest::Roster& roster, const playtest::Battle& battle, int unit);
    static QString weaponName(const playtest::Roster& roster, const playtest::Battle& battle, int unit);
    /// `5 at 90% · range 1–2 · Sword`
    static QString formatItemStatistics(const Rules& rules, const Item& item);
    static QString edgeName(playtest::WeaponAdvantage edge);

    /// A few words on what the AI sets out to do.
    static QString intent(const playtest::Roster& roster, const playtest::ActionResult& actionResult);
    /// Whole sentences: the AI's reason, and what came of the action.
    static QString why(const Level& level, const playtest::Roster& roster, const playtest::ActionResult& actionResult);
    static QString outcome(const playtest::Roster& roster, const playtest::Battle& after,
                           const playtest::ActionResult& actionResult);
    /// A sentence for each entry of the battle's log from `firstEntry` on. Units that arrive together share one.
    static QStringList describeLog(const playtest::Roster& roster, const playtest::Battle& battle,
                                   std::size_t firstEntry);
    /// `Player + Militia wins in round 9`. `battle` is over.
    static QString describeResult(const Level& level, const playtest::Roster& roster, const playtest::Battle& battle);
    /// The object's name, and its health if it takes damage.
    static QString describeObject(const playtest::Battle& battle, const ObjectId& object);
    /// What a click on the object does: `Visit village`.
    static QString describeInteraction(const playtest::Roster& roster, const playtest::Battle& battle, int unit,
                                       const ObjectId& object);

    static QString streamName(const Level& level, const playtest::Stream& stream);
    static QString streamScore(const playtest::Stream& stream);
};

} // namespace escarp
