#pragma once

#include "app/panels/forms/member_fields.h"

namespace escarp {

/// Adds a block of fields for each item of a unit or a unit type, keyed `itemN.`, and a button that adds one.
void addItemListFields(Form::Fields& fields, const MemberFields<std::vector<Item>>& list,
                       const std::vector<WeaponKind>& weaponKinds);

} // namespace escarp
