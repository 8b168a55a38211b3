#pragma once

#include "app/panels/forms/value_fields.h"
#include "core/model/rules.h"

namespace escarp {

/// Which declaration shows its details.
struct DeclarationExpansion {
    std::string key{}; ///< Empty: none.
    std::function<void(const std::string&)> setKey{};
};

/// A row `declaration.KEY` for each property that `owner` declares, the details of the expanded one, and
/// `newDeclaration`, which adds one.
Form::Fields createDeclarationFields(const ValueContext& context, const DeclarationOwner& owner,
                                     const DeclarationExpansion& expansion);

} // namespace escarp
