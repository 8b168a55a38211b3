#include "core/movement/turn_search.h"

#include <utility>

namespace escarp::movement {

void TurnSearch::start(const MoveState& state, const Turns& turns, std::span<const Node> waypoints) {
    for (const Arrival& arrival : m_arrivals) {
        m_firstAt[arrival.node] = none;
    }
    m_arrivals.clear();
    m_queue.clear();
    m_tails.fill({});
    m_sequence = 0;
    m_only.clear();
    m_reached.clear();
    m_goals.clear();
    m_legs.clear();
    m_best.reset();
    m_turns = turns;
    m_waypoints.assign(waypoints.begin(), waypoints.end());

    Arrival first{Progress::of(state), m_graph.nodeAt(state.place)};
    first.progress.halted &= turns.zonesHalt;
    first.progress.odd &= m_graph.rule().alternates();
    passWaypoints(first);
    add(first);
    m_startCount = 1;
}

void TurnSearch::addStart(Place place) {
    add({{}, m_graph.nodeAt(place)});
    m_startCount = m_arrivals.size();
}

void TurnSearch::keepTo(std::span<const RouteStep> steps) {
    m_only.reserve(steps.size());
    for (const RouteStep& step : steps) {
        m_only.push_back(m_graph.nodeAt(step.state.place));
    }
    std::ranges::sort(m_only);
}

void TurnSearch::aim(std::span<const Node> goals) {
    m_goals.assign(goals.begin(), goals.end());
    m_legs.assign(1, {Heuristic(m_graph, goals), {}});
    for (std::size_t stage = m_waypoints.size(); stage-- > 0;) {
        const Cost onward = m_legs.back().first.from(m_waypoints[stage]) + m_legs.back().second;
        m_legs.emplace_back(Heuristic(m_graph, {&m_waypoints[stage], 1}), onward);
    }
    std::ranges::reverse(m_legs);

    m_best.reset();
    for (const Node goal : goals) {
        for (std::uint32_t arrival = firstAt(goal); arrival != none; arrival = m_arrivals[arrival].sibling) {
            noteIfGoal(arrival);
        }
    }
    m_previousQueue = m_queue;
    m_queue.clear();
    m_tails.fill({});
    std::ranges::sort(m_previousQueue, [](const Waiting& one, const Waiting& other) { return other > one; });
    for (const Waiting& waiting : m_previousQueue) {
        for (std::uint32_t arrival = waiting.first; arrival != none;) {
            const std::uint32_t next = m_arrivals[arrival].nextWaiting;
            enqueue(std::exchange(arrival, next));
        }
    }
}

void TurnSearch::noteIfGoal(std::uint32_t arrival) {
    const Arrival& found = m_arrivals[arrival];
    if (found.stage == m_waypoints.size() && std::ranges::contains(m_goals, found.node)) {
        const Rank rank{found.progress.turn, found.progress.total};
        m_best = std::min(m_best.value_or(rank), rank);
    }
}

void TurnSearch::passWaypoints(Arrival& arrival) const {
    while (arrival.stage < m_waypoints.size() && m_waypoints[arrival.stage] == arrival.node) {
        ++arrival.stage;
    }
}

template <typename Visit>
void TurnSearch::forEachSuccessor(const Arrival& from, bool canStop, Node to, const EdgeCost& edgeCost,
                                  const Visit& visit) {
    m_turns.take(from.progress, canStop, edgeCost, [&](const Progress& progress) {
        const NodeFlags flags = m_graph.getFlags(to);
        if (flags.passable) {
            Arrival successor{progress, to, from.stage};
            passWaypoints(successor);
            const bool lands = !m_graph.rule().teleports() || successor.stage != from.stage;
            successor.progress.halted = flags.zone && m_turns.zonesHalt && lands;
            visit(successor);
        }
    });
}

void TurnSearch::add(Arrival arrival) {
    const bool canStopHere = m_graph.getFlags(arrival.node).canStop;
    if (arrival.node >= m_firstAt.size()) {
        m_firstAt.resize(m_graph.nodeCount(), none);
    }
    for (std::uint32_t* link = &m_firstAt[arrival.node]; *link != none;) {
        Arrival& competitor = m_arrivals[*link];
        if (competitor.stage == arrival.stage &&
            m_turns.dominates(competitor.progress, arrival.progress, canStopHere)) {
            return;
        }
        competitor.dominated =
            competitor.stage == arrival.stage && m_turns.dominates(arrival.progress, competitor.progress, canStopHere);
        if (competitor.dominated) {
            *link = competitor.sibling;
        } else {
            link = &competitor.sibling;
        }
    }
    const auto index = static_cast<std::uint32_t>(m_arrivals.size());
    arrival.sibling = std::exchange(m_firstAt[arrival.node], index);
    m_arrivals.push_back(arrival);
    noteIfGoal(index);
    enqueue(index);
}

void TurnSearch::enqueue(std::uint32_t arrival) {
    Arrival& queued = m_arrivals[arrival];
    const Progress& progress = queued.progress;
    const Cost rest =
        m_legs.empty() ? Cost{} : m_legs[queued.stage].first.from(queued.node) + m_legs[queued.stage].second;
    const Rank bound{m_turns.turnAfter(progress, rest), progress.total + rest};
    WaitingTail& tail = m_tails[static_cast<std::uint32_t>(bound.second.millionths + bound.first) * 2654435761U >> 25U];
    if (tail.last != none && tail.bound == bound && m_arrivals[tail.last].isQueued) {
        m_arrivals[tail.last].nextWaiting = arrival;
    } else {
        m_queue.push_back({bound, m_sequence++, arrival});
        std::ranges::push_heap(m_queue, std::greater{});
    }
    tail = {bound, arrival};
    queued.nextWaiting = none;
    queued.isQueued = true;
}

bool TurnSearch::run(std::size_t maxCount) {
    while (!m_queue.empty()) {
        Waiting& waiting = m_queue.front();
        if (waiting.bound.first > m_turns.last || (m_best && waiting.bound > *m_best)) {
            break;
        }
        if (maxCount-- == 0) {
            return false;
        }
        const std::uint32_t index = waiting.first;
        const Arrival from = m_arrivals[index];
        waiting.first = from.nextWaiting;
        if (waiting.first == none) {
            std::ranges::pop_heap(m_queue, std::greater{});
            m_queue.pop_back();
        }
        m_arrivals[index].isQueued = false;
        if (from.dominated) {
            continue;
        }
        std::uint32_t earlier = firstAt(from.node);
        while (earlier != none && !m_arrivals[earlier].settled) {
            earlier = m_arrivals[earlier].sibling;
        }
        if (earlier == none) {
            m_reached.push_back(index);
        }
        m_arrivals[index].settled = true;
        ++m_graph.work().statesSettled;

        const bool canStopHere = canStop(index);
        m_graph.forEachArcFrom(from.node, [&](const Arc& arc) {
            if (m_only.empty() || std::ranges::binary_search(m_only, arc.other)) {
                forEachSuccessor(from, canStopHere, arc.other, arc.edgeCost,
                                 [&](const Arrival& successor) { add(successor); });
            }
        });
    }
    return true;
}

void TurnSearch::findBestPath(PathTieBreaker& tieBreaker, std::vector<RouteStep>& steps) {
    std::vector<PathPoint>& ends = tieBreaker.resetGoalBuffer();
    for (const Node goal : m_goals) {
        m_offers.clear();
        for (std::uint32_t index = firstAt(goal); index != none; index = m_arrivals[index].sibling) {
            const Arrival& end = m_arrivals[index];
            if (end.stage == m_waypoints.size() && Rank{end.progress.turn, end.progress.total} == m_best) {
                m_offers.push_back({index});
            }
        }
        sortByProgress(m_offers);
        ends.append_range(m_offers);
    }
    const auto earlier = [&](const PathPoint& point, Heading heading, const auto& offer) {
        const Arrival& here = m_arrivals[point.state];
        m_graph.forEachArcInto(here.node, heading, [&](const Arc& arc) {
            m_offers.clear();
            for (std::uint32_t index = firstAt(arc.other); index != none; index = m_arrivals[index].sibling) {
                forEachSuccessor(m_arrivals[index], canStop(index), here.node, arc.edgeCost,
                                 [&](const Arrival& successor) {
                                     if (successor.progress == here.progress && successor.stage == here.stage) {
                                         m_offers.push_back({index, arc.kind});
                                     }
                                 });
            }
            sortByProgress(m_offers);
            std::ranges::for_each(m_offers, offer);
        });
    };

    steps.clear();
    StepKind kind = StepKind::Start;
    const auto headings = [](const PathPoint&) { return PathTieBreaker::everyHeading; };
    for (const PathPoint& point : tieBreaker.find(0, ends, earlier, headings)) {
        const Arrival& arrival = m_arrivals[point.state];
        steps.push_back(arrival.progress.asStep(m_graph.placeOf(arrival.node), std::exchange(kind, point.onward)));
    }
}

// The order of a node's list depends on earlier aims, which must not show in the answer.
void TurnSearch::sortByProgress(std::span<PathPoint> points) const {
    std::ranges::sort(points, {}, [&](const PathPoint& point) {
        const Arrival& arrival = m_arrivals[point.state];
        return std::tuple(arrival.progress.turn, arrival.progress.spent, arrival.progress.odd, arrival.stage);
    });
}

} // namespace escarp::movement
