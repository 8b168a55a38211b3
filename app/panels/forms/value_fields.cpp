#include "app/panels/forms/value_fields.h"

#include "app/localization/display_text.h"
#include "app/localization/rule_text.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/value_controls.h"

namespace escarp {
namespace {

using ListChange = std::function<Result<void>(std::vector<PropertyValue>&)>;

/// Each item has a row of controls.
constexpr std::size_t maxShownItemCount = 100;

PropertyValue getInheritedValue(const PropertyDeclaration& declaration, const ValueSample& sample) {
    return sample.inherited && declaration.accepts(*sample.inherited) ? *sample.inherited : declaration.getDefault();
}

PropertyValue getEffectiveValue(const PropertyDeclaration& declaration, const ValueSample& sample) {
    return sample.stored && declaration.accepts(*sample.stored) ? *sample.stored
                                                                : getInheritedValue(declaration, sample);
}

Form::Button createListButton(Form::Button button, const std::function<void(const ListChange&)>& changeList,
                              const std::function<void(std::vector<PropertyValue>&)>& change) {
    button.click = [changeList, change] {
        changeList([change](std::vector<PropertyValue>& items) {
            change(items);
            return Result<void>{};
        });
    };
    return button;
}

Form::Field createItemField(const ValueContext& context, const Form::Field& listField, const PropertyDeclaration& item,
                            const PropertyList& list, std::size_t index,
                            const std::function<void(const ListChange&)>& changeList) {
    const auto changeItem = [changeList, index](const RequiredValueChange& change) {
        changeList([change, index](std::vector<PropertyValue>& items) {
            return index < items.size() ? change(items[index]) : Result<void>{};
        });
    };
    Form::Field field = createValueControl(
        context,
        {.key = listField.key + '.' + QString::number(index), .label = QString::number(index + 1), .isIndented = true},
        item, list.items[index], changeItem);
    if (list.items.size() > 1) {
        const std::size_t other = index == 0 ? 1 : index - 1;
        field.buttons.push_back(
            createListButton(index == 0 ? Form::Button{"down", "arrow_downward", Form::tr("Move down")}
                                        : Form::Button{"up", "arrow_upward", Form::tr("Move up")},
                             changeList, [index, other](auto& items) { std::swap(items.at(index), items.at(other)); }));
    }
    field.buttons.push_back(createListButton({"remove", "close", Form::tr("Remove")}, changeList, [index](auto& items) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    }));
    return field;
}

/// `list` is null if values are mixed. An item is then appended to each.
void addListFields(Form::Fields& fields, const ValueContext& context, Form::Field field,
                   const PropertyDeclaration& declaration, const PropertyList* list,
                   const std::function<void(const RequiredValueChange&)>& apply) {
    const std::function changeList = [apply](const ListChange& change) {
        apply([change](PropertyValue& value) { return change(std::get<PropertyList>(value).items); });
    };
    PropertyDeclaration item = declaration;
    item.isList = false;
    item.defaultValue.reset();

    const std::size_t itemCount = list != nullptr ? list->items.size() : 0;
    field.kind = Form::Summary;
    field.text = list != nullptr ? Form::tr("%Ln items", nullptr, static_cast<int>(itemCount)) : Form::tr("Mixed");
    if (item.kind == ValueKind::Position || item.kind == ValueKind::Reference) {
        field.buttons.push_back(createPickButton(context, field.label, item, [changeList](const PropertyValue& picked) {
            changeList([picked](std::vector<PropertyValue>& items) {
                items.push_back(picked);
                return Result<void>{};
            });
        }));
    }
    if (const PropertyValue newItem = item.getDefault(); item.accepts(newItem)) {
        field.buttons.push_back(createListButton({"add", "add", Form::tr("Add an item")}, changeList,
                                                 [newItem](auto& items) { items.push_back(newItem); }));
    }
    fields.push_back(field);
    for (std::size_t index = 0; index < std::min(itemCount, maxShownItemCount); ++index) {
        fields.push_back(createItemField(context, field, item, *list, index, changeList));
    }
    if (itemCount > maxShownItemCount) {
        fields.push_back(note(Form::tr("Only the first %1 items are shown.").arg(maxShownItemCount)));
    }
}

/// `declaration` accepts `value`, and each value that `apply` passes on, unless it is an enum without options.
void addAcceptedValueFields(Form::Fields& fields, const ValueContext& context, Form::Field field,
                            const PropertyDeclaration& declaration, const std::optional<PropertyValue>& value,
                            const std::function<void(const RequiredValueChange&)>& apply) {
    field.tip = field.tip.isEmpty() ? getDisplayDescription(declaration) : field.tip;
    if (declaration.isList) {
        addListFields(fields, context, std::move(field), declaration, value ? &std::get<PropertyList>(*value) : nullptr,
                      apply);
    } else {
        fields.push_back(createValueControl(context, std::move(field), declaration, value, apply));
    }
}

void addRejectedValueWarning(Form::Fields& fields, const QString& key, const PropertyValue& value) {
    constexpr qsizetype maxLength = 60;
    const QString text = toSingleLine(getValueText(value));
    fields.push_back(
        {.kind = Form::Warning,
         .key = key + ".warning",
         .label = Form::tr("The stored value “%1” has the wrong type or is out of range. It has no effect, "
                           "and is kept until you edit this field.")
                      .arg(text.size() > maxLength ? text.left(maxLength) + u'…' : text)});
}

} // namespace

void addValueFields(Form::Fields& fields, const ValueContext& context, Form::Field field,
                    const PropertyDeclaration& declaration, const std::vector<ValueSample>& samples,
                    const std::function<void(const ValueChange&)>& apply) {
    const QString key = field.key;
    field.marked = std::ranges::any_of(samples, [](const ValueSample& sample) { return sample.stored.has_value(); });
    field.reset = [apply] {
        apply([](ValueSample& sample) {
            sample.stored.reset();
            return Result<void>{};
        });
    };
    const auto inherited = commonValue(samples, std::bind_front(getInheritedValue, std::cref(declaration)));
    const auto changeEffective = [apply, declaration, inherited](const RequiredValueChange& change) {
        apply([declaration, inherited, change](ValueSample& sample) {
            PropertyValue value = getEffectiveValue(declaration, sample);
            return change(value).transform(
                [&] { sample.stored = value == inherited ? std::nullopt : std::optional(std::move(value)); });
        });
    };
    addAcceptedValueFields(fields, context, std::move(field), declaration,
                           commonValue(samples, std::bind_front(getEffectiveValue, std::cref(declaration))),
                           changeEffective);
    for (const ValueSample& sample : samples) {
        if (sample.stored && !declaration.accepts(*sample.stored)) {
            addRejectedValueWarning(fields, key, *sample.stored);
            break;
        }
    }
}

void addRequiredValueFields(Form::Fields& fields, const ValueContext& context, Form::Field field,
                            const PropertyDeclaration& declaration, const PropertyValue& value,
                            const std::function<void(const RequiredValueChange&)>& apply) {
    const QString key = field.key;
    const auto changeAccepted = [apply, declaration](const RequiredValueChange& change) {
        apply([declaration, change](PropertyValue& stored) {
            PropertyValue changed = getEffectiveValue(declaration, {stored});
            return change(changed).transform([&] { stored = std::move(changed); });
        });
    };
    addAcceptedValueFields(fields, context, std::move(field), declaration, getEffectiveValue(declaration, {value}),
                           changeAccepted);
    if (!declaration.accepts(value)) {
        addRejectedValueWarning(fields, key, value);
    }
}

} // namespace escarp
