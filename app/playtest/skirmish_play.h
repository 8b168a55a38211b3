#pragma once

#include "app/playtest/play.h"
#include "core/playtest/ai.h"

#include <QStringList>
#include <QTimer>

#include <set>

namespace escarp {

/// A skirmish in the editor: the battle's history, who plays each team, and the designer's clicks.
class SkirmishPlay : public Play {
    Q_OBJECT

public:
    /// A step of the history.
    struct Moment {
        playtest::Battle battle;               ///< After it.
        playtest::ActionResult actionResult{}; ///< Of no unit, for the start and for a turn that was ended early.
        QString text{};
        QString why{};              ///< If it was the AI's.
        QStringList consequences{}; ///< Events, arrivals and objects that changed hands.
    };
    /// What a click on the enemy under the pointer would do.
    struct Aim {
        int target = playtest::invalidIndex;
        Place from{};
        playtest::Forecast forecast{};
    };

    /// `buildRoster` accepts `level`. The AI plays every team but those of `designersTeams`.
    SkirmishPlay(std::shared_ptr<const Level> level, TaskQueue& tasks, int seed, std::set<TeamId> designersTeams);

    /// These two are as of `battle`, with what events and interactions have changed.
    const playtest::Roster& roster() const;
    const Level& getCurrentLevel() const { return battle().scenario ? battle().scenario->state.getLevel() : level(); }
    /// For the viewport: `getCurrentLevel` without the objects that units hold, which move with those.
    Level createShownLevel() const;
    /// The objects that `unit` holds.
    std::vector<ObjectId> findInventory(int unit) const;
    /// As it is on show: before the action that is being shown.
    const playtest::Battle& battle() const { return m_history[m_now - (m_showing ? 1 : 0)].battle; }
    const std::vector<Moment>& history() const { return m_history; }
    std::size_t now() const { return m_now; }
    /// The step for the view to animate, which then calls `endShow`. Null if there is none.
    const Moment* show() const { return m_showing ? &m_history[m_now] : nullptr; }
    void endShow();

    int seed() const { return m_seed; }
    void setSeed(int seed);
    const std::set<TeamId>& designersTeams() const { return m_designersTeams; }
    void setPlayer(int team, bool designer);
    bool awaitsDesigner() const;

    int selected() const { return m_selected; }
    /// Whether the designer can give the selected unit orders now.
    bool commands() const;
    /// The enemies that the selected unit can hit this turn with its equipped weapon.
    const std::vector<int>& targets() const { return m_targets; }
    const std::optional<Aim>& aim() const { return m_aim; }
    /// The objects that the selected unit can use, visit or attack this turn.
    const std::vector<ObjectId>& getUsableObjects() const { return m_usableObjects; }
    /// The way that a click would send the selected unit.
    const std::optional<Route>& way() const { return m_way; }

    /// Selects the next unit that has yet to act.
    void selectNext();
    /// Equips a weapon, or uses a vial.
    void useItem(int item);
    void wait();
    void endTurn();

    /// These pause, so that the AI does not at once play again. Whatever is done next replaces what followed.
    void goTo(std::size_t moment);
    /// Past the end, the AI plays one unit.
    void stepForward();
    /// To the start of the last (-1) or next (1) turn.
    void stepTurn(int by);

    ToolPreview hover(const std::optional<Pointer>& pointer) override;
    void press(const Pointer& pointer) override;
    void pick(const Pointer& /*pointer*/) override { select(playtest::invalidIndex); }
    std::shared_ptr<const Overlay> overlay() override;
    void restart() override;
    bool isOver() const override { return battle().over; }

protected:
    void goOn() override;

private:
    int unitUnder(const Pointer& pointer) const;
    void select(int unit);
    /// The stops from which the selected unit's weapon hits `target` this turn.
    std::vector<Reached> stopsHitting(int target, int weapon);
    QString whyNoAttack(int target);
    /// The nearest object under the pointer that has an interaction. Empty if there is none.
    ObjectId findObjectUnder(const Pointer& pointer) const;
    /// The stops from which the selected unit can act on `object` this turn, or why there are none.
    Result<std::vector<Reached>> findInteractionStops(const ObjectId& object);
    /// The last stop that the pointer passed over if it is among `stops`, or else the cheapest.
    Place chooseStop(std::span<const Reached> stops) const;
    void aimAtUnit(int target, ToolPreview& toolPreview);
    void aimAtObject(const ObjectId& object, ToolPreview& toolPreview);
    /// Carries out the designer's plan, and ends the unit's turn if `finishes`.
    void command(const playtest::Plan& plan, bool finishes);
    void playAiAction();
    void record(playtest::Battle after, playtest::ActionResult actionResult, const QString& text,
                const QString& why = {});

    mutable playtest::BattleQueryCache m_queryCache;            ///< `roster` selects its board.
    std::shared_ptr<playtest::BattleQueryCache> m_aiQueryCache; ///< Used only by long work.
    int m_seed;
    std::set<TeamId> m_designersTeams;
    std::vector<Moment> m_history;
    std::size_t m_now = 0;
    bool m_showing = false;
    int m_selected = playtest::invalidIndex;
    std::vector<Reached> m_stops;    ///< Of the selected unit.
    std::optional<Place> m_lastStop; ///< That the pointer passed over, which is the side to attack from.
    std::vector<int> m_targets;
    std::vector<ObjectId> m_usableObjects;
    std::optional<Aim> m_aim;
    ObjectId m_aimedObject; ///< That a click would act on, from the end of `m_way`.
    std::optional<Route> m_way;
    QTimer m_thinking;
    bool m_deciding = false; ///< The long work is the AI's next action.
};

} // namespace escarp
