#include "core/analysis/problems.h"
#include "core/analysis/progression.h"
#include "core/scenario/scenario_state.h"
#include "tests/core/movement/scene.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <deque>
#include <random>
#include <utility>

namespace escarp::test {
namespace {

/// A small level of doors, keys, switches and events. Unless `isIrreversible`, no step or action can be regretted.
class RandomPuzzle {
public:
    RandomPuzzle(unsigned seed, bool isIrreversible) : m_random(seed), m_isIrreversible(isIrreversible) {
        drawBoard();
        addUnit("hero", "walk", "player");
        if (isOneIn(3)) {
            addUnit("ally", "swim", "player").group = isOneIn(2) ? "aid" : "";
        }
        addUnit("guard", "walk", "enemy").move = Cost{};
        for (const char* const id : {"goal", "trap", "bridge"}) {
            const RegionKind kind = id == std::string("goal") ? RegionKind::Objective : RegionKind::Area;
            level.regions[{id}] = {{id}, id, kind, {"player"}, {takePlace()}};
        }
        setTerrain(level.regions.at({"bridge"}).places.front(), isOneIn(2) ? "wall" : "moat");
        drawObjects();
        for (int count = drawBelow(4); count > 0; --count) {
            level.settings.scenario.events.push_back({{std::to_string(count)}, drawTrigger(), {drawAction()}});
        }
    }

    Level level;

private:
    static constexpr int width = 7;
    static constexpr int height = 3;

    int drawBelow(int bound) { return static_cast<int>(m_random() % static_cast<unsigned>(bound)); }
    bool isOneIn(int odds) { return drawBelow(odds) == 0; }
    EntityReference drawDoor() { return referToObject("door-" + std::to_string(drawBelow(3))); }
    EntityReference drawKey() { return referToObject("key-" + std::to_string(drawBelow(2))); }

    void setTerrain(Place place, const char* terrain) {
        level.board.set(place, {level.board.at(place).height, level.board.terrainKey({terrain})});
    }

    Place takePlace() {
        const auto place = m_freePlaces.begin() + drawBelow(static_cast<int>(m_freePlaces.size()));
        const Place taken = *place;
        m_freePlaces.erase(place);
        return taken;
    }

    /// Four rooms in a row, with a gap in each wall for a door.
    void drawBoard() {
        level = flatLevel(width, height, isOneIn(3) ? static_cast<GridShape>(1 + drawBelow(4)) : GridShape::Square);
        Rules& rules = level.rules;
        rules.unitTypes.front().drop = 2;
        rules.movementTypes.push_back({{"swim"}});
        rules.unitTypes.push_back({.id = {"swim"}, .movementType = {"swim"}, .drop = 2});
        rules.terrains.push_back(
            {{"moat"}, "Moat", 0, {{.access = Access::Closed}, {{{"swim"}, {.access = Access::Open}}}}});
        for (int x = 0; x < width; ++x) {
            const int gap = m_isIrreversible ? 1 : drawBelow(height);
            for (int y = 0; y < height; ++y) {
                const bool isPit = m_isIrreversible && x % 2 == 0 && y != 1 && isOneIn(2);
                const auto top = static_cast<std::int16_t>(isPit ? 0 : 2);
                level.board.set({x, y}, {top, level.board.terrainKey({"grass"})});
                if (x % 2 == 0) {
                    m_freePlaces.push_back({x, y});
                } else if (y == gap) {
                    m_gaps.push_back({x, y});
                } else {
                    setTerrain({x, y}, isOneIn(6) ? "moat" : "wall");
                    m_walls.push_back({x, y});
                }
            }
        }
    }

    Unit& addUnit(const char* id, const char* type, const char* team) {
        return level.units[{id}] = {{id}, {type}, {team}, takePlace()};
    }

    void drawObjects() {
        for (int index = 0; index < 3; ++index) {
            const std::string id = "door-" + std::to_string(index);
            const char* const type = isOneIn(6) ? "breakable-wall" : "door";
            Properties properties;
            if (type == std::string("door")) {
                properties = {{"sealed", isOneIn(4)},
                              {"key", isOneIn(3) ? PropertyValue(std::monostate()) : drawKey()}};
            }
            isOneIn(3) ? addEdgeObject(level, id, type, m_gaps[index], drawBelow(level.grid().sideCount()), properties)
                       : addObject(level, id, type, m_gaps[index], properties);
        }
        addObject(level, "chest", "chest", takePlace(),
                  {{"key", isOneIn(3) ? PropertyValue(drawKey()) : std::monostate()}});
        addObject(level, "lever", "switch", takePlace(), {{"targets", PropertyList{{drawDoor()}}}});
        const std::array<PropertyValue, 5> holders{
            std::monostate(), std::monostate(), referToObject("chest"), EntityReference::to<Unit>({"guard"}),
            EntityReference::to<Unit>({level.units.contains({"ally"}) ? "ally" : "hero"})};
        for (const char* const id : {"key-0", "key-1"}) {
            addObject(level, id, "key", takePlace(), {{"holder", holders.at(drawBelow(5))}});
        }
        level.regions.at({"bridge"}).places.push_back(m_walls[drawBelow(static_cast<int>(m_walls.size()))]);
        sortUnique(level.regions.at({"bridge"}).places);
    }

    Trigger drawTrigger() {
        const std::array triggers{
            Trigger{.turn = 2},
            Trigger{.kind = TriggerKind::Enter,
                    .target = EntityReference::to<Region>({"trap"}),
                    .unit = {isOneIn(2) ? "hero" : ""}},
            Trigger{.kind = TriggerKind::Use,
                    .target = isOneIn(2) ? drawKey() : referToObject(isOneIn(2) ? "chest" : "lever")},
            Trigger{.kind = TriggerKind::Defeat, .target = EntityReference::to<Unit>({"guard"})},
            Trigger{.kind = TriggerKind::Change, .target = drawDoor(), .key = "open"}};
        return triggers.at(drawBelow(5));
    }

    EventAction drawAction() {
        const bool closes = m_isIrreversible && isOneIn(2);
        const std::array actions{EventAction{.target = drawDoor(), .key = "open", .value = !closes},
                                 EventAction{.target = drawDoor(), .key = "sealed", .value = closes},
                                 EventAction{.kind = ActionKind::ChangeTiles,
                                             .target = EntityReference::to<Region>({closes ? "goal" : "bridge"}),
                                             .terrain = {closes ? "wall" : "grass"}},
                                 EventAction{.kind = ActionKind::Spawn, .group = "aid"}};
        return actions.at(drawBelow(4));
    }

    std::mt19937 m_random;
    bool m_isIrreversible;
    std::vector<Place> m_freePlaces;
    std::vector<Place> m_gaps;
    std::vector<Place> m_walls;
};

/// Every state that the player's units can bring a `RandomPuzzle` into, one step at a time. It shares no code with the
/// analysis or the step rule.
class BruteForceSearch {
public:
    explicit BruteForceSearch(const Level& level) : m_level(level) {
        for (const auto& [id, unit] : level.units) {
            if (unit.team.text == "player") {
                m_units.push_back(id);
            }
        }
        State start{.scenario = internScenario(ScenarioState(level))};
        std::ranges::transform(m_units, start.places.begin(),
                               [&](const UnitId& id) { return level.units.at(id).place; });
        for (addState(start); !m_open.empty();) {
            const State state = m_open.back();
            m_open.pop_back();
            expand(state);
        }
    }

    bool reachesGoal = false;
    std::set<EventId> firedEvents;
    std::set<ObjectId> openedDoors;

private:
    struct State {
        std::size_t scenario = 0;
        std::array<Place, 2> places{};
        int mover = -1; ///< The unit that is in the middle of a move.
        bool isGuardDefeated = false;

        auto operator<=>(const State&) const = default;
    };
    struct Scenario {
        ScenarioState state;
        std::set<std::pair<Place, Place>> closedEdges{}; ///< Both ways. A closed tile is paired with itself.
        std::map<std::string, std::size_t> successors{};
    };

    static bool isOpen(const GameObject& door) {
        return std::ranges::any_of(door.properties, [](const auto& entry) {
            return (entry.first == "open" || entry.first == "broken") && entry.second == PropertyValue(true);
        });
    }

    Place getFarSide(const GameObject& object) const {
        const Place place = object.places.front();
        return object.placement == Placement::Edge ? Place::at(m_level.grid().neighbour(place.cell(), object.side), 0)
                                                   : place;
    }

    std::size_t internScenario(ScenarioState state) {
        std::vector<Properties> values;
        values.reserve(state.getLevel().objects.size());
        for (const auto& [id, object] : state.getLevel().objects) {
            values.push_back(object.properties);
        }
        std::vector<std::size_t>& candidates = m_scenariosByValues[values];
        const auto known =
            std::ranges::find_if(candidates, [&](std::size_t index) { return m_scenarios[index].state == state; });
        if (known != candidates.end()) {
            return *known;
        }
        candidates.push_back(m_scenarios.size());
        Scenario& scenario = m_scenarios.emplace_back(std::move(state));
        firedEvents.insert_range(scenario.state.getFiredEvents());
        for (const auto& [id, object] : scenario.state.getLevel().objects) {
            if (id.text.starts_with("door") && isOpen(object)) {
                openedDoors.insert(id);
            } else if (id.text.starts_with("door")) {
                scenario.closedEdges.insert(
                    {{object.places.front(), getFarSide(object)}, {getFarSide(object), object.places.front()}});
            }
        }
        return m_scenarios.size() - 1;
    }

    void addState(const State& state) {
        if (m_seen.insert(state).second) {
            m_open.push_back(state);
        }
    }

    /// `name` identifies `act`, so that each runs once on each scenario state.
    void addAction(State state, const std::string& name, const std::function<void(ScenarioState&)>& act) {
        if (!m_scenarios[state.scenario].successors.contains(name)) {
            ScenarioState next = m_scenarios[state.scenario].state;
            act(next);
            const std::size_t index = internScenario(std::move(next));
            m_scenarios[state.scenario].successors[name] = index;
        }
        state.scenario = m_scenarios[state.scenario].successors[name];
        state.mover = -1;
        addState(state);
    }

    bool isNear(const State& state, Place from, Place to) const {
        return from == to || (m_level.grid().distance(from.cell(), to.cell()) == 1 &&
                              !m_scenarios[state.scenario].closedEdges.contains({from, to}));
    }

    void addSteps(const State& state, int unit) {
        const Board& board = m_scenarios[state.scenario].state.getLevel().board;
        const Place from = state.places.at(unit);
        for (Side side = 0; side < m_level.grid().sideCount(); ++side) {
            const Place to = Place::at(m_level.grid().neighbour(from.cell(), side), 0);
            const std::string& terrain = board.terrainId(board.at(to).terrain).text;
            if ((terrain == "grass" || (terrain == "moat" && m_units[unit].text == "ally")) &&
                isNear(state, from, to) && !m_scenarios[state.scenario].closedEdges.contains({to, to}) &&
                board.at(to).height <= board.at(from).height + 1) {
                State next = state;
                next.places.at(unit) = to;
                next.mover = unit;
                addState(next);
            }
        }
    }

    void addActions(State state, int unit) {
        const UnitId& id = m_units[unit];
        const Place place = state.places.at(unit);
        for (const auto& [objectId, object] : m_level.objects) {
            const bool isInRange = object.placement == Placement::Edge
                                       ? place == object.places.front() || place == getFarSide(object)
                                       : isNear(state, place, object.places.front());
            if (isInRange && object.type.text != "key") {
                addAction(state, id.text + objectId.text,
                          [&](ScenarioState& next) { std::ignore = next.useObject(id, objectId); });
            }
        }
        // A unit cannot strike its own tile, but units do not block each other here.
        const Place guard = m_level.units.at({"guard"}).place;
        if (place != guard && isNear(state, place, guard) && !std::exchange(state.isGuardDefeated, true)) {
            addAction(state, id.text + " defeats", [&](ScenarioState& next) { next.defeatUnit({"guard"}, id); });
        }
    }

    void expand(const State& state) {
        if (state.mover >= 0) {
            const Place place = state.places.at(state.mover);
            reachesGoal = reachesGoal || place == m_level.regions.at({"goal"}).places.front();
            addSteps(state, state.mover);
            const UnitId& id = m_units[state.mover];
            addAction(state, id.text + place.toString(),
                      [&](ScenarioState& next) { next.enterTiles(id, {&place, 1}); });
            return;
        }
        if (m_scenarios[state.scenario].state.getTurn() == 0 &&
            std::ranges::any_of(m_level.settings.scenario.events,
                                [](const ScenarioEvent& event) { return event.trigger.kind == TriggerKind::Turn; })) {
            addAction(state, "wait", [](ScenarioState& next) {
                next.startTurn();
                next.startTurn();
            });
        }
        for (int unit = 0; unit < std::ssize(m_units); ++unit) {
            if (m_scenarios[state.scenario].state.getLevel().units.at(m_units[unit]).isOnBoard()) {
                addSteps(state, unit);
                addActions(state, unit);
            }
        }
    }

    const Level& m_level;
    std::vector<UnitId> m_units;
    std::deque<Scenario> m_scenarios;
    std::map<std::vector<Properties>, std::vector<std::size_t>> m_scenariosByValues;
    std::set<State> m_seen;
    std::vector<State> m_open;
};

} // namespace

/// The reasoning over keys and events, against a search of every state on seeded boards.
class ProgressionReferenceTest : public QObject {
    Q_OBJECT

    struct Analysis {
        explicit Analysis(const Level& level) {
            const Level resolved = resolveUnitTypes(level);
            const Progression progression = solveProgression(resolved, createAgents(resolved), TeamId{"player"}, {});
            for (std::size_t index = 0; index < progression.events.size(); ++index) {
                if (progression.events[index] && progression.events[index]->blocker.empty()) {
                    firedEvents.insert(level.settings.scenario.events[index].id);
                }
            }
            for (const auto& [id, object] : level.objects) {
                if (id.text.starts_with("door") && !progression.selector(level, object)->blocksSight) {
                    openedDoors.insert(id);
                }
            }
            for (const Problem& problem : findProblems(level)) {
                codes.insert(problem.what.code);
                neverFired.insert(problem.what.code == "event-never-fires" ? problem.event : EventId());
            }
        }

        bool hasGoalAlarm() const {
            return codes.contains("unreachable-objective") || codes.contains("needs-other-team") ||
                   codes.contains("dead-end");
        }

        std::set<EventId> firedEvents;
        std::set<EventId> neverFired;
        std::set<ObjectId> openedDoors;
        std::set<std::string> codes;
    };

private slots:
    void isExactWhereNothingIsIrreversible() {
        const unsigned seedCount = scaled(150);
        unsigned solvedCount = 0;
        unsigned cycleCount = 0;
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            const Level level = RandomPuzzle(seed, false).level;
            const BruteForceSearch expected(level);
            const Analysis actual(level);
            const QByteArray context = "seed " + QByteArray::number(seed);
            QVERIFY2(actual.firedEvents == expected.firedEvents, context);
            QVERIFY2(actual.openedDoors == expected.openedDoors, context);
            QVERIFY2(actual.hasGoalAlarm() != expected.reachesGoal, context);
            solvedCount += expected.reachesGoal && !expected.openedDoors.empty() ? 1 : 0;
            cycleCount += actual.codes.contains("key-behind-door") ? 1 : 0;
        }
        QVERIFY(solvedCount > seedCount / 4 && cycleCount > seedCount / 20);
    }

    void raisesNoFalseAlarmAmongDropsAndClosingDoors() {
        const unsigned seedCount = scaled(350);
        unsigned deadEndCount = 0;
        unsigned missedCount = 0;
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            const Level level = RandomPuzzle(seed, true).level;
            const BruteForceSearch expected(level);
            const Analysis actual(level);
            const QByteArray context = "seed " + QByteArray::number(seed);
            QVERIFY2(std::ranges::includes(actual.firedEvents, expected.firedEvents), context);
            QVERIFY2(std::ranges::includes(actual.openedDoors, expected.openedDoors), context);
            QVERIFY2(std::ranges::none_of(expected.firedEvents,
                                          [&](const EventId& id) { return actual.neverFired.contains(id); }),
                     context);
            QVERIFY2(!actual.hasGoalAlarm() || !expected.reachesGoal, context);
            deadEndCount += actual.codes.contains("dead-end") ? 1 : 0;
            missedCount += !actual.hasGoalAlarm() && !expected.reachesGoal ? 1 : 0;
        }
        QVERIFY(deadEndCount >= seedCount / 350 && missedCount <= deadEndCount);
    }
};

ESCARP_TEST(ProgressionReferenceTest)

} // namespace escarp::test

#include "progression_reference_test.moc"
