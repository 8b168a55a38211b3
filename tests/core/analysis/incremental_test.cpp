#include "core/analysis/arrival_field.h"
#include "core/analysis/component_graph.h"
#include "core/analysis/lanes.h"
#include "core/analysis/problems.h"
#include "core/analysis/progression.h"
#include "core/analysis/views.h"
#include "tests/core/analysis/plain_answers.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <future>
#include <thread>

namespace escarp::test {
namespace {

/// A random level on any grid with two sides, an objective and a lane, and a random sequence of edits of it.
class EditSequence {
public:
    EditSequence(unsigned seed, int side) : m_battle(seed, side) {
        m_battle.drawRuleVariants();
        if (m_battle.oneIn(3)) {
            m_battle.drawScenario();
        }
        Level& level = m_battle.level;
        level.units[{"rival"}] = {{"rival"}, {"walk"}, {"enemy"}, m_battle.anyPlace()};
        addZone(level, "goal", RegionKind::Objective, "", {m_battle.anyPlace()});
        level.lanes[{"lane"}] = {
            {"lane"}, "Lane", {m_battle.anyPlace(), m_battle.anyPlace(), m_battle.anyPlace()}, {{"walk"}}};
        completeRules();
    }

    const Level& getLevel() const { return m_battle.level; }
    const UnitType& getType() const { return m_battle.level.rules.unitTypes.front(); }
    int below(int bound) { return m_battle.below(bound); }

    void edit() {
        Level& level = m_battle.level;
        if (!m_history.empty() && m_battle.oneIn(6)) {
            level = std::move(m_history.back());
            m_history.pop_back();
            return;
        }
        m_history.push_back(level);
        const Place place = m_battle.anyPlace();
        if (const int choice = below(12); choice == 0) {
            level.units.at({"self"}).place = place;
        } else if (choice == 1) {
            addZone(level, "camp", RegionKind::Deployment, "enemy", {place, m_battle.anyPlace()});
        } else if (choice == 2) {
            level.lanes.at({"lane"}).stops.back() = place;
        } else if (choice == 3) {
            level.units.at({"self"}).move = Cost::points(1 + below(4));
        } else if (m_battle.edit().rules) {
            completeRules();
        }
    }

    /// Calls `work(WorkProgress&)`, and cancels it from another thread at a random moment.
    template <typename Work>
    void runCancelled(const Work& work) {
        WorkProgress progress;
        const auto canceller = std::async(std::launch::async, [&, delay = std::chrono::microseconds(below(400))] {
            std::this_thread::sleep_for(delay);
            progress.cancel();
        });
        work(progress);
    }

private:
    void completeRules() {
        Rules& rules = m_battle.level.rules;
        rules.terrains.front().buildable = true;
        rules.unitTypes.front() = m_battle.type;
        rules.unitTypes[1] = rules.unitTypes.front();
        rules.unitTypes[1].id = {"archer"};
        rules.unitTypes[1].climb = 3;
        rules.unitTypes[1].loadout.items.front().range = {2, 2 + below(3), m_battle.oneIn(2)};
    }

    RandomBattle m_battle;
    std::vector<Level> m_history;
};

std::string describeProblems(std::span<const Problem> problems) {
    std::string text;
    for (const Problem& problem : problems) {
        std::size_t hash = 0;
        for (const Place place : problem.listPlaces()) {
            hash = hash * 31 + std::hash<Place>()(place);
        }
        text +=
            std::format("{} at {} over {} {}{}\n", problem.message(&Diagnostic::message), problem.at.toString(), hash,
                        problem.fix ? problem.fix->label.message() : "", problem.dismissed ? " dismissed" : "");
    }
    return text;
}

std::string describeOverlay(const Overlay& overlay) {
    std::string text = overlay.summary.message();
    for (const LegendEntry& entry : overlay.legend) {
        text += '\n' + entry.meaning.message();
    }
    std::size_t hash = 0;
    for (const auto& [key, tints] : overlay.tints.chunks()) {
        const std::string_view bytes(reinterpret_cast<const char*>(tints.data()), tints.size());
        hash += tints == PlaceMap<Overlay::Tint>::Values{}
                    ? 0
                    : std::hash<std::string_view>()(bytes) * (2 * std::hash<Place>()(key) + 1);
    }
    return text + '\n' + std::to_string(hash);
}

using ViewFunction = std::function<Overlay(ViewTracker&, const Level&, const WorkProgress&)>;

/// For the rules' first type, and the unit `self`.
const std::map<std::string, ViewFunction>& getViewFunctions() {
    static const std::map<std::string, ViewFunction> functions{
        {"threat", [](ViewTracker& tracker, const Level& level,
                      const WorkProgress& progress) { return tracker.getThreatView(level, {"enemy"}, progress); }},
        {"sight",
         [](ViewTracker& tracker, const Level& level, const WorkProgress& progress) {
             return tracker.getSightView(level, &level.units.at({"self"}), progress);
         }},
        {"arrivals",
         [](ViewTracker& tracker, const Level& level, const WorkProgress& progress) {
             return arrivalView(tracker.getArrivals(level, level.rules.unitTypes.front(), progress));
         }},
        {"mirror", &ViewTracker::getAsymmetryView},
        {"chokepoints",
         [](ViewTracker& tracker, const Level& level, const WorkProgress& progress) {
             const UnitType& type = level.rules.unitTypes.front();
             const std::vector<AnalysisEndpoint> ends = chokepointEnds(level);
             return chokepointView(type, ends.front(), ends.back(),
                                   tracker.getChokepoint(level, type, ends.front(), ends.back(), progress));
         }},
        {"towers", &ViewTracker::getTowerView}};
    return functions;
}

/// Open ground with an archer and a swordsman in opposite corners, a lane, and optionally a door.
Level createOpenLevel(int side, bool hasDoor) {
    Level level = flatLevel(side, side);
    level.rules.terrains.front().buildable = true;
    level.rules.unitTypes.front().loadout.items.push_back({.range = {2, 3, true}});
    level.units[{"self"}] = {{"self"}, {"walk"}, {"player"}, {1, 1}};
    level.units[{"rival"}] = {{"rival"}, {"walk"}, {"enemy"}, {side - 2, side - 2}};
    level.lanes[{"lane"}] = {{"lane"}, "Lane", {{0, 0}, {side - 1, 0}, {side - 1, side - 1}}, {{"walk"}}};
    if (hasDoor) {
        level.objects.emplace({"gate"}, {.type = {"door"}, .places = {{10, 10}}});
    }
    return level;
}

void raiseTile(Level& level, Place place) {
    level.board.set(place, {9, level.board.at(place).terrain});
}

} // namespace

class IncrementalTest : public QObject {
    Q_OBJECT

private slots:
    void problemsEqualAFreshRun() {
        for (unsigned seed = 0; seed < scaled(16); ++seed) {
            const bool isLarge = seed % 16 == 15; // It has chunks that an edit leaves alone.
            EditSequence sequence(seed, isLarge ? 66 : 12);
            ProblemFinder finder;
            WorkProgress progress;
            for (int step = 0; step < (isLarge ? 4 : 10); ++step, sequence.edit()) {
                const Level& level = sequence.getLevel();
                if (sequence.below(5) == 0) {
                    sequence.runCancelled([&](WorkProgress& cancelled) { finder.find(level, cancelled); });
                    continue;
                }
                const std::size_t maxCount = step % 2 == 0 ? 3 : SIZE_MAX;
                const ProblemListing listing = finder.find(level, progress, {}, maxCount);
                const std::vector<Problem> expected = findProblems(level);
                const std::string where = std::format("seed {}, step {}\n", seed, step);
                QCOMPARE(QString::fromStdString(where + describeProblems(listing.problems)),
                         QString::fromStdString(
                             where + describeProblems(std::span(expected).first(std::min(expected.size(), maxCount)))));
                QCOMPARE(listing.counts[0] + listing.counts[1], std::ssize(expected));
            }
        }
    }

    void overlaysEqualAFreshRun() {
        for (const auto& [name, getView] : getViewFunctions()) {
            for (unsigned seed = 0; seed < scaled(name == "chokepoints" ? 3 : 8); ++seed) {
                EditSequence sequence(seed, name == "threat" || name == "sight" ? 24 : 10);
                ViewTracker tracker;
                for (int step = 0; step < 8; ++step, sequence.edit()) {
                    const Level& level = sequence.getLevel();
                    if (sequence.below(5) == 0) {
                        sequence.runCancelled([&](WorkProgress& cancelled) { getView(tracker, level, cancelled); });
                        continue;
                    }
                    ViewTracker fresh;
                    const std::string where = std::format("{}, seed {}, step {}\n", name, seed, step);
                    QCOMPARE(QString::fromStdString(where + describeOverlay(getView(tracker, level, {}))),
                             QString::fromStdString(where + describeOverlay(getView(fresh, level, {}))));
                }
            }
        }
    }

    void aKeptChokepointEqualsAFreshOne() {
        int keptCount = 0;
        int changedCount = 0;
        for (unsigned seed = 0; seed < scaled(10); ++seed) {
            std::mt19937 random(seed);
            Level level = flatLevel(40, 12, static_cast<GridShape>(seed % 5));
            level.rules.diagonals = static_cast<Diagonals>(seed / 5 % 2);
            level.rules.unitTypes.front().drop = 2;
            const UnitType type = level.rules.unitTypes.front();
            const auto editTile = [&] {
                const Place place{static_cast<int>(random() % 40), static_cast<int>(random() % 12)};
                level.board.set(place, {static_cast<std::int16_t>(random() % 5), level.board.at(place).terrain});
            };
            for (unsigned count = 0; count < 10 * seed % 200; ++count) {
                editTile();
            }
            const AnalysisEndpoint from{.places = {{0, 0}, {0, 1}}};
            const AnalysisEndpoint to{.places = {{39, 2}, {39, 3}}};
            ViewTracker tracker;
            Chokepoint previous;
            for (int step = 0; step < 30; ++step, editTile()) {
                const std::size_t workCount = tracker.getWorkCount();
                const Chokepoint found = tracker.getChokepoint(level, type, from, to, {});
                const Chokepoint expected = findChokepoint(level, type, from, to);
                QVERIFY2(std::tie(found.outcome, found.tiles, found.alternatives) ==
                             std::tie(expected.outcome, expected.tiles, expected.alternatives),
                         std::format("seed {}, step {}", seed, step).c_str());
                keptCount += (tracker.getWorkCount() - workCount) % Chunk::area == 0 ? 1 : 0; // Only local graphs.
                changedCount += std::exchange(previous, found).tiles != found.tiles ? 1 : 0;
            }
        }
        QVERIFY(std::cmp_greater(keptCount, scaled(25)));
        QVERIFY(std::cmp_greater(changedCount, scaled(5)));
    }

    void repairedFieldsEqualTheNavigatorsSearches() {
        for (unsigned seed = 0; seed < scaled(24); ++seed) {
            EditSequence sequence(seed, 10);
            LanePlanner planner(sequence.getLevel(), LanePlanner::Fields::Repaired);
            LevelTracker tracker;
            std::optional<ArrivalField> field;
            for (int step = 0; step < 10; ++step, sequence.edit()) {
                const Level& level = sequence.getLevel();
                const std::string where = std::format("seed {}, step {}", seed, step);
                planner.update(level);
                QVERIFY2(std::ranges::equal(planner.routes(), LanePlanner(level).routes(), {}, &LaneRoute::steps,
                                            &LaneRoute::steps),
                         where.c_str());

                const LevelChanges changes = tracker.update(level);
                if (changes.isReset || changes.changesBounds || changes.changesUnitTypes) {
                    field.emplace(tracker.getLevel(), sequence.getType(), ArrivalField::Direction::FromSources);
                }
                Navigator navigator(level, sequence.getType());
                const std::vector<Place> starts = findUsableStarts(level, navigator, sidesOf(level).front());
                field->invalidate(changes);
                field->setSources(starts);
                field->update(tracker.getNavigator(sequence.getType()), {});
                PlaceMap<std::optional<std::pair<int, Cost>>> expected;
                for (const Reached& reached : navigator.arrivalsFrom(starts)) {
                    expected[reached.place] = {reached.turn, reached.cost};
                }
                QVERIFY2(
                    std::ranges::all_of(tilesOf(level),
                                        [&](Place tile) { return field->getArrival(tile, true) == expected.at(tile); }),
                    where.c_str());
            }
        }
    }

    void progressionOverComponentsEqualsThatOverTiles() {
        std::size_t entryCount = 0;
        for (unsigned seed = 0; seed < std::max(scaled(3), 3U); ++seed) {
            RandomBattle battle(seed, 100);
            Level level = soloLevel(battle);
            for (const std::string name : {"a", "b"}) {
                putUnit(level, name == "a" ? "player" : "enemy", battle.anyPlace());
                addZone(level, name, RegionKind::Objective, "", {battle.anyPlace()});
                level.objects.emplace({name}, {.type = {"door"}, .places = {battle.anyPlace()}});
            }
            level.settings.scenario.conditions = {{ConditionKind::Rout, {"player"}}};
            LevelTracker tracker;
            tracker.update(level);
            ComponentGraphCache graphs(tracker);
            const std::vector<Agent> agents = createAgents(level);
            const auto solve = [&](ComponentGraphCache* cache) {
                const Progression progression = solveProgression(level, agents, std::nullopt, {}, cache);
                std::set<std::pair<std::string, std::size_t>> facts{{"defeats", progression.defeats[1].size()}};
                for (const auto& [target, entries] : progression.entries) {
                    std::ranges::for_each(entries,
                                          [&](const ProgressionFact& fact) { facts.emplace(target.id, fact.agent); });
                }
                return std::pair(facts, progression.unreachableObjects);
            };
            const auto expected = solve(nullptr);
            QVERIFY2(solve(&graphs) == expected, std::format("seed {}", seed).c_str());
            entryCount += expected.first.size() - 1;
        }
        QVERIFY(entryCount > 1);
    }

    void aLocalEditCostsTheSameOnAnyBoard() {
        const auto countWork = [](int side, bool hasDoor) {
            Level level = createOpenLevel(side, hasDoor);
            ProblemFinder finder;
            WorkProgress progress;
            finder.find(level, progress);
            const std::size_t before = finder.getWorkCount();
            raiseTile(level, {20, 45});
            return finder.find(level, progress).problems.size() == 1 ? finder.getWorkCount() - before : SIZE_MAX;
        };
        for (const bool hasDoor : {false, true}) {
            QCOMPARE(countWork(256, hasDoor), countWork(64, hasDoor));
            QVERIFY(countWork(64, hasDoor) <= std::size_t{6} * Chunk::area);
        }
        for (const auto& [name, getView] : getViewFunctions()) {
            Level level = createOpenLevel(256, false);
            ViewTracker tracker;
            getView(tracker, level, {});
            const std::size_t before = tracker.getWorkCount();
            raiseTile(level, {20, 45});
            getView(tracker, level, {});
            QVERIFY2(tracker.getWorkCount() - before <= (name == "threat" ? 0 : before / 10), name.c_str());
        }
    }
};

ESCARP_TEST(IncrementalTest)

} // namespace escarp::test

#include "incremental_test.moc"
