#include "app/preview/scenario_preview.h"

#include "core/analysis/arrival.h"
#include "core/edit/entity_search.h"
#include "core/model/object_queries.h"

#include <ranges>

namespace escarp {
namespace {

/// Fires the events that wait for a unit to use `object`.
void fireUseEvents(ScenarioState& state, const EntityReference& object) {
    const SharedList<ScenarioEvent> events = state.getLevel().settings.scenario.events;
    for (const ScenarioEvent& event : events) {
        if (event.trigger.kind == TriggerKind::Use && event.trigger.target == object) {
            state.fireEvent(event.id);
        }
    }
}

/// False if `input` has no effect, as when an edit has removed what it names.
bool applyPreviewInput(ScenarioState& state, const ScenarioPreview::Input& input) {
    if (input.object.empty()) {
        return state.fireEvent(input.event);
    }
    const EntityReference reference = EntityReference::to<GameObject>(input.object);
    const GameObject* const object = findObject(state.getLevel(), reference);
    if (object == nullptr || resolveProperty(state.getLevel(), *object, input.toggle.key) == input.toggle.value) {
        return false;
    }
    const ObjectType* const type = findObjectType(state.getLevel(), *object);
    const bool isUse =
        type != nullptr && type->interaction.stateKey == input.toggle.key && input.toggle.value == PropertyValue(true);
    if (!state.setProperty(reference, input.toggle.key, input.toggle.value)) {
        return false;
    }
    if (isUse) {
        // As in a battle, the user receives the contents first.
        std::vector<EntityReference> contents;
        std::ranges::transform(findHeldObjects(state.getLevel(), reference), std::back_inserter(contents),
                               &Entity::getReference);
        std::ranges::for_each(contents, std::bind_front(fireUseEvents, std::ref(state)));
        fireUseEvents(state, reference);
    }
    return true;
}

/// Lets the units that have just arrived enter their tiles, which may bring others, and adds them all to `arrivals`.
void enterArrivalTiles(ScenarioState& state, std::vector<UnitId>& arrivals) {
    for (auto units = state.takeLog().arrivals; !units.empty(); units = state.takeLog().arrivals) {
        for (const UnitId& unit : units) {
            state.enterTiles(unit, std::array{state.getLevel().units.at(unit).place});
        }
        arrivals.append_range(units);
    }
}

/// `level` with each of `arrivals` that cannot stand on its own tile where a battle would put it, or still waiting.
Level resolveArrivalPositions(Level level, const std::vector<UnitId>& arrivals, int turn) {
    Units units = level.units;
    Occupancy occupancy = arrivals.empty() ? Occupancy() : Occupancy(level, units);
    // Of two that arrive on one tile, the later makes room.
    for (const UnitId& id : arrivals | std::views::reverse) {
        const Unit& unit = std::as_const(level.units).at(id);
        const std::optional<UnitType> type = level.resolveUnitType(unit);
        if (!type) {
            continue;
        }
        Navigator navigator(level, *type);
        if (!navigator.canStand({{unit.place}, unit.team, id, &occupancy})) {
            const std::optional<Place> position = findArrivalPosition(navigator, unit, occupancy);
            units.at(id).place = position.value_or(unit.place);
            units.at(id).arrivalTurn = position ? 1 : std::max(turn, 1) + 1;
            occupancy = Occupancy(level, units);
        }
    }
    level.units = std::move(units);
    return level;
}

} // namespace

std::optional<StateToggle> findStateToggle(const Level& level, const GameObject& object) {
    const ObjectType* const type = findObjectType(level, object);
    if (type == nullptr) {
        return std::nullopt;
    }
    std::vector<std::string> keys{type->interaction.stateKey};
    std::ranges::transform(type->effects, std::back_inserter(keys), &ObjectEffect::conditionKey);
    for (const std::string& key : keys) {
        const PropertyDeclaration* const declaration = findDeclaration(type->properties, key);
        if (declaration == nullptr) {
            continue;
        }
        const PropertyValue value = resolveProperty(level, object, key);
        if (const bool* const flag = std::get_if<bool>(&value)) {
            return StateToggle{key, !*flag};
        }
        const std::vector<std::string>& options = declaration->options;
        if (const auto* const option = std::get_if<std::string>(&value);
            option != nullptr && declaration->kind == ValueKind::Enum && options.size() > 1) {
            return StateToggle{key,
                               options[(std::ranges::find(options, *option) - options.begin() + 1) % options.size()]};
        }
    }
    return std::nullopt;
}

ScenarioPreview::ScenarioPreview(DocumentManager& documents) : m_documents(documents) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] {
        updateTurnRange();
        m_script = {};
        m_isShown = false;
        computeState(); // The manager has dropped the previous document's levels.
        emit changed();
    });
    connect(&documents, &DocumentManager::levelChanged, this, [this](const ChangeSet& changes) {
        const bool affectsTurns = changes.scenario || changes.affects<Unit>();
        if (affectsTurns) {
            updateTurnRange();
        }
        if (affectsTurns || isActive() || !m_script.inputs.empty()) {
            replayScript();
        }
    });
}

void ScenarioPreview::setTurn(int turn) {
    m_script.turn = turn > m_firstTurn ? std::min(turn, m_lastTurn) : 0;
    replayScript();
}

void ScenarioPreview::toggleObject(const ObjectId& object) {
    const auto findToggle = [&] {
        const Level& level = m_state ? m_state->getLevel() : m_documents.level();
        const GameObject* const found = findObject(level, EntityReference::to<GameObject>(object));
        return found != nullptr ? findStateToggle(level, *found) : std::nullopt;
    };
    const std::optional<StateToggle> toggle = findToggle();
    if (!toggle) {
        return;
    }
    if (std::erase_if(m_script.inputs, [&](const Input& input) { return input.object == object; }) > 0) {
        computeState();
    }
    m_script.inputs.push_back({getTurn(), object, *toggle});
    computeState();
    m_script.inputs = m_appliedInputs;
    replayScript();
}

void ScenarioPreview::setEventFired(const EventId& event, bool isFired) {
    std::erase_if(m_script.inputs, [&](const Input& input) { return input.event == event; });
    if (isFired) {
        m_script.inputs.push_back({.turn = getTurn(), .event = event});
    }
    replayScript();
}

void ScenarioPreview::setScript(Script script) {
    m_script = std::move(script);
    replayScript();
}

void ScenarioPreview::updateTurnRange() {
    constexpr int repeatedTurnCount = 20;
    const Level& level = m_documents.level();
    m_firstTurn = 1;
    m_lastTurn = 1;
    for (const auto& [id, unit] : level.units) {
        m_lastTurn = std::max(m_lastTurn, unit.group.empty() ? unit.arrivalTurn : 1);
    }
    for (const ScenarioEvent& event : level.settings.scenario.events) {
        if (event.trigger.kind == TriggerKind::Turn) {
            m_firstTurn = event.trigger.turn <= 1 ? 0 : m_firstTurn;
            m_lastTurn = std::max(m_lastTurn, event.trigger.turn + (event.repeats ? repeatedTurnCount : 0));
        }
    }
}

void ScenarioPreview::computeState() {
    m_state.reset();
    m_appliedInputs.clear();
    m_arrivals.clear();
    const int previewedTurn = getTurn();
    if (previewedTurn == m_firstTurn && m_script.inputs.empty()) {
        return;
    }
    ScenarioState state(m_documents.level());
    for (int turn = m_firstTurn; turn <= previewedTurn; ++turn) {
        if (turn > 0) {
            state.startTurn();
            enterArrivalTiles(state, m_arrivals);
        }
        for (const Input& input : m_script.inputs) {
            if (std::clamp(input.turn, m_firstTurn, previewedTurn) == turn && applyPreviewInput(state, input)) {
                m_appliedInputs.push_back(input);
                enterArrivalTiles(state, m_arrivals);
            }
        }
    }
    if (previewedTurn > m_firstTurn || !m_appliedInputs.empty()) {
        m_state = std::move(state);
    }
}

void ScenarioPreview::replayScript() {
    computeState();
    const bool wasShown = std::exchange(m_isShown, isActive());
    if (m_state) {
        m_documents.setLevelOverride(LevelSource::Preview,
                                     resolveArrivalPositions(m_state->getLevel(), m_arrivals, getTurn()));
    } else if (wasShown) {
        m_documents.setLevelOverride(LevelSource::Preview, std::nullopt);
    }
    emit changed();
}

} // namespace escarp
