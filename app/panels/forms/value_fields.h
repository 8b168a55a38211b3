#pragma once

#include "app/panels/forms/form.h"
#include "core/base/diagnostic.h"
#include "core/model/property_declaration.h"

/// Form fields for the value of a declared property.
namespace escarp {

class DocumentManager;
class Entity;
class ToolManager;

/// Gives the active level and its directory, and picks entities and tiles on the board. Handlers keep both references.
struct ValueContext {
    DocumentManager& documents;
    ToolManager& tools;
    /// Further restricts the entities that a reference field offers. Null: only the declaration's `target` does.
    std::function<bool(const Entity&)> accepts{};
    bool isInRules = false; ///< The value is stored in the rules, so a path in shared rules is relative to their file.
};

/// The value of one of the owners that are edited together.
struct ValueSample {
    std::optional<PropertyValue> stored{};    ///< None: the owner does not override `inherited`.
    std::optional<PropertyValue> inherited{}; ///< None: the declaration's default.
};

/// Changes `ValueSample::stored` of one owner, or fails because the entered text is invalid.
using ValueChange = std::function<Result<void>(ValueSample&)>;

/// Adds the field for `declaration`, with the `key`, `label` and `tip` of `field`. A list adds `KEY.0`, `KEY.1` ... for
/// its items, and `KEY` appends one. A stored value is marked and can be reset; one that `declaration` does not accept
/// is followed by a warning, and is kept until it is edited. `apply` runs the change on each owner, in one undo step.
void addValueFields(Form::Fields& fields, const ValueContext& context, Form::Field field,
                    const PropertyDeclaration& declaration, const std::vector<ValueSample>& samples,
                    const std::function<void(const ValueChange&)>& apply);

/// Sets its argument to the new value, or fails because the entered text is invalid.
using RequiredValueChange = std::function<Result<void>(PropertyValue&)>;

/// The same for one value that has no default to return to, such as that of an event.
void addRequiredValueFields(Form::Fields& fields, const ValueContext& context, Form::Field field,
                            const PropertyDeclaration& declaration, const PropertyValue& value,
                            const std::function<void(const RequiredValueChange&)>& apply);

} // namespace escarp
