#include "app/panels/forms/entity_property_fields.h"

#include "app/localization/entity_text.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/rule_changes.h"

namespace escarp {
namespace {

class EntityPropertyFieldBuilder {
public:
    explicit EntityPropertyFieldBuilder(const EntityPropertyContext& context)
        : m_level(context.level), m_editor(context.editor), m_entities(context.entities), m_property(context.property),
          m_value(commonValue(m_entities,
                              [this](const Entity& entity) { return getOwnProperty(entity).getValue(entity); })),
          m_field{.kind = Form::Choice,
                  .key = context.keyPrefix + toQString(m_property.key),
                  .label = coreText(m_property.label),
                  .tip = coreText(m_property.tip),
                  .placeholder = m_value ? QString() : Form::tr("Mixed")} {}

    void appendFields(Form::Fields& fields) {
        switch (m_property.type) {
        case PropertyType::Boolean:
            fields.push_back(m_entities.size() == 1 &&
                                     m_property.key == m_entities.front().getDefinition().bidirectionalKey
                                 ? createDirectionalityField()
                                 : createToggleField());
            break;
        case PropertyType::Integer:
            fields.push_back(createIntegerField());
            break;
        case PropertyType::Number:
            fields.push_back(createTextField<double>(
                [](double value) { return QString::number(value); },
                [max = m_property.max](const QString& text) { return readPositive(text, max); }));
            break;
        case PropertyType::Cost:
            fields.push_back(createTextField<Cost>([](Cost value) { return toQString(value.toString()); },
                                                   [](const QString& text) { return readCost(text); }));
            break;
        case PropertyType::Name:
            fields.push_back(
                createTextField<std::string>([](const std::string& value) { return toQString(value); }, readName));
            break;
        case PropertyType::Text:
            fields.push_back(createTextField<std::string>(
                [](const std::string& value) { return toQString(value); },
                [](const QString& text) { return Result<std::string>(text.trimmed().toStdString()); }));
            break;
        case PropertyType::Enum:
        case PropertyType::Direction:
            fields.push_back(createIndexField());
            break;
        case PropertyType::Reference:
            if (m_property.target.kind != ReferenceTarget::Kind::Sprite ||
                !listReferenceChoices(m_level, m_property.target).empty()) {
                fields.push_back(createReferenceField());
            }
            break;
        case PropertyType::ReferenceList:
        case PropertyType::ReferenceFilter:
            appendReferenceToggles(fields);
            break;
        default:
            break;
        }
    }

private:
    const PropertyDefinition& getOwnProperty(const Entity& entity) const {
        return *entity.getDefinition().findProperty(m_property.key);
    }

    /// Null if the values are mixed.
    template <typename Value>
    const Value* findCommonValue() const {
        return m_value ? std::get_if<Value>(&*m_value) : nullptr;
    }

    /// A function that sets the property to a value, or reports the error in its place.
    std::function<void(const Result<EntityValue>&)> createSetter() const {
        return std::bind_front(&EntityEditor::setValue, m_editor, m_property.key);
    }

    template <typename Value, typename Format, typename Parse>
    Form::Field createTextField(const Format& format, Parse parse) {
        m_field.kind = Form::Entry;
        m_field.text = findCommonValue<Value>() != nullptr ? format(*findCommonValue<Value>()) : QString();
        m_field.enter = [set = createSetter(), parse](const QString& text) { set(parse(text)); };
        return m_field;
    }

    Form::Field createIntegerField() {
        const int min = m_property.min;
        const int max = m_property.max;
        Form::Field field = createTextField<int>([](int value) { return QString::number(value); },
                                                 [=](const QString& text) { return readInteger(text, min, max); });
        field.kind = Form::Stepper;
        field.choose = [editor = m_editor, &property = m_property](int step) {
            editor.apply([&](const Level&, Entity& entity) {
                property.setValue(entity, std::clamp(property.get<int>(entity) + step, property.min, property.max));
                return Result<void>{};
            });
        };
        return field;
    }

    Form::Field createToggleField() {
        m_field.kind = Form::Toggle;
        if (m_property.key == m_entities.front().getDefinition().bidirectionalKey) {
            m_field.label = Form::tr("Both ways");
        }
        if (const bool* const value = findCommonValue<bool>()) {
            m_field.choice = *value ? 1 : 0;
        }
        m_field.choose = [set = createSetter()](int choice) { set(choice != 0); };
        return m_field;
    }

    /// Both ways, only to the second end, or only to the first, which swaps the ends.
    Form::Field createDirectionalityField() {
        const PlaceList ends = getEntityPlaces(m_entities.front());
        m_field.choices = {Form::tr("Both ways"), Form::tr("Only to %1").arg(toQString(ends.back().toString())),
                           Form::tr("Only to %1").arg(toQString(ends.front().toString()))};
        m_field.choice = *findCommonValue<bool>() ? 0 : 1;
        m_field.choose = [editor = m_editor, &property = m_property, ends](int choice) {
            editor.apply([&](const Level&, Entity& changed) {
                property.setValue(changed, choice == 0);
                auto reversedEnd = ends.rbegin();
                for (const PropertyDefinition& end : changed.getDefinition().properties) {
                    if (choice == 2 && end.type == PropertyType::Position) {
                        end.setValue(changed, *reversedEnd++);
                    }
                }
                return Result<void>{};
            });
        };
        return m_field;
    }

    Form::Field createIndexField() {
        for (const EnumOption& option : m_property.options) {
            m_field.choices << coreText(option.label);
        }
        for (Side side = 0; m_property.type == PropertyType::Direction && side < m_level.grid().sideCount(); ++side) {
            m_field.choices << compassName(m_level.settings, side);
        }
        m_field.choice = findCommonValue<int>() != nullptr ? *findCommonValue<int>() : -1;
        m_field.choose = [set = createSetter()](int choice) { set(choice); };
        return m_field;
    }

    Form::Field createReferenceField() {
        std::vector<ReferenceChoice> choices = listReferenceChoices(m_level, m_property.target);
        if (std::ranges::none_of(m_entities,
                                 [this](const Entity& entity) { return getOwnProperty(entity).emptyLabel.empty(); })) {
            choices.insert(choices.begin(), {{}, coreText(m_property.emptyLabel)});
        }
        if (!commonValue(m_entities, [this](const Entity& entity) { return getOwnProperty(entity).label; })) {
            m_field.label = Form::tr("Team"); // No other property is labelled differently by different types.
        }
        const auto* const currentId = findCommonValue<std::string>();
        for (const ReferenceChoice& choice : choices) {
            if (currentId != nullptr && choice.id == *currentId) {
                m_field.choice = static_cast<int>(m_field.choices.size());
            }
            m_field.choices << choice.name;
        }
        m_field.placeholder = currentId != nullptr ? toQString(*currentId) : m_field.placeholder; // For an unknown id.
        m_field.choose = [set = createSetter(), choices](int index) { set(choices.at(index).id); };
        return m_field;
    }

    /// A toggle for each id in the target, keyed `KEY.ID`. A label, if there is one, has a place for the name.
    void appendReferenceToggles(Form::Fields& fields) const {
        const std::vector<ReferenceChoice> choices = listReferenceChoices(m_level, m_property.target);
        const auto allIds = std::make_shared<IdList>(choices.size());
        std::ranges::transform(choices, allIds->begin(), &ReferenceChoice::id);
        std::ranges::sort(*allIds);
        const auto getIds = [&property = m_property, allIds](const Entity& entity) {
            return property.getValue(entity) == EntityValue() ? *allIds : property.get<IdList>(entity);
        };
        const auto setMembership = [&property = m_property, allIds, getIds](Entity& entity, const std::string& id,
                                                                            bool isOn) {
            const bool isFilter = property.type == PropertyType::ReferenceFilter;
            IdList ids = getIds(entity);
            if (std::ranges::contains(ids, id) != isOn) {
                isOn ? ids.push_back(id) : void(std::erase(ids, id));
            }
            if (isFilter) {
                std::ranges::sort(ids);
            }
            property.setValue(entity,
                              isFilter && std::ranges::includes(ids, *allIds) ? EntityValue() : EntityValue(ids));
            return Result<void>{};
        };
        for (const ReferenceChoice& choice : choices) {
            const auto state = commonValue(m_entities, [&](const Entity& entity) {
                return std::ranges::contains(getIds(entity), choice.id) ? 1 : 0;
            });
            fields.push_back(
                {.kind = Form::Toggle,
                 .key = m_field.key + '.' + toQString(choice.id),
                 .label = m_field.label.isEmpty() ? choice.name : m_field.label.arg(choice.name),
                 .choice = state.value_or(-1),
                 .choose = [editor = m_editor, setMembership, id = choice.id](int isOn) {
                     editor.apply([&](const Level&, Entity& entity) { return setMembership(entity, id, isOn != 0); });
                 }});
        }
    }

    const Level& m_level;
    const EntityEditor& m_editor;
    const std::vector<Entity>& m_entities;
    const PropertyDefinition& m_property; ///< Definitions are static, so handlers may keep it.
    std::optional<EntityValue> m_value;   ///< None if the values are mixed.
    Form::Field m_field;
};

} // namespace

void addEntityPropertyFields(Form::Fields& fields, const EntityPropertyContext& context) {
    if (!context.property.heading.empty()) {
        fields.push_back(heading(coreText(context.property.heading)));
    }
    if (!context.property.isGeometry()) {
        EntityPropertyFieldBuilder(context).appendFields(fields);
    }
}

} // namespace escarp
