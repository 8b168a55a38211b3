#pragma once

#include "core/playtest/planning_problem.h"

#include <climits>
#include <queue>

namespace escarp::playtest {

/// Dijkstra's search over the positions of an alliance's units and the facts of a `PlanningProblem` at once. A step
/// through a barrier waits until some unit has opened it, so the result is the earliest time of every position and
/// fact if each unit could be everywhere at once. Other units block nothing.
class SubgoalSearch {
public:
    /// Past this many settled positions it stops, and goals that are further away get no plan.
    static constexpr std::size_t maxSettledCount = 400'000;

    /// What the units with one type, attack bonus and team share.
    struct UnitClass {
        BarrierGraph::TypeGraph* graph = nullptr;
        std::vector<std::pair<int, int>> operators{}; ///< Sorted: a node, and an operator that is carried out there.
        std::vector<bool> hasOperators{};             ///< By node, as is the next.
        std::vector<bool> isFallbackGoal{};           ///< Empty if there are none.
    };
    /// The search of one unit, and of the like units that it has found to be in the same area.
    struct Frontier {
        struct Label {
            int time = INT_MAX;
            int parent = invalidIndex;
            int edge = 0; ///< Of the parent.
            bool isSettled = false;
            bool isDirect = true; ///< The path passes no barrier.
        };

        int owner = 0;            ///< The unit that it starts from.
        bool isMergeable = true;  ///< No condition or event names that unit.
        std::vector<int> units{}; ///< Empty once it is merged into another.
        BarrierGraph::TypeGraph* graph = nullptr;
        const UnitClass* unitClass = nullptr;
        std::vector<Place> goals{}; ///< Sorted.
        int goalNode = invalidIndex;
        int fallbackNode = invalidIndex;
    };
    /// A position of a frontier.
    struct Visit {
        int frontier = invalidIndex;
        int node = invalidIndex;
    };
    /// What made a fact true first. Neither is set for one that is only waited for.
    struct Support {
        int time = INT_MAX;
        int cause = invalidIndex;
        int action = invalidIndex; ///< An operator.
        bool isSettled = false;
    };
    /// A step that passes barriers.
    struct Passage {
        Place from{};
        std::vector<int> barriers{};
    };

    /// With `seeksEnemies`, the positions from which a unit can hit an enemy are its fallback goals.
    SubgoalSearch(BattleQueryCache& queryCache, const Battle& battle, const PlanningProblem& problem,
                  bool seeksEnemies);

    /// A unit with neither kind of goal only helps the others. Fallback goals count if it reaches none of `goals`.
    void addUnit(int unit, std::span<const Place> goals);
    void run();

    const std::vector<Frontier>& getFrontiers() const { return m_frontiers; }
    const Support& getSupport(int fact) const { return m_supports[fact]; }
    /// The earliest position from which a unit can carry out the operator.
    Visit getVisit(int action) const { return m_visits[action]; }
    /// In the order of the path to `visit`.
    std::vector<Passage> getPassages(Visit visit) const;
    bool canPerform(int unit, const PlanningProblem::Operator& action) const;

private:
    /// A fact if `frontier` is `invalidIndex`. The indices of nodes must break no ties.
    struct Entry {
        std::uint64_t key = 0; ///< The time, then the order of insertion.
        int frontier = invalidIndex;
        int index = 0;

        bool operator>(const Entry& other) const { return key > other.key; }
    };

    const UnitClass& getUnitClass(int unit);
    Frontier::Label& getLabel(Visit visit);
    /// Of a position that has one.
    const Frontier::Label& getLabel(Visit visit) const;
    void enqueue(int time, int frontier, int index);
    bool isFinished();
    void relaxFact(int fact, Support support);
    void relaxOperator(int action);
    void relaxEdge(Visit visit, int edgeIndex);
    void relaxLabel(Visit source, int edgeIndex, int node, int time, bool isDirect);
    void settleFact(int fact);
    void settleNode(Visit visit);
    void mergeFrontiers(int frontier, int other);
    int getActionTime(int unit, const Subgoal& subgoal) const;

    BattleQueryCache& m_queryCache;
    const Battle& m_battle;
    const PlanningProblem& m_problem;
    bool m_seeksEnemies;
    std::vector<int> m_personalOperators; ///< Those that name a unit.
    std::map<std::tuple<std::size_t, int, int>, UnitClass> m_unitClasses;
    std::vector<Frontier> m_frontiers;
    std::size_t m_finishedCount = 0; ///< So many of the first `m_frontiers` are finished.
    std::vector<Frontier::Label> m_labels;
    movement::IntegerMap m_labelIndices; ///< By frontier and node.
    std::unordered_map<Place, int> m_frontiersByStart;
    std::set<std::pair<int, int>> m_directPaths;                    ///< From one frontier's start to another's.
    std::vector<Support> m_supports;                                ///< By fact.
    std::vector<Visit> m_visits;                                    ///< By operator.
    std::vector<std::vector<std::pair<Visit, int>>> m_waitingEdges; ///< By fact.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
    std::uint32_t m_entryCount = 0;
};

} // namespace escarp::playtest
