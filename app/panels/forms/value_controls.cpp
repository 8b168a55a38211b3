#include "app/panels/forms/value_controls.h"

#include "app/files/file_values.h"
#include "app/localization/display_text.h"
#include "app/localization/entity_text.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/rule_changes.h"
#include "app/storage/file_value_paths.h"
#include "app/tools/tool_manager.h"
#include "core/edit/entity_kinds.h"
#include "core/edit/value_conversion.h"

#include <cmath>

#include <QDir>

namespace escarp {
namespace {

using ValueApplier = std::function<void(const RequiredValueChange&)>;

/// A menu creates an item for each entry. The others can be picked on the board.
constexpr std::size_t maxReferenceMenuSize = 200;

std::function<void(const PropertyValue&)> createValueSetter(const ValueApplier& apply) {
    return [apply](const PropertyValue& newValue) {
        apply([newValue](PropertyValue& value) {
            value = newValue;
            return Result<void>{};
        });
    };
}

/// `value` plus `step`, within the range of `declaration`.
PropertyValue stepNumber(const PropertyValue& value, int step, const PropertyDeclaration& declaration) {
    const auto* const integer = std::get_if<std::int64_t>(&value);
    if (declaration.kind == ValueKind::Integer) {
        using Limits = std::numeric_limits<std::int64_t>;
        if (integer == nullptr || *integer == (step > 0 ? Limits::max() : Limits::min())) {
            return value;
        }
        const PropertyValue stepped = *integer + step;
        return declaration.accepts(stepped) ? stepped : value;
    }
    const auto* const number = std::get_if<double>(&value);
    if (integer == nullptr && number == nullptr) {
        return value;
    }
    const bool isNarrow = declaration.min && declaration.max && *declaration.max - *declaration.min <= 2;
    const double sum = (number != nullptr ? *number : static_cast<double>(*integer)) + step * (isNarrow ? 0.1 : 1);
    const double rounded = QString::number(sum, 'g', 15).toDouble(); // 0.1 + 0.2 is 0.3.
    return std::min(std::max(rounded, declaration.min.value_or(rounded)), declaration.max.value_or(INFINITY));
}

EntityPredicate createTargetFilter(const ValueContext& context, const PropertyDeclaration& declaration) {
    return [target = declaration.target, accepts = context.accepts](const Entity& entity) {
        return matchesReferenceTarget(entity, target) && (!accepts || accepts(entity));
    };
}

QString getReferenceText(const Level& level, const EntityReference& reference) {
    const Entity* const entity = level.findEntity(reference);
    return entity != nullptr ? getEntityTitle(level, *entity) : Form::tr("Missing: %1").arg(toQString(reference.id));
}

std::vector<Form::MenuItem> listReferenceItems(const Level& level, const EntityPredicate& accepts,
                                               const std::function<void(const PropertyValue&)>& set,
                                               const std::function<void()>& pick) {
    std::vector<Form::MenuItem> items{{Form::tr("None"), [set] { set(std::monostate()); }}};
    for (const EntityStore* const store : level.getEntityStores()) {
        for (const Entity& entity : *store) {
            if (!accepts(entity)) {
                continue;
            }
            if (items.size() > maxReferenceMenuSize) {
                items.push_back({Form::tr("Pick another on the board…"), pick});
                return items;
            }
            items.push_back(
                {getEntityTitle(level, entity), [set, reference = entity.getReference()] { set(reference); }});
        }
    }
    return items;
}

void makeReferenceControl(Form::Field& field, const ValueContext& context, const PropertyDeclaration& declaration,
                          const std::optional<PropertyValue>& value, const ValueApplier& apply) {
    const auto set = createValueSetter(apply);
    field.kind = Form::Menu;
    field.placeholder = value ? Form::tr("None") : field.placeholder;
    if (const auto* const reference = value ? std::get_if<EntityReference>(&*value) : nullptr) {
        field.text = toSingleLine(getReferenceText(context.documents.level(), *reference));
    }
    field.buttons.push_back(createPickButton(context, field.label, declaration, set));
    field.getMenu = [context, accepts = createTargetFilter(context, declaration), set,
                     pick = field.buttons.back().click] {
        return listReferenceItems(context.documents.level(), accepts, set, pick);
    };
}

void makeEnumControl(Form::Field& field, const PropertyDeclaration& declaration,
                     const std::optional<PropertyValue>& value, const ValueApplier& apply) {
    field.kind = Form::Choice;
    for (const std::string& option : declaration.options) {
        field.choice = value == PropertyValue(option) ? static_cast<int>(field.choices.size()) : field.choice;
        field.choices << toQString(option);
    }
    field.placeholder = declaration.options.empty() ? Form::tr("No options") : field.placeholder;
    field.choose = [options = declaration.options, set = createValueSetter(apply)](int index) { set(options[index]); };
}

void makeFileControl(Form::Field& field, const ValueContext& context, const ValueApplier& apply) {
    field.kind = Form::File;
    const QString rulesPath = context.isInRules ? toQString(context.documents.level().settings.rulesFile) : QString();
    field.text = rulesPath.isEmpty() ? toDisplayedPath(context.documents.active(), field.text) : field.text;
    field.enter = [context, rulesPath, set = createValueSetter(apply)](const QString& text) {
        const QString path = QDir::fromNativeSeparators(text.trimmed());
        set((rulesPath.isEmpty() ? toStoredPath(context.documents.active(), path)
                                 : rebaseFilePath(path, rulesPath, rulesPath))
                .toStdString());
    };
}

QString describeRange(const PropertyDeclaration& declaration) {
    const QString min = declaration.min ? getValueText(*declaration.min) : QString();
    const QString max = declaration.max ? getValueText(*declaration.max) : QString();
    if (declaration.min) {
        return declaration.max ? Form::tr("From %1 to %2").arg(min, max) : Form::tr("At least %1").arg(min);
    }
    return declaration.max ? Form::tr("At most %1").arg(max) : QString();
}

} // namespace

Form::Field createValueControl(const ValueContext& context, Form::Field field, const PropertyDeclaration& declaration,
                               const std::optional<PropertyValue>& value, const ValueApplier& apply) {
    field.kind = Form::Entry;
    field.text = value ? getValueText(*value) : QString();
    field.placeholder = value ? QString() : Form::tr("Mixed");
    field.enter = [context, declaration, apply](const QString& text) {
        apply([typed = readTypedValue(text, declaration, context.documents.level())](PropertyValue& changed) {
            return typed.transform([&](const PropertyValue& newValue) { changed = newValue; });
        });
    };
    switch (declaration.kind) {
    case ValueKind::Boolean:
        field.kind = Form::Toggle;
        field.choice = value ? int{*value == PropertyValue(true)} : -1;
        field.choose = [set = createValueSetter(apply)](int isOn) { set(isOn != 0); };
        break;
    case ValueKind::Integer:
    case ValueKind::Number:
        field.kind = Form::Stepper;
        field.tip = (field.tip + '\n' + describeRange(declaration)).trimmed();
        field.choose = [declaration, apply](int step) {
            apply([declaration, step](PropertyValue& changed) {
                changed = stepNumber(changed, step, declaration);
                return Result<void>{};
            });
        };
        break;
    case ValueKind::Text:
        break;
    case ValueKind::MultilineText:
        field.kind = Form::Multiline;
        break;
    case ValueKind::Rgb:
        field.kind = Form::Swatch;
        break;
    case ValueKind::Enum:
        makeEnumControl(field, declaration, value, apply);
        break;
    case ValueKind::File:
        makeFileControl(field, context, apply);
        break;
    case ValueKind::Position:
        field.placeholder = value ? Form::tr("None") : field.placeholder;
        field.buttons.push_back(createPickButton(context, field.label, declaration, createValueSetter(apply)));
        break;
    case ValueKind::Reference:
        makeReferenceControl(field, context, declaration, value, apply);
        break;
    }
    return field;
}

Form::Button createPickButton(const ValueContext& context, const QString& label, const PropertyDeclaration& declaration,
                              const std::function<void(const PropertyValue&)>& onPicked) {
    BoardPick request{.label = label};
    if (declaration.kind == ValueKind::Position) {
        request.onPositionPicked = onPicked;
    } else {
        request.accepts = createTargetFilter(context, declaration);
        request.onEntityPicked = onPicked;
    }
    return {"pick", "my_location", Form::tr("Pick on the board"),
            [context, request] { context.tools.beginBoardPick(request); }};
}

Result<PropertyValue> readTypedValue(const QString& text, const PropertyDeclaration& declaration, const Level& level) {
    if (declaration.kind == ValueKind::Rgb) {
        return readColour(text).transform([](Colour colour) { return PropertyValue(ColourValue{colour}); });
    }
    QString normalized = text;
    if (declaration.kind == ValueKind::Number) {
        normalized.replace(',', '.');
    } else if (declaration.kind == ValueKind::Boolean) {
        normalized = text.trimmed().toLower();
        if (normalized == Form::tr("yes") || normalized == Form::tr("no")) {
            return normalized == Form::tr("yes");
        }
    }
    return parseValue(normalized.toStdString(), declaration, level);
}

QString getValueText(const PropertyValue& value) {
    if (const auto* const flag = std::get_if<bool>(&value)) {
        return *flag ? Form::tr("yes") : Form::tr("no");
    }
    return toQString(formatValue(value));
}

QStringList getValueKindNames() {
    return {Form::tr("Yes/no"), Form::tr("Whole"), Form::tr("Number"), Form::tr("Text"),     Form::tr("Multi-line"),
            Form::tr("Colour"), Form::tr("Enum"),  Form::tr("File"),   Form::tr("Position"), Form::tr("Reference")};
}

} // namespace escarp
