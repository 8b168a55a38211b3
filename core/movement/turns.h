#pragma once

#include "core/movement/step.h"

#include <limits>

namespace escarp::movement {

/// How far through its turns a unit is.
struct Progress {
    Cost total{};
    Cost spent{}; ///< Of this turn's points. Where leftovers are kept, those of earlier turns are taken off.
    int turn = 1;
    bool odd = false; ///< The next diagonal costs double.
    bool halted = false;

    static Progress of(const MoveState& state) { return {{}, state.spent, 1, state.oddDiagonals, state.halted}; }
    RouteStep asStep(Place place, StepKind kind) const { return {{place, spent, odd, halted}, kind, total, turn}; }
    bool operator==(const Progress&) const = default;
};

/// The part of the step rule that concerns points and turns.
struct Turns {
    static constexpr int unlimited = std::numeric_limits<int>::max() / 2;

    Cost points{}; ///< Of each turn.
    int last = 1;
    Leftover leftover = Leftover::Lost;
    bool zonesHalt = true;

    /// One turn that nothing ends, for when only the cost counts.
    static Turns endless() { return {.points = {std::numeric_limits<std::int64_t>::max() / 4}, .zonesHalt = false}; }

    /// Calls `visit(Progress)` for each way to take a step: at once, and after ending the turn if `canStop` allows.
    /// Where points are kept there is just one, because waiting early and waiting late come to the same.
    template <typename Visit>
    void take(const Progress& before, bool canStop, const EdgeCost& edgeCost, const Visit& visit) const {
        Progress after = before;
        if (leftover == Leftover::Kept) {
            saveUpFor(after, edgeCost);
            if (after.turn <= last) {
                visit(after);
            }
            return;
        }
        pay(after, edgeCost);
        if (!before.halted && after.spent <= points) {
            visit(after);
        }
        if (canStop && before.turn < last && edgeCost.cost <= points) {
            after = rested(before);
            pay(after, edgeCost);
            visit(after);
        }
    }

    /// Whether all that can follow `other` can follow `one` as well or better, on a place where both are.
    bool dominates(const Progress& one, const Progress& other, bool canStop) const {
        if (leftover == Leftover::Kept) {
            return one.odd == other.odd && one.halted <= other.halted && one.turn <= other.turn &&
                   one.total <= other.total;
        }
        const auto directly = [&](const Progress& first) {
            return first.odd == other.odd && first.halted <= other.halted && first.spent <= other.spent &&
                   std::tie(first.turn, first.total) <= std::tie(other.turn, other.total);
        };
        return directly(one) || (canStop && directly(rested(one)));
    }

    /// The first turn in which `further` more can have been paid.
    int turnAfter(const Progress& progress, Cost further) const {
        return turnPaying(progress.turn, std::min(progress.spent, points) + further);
    }
    /// Where points are kept: takes the step in the first turn that has enough of them.
    void saveUpFor(Progress& progress, const EdgeCost& edgeCost) const {
        const bool wasHalted = progress.halted;
        progress.spent = std::min(progress.spent, points);
        pay(progress, edgeCost);
        if (wasHalted || progress.spent > points) {
            waitForPoints(progress, wasHalted);
        }
    }

    bool operator==(const Turns&) const = default;

private:
    static Progress rested(const Progress& before) { return {.total = before.total, .turn = before.turn + 1}; }
    static void pay(Progress& progress, const EdgeCost& edgeCost) {
        const Cost paid = edgeCost.paid(progress.odd);
        progress.total += paid;
        progress.spent += paid;
        progress.odd = progress.odd != edgeCost.alternates();
        progress.halted = false;
    }
    int turnPaying(int turn, Cost spent) const;
    void waitForPoints(Progress& progress, bool wasHalted) const;
};

/// A unit type's points in one turn with its first `bands` further bands.
Cost pointsWithBands(const UnitType& type, std::size_t bands = SIZE_MAX);

} // namespace escarp::movement
