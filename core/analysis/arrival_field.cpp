#include "core/analysis/arrival_field.h"

#include "core/analysis/stretch_search.h"
#include "core/movement/neighbourhood.h"

#include <iterator>
#include <utility>

namespace escarp {

ArrivalField::ArrivalField(const Level& level, const UnitType& type, Direction direction)
    : m_level(level), m_numbers(level.board, passesHoles(type)), m_direction(direction),
      m_turns(direction == Direction::FromSources
                  ? movement::Turns{type.move, movement::Turns::unlimited, level.rules.leftover}
                  : movement::Turns{movement::Turns::endless().points, 1, Leftover::Kept}),
      m_influence(getStepInfluence(level, type)), m_states(m_numbers.getSlotCount()), m_isChanged(m_states.size()) {}

ArrivalField::NodeState& ArrivalField::getState(Node node) {
    auto& states = m_states[node / Chunk::area];
    if (!states) {
        states = std::make_unique<std::array<NodeState, Chunk::area>>();
    }
    return (*states)[node % Chunk::area];
}

const ArrivalField::NodeState* ArrivalField::findState(Node node) const {
    return node != PlaceNumbers::none && m_states[node / Chunk::area]
               ? &(*m_states[node / Chunk::area])[node % Chunk::area]
               : nullptr;
}

bool ArrivalField::canStop(Navigator& navigator, Node node) {
    NodeState& state = getState(node);
    if (!state.knowsStop) {
        state.canStop = navigator.getOutgoingEdges(m_numbers.placeOf(node), m_probe) && m_probe.canStop;
        state.knowsStop = true;
    }
    return state.canStop;
}

void ArrivalField::getEdges(Navigator& navigator, Node node, bool isOnward, OutgoingEdges& edges) {
    const Place place = m_numbers.placeOf(node);
    ++m_workCount;
    if (!(isOnward == (m_direction == Direction::FromSources) ? navigator.getOutgoingEdges(place, edges)
                                                              : navigator.getIncomingEdges(place, edges))) {
        edges.canStop = false;
        edges.steps.clear();
    }
    NodeState& state = getState(node);
    state.knowsStop = true;
    state.canStop = edges.canStop;
}

void ArrivalField::invalidate(const LevelChanges& changes) {
    for (const CellRect changed : changes.cells) {
        forEachPlaceIn(m_level.board, movement::grown(changed, m_influence, m_influence), [&](Place place) {
            if (const Node node = m_numbers.of(place); node != PlaceNumbers::none) {
                getState(node).knowsStop = false;
                m_isChanged[node / Chunk::area] = 1;
                m_suspects.push_back(node);
                m_incomplete.push_back(node);
            }
        });
    }
}

void ArrivalField::setSources(std::vector<Place> sources) {
    std::vector<Place> changed;
    std::ranges::set_symmetric_difference(m_sources, sources, std::back_inserter(changed));
    m_sources = std::move(sources);
    for (const Place place : changed) {
        m_suspects.push_back(m_numbers.of(place));
        m_incomplete.push_back(m_numbers.of(place));
    }
}

void ArrivalField::clear() {
    for (std::size_t slot = 0; slot < m_states.size(); ++slot) {
        m_isChanged[slot] |= m_states[slot] ? 1 : 0;
        m_states[slot].reset();
    }
    m_labels.resize(1);
    m_freeLabels.clear();
    m_suspects.clear();
    m_incomplete.clear();
    m_queue = {};
    setSources(std::exchange(m_sources, {}));
}

void ArrivalField::collectOffers(Navigator& navigator, Node node) {
    m_offers.assign(std::ranges::binary_search(m_sources, m_numbers.placeOf(node)) ? 1 : 0, {});
    getEdges(navigator, node, false, m_edges);
    for (const OnwardStep& step : m_edges.steps) {
        const Node from = m_numbers.of(step.to);
        const NodeState* const state = findState(from);
        for (LabelIndex index = state != nullptr ? state->first : 0; index != 0; index = m_labels[index].next) {
            m_turns.take(m_labels[index].getProgress(), canStop(navigator, from), {step.cost, step.doubling},
                         [&](const movement::Progress& after) { m_offers.push_back(after); });
        }
    }
}

template <typename Predicate>
bool ArrivalField::removeLabels(Node node, const Predicate& predicate) {
    NodeState& state = getState(node);
    const std::size_t freeCount = m_freeLabels.size();
    for (LabelIndex previous = 0, index = state.first; index != 0; index = m_labels[index].next) {
        if (!predicate(m_labels[index])) {
            previous = index;
            continue;
        }
        m_freeLabels.push_back(index);
        if (previous == 0) {
            state.first = m_labels[index].next;
        } else {
            m_labels[previous].next = m_labels[index].next;
        }
    }
    return m_freeLabels.size() > freeCount;
}

void ArrivalField::addLabel(Navigator& navigator, Node node, const movement::Progress& progress) {
    NodeState& state = getState(node);
    if (state.first != 0) {
        const bool isStop = m_turns.leftover == Leftover::Lost && canStop(navigator, node);
        for (LabelIndex index = state.first; index != 0; index = m_labels[index].next) {
            if (m_turns.dominates(m_labels[index].getProgress(), progress, isStop)) {
                return;
            }
        }
        removeLabels(node,
                     [&](const Label& label) { return m_turns.dominates(progress, label.getProgress(), isStop); });
    }
    const Label label{progress.total, progress.spent, progress.turn, state.first, progress.odd, true};
    if (m_freeLabels.empty()) {
        state.first = m_labels.size();
        m_labels.push_back(label);
    } else {
        state.first = m_freeLabels.back();
        m_labels[state.first] = label;
        m_freeLabels.pop_back();
    }
    m_isChanged[node / Chunk::area] = 1;
    m_queue.push({progress.total, progress.turn, node});
}

// Every step costs something, so labels cannot support each other in a cycle, and the order does not matter.
void ArrivalField::removeUnsupported(Navigator& navigator, const WorkProgress& progress) {
    for (std::size_t removedCount = 0; !m_suspects.empty() && !progress.cancelled();) {
        const Node node = m_suspects.back();
        m_suspects.pop_back();
        if (getState(node).first == 0) {
            continue;
        }
        collectOffers(navigator, node);
        if (!removeLabels(node,
                          [&](const Label& label) { return !std::ranges::contains(m_offers, label.getProgress()); })) {
            continue;
        }
        m_isChanged[node / Chunk::area] = 1;
        m_incomplete.push_back(node);
        getEdges(navigator, node, true, m_edges);
        for (const OnwardStep& step : m_edges.steps) {
            m_suspects.push_back(m_numbers.of(step.to));
        }
        if (++removedCount > m_labels.size() / 4 + Chunk::area) { // A new search is faster.
            clear();
        }
    }
}

void ArrivalField::expand(Navigator& navigator, const Entry& entry) {
    m_offers.clear();
    for (LabelIndex index = getState(entry.node).first; index != 0; index = m_labels[index].next) {
        if (Label& label = m_labels[index]; label.isOpen && label.turn == entry.turn && label.total == entry.total) {
            label.isOpen = false;
            m_offers.push_back(label.getProgress());
        }
    }
    if (m_offers.empty()) {
        return;
    }
    getEdges(navigator, entry.node, true, m_edges);
    for (const movement::Progress& before : m_offers) {
        for (const OnwardStep& step : m_edges.steps) {
            const Node next = m_numbers.of(step.to);
            m_turns.take(before, m_edges.canStop, {step.cost, step.doubling},
                         [&](const movement::Progress& after) { addLabel(navigator, next, after); });
        }
    }
}

void ArrivalField::update(Navigator& navigator, const WorkProgress& progress, std::optional<Place> target) {
    removeUnsupported(navigator, progress);
    for (; !m_incomplete.empty() && !progress.cancelled(); m_incomplete.pop_back()) {
        collectOffers(navigator, m_incomplete.back());
        for (const movement::Progress& offer : m_offers) {
            addLabel(navigator, m_incomplete.back(), offer);
        }
    }
    while (!m_queue.empty() && !progress.cancelled()) {
        const Entry entry = m_queue.top();
        if (const auto best = target ? getArrival(*target) : std::nullopt;
            best && *best < std::pair(entry.turn, entry.total)) {
            break;
        }
        m_queue.pop();
        expand(navigator, entry);
    }
}

std::optional<std::pair<int, Cost>> ArrivalField::getArrival(Place place, bool needsStop) const {
    const NodeState* const state = findState(m_numbers.of(place));
    if (state == nullptr || state->first == 0 || (needsStop && !state->canStop)) {
        return std::nullopt;
    }
    std::pair best{m_labels[state->first].turn, m_labels[state->first].total};
    for (LabelIndex index = m_labels[state->first].next; index != 0; index = m_labels[index].next) {
        best = std::min(best, {m_labels[index].turn, m_labels[index].total});
    }
    return best;
}

std::vector<Place> ArrivalField::takeChangedKeys() {
    std::vector<Place> keys;
    for (std::size_t slot = 0; slot < m_isChanged.size(); ++slot) {
        if (std::exchange(m_isChanged[slot], 0) != 0) {
            keys.push_back(m_numbers.getKeys()[slot]);
        }
    }
    return keys;
}

} // namespace escarp
