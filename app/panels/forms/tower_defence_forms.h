#pragma once

#include "app/panels/forms/form.h"

/// The fields of tower defence. Their handlers keep a reference to `documents`.
namespace escarp {

class DocumentManager;
struct UnitType;

Form::Fields createTowerTypeFields(DocumentManager& documents);
/// The health and speed of a unit type as a creep. Empty for a level without lanes, unless one of them is set.
Form::Fields createCreepFields(DocumentManager& documents, const UnitType& type);
/// The level's schedule of waves.
Form::Fields createWaveScheduleFields(DocumentManager& documents);

} // namespace escarp
