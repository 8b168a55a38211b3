#pragma once

#include "core/analysis/level_tracker.h"
#include "core/movement/turns.h"

#include <queue>

namespace escarp {

/// The best arrival on each place from a set of sources, on an empty board, repaired after each edit.
///
/// Like the navigator's search by turns, it keeps each arrival that no other on its place dominates. A repair first
/// removes the arrivals that no step leads to any more, then searches on from their neighbours (Ramalingam and Reps),
/// so its work is in proportion to the places whose arrivals change.
class ArrivalField {
public:
    enum class Direction : std::uint8_t {
        FromSources,
        ToSources ///< Only costs count: there are no turns, and diagonals must not alternate.
    };

    /// `level` must outlive the field, which must be replaced after a reset or a change of unit types or bounds.
    ArrivalField(const Level& level, const UnitType& type, Direction direction);

    void invalidate(const LevelChanges& changes);
    /// `sources` is sorted. The unit must be able to stop on each.
    void setSources(std::vector<Place> sources);
    /// Brings the arrival on `target` up to date with all that are earlier, or without `target` all of them.
    /// `navigator` is for the field's level and type. If `progress` is cancelled, the next call resumes the work.
    void update(Navigator& navigator, const WorkProgress& progress, std::optional<Place> target = {});

    /// The turn, from 1, and the total cost. With `needsStop`, none on a place where the unit can only pass.
    std::optional<std::pair<int, Cost>> getArrival(Place place, bool needsStop = false) const;
    /// The keys of the chunks in which an arrival may have changed since the last call.
    std::vector<Place> takeChangedKeys();

    /// The arrivals that it has memory for.
    std::size_t getSize() const { return m_labels.size(); }
    /// The places that it has visited so far.
    std::size_t getWorkCount() const { return m_workCount; }

private:
    using Node = PlaceNumbers::Number;
    using LabelIndex = std::uint32_t; ///< 0: none.

    struct Label {
        Cost total{};
        Cost spent{};
        int turn = 1;
        LabelIndex next : 30 = 0;
        bool isOdd : 1 = false;
        bool isOpen : 1 = false; ///< It has yet to be expanded.

        movement::Progress getProgress() const { return {total, spent, turn, isOdd}; }
    };
    struct NodeState {
        LabelIndex first : 30 = 0;
        bool knowsStop : 1 = false;
        bool canStop : 1 = false;
    };
    struct Entry {
        Cost total{};
        int turn = 1;
        Node node = 0;

        bool operator>(const Entry& other) const {
            return turn != other.turn ? turn > other.turn : total > other.total;
        }
    };

    NodeState& getState(Node node);
    const NodeState* findState(Node node) const;
    bool canStop(Navigator& navigator, Node node);
    void getEdges(Navigator& navigator, Node node, bool isOnward, OutgoingEdges& edges);
    /// Sets `m_offers` to the arrivals on `node` that its being a source, or one step, gives.
    void collectOffers(Navigator& navigator, Node node);
    void addLabel(Navigator& navigator, Node node, const movement::Progress& progress);
    /// Removes the labels of `node` for which `predicate(const Label&)` holds. Returns whether there were any.
    template <typename Predicate>
    bool removeLabels(Node node, const Predicate& predicate);
    void removeUnsupported(Navigator& navigator, const WorkProgress& progress);
    void expand(Navigator& navigator, const Entry& entry);
    void clear();

    const Level& m_level;
    PlaceNumbers m_numbers;
    Direction m_direction;
    movement::Turns m_turns;
    int m_influence;
    std::vector<Place> m_sources;
    std::vector<std::unique_ptr<std::array<NodeState, Chunk::area>>> m_states; ///< By slot. Null until it is reached.
    std::vector<std::uint8_t> m_isChanged;                                     ///< By slot.
    std::vector<Label> m_labels{Label()};
    std::vector<LabelIndex> m_freeLabels;
    std::vector<Node> m_suspects;   ///< They may have labels that no step leads to.
    std::vector<Node> m_incomplete; ///< They may lack labels that a step leads to.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
    OutgoingEdges m_edges;
    OutgoingEdges m_probe;
    std::vector<movement::Progress> m_offers;
    std::size_t m_workCount = 0;
};

} // namespace escarp
