#pragma once

#include "app/panels/forms/form.h"
#include "core/base/ids.h"

namespace escarp {

class DocumentManager;
class ToolManager;

/// The field `name` of one or more existing units.
Form::Field createUnitNameField(const DocumentManager& documents, ToolManager& tools, const std::vector<UnitId>& units);

/// Three folded sections for them: their own stats, their items and held objects, and their arrival.
Form::Fields createUnitFields(const DocumentManager& documents, ToolManager& tools, const std::vector<UnitId>& units);

} // namespace escarp
