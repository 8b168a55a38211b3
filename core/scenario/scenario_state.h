#pragma once

#include "core/edit/transaction.h"

#include <set>

namespace escarp {

/// A unit has used, visited, broken, collected or received an object.
struct ObjectUse {
    UnitId unit{};
    ObjectId object{};

    bool operator==(const ObjectUse&) const = default;
};

/// What has happened in a `ScenarioState` since its log was last taken.
struct ScenarioLog {
    ChangeSet changes{};
    std::vector<EventId> firedEvents{};
    std::vector<UnitId> arrivals{}; ///< Reinforcements that are now `isOnBoard`. The caller finds them room.
    std::vector<ObjectUse> uses{};
};

/// An event's `EndBattle` action.
struct EventEnding {
    EventId event{};
    TeamId winner{}; ///< Empty in a draw.

    bool operator==(const EventEnding&) const = default;
};

/// The one implementation of events and interactions, for the preview, the checks and battles. It changes a private
/// copy of the level: properties, tiles, who holds what, and which reinforcements have arrived. Where units are, and
/// whether they can reach what they use, is the caller's concern. It is a plain value, and a copy is cheap.
class ScenarioState {
public:
    /// An event that one call fires more often than this, and that is among its own causes, is part of a cycle.
    static constexpr int maxFiringCount = 16;

    /// Before the first turn.
    explicit ScenarioState(Level level) : m_level(std::move(level)) {}

    const Level& getLevel() const { return m_level; }
    int getTurn() const { return m_turn; }
    const std::set<EventId>& getFiredEvents() const { return m_firedEvents; }
    /// Once it is set, or there is an error, no further event fires.
    const std::optional<EventEnding>& getEnding() const { return m_ending; }
    /// `event-cycle`, which names the events.
    const std::optional<Diagnostic>& getError() const { return m_error; }
    ScenarioLog takeLog() { return std::exchange(m_log, {}); }

    /// Goes on to the next turn: its reinforcements arrive, then its events fire.
    void startTurn();
    /// `unit` has ended a move, or arrived, with its footprint on `places`. It collects what lies there.
    void enterTiles(const UnitId& unit, std::span<const Place> places);
    /// Fails with the reason: no interaction, already used, sealed, held, another team's, or locked without its key.
    Result<void> checkUsable(const UnitId& unit, const ObjectId& object) const;
    /// Uses, visits, collects or breaks the object, if `checkUsable` allows it.
    Result<void> useObject(const UnitId& unit, const ObjectId& object);
    /// `victor` takes what `victim` holds. The victim stays in the level.
    void defeatUnit(const UnitId& victim, const UnitId& victor);
    /// As an event's action does, so an object's targets and `Change` events follow.
    Result<void> setProperty(const EntityReference& target, const std::string& key, const PropertyValue& value);
    /// Fires the event whatever its trigger, for the preview. False if it is unknown, or may not fire again.
    bool fireEvent(const EventId& id);

    /// The log is not compared.
    bool operator==(const ScenarioState& other) const;

private:
    /// Something that has happened, which events may wait for.
    struct Occurrence {
        TriggerKind kind = TriggerKind::Turn;
        UnitId unit{};
        EntityReference target{};
        std::vector<Place> places{};
        std::string key{};
        PropertyValue value{};
    };

    /// Replaces the entity with the same id, and logs the change. Its cost does not depend on the board's size.
    void replaceEntity(Entity entity);
    void recordUse(const UnitId& unit, const ObjectId& object);
    Result<void> assignProperty(const EntityReference& target, const std::string& key, const PropertyValue& value);
    void markUsed(const EntityReference& object);
    void transferHeldObjects(const EntityReference& holder, const UnitId& recipient);
    void spawnUnits(const std::function<bool(const Unit&)>& arrives);
    void runEvent(const ScenarioEvent& event);
    void runAction(const EventId& event, const EventAction& action);
    bool isTriggered(const ScenarioEvent& event, const Occurrence& occurrence) const;
    /// Fires the events for each of `m_pending`, and for the occurrences that those cause.
    void processOccurrences();

    Level m_level;
    int m_turn = 0;
    std::set<EventId> m_firedEvents;
    std::optional<EventEnding> m_ending;
    std::optional<Diagnostic> m_error;
    std::vector<Occurrence> m_pending; ///< Empty between calls.
    ScenarioLog m_log;
    std::shared_ptr<const std::vector<ObjectId>> m_collectables; ///< Null until first needed.
};

/// The tiles of a region, or those that an object covers. Empty if `level` has no such entity.
std::vector<Place> getTargetPlaces(const Level& level, const EntityReference& target);
/// Runs a `ChangeTiles` action on `level`, and returns what changed.
ChangeSet applyTileChange(Level& level, const EventAction& action);

} // namespace escarp
