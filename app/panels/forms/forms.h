#pragma once

#include "app/panels/forms/form.h"

/// The fields of each form, for the level as it is now. Their handlers keep references to the arguments.
namespace escarp {

class DocumentManager;
class LaneWatch;
class Playtest;
class RangePreview;
class ToolManager;
struct UnitType;

/// The selected tiles, with their walls.
Form::Fields tileFields(DocumentManager& documents, ToolManager& tools);
/// A button for each area that the selection's handle is in, and the connections that end on the selected tiles.
Form::Fields createTileEntityFields(DocumentManager& documents, ToolManager& tools);
Form::Fields createSelectedEntityFields(const DocumentManager& documents, ToolManager& tools, RangePreview& preview,
                                        const LaneWatch& lanes);
/// The brush's terrain, and its unit type.
Form::Fields terrainFields(DocumentManager& documents, ToolManager& tools);
Form::Fields unitTypeFields(DocumentManager& documents, ToolManager& tools);
/// The rules that hold for every unit.
Form::Fields gameRuleFields(DocumentManager& documents);
/// A unit type's health and items.
Form::Fields loadoutFields(DocumentManager& documents, const UnitType& type);
/// The weapon triangle, and the other rules of a skirmish.
Form::Fields weaponKindFields(DocumentManager& documents);
Form::Fields battleRuleFields(DocumentManager& documents);
/// The settings of the playtest that is on.
Form::Fields playFields(Playtest& playtest);
Form::Fields levelFields(DocumentManager& documents, ToolManager& tools);

} // namespace escarp
