#include "app/panels/forms/unit_fields.h"

#include "app/localization/scenario_text.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/item_fields.h"
#include "app/tools/tool_manager.h"
#include "core/edit/entity_kinds.h"
#include "core/edit/entity_search.h"
#include "core/edit/scenario_edits.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

/// Builds the fields that edit several units together. Each change is one undo step.
class UnitFieldBuilder {
public:
    /// Gets a unit, and its type with its own stats applied.
    using Change = std::function<Result<void>(Unit&, const UnitType&)>;

    UnitFieldBuilder(const Level& level, ToolManager& tools, const std::vector<UnitId>& ids) : m_level(level) {
        m_units.reserve(ids.size());
        for (const UnitId& id : ids) {
            m_units.push_back(&level.units.at(id));
        }
        m_apply = [&tools, shared = std::make_shared<const std::vector<UnitId>>(ids)](const Change& change) {
            tools.edit(UndoLabel("Edit unit"), [&](Transaction& edit) { return changeEach(edit, *shared, change); });
        };
    }

    Form::Field createNameField() const {
        const auto typeName =
            commonValue(m_units, [&](const Unit* unit) { return nameOf(m_level.rules.unitTypes, unit->type); });
        return createTextField({Form::Entry, "name", Form::tr("Name")}, &Unit::name, typeName.value_or(QString()));
    }

    void addStatFields(Form::Fields& fields) const {
        fields.push_back(createIntegerField({Form::Stepper, "health", Form::tr("Health")}, &Unit::health, 1,
                                            limits::health,
                                            [](const Unit&, const UnitType& type) { return type.loadout.health; }));
        fields.push_back(createMoveField());
        fields.push_back(createIntegerField(
            {Form::Stepper, "attack", Form::tr("Attack bonus"), Form::tr("Added to the damage of its hits")},
            &Unit::attack, 0, limits::health, [](const Unit& unit, const UnitType&) { return unit.attack; }));
        fields.push_back(createIntegerField(
            {Form::Stepper, "defence", Form::tr("Defence"), Form::tr("Taken off the damage of each hit on it")},
            &Unit::defence, 0, limits::health, [](const Unit& unit, const UnitType&) { return unit.defence; }));
    }

    void addItemFields(Form::Fields& fields) const {
        const bool hasOwnItems = isOverridden(&Unit::items);
        Form::Field source{Form::Summary, "items", Form::tr("Items")};
        source.text = hasOwnItems ? Form::tr("Its own") : Form::tr("Those of its type");
        const auto items =
            commonValue(m_units, [&](const Unit* unit) { return resolveType(m_level, *unit).loadout.items; });
        source.text = items ? source.text : Form::tr("Mixed");
        fields.push_back(withReset(std::move(source), &Unit::items));
        if (items) {
            const MemberFields<std::vector<Item>> list(*items, [apply = m_apply](const auto& change) {
                apply([&](Unit& unit, const UnitType& type) { return change(unit.items.emplace(type.loadout.items)); });
            });
            addItemListFields(fields, list, m_level.rules.combat.weaponKinds);
        }
    }

    void addArrivalFields(Form::Fields& fields) const {
        if (std::ranges::any_of(m_units, [](const Unit* unit) { return unit->group.empty(); })) {
            fields.push_back(createIntegerField(
                {Form::Stepper, "arrivalTurn", Form::tr("On turn"), Form::tr("With 1, it is there from the start")},
                &Unit::arrivalTurn, 1, limits::rounds,
                [](const Unit& unit, const UnitType&) { return unit.arrivalTurn; }));
        }
        fields.push_back(withReset(createTextField({Form::Entry, "group", Form::tr("In group"),
                                                    Form::tr("It arrives when an event spawns this group")},
                                                   &Unit::group, Form::tr("None")),
                                   &Unit::group));
    }

    /// What differs from a plain unit, for the heading of a folded section.
    QString summariseStats() const {
        QStringList parts;
        for (const auto& [isSet, label] : {std::pair{isOverridden(&Unit::health), Form::tr("Health")},
                                           {isOverridden(&Unit::move), Form::tr("Move")},
                                           {isOverridden(&Unit::attack), Form::tr("Attack bonus")},
                                           {isOverridden(&Unit::defence), Form::tr("Defence")}}) {
            if (isSet) {
                parts << label;
            }
        }
        return parts.join(", ");
    }

    QString summariseItems() const { return isOverridden(&Unit::items) ? Form::tr("Own items") : QString(); }

    QString summariseArrival() const {
        return commonValue(m_units,
                           [](const Unit* unit) {
                               if (!unit->group.empty()) {
                                   return Form::tr("Group %1").arg(toQString(unit->group));
                               }
                               return unit->isOnBoard() ? QString() : Form::tr("Turn %1").arg(unit->arrivalTurn);
                           })
            .value_or(Form::tr("Mixed"));
    }

private:
    static UnitType resolveType(const Level& level, const Unit& unit) {
        return level.resolveUnitType(unit).value_or(
            UnitType{.move = unit.move.value_or(UnitType().move),
                     .loadout = {unit.health.value_or(Loadout().health), unit.items.value_or(std::vector<Item>())}});
    }

    static Result<void> changeEach(Transaction& edit, const std::vector<UnitId>& ids, const Change& change) {
        for (const UnitId& id : ids) {
            if (!edit.level().units.contains(id)) {
                continue;
            }
            Unit unit = edit.level().units.at(id);
            if (Result<void> result = change(unit, resolveType(edit.level(), unit)); !result) {
                return result;
            }
            edit.setEntity(std::move(unit));
        }
        return {};
    }

    template <typename Value>
    bool isOverridden(Value Unit::* member) const {
        const Unit plain;
        return std::ranges::any_of(m_units, [&](const Unit* unit) { return unit->*member != plain.*member; });
    }

    template <typename Value>
    Form::Field withReset(Form::Field field, Value Unit::* member) const {
        field.marked = isOverridden(member);
        field.reset = [apply = m_apply, member] {
            apply([member](Unit& unit, const UnitType&) {
                unit.*member = Unit().*member;
                return Result<void>{};
            });
        };
        return field;
    }

    Form::Field createTextField(Form::Field field, std::string Unit::* member, const QString& emptyText) const {
        const auto text = commonValue(m_units, member);
        field.text = toQString(text.value_or(""));
        field.placeholder = text ? emptyText : Form::tr("Mixed");
        field.enter = [apply = m_apply, member](const QString& typed) {
            apply([&](Unit& unit, const UnitType&) {
                unit.*member = typed.simplified().toStdString();
                return Result<void>{};
            });
        };
        return field;
    }

    /// Entering no text resets it.
    template <typename Value, typename GetText, typename Parse>
    Form::Field createStatField(Form::Field field, Value Unit::* member, GetText getText, Parse parse) const {
        field = withReset(std::move(field), member);
        const auto text =
            commonValue(m_units, [&](const Unit* unit) { return getText(*unit, resolveType(m_level, *unit)); });
        field.text = text.value_or(QString());
        field.placeholder = text ? QString() : Form::tr("Mixed");
        field.enter = [apply = m_apply, reset = field.reset, member, parse](const QString& typed) {
            typed.trimmed().isEmpty() ? reset() : apply([&](Unit& unit, const UnitType&) {
                return parse(typed).transform([&](const auto& value) { unit.*member = value; });
            });
        };
        return field;
    }

    template <typename Value, typename GetValue>
    Form::Field createIntegerField(Form::Field field, Value Unit::* member, int min, int max, GetValue getValue) const {
        field.choose = [=, apply = m_apply](int step) {
            apply([&](Unit& unit, const UnitType& type) {
                unit.*member = std::clamp(getValue(unit, type) + step, min, max);
                return Result<void>{};
            });
        };
        return createStatField(
            std::move(field), member,
            [getValue](const Unit& unit, const UnitType& type) { return QString::number(getValue(unit, type)); },
            [min, max](const QString& text) { return readInteger(text, min, max); });
    }

    Form::Field createMoveField() const {
        Form::Field field{Form::Stepper, "move", Form::tr("Move")};
        field.choose = [apply = m_apply](int step) {
            apply([step](Unit& unit, const UnitType& type) {
                const Cost move = step > 0 ? type.move + Cost::points(1) : type.move - Cost::points(1);
                unit.move = move > Cost() && move <= Cost::points(limits::points) ? move : unit.move;
                return Result<void>{};
            });
        };
        return createStatField(
            std::move(field), &Unit::move,
            [](const Unit&, const UnitType& type) { return toQString(type.move.toString()); },
            [](const QString& text) { return readCost(text); });
    }

    const Level& m_level;
    std::vector<const Unit*> m_units;
    std::function<void(const Change&)> m_apply;
};

bool isCollectable(const Level& level, const Entity& entity) {
    const auto* const object = castEntity<GameObject>(entity);
    return object != nullptr && getInteractionState(level, *object).kind == InteractionKind::Collect;
}

/// A row for each object that the unit holds, and a menu that gives it another. Returns their names.
QStringList addHeldObjectFields(Form::Fields& fields, const DocumentManager& documents, ToolManager& tools,
                                const UnitId& unit) {
    const auto setHolder = [&tools](const EntityReference& object, const UnitId& holder) {
        tools.edit(holder.empty() ? UndoLabel("Drop key") : UndoLabel("Give key"),
                   [&](Transaction& edit) { return setObjectHolder(edit, object, EntityReference::to<Unit>(holder)); });
    };
    const Level& level = documents.level();
    const EntityReference holder = EntityReference::to<Unit>(unit);
    QStringList names;
    for (const Entity* const object : findHeldObjects(level, holder)) {
        names << describeTarget(level, object->getReference());
        fields.push_back({.kind = Form::Summary,
                          .key = "holds." + toQString(object->getId()),
                          .label = Form::tr("Holds"),
                          .text = names.back(),
                          .buttons = {{"remove", "close", Form::tr("Leave it on the board"),
                                       std::bind_front(setHolder, object->getReference(), UnitId())}}});
    }
    if (level.objects.empty()) {
        return names;
    }
    const auto give = [setHolder, unit](const EntityReference& object) { setHolder(object, unit); };
    const auto accepts = [&documents, holder](const Entity& entity) {
        return isCollectable(documents.level(), entity) &&
               getInteractionState(documents.level(), entity.as<GameObject>()).holder != holder;
    };
    const auto listKeys = [&documents, accepts, give] {
        std::vector<Form::MenuItem> items;
        for (const Entity& entity : static_cast<const EntityStore&>(documents.level().objects)) {
            if (accepts(entity)) {
                items.push_back({describeTarget(documents.level(), entity.getReference()),
                                 std::bind_front(give, entity.getReference())});
            }
        }
        return items;
    };
    const auto pick = [&tools, accepts, give] { tools.beginBoardPick({Form::tr("Give a key"), accepts, give}); };
    fields.push_back({.kind = Form::Menu,
                      .key = "holds",
                      .label = Form::tr("Give a key"),
                      .placeholder = Form::tr("Choose"),
                      .buttons = {{"pick", "colorize", Form::tr("Pick on the board"), pick}},
                      .getMenu = listKeys});
    return names;
}

void appendSection(Form::Fields& fields, const QString& key, const QString& label, const QString& summary,
                   Form::Fields content) {
    fields.push_back({.kind = Form::Section, .key = key, .label = label, .text = summary});
    for (Form::Field& field : content) {
        field.isIndented = field.kind == Form::Heading; // So that it does not end the section.
    }
    fields.append_range(content);
}

} // namespace

Form::Field createUnitNameField(const DocumentManager& documents, ToolManager& tools,
                                const std::vector<UnitId>& units) {
    return UnitFieldBuilder(documents.level(), tools, units).createNameField();
}

Form::Fields createUnitFields(const DocumentManager& documents, ToolManager& tools, const std::vector<UnitId>& units) {
    const UnitFieldBuilder builder(documents.level(), tools, units);
    Form::Fields stats;
    builder.addStatFields(stats);
    Form::Fields inventory;
    QStringList carried =
        units.size() == 1 ? addHeldObjectFields(inventory, documents, tools, units.front()) : QStringList();
    builder.addItemFields(inventory);
    carried << builder.summariseItems();
    carried.removeAll(QString());
    Form::Fields arrival;
    builder.addArrivalFields(arrival);

    Form::Fields fields;
    appendSection(fields, "stats", Form::tr("Own stats"), builder.summariseStats(), std::move(stats));
    appendSection(fields, "inventory", Form::tr("Inventory"), carried.join(", "), std::move(inventory));
    appendSection(fields, "arrival", Form::tr("Arrival"), builder.summariseArrival(), std::move(arrival));
    return fields;
}

} // namespace escarp
