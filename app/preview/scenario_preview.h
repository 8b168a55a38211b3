#pragma once

#include "app/documents/document_manager.h"
#include "core/scenario/scenario_state.h"

namespace escarp {

/// The property that a click on an object changes, and the value that it gets.
struct StateToggle {
    std::string key{};
    PropertyValue value{};

    bool operator==(const StateToggle&) const = default;
};

/// The state of the object's interaction, or else the boolean or enum that its effects depend on. None if it has
/// neither.
std::optional<StateToggle> findStateToggle(const Level& level, const GameObject& object);

/// Shows the level at a later turn, with objects toggled and events fired, as `DocumentManager::shownLevel`. It keeps
/// only those inputs and replays them after each edit, so the document never changes.
class ScenarioPreview : public QObject {
    Q_OBJECT

public:
    /// Toggles `object`, or else fires `event`.
    struct Input {
        int turn = 0; ///< It applies after the start of this turn, or of the previewed turn if that is earlier.
        ObjectId object{};
        StateToggle toggle{};
        EventId event{};
    };
    struct Script {
        int turn = 0; ///< Brought into the range from `getFirstTurn` to `getLastTurn`.
        std::vector<Input> inputs{};
    };

    explicit ScenarioPreview(DocumentManager& documents);

    /// Null while the level is shown as it is edited.
    const ScenarioState* getState() const { return m_state ? &*m_state : nullptr; }
    bool isActive() const { return m_state.has_value(); }
    /// Those of the script that had an effect.
    const std::vector<Input>& getAppliedInputs() const { return m_appliedInputs; }
    /// The reinforcements that have arrived.
    const std::vector<UnitId>& getArrivals() const { return m_arrivals; }

    /// The turn that shows the level as it is edited: 1, or 0 if an event fires at the start of turn 1.
    int getFirstTurn() const { return m_firstTurn; }
    /// Equals `getFirstTurn` if nothing in the level is timed.
    int getLastTurn() const { return m_lastTurn; }
    int getTurn() const { return std::clamp(m_script.turn, m_firstTurn, m_lastTurn); }
    void setTurn(int turn);

    /// Toggling an object again also takes back what followed from the first toggle.
    void toggleObject(const ObjectId& object);
    /// Fires the event whatever its trigger, or takes that back.
    void setEventFired(const EventId& event, bool isFired);
    void reset() { setScript({}); }

    const Script& getScript() const { return m_script; }
    void setScript(Script script);

signals:
    void changed();

private:
    void updateTurnRange();
    void replayScript();
    /// Sets `m_state`, `m_appliedInputs` and `m_arrivals`.
    void computeState();

    DocumentManager& m_documents;
    Script m_script;
    int m_firstTurn = 1;
    int m_lastTurn = 1;
    std::optional<ScenarioState> m_state;
    bool m_isShown = false; ///< The document manager holds its level.
    std::vector<Input> m_appliedInputs;
    std::vector<UnitId> m_arrivals;
};

} // namespace escarp
