#pragma once

#include "app/panels/forms/value_fields.h"
#include "core/model/level.h"

/// The control for one value that is not a list. `value_fields.h` builds on these.
namespace escarp {

/// Sets `field`'s kind, text and handlers for the item type of `declaration`. `value` is none if values are mixed.
/// `apply` passes each owner's present value to its argument.
Form::Field createValueControl(const ValueContext& context, Form::Field field, const PropertyDeclaration& declaration,
                               const std::optional<PropertyValue>& value,
                               const std::function<void(const RequiredValueChange&)>& apply);

/// A button that asks for a click on the board, for a position or a reference. `onPicked` receives the value.
Form::Button createPickButton(const ValueContext& context, const QString& label, const PropertyDeclaration& declaration,
                              const std::function<void(const PropertyValue&)>& onPicked);

/// As `parseValue`, and also accepts the decimal comma, the translated yes and no, and colour names.
Result<PropertyValue> readTypedValue(const QString& text, const PropertyDeclaration& declaration, const Level& level);
/// As `formatValue`, with the translated yes and no.
QString getValueText(const PropertyValue& value);
/// The translated names, in the order of `ValueKind`.
QStringList getValueKindNames();

} // namespace escarp
