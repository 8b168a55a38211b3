#pragma once

#include "app/tools/tool.h"

/// The entity tool for types that are areas or paths. `prototype` is the brush's object, with no place.
///
/// A drag marks a rectangle as a new area; Shift adds it to the selected area of that type, and Ctrl subtracts it. A
/// click appends a stop to the selected path of that type, or starts a path; Shift always starts one, Ctrl removes a
/// stop, and a drag moves one.
namespace escarp {

ToolPreview createShapePreview(const ToolContext& toolContext, const GameObject& prototype, const Pointer& pointer);
/// Null if a press here would do nothing.
std::unique_ptr<Drag> dragObjectShape(const ToolContext& toolContext, const GameObject& prototype,
                                      const Pointer& pointer);

} // namespace escarp
