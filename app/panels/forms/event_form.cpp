#include "app/panels/forms/fields.h"
#include "app/panels/forms/scenario_fields.h"
#include "app/panels/forms/scenario_forms.h"
#include "app/preview/scenario_preview.h"
#include "core/edit/scenario_edits.h"
#include "core/model/entity_values.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

TargetStores getTriggerStores(TriggerKind kind) {
    switch (kind) {
    case TriggerKind::Enter:
        return {Region::typeId, GameObject::typeId};
    case TriggerKind::Use:
        return {GameObject::typeId};
    case TriggerKind::Defeat:
        return {Unit::typeId};
    default:
        return {};
    }
}

PropertyDeclarations listTargetProperties(const Level& level, const EntityReference& target) {
    const Entity* const entity = level.findEntity(target);
    return entity != nullptr ? describeEntityProperties(level, *entity) : PropertyDeclarations();
}

/// Sets the `key` of a trigger or an action, and a value to start from: the present one, or its opposite for a boolean.
template <typename Part>
void setPropertyKey(const Level& level, Part& part, const PropertyDeclaration& declaration) {
    part.key = declaration.key;
    part.value = resolveEntityProperties(level, *level.findEntity(part.target)).at(part.key);
    if (const bool* const flag = std::get_if<bool>(&part.value)) {
        part.value = !*flag;
    } else if (!declaration.accepts(part.value)) {
        part.value = declaration.getDefault();
    }
}

/// Sets its `target`. It keeps its property if the target has that, and otherwise takes the likeliest one.
template <typename Part>
void setPropertyTarget(const Level& level, Part& part, const EntityReference& target) {
    part.target = target;
    const PropertyDeclarations declarations = listTargetProperties(level, target);
    const PropertyDeclaration* const kept = findDeclaration(declarations, part.key);
    if (declarations.empty() || (kept != nullptr && kept->accepts(part.value))) {
        return;
    }
    const GameObject* const object = findObject(level, target);
    const std::optional<StateToggle> toggle = object != nullptr ? findStateToggle(level, *object) : std::nullopt;
    setPropertyKey(level, part, toggle ? *findDeclaration(declarations, toggle->key) : declarations.front());
}

/// The target, the property and the value of a `Change` trigger or a `SetProperty` action.
template <typename Part>
void addAssignmentFields(Form::Fields& fields, const ValueContext& context, const MemberFields<Part>& make,
                         const QString& keyPrefix, const QString& valueLabel) {
    const DocumentManager& documents = context.documents;
    const Part& part = make.getPart();
    addTargetField(fields, context, {.key = keyPrefix + "target", .label = Form::tr("Of", "a property of an entity")},
                   {}, part.target,
                   make.template resultSetter<EntityReference>([&documents](Part& changed, const auto& target) {
                       setPropertyTarget(documents.level(), changed, target);
                   }));
    const PropertyDeclarations declarations = listTargetProperties(documents.level(), part.target);
    if (declarations.empty()) {
        return;
    }
    Form::Field keyField{.kind = Form::Choice,
                         .key = keyPrefix + "property",
                         .label = Form::tr("Property"),
                         .placeholder = toQString(part.key),
                         .choose = make.template setter<int>([&documents, declarations](Part& changed, int index) {
                             if (changed.key != declarations.at(index).key) {
                                 setPropertyKey(documents.level(), changed, declarations.at(index));
                             }
                         })};
    for (const PropertyDeclaration& declaration : declarations) {
        keyField.choice = declaration.key == part.key ? static_cast<int>(keyField.choices.size()) : keyField.choice;
        keyField.choices << toQString(declaration.key);
    }
    fields.push_back(std::move(keyField));
    if (const PropertyDeclaration* const declaration = findDeclaration(declarations, part.key)) {
        addRequiredValueFields(fields, context, {.key = keyPrefix + "value", .label = valueLabel}, *declaration,
                               part.value, [apply = make.getChange()](const RequiredValueChange& change) {
                                   apply([&](Part& changed) { return change(changed.value); });
                               });
    }
}

/// `trigger` as one of `kind`, without the values that `kind` does not use.
Trigger convertTrigger(const Level& level, const Trigger& trigger, TriggerKind kind) {
    Trigger converted{.kind = kind, .unknownFields = trigger.unknownFields};
    if (kind == TriggerKind::Turn) {
        converted.turn = 2;
    } else if (kind == TriggerKind::Change) {
        setPropertyTarget(level, converted, trigger.target);
    } else {
        converted.target = filterTarget(trigger.target, getTriggerStores(kind));
        converted.team = trigger.team;
        converted.unit = trigger.unit;
    }
    return converted;
}

EventAction createEventAction(const Level& level, ActionKind kind) {
    EventAction action{.kind = kind};
    if (kind == ActionKind::Spawn) {
        const auto groups = listReinforcementGroups(level);
        action.group = groups.empty() ? std::string() : groups.begin()->first;
    } else if (kind == ActionKind::ChangeTiles && !level.rules.terrains.empty()) {
        action.terrain = level.rules.terrains.front().id;
    } else if (kind == ActionKind::EndBattle && !level.settings.teams.empty()) {
        action.team = level.settings.teams.front().id;
    }
    return action;
}

QStringList listActionKindNames() {
    return {Form::tr("Set a property"), Form::tr("Change tiles"), Form::tr("Spawn a group"),
            Form::tr("End the battle")};
}

void indentFields(Form::Fields& fields, std::size_t firstIndex) {
    for (std::size_t index = firstIndex; index < fields.size(); ++index) {
        fields[index].isIndented = true;
    }
}

void addTriggerFields(Form::Fields& fields, const ValueContext& context, const MemberFields<Trigger>& make) {
    const DocumentManager& documents = context.documents;
    const Trigger& trigger = make.getPart();
    fields.push_back(createKindField("when.kind", Form::tr("When"), listTriggerKindNames(), trigger.kind,
                                     make.setter<TriggerKind>([&documents](Trigger& changed, TriggerKind kind) {
                                         changed = convertTrigger(documents.level(), changed, kind);
                                     })));
    if (trigger.kind == TriggerKind::Turn) {
        fields.push_back(
            make.integer({Form::Stepper, "when.turn", Form::tr("Turn")}, &Trigger::turn, 1, limits::rounds));
    } else if (trigger.kind == TriggerKind::Change) {
        addAssignmentFields(fields, context, make, "when.", Form::tr("Becomes"));
    } else {
        addTargetField(fields, context, make, {.key = "when.target", .label = Form::tr("Target")},
                       getTriggerStores(trigger.kind));
        fields.push_back(createTeamField(
            documents.level(), {Form::Choice, "when.team", Form::tr("By team")}, trigger.team, Form::tr("Any team"),
            make.setter<TeamId>([](Trigger& changed, const TeamId& id) { changed.team = id; })));
        addUnitField(fields, context, make, {.key = "when.unit", .label = Form::tr("By unit")});
    }
}

void addTileChangeFields(Form::Fields& fields, const ValueContext& context, const MemberFields<EventAction>& make,
                         const QString& keyPrefix) {
    const EventAction& action = make.getPart();
    addTargetField(fields, context, make,
                   {.key = keyPrefix + "target",
                    .label = Form::tr("Of", "the tiles of a region"),
                    .tip = Form::tr("A region, or an entity for the tiles under it")},
                   {Region::typeId, GameObject::typeId});
    std::vector<Terrain> terrains = context.documents.level().rules.terrains;
    terrains.insert(terrains.begin(), {{}, Form::tr("Unchanged").toStdString()});
    fields.push_back(
        entryChoice({Form::Choice, keyPrefix + "terrain", Form::tr("Terrain"), {}, {}, toQString(action.terrain.text)},
                    terrains, action.terrain,
                    make.setter<TerrainId>([](EventAction& changed, const TerrainId& id) { changed.terrain = id; })));
    fields.push_back(make.typed({Form::Entry,
                                 keyPrefix + "height",
                                 Form::tr("Height"),
                                 {},
                                 action.height ? QString::number(*action.height) : QString(),
                                 Form::tr("Unchanged")},
                                &EventAction::height, [](const QString& text) -> Result<std::optional<int>> {
                                    if (text.trimmed().isEmpty()) {
                                        return std::nullopt;
                                    }
                                    return readInteger(text, -limits::height, limits::height);
                                }));
}

void addSpawnFields(Form::Fields& fields, const Level& level, const MemberFields<EventAction>& make,
                    const QString& keyPrefix) {
    Form::Field field{Form::Choice, keyPrefix + "group", Form::tr("Group")};
    for (const auto& [name, units] : listReinforcementGroups(level)) {
        field.choice = name == make.getPart().group ? static_cast<int>(field.choices.size()) : field.choice;
        field.choices << toQString(name);
    }
    field.choose = make.setter<int>(
        [names = field.choices](EventAction& changed, int index) { changed.group = names.at(index).toStdString(); });
    fields.push_back(
        field.choices.isEmpty()
            ? note(Form::tr("There is no group yet. Select units, and name their group under Arrival."), Form::Warning)
            : field);
}

std::vector<Form::Button> createActionButtons(const MemberFields<ScenarioEvent>& event, std::size_t index) {
    const auto moveUp = event.setter<std::size_t>([](ScenarioEvent& changed, std::size_t moved) {
        std::swap(changed.actions.at(moved), changed.actions.at(moved - 1));
    });
    const auto remove = event.setter<std::size_t>([](ScenarioEvent& changed, std::size_t removed) {
        changed.actions.erase(changed.actions.begin() + static_cast<std::ptrdiff_t>(removed));
    });
    std::vector<Form::Button> buttons;
    if (index > 0) {
        buttons.push_back(
            {"moveUp", "arrow_upward", Form::tr("Run this action earlier"), std::bind_front(moveUp, index)});
    }
    if (event.getPart().actions.size() > 1) {
        buttons.push_back({"remove", "close", Form::tr("Remove this action"), std::bind_front(remove, index)});
    }
    return buttons;
}

void addActionFields(Form::Fields& fields, const ValueContext& context, const MemberFields<ScenarioEvent>& event,
                     std::size_t index) {
    const DocumentManager& documents = context.documents;
    const auto make = event.select<EventAction>([index](auto& changed) -> auto& { return changed.actions.at(index); });
    const EventAction& action = make.getPart();
    const QString keyPrefix = QString("then%1.").arg(index);
    fields.push_back(createKindField(keyPrefix + "kind", Form::tr("Then"), listActionKindNames(), action.kind,
                                     make.setter<ActionKind>([&documents](EventAction& changed, ActionKind kind) {
                                         changed = createEventAction(documents.level(), kind);
                                     })));
    const std::size_t kindIndex = fields.size() - 1;
    fields.back().buttons = createActionButtons(event, index);
    switch (action.kind) {
    case ActionKind::SetProperty:
        addAssignmentFields(fields, context, make, keyPrefix, Form::tr("To", "set a property to a value"));
        break;
    case ActionKind::ChangeTiles:
        addTileChangeFields(fields, context, make, keyPrefix);
        break;
    case ActionKind::Spawn:
        addSpawnFields(fields, documents.level(), make, keyPrefix);
        break;
    case ActionKind::EndBattle:
        fields.push_back(createTeamField(
            documents.level(), {Form::Choice, keyPrefix + "team", Form::tr("Winner")}, action.team, Form::tr("A draw"),
            make.setter<TeamId>([](EventAction& changed, const TeamId& id) { changed.team = id; })));
        break;
    }
    indentFields(fields, kindIndex + 1);
}

} // namespace

QStringList listTriggerKindNames() {
    return {Form::tr("A turn starts"), Form::tr("A unit enters"), Form::tr("A unit uses"), Form::tr("A unit defeats"),
            Form::tr("A property changes")};
}

ScenarioEvent createEvent(const Level& level, TriggerKind kind, const EntityReference& selected) {
    const auto isTaken = [&](const EventId& id) { return findById(level.settings.scenario.events, id) != nullptr; };
    const ActionKind actionKind = listReinforcementGroups(level).empty() ? ActionKind::SetProperty : ActionKind::Spawn;
    return {generateUniqueId<EventId>("event", isTaken),
            convertTrigger(level, {.target = selected}, kind),
            {createEventAction(level, actionKind)}};
}

Form::Fields createEventFields(const ValueContext& context, std::size_t eventIndex) {
    DocumentManager& documents = context.documents;
    const ScenarioEvent& event = documents.level().settings.scenario.events.at(eventIndex);
    const MemberFields<ScenarioEvent> make(event, [&documents, id = event.id](const auto& change) {
        changeSettings(documents, UndoLabel("Edit event"), [&](LevelSettings& settings) {
            ScenarioEvent* const changed = findById(settings.scenario.events.detach(), id);
            return changed != nullptr ? change(*changed) : Result<void>();
        });
    });
    const auto readUniqueId = [&documents, id = event.id](const QString& text) {
        return readName(text).and_then([&](const std::string& name) -> Result<EventId> {
            if (name != id.text && findById(documents.level().settings.scenario.events, EventId{name}) != nullptr) {
                return failure("duplicate-id", ESCARP_TR("another event is named “%1”"), {name});
            }
            return EventId{name};
        });
    };
    Form::Fields fields{make.typed({Form::Entry, "event.name", Form::tr("Name"), {}, toQString(event.id.text)},
                                   &ScenarioEvent::id, readUniqueId)};
    const std::size_t triggerKindIndex = fields.size();
    addTriggerFields(fields, context, make.select<Trigger>(&ScenarioEvent::trigger));
    fields.push_back(make.toggle({Form::Toggle, "event.repeats",
                                  event.trigger.kind == TriggerKind::Turn ? Form::tr("And on every later turn")
                                                                          : Form::tr("Every time, not just once")},
                                 &ScenarioEvent::repeats));
    indentFields(fields, triggerKindIndex + 1);
    for (std::size_t index = 0; index < event.actions.size(); ++index) {
        addActionFields(fields, context, make, index);
    }
    if (event.actions.size() < limits::eventActions) {
        fields.push_back({.kind = Form::Command,
                          .key = "event.addAction",
                          .label = Form::tr("Add an action"),
                          .choices = listActionKindNames(),
                          .choose = make.setter<int>([&documents](ScenarioEvent& changed, int kind) {
                              changed.actions.push_back(
                                  createEventAction(documents.level(), static_cast<ActionKind>(kind)));
                          })});
    }
    return fields;
}

} // namespace escarp
