#include "app/panels/forms/property_fields.h"

#include "app/panels/forms/fields.h"
#include "app/panels/forms/rule_changes.h"
#include "app/panels/forms/value_controls.h"
#include "core/edit/value_conversion.h"
#include "core/model/entity_values.h"

namespace escarp {
namespace {

using PropertiesApplier = std::function<void(const PropertiesChange&)>;

/// The kinds that a value can state without a declaration.
constexpr std::array customKinds{ValueKind::Text, ValueKind::Integer,  ValueKind::Number,   ValueKind::Boolean,
                                 ValueKind::Rgb,  ValueKind::Position, ValueKind::Reference};

std::optional<PropertyValue> findValue(const Properties& values, const std::string& key) {
    const auto found = values.find(key);
    return found != values.end() ? std::optional(found->second) : std::nullopt;
}

void addDeclaredFields(Form::Fields& fields, const ValueContext& context, const PropertyDeclaration& declaration,
                       const std::vector<PropertySample>& samples, const PropertiesApplier& apply) {
    const std::string& key = declaration.key;
    std::vector<ValueSample> values(samples.size());
    std::ranges::transform(samples, values.begin(), [&](const PropertySample& sample) {
        return ValueSample{findValue(sample.values, key), findValue(sample.inherited, key)};
    });
    addValueFields(fields, context, {.key = "property." + toQString(key), .label = toQString(key)}, declaration, values,
                   [apply, key, inherited = values.front().inherited](const ValueChange& change) {
                       apply([key, inherited, change](Properties& all) {
                           ValueSample sample{findValue(all, key), inherited};
                           return change(sample).transform([&] {
                               if (sample.stored) {
                                   all.insert_or_assign(key, std::move(*sample.stored));
                               } else {
                                   all.erase(key);
                               }
                           });
                       });
                   });
}

/// The items of a list are separated by semicolons.
Result<PropertyValue> readCustomValue(const QString& text, const PropertyDeclaration& type, const Level& level) {
    if (!type.isList) {
        return readTypedValue(text, type, level);
    }
    PropertyList list;
    for (const QString& part : text.split(';', Qt::SkipEmptyParts)) {
        Result<PropertyValue> item = readTypedValue(part.trimmed(), type, level);
        if (!item) {
            return item;
        }
        list.items.push_back(std::move(*item));
    }
    return list;
}

PropertiesChange createAssignment(const std::string& key, const Result<PropertyValue>& value) {
    return
        [key, value](Properties& all) { return value.transform([&](const PropertyValue& each) { all[key] = each; }); };
}

/// Keeps the value if it converts to `type`.
PropertiesChange createTypeChange(const PropertyDeclaration& type, const Level& level) {
    return [type, level](Properties& all) {
        if (const auto found = all.find(type.key); found != all.end()) {
            PropertyValue& value = found->second;
            const bool isText = type.kind == ValueKind::Text && !type.isList;
            const auto* const integer = std::get_if<std::int64_t>(&value);
            if (type.kind == ValueKind::Number && !type.isList && integer != nullptr) {
                value = static_cast<double>(*integer);
            } else {
                value = convertValue(value, type, level).value_or(isText ? formatValue(value) : type.getDefault());
            }
        }
        return Result<void>{};
    };
}

/// `example` is the value of one owner, which gives the type.
Form::Field createCustomField(const ValueContext& context, const std::string& key, const PropertyValue& example,
                              const std::vector<PropertySample>& samples, const PropertiesApplier& apply) {
    const bool isUnknown = std::holds_alternative<UnknownValue>(example);
    const PropertyDeclaration type = isUnknown ? PropertyDeclaration{.key = key} : describeStoredValue(key, example);
    const auto value = commonValue(samples, [&](const PropertySample& sample) {
                           return findValue(sample.values, key);
                       }).value_or(std::nullopt);
    Form::Field field{.kind = Form::Property,
                      .key = "property." + toQString(key),
                      .label = toQString(key),
                      .tip = toQString(key),
                      .text = value ? getValueText(*value) : QString(),
                      .placeholder = value ? QString() : Form::tr("Mixed")};
    const QStringList kindNames = getValueKindNames();
    for (const ValueKind kind : customKinds) {
        field.choices << kindNames[static_cast<int>(kind)];
    }
    field.choices << Form::tr("List");
    const auto kindIndex = std::ranges::find(customKinds, type.kind) - customKinds.begin();
    field.choice = static_cast<int>(type.isList ? std::ssize(customKinds) : kindIndex);
    if (isUnknown) {
        field.choice = -1;
        field.placeholder = Form::tr("Other");
    }
    field.enter = [context, apply, type](const QString& text) {
        apply(createAssignment(type.key, readCustomValue(text, type, context.documents.level())));
    };
    field.choose = [context, apply, type](int choice) {
        const bool isList = choice == std::ssize(customKinds);
        apply(createTypeChange({type.key, isList ? type.kind : customKinds.at(choice), isList},
                               context.documents.level()));
    };
    field.reset = [apply, key] {
        apply([key](Properties& all) {
            all.erase(key);
            return Result<void>{};
        });
    };
    if (!type.isList && (type.kind == ValueKind::Position || type.kind == ValueKind::Reference)) {
        field.buttons.push_back(createPickButton(context, field.label, type, [apply, key](const PropertyValue& picked) {
            apply(createAssignment(key, picked));
        }));
    }
    return field;
}

Form::Field createNewPropertyField(const PropertyDeclarations& declarations, const PropertiesApplier& apply) {
    return {
        .kind = Form::Entry,
        .key = "newProperty",
        .label = Form::tr("Add"),
        .tip = Form::tr("A value of your own, which exports carry to the game"),
        .placeholder = Form::tr("Property name"),
        .enter =
            [declarations, apply](const QString& text) {
                apply([declarations, name = readName(text)](Properties& all) {
                    return name.and_then([&](const std::string& key) -> Result<void> {
                        if (findDeclaration(declarations, key) != nullptr) {
                            return failure("duplicate-id", ESCARP_TR("the name “%1” is in use"), {key});
                        }
                        all.try_emplace(key);
                        return {};
                    });
                });
            },
        .getNextFocusKey = [](const QString& text) { return "property." + toQString(readName(text).value_or("")); }};
}

} // namespace

void addPropertyFields(Form::Fields& fields, const ValueContext& context, const PropertyDeclarations& declarations,
                       const std::vector<PropertySample>& samples, const PropertiesApplier& apply) {
    if (!declarations.empty()) {
        fields.push_back(heading(Form::tr("Properties")));
    }
    for (const PropertyDeclaration& declaration : declarations) {
        addDeclaredFields(fields, context, declaration, samples, apply);
    }

    Properties examples;
    for (const PropertySample& sample : samples) {
        examples.insert(sample.values.begin(), sample.values.end());
    }
    fields.push_back(heading(Form::tr("Custom properties")));
    for (const auto& [key, example] : examples) {
        if (findDeclaration(declarations, key) == nullptr) {
            fields.push_back(createCustomField(context, key, example, samples, apply));
        }
    }
    fields.push_back(createNewPropertyField(declarations, apply));
}

} // namespace escarp
