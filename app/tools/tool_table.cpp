#include "app/tools/tool_table.h"

#include "app/tools/area_select_tool.h"
#include "app/tools/brush_tool.h"
#include "app/tools/deck_tool.h"
#include "app/tools/entity_select_tool.h"
#include "app/tools/entity_tool.h"
#include "app/tools/fill_tool.h"
#include "app/tools/lane_tool.h"
#include "app/tools/link_tool.h"
#include "app/tools/pick_tool.h"
#include "app/tools/preview_tool.h"
#include "app/tools/ramp_tool.h"
#include "app/tools/select_tool.h"
#include "app/tools/shape_tool.h"
#include "app/tools/stamp_tool.h"
#include "app/tools/unit_tool.h"
#include "app/tools/wall_tool.h"

namespace escarp {

std::vector<ToolSpec> toolSpecs() {
    // clang-format off
    return {
        {ToolId::Select, "select", "highlight_alt", "R", Tool::tr("Select"),
         Tool::tr("Drag to select, Shift adds, Ctrl subtracts. Drag a selection to move it, or its handle to change height."),
         {}, {.handle = true}},
        {ToolId::Move, "move", "open_with", "V", Tool::tr("Move"),
         Tool::tr("Drag a tile, a unit or an entity to another cell. Shift keeps a tile's height."), {}, {.handle = true}},
        {ToolId::SelectBrush, "selectBrush", "gesture", "Shift+R", Tool::tr("Select by brush"),
         Tool::tr("Drag over tiles to select them. Shift adds, Ctrl subtracts."), {}, {.size = true, .handle = true}},
        {ToolId::Wand, "wand", "auto_fix_high", "W", Tool::tr("Wand"),
         Tool::tr("Click to select a joined patch of one terrain. Shift adds, Ctrl subtracts."), {}, {.handle = true}},
        {ToolId::SameTerrain, "sameTerrain", "scatter_plot", "Shift+W", Tool::tr("Select same terrain"),
         Tool::tr("Click to select every tile of a terrain. Shift adds, Ctrl subtracts."), {}, {.handle = true}},
        {ToolId::Pick, "pick", "colorize", "I", Tool::tr("Pick"),
         Tool::tr("Click to take up a tile's terrain and height. A right click does this with any tool.")},
        {ToolId::Terrain, "terrain", "brush", "B", Tool::tr("Paint terrain"),
         Tool::tr("Drag to paint, past the edge to grow the board. Shift draws a line, right click picks."),
         BrushOperationKind::Terrain, {.size = true}},
        {ToolId::Fill, "fill", "format_color_fill", "F", Tool::tr("Fill"),
         Tool::tr("Click to fill a joined patch, or a hole. Inside a selection, the fill keeps to it."),
         {}, {.operationChoice = true}},
        {ToolId::Line, "line", "timeline", "L", Tool::tr("Line"),
         Tool::tr("Drag from one end to the other."), {}, {.size = true, .operationChoice = true}},
        {ToolId::Rectangle, "rectangle", "crop_din", "M", Tool::tr("Rectangle"),
         Tool::tr("Drag from corner to corner."), {}, {.operationChoice = true, .hollow = true}},
        {ToolId::Circle, "circle", "radio_button_unchecked", "C", Tool::tr("Circle"),
         Tool::tr("Drag from the centre outwards."), {}, {.operationChoice = true, .hollow = true}},
        {ToolId::Replace, "replace", "find_replace", "Shift+F", Tool::tr("Replace terrain"),
         Tool::tr("Click a tile to repaint every tile of its terrain. Inside a selection, this keeps to it."),
         {}, {.terrain = true}},
        {ToolId::AddTile, "add", "add_box", "T", Tool::tr("Add tile"),
         Tool::tr("Drag over holes or past the edge to add tiles. Right click picks a terrain and a height."),
         BrushOperationKind::AddTile, {.size = true}},
        {ToolId::Erase, "erase", "backspace", "E", Tool::tr("Erase"),
         Tool::tr("Drag to cut tiles away, with whatever stands on them."), BrushOperationKind::Erase, {.size = true}},
        {ToolId::Raise, "raise", "upload", "Q", Tool::tr("Raise"),
         Tool::tr("Each stroke lifts tiles by one step. Ctrl lowers."), BrushOperationKind::Raise, {.size = true}},
        {ToolId::Lower, "lower", "download", "A", Tool::tr("Lower"),
         Tool::tr("Each stroke lowers tiles by one step. Ctrl raises."), BrushOperationKind::Lower, {.size = true}},
        {ToolId::SetHeight, "height", "height", "H", Tool::tr("Set height"),
         Tool::tr("Drag to level tiles to the chosen height. Right click picks a height."),
         BrushOperationKind::SetHeight, {.size = true}},
        {ToolId::Flatten, "flatten", "vertical_align_center", "Shift+H", Tool::tr("Flatten"),
         Tool::tr("Drag to level tiles with the one that you start on."), BrushOperationKind::Flatten, {.size = true}},
        {ToolId::Smooth, "smooth", "waves", "Shift+Q", Tool::tr("Smooth"),
         Tool::tr("Each stroke brings tiles towards the height of their neighbours."), BrushOperationKind::Smooth, {.size = true}},
        {ToolId::Stamp, "stamp", "approval", "Shift+V", Tool::tr("Stamp"),
         Tool::tr("Click to lay what you pasted, or a saved stamp. X and Y flip it, Z turns it, Esc puts it away."),
         {}, {.stamp = true}},
        {ToolId::Deck, "deck", "table_bar", "D", Tool::tr("Deck"),
         Tool::tr("Drag from a bank to lay a bridge, or over even ground to lay an upper floor."),
         {}, {.terrain = true}},
        {ToolId::Ramp, "ramp", "signal_cellular_4_bar", "S", Tool::tr("Ramp"),
         Tool::tr("Drag from a low tile to a high one. Ctrl flattens a ramp.")},
        {ToolId::Wall, "wall", "fence", "J", Tool::tr("Wall"),
         Tool::tr("Click an edge, or drag from corner to corner. Ctrl removes.")},
        {ToolId::Link, "link", "route", "K", Tool::tr("Link"),
         Tool::tr("Drag from one tile to another. Ctrl removes a tile's links."), {}, {.link = true}},
        {ToolId::Prop, "prop", "park", "O", Tool::tr("Prop"),
         Tool::tr("Drag to place props, such as trees and rocks. Ctrl removes."), BrushOperationKind::Prop, {.size = true}},
        {ToolId::Region, "region", "flag", "Shift+O", Tool::tr("Region"),
         Tool::tr("Drag to mark a deployment zone, an objective or an area. Ctrl unmarks."),
         BrushOperationKind::Region, {.size = true}},
        {ToolId::Lane, "lane", "moving", "Shift+L", Tool::tr("Lane"),
         Tool::tr("Click the spawn, each waypoint, then the exit. Shift starts another lane, Ctrl removes a stop.")},
        {ToolId::Buildable, "buildable", "castle", "Shift+B", Tool::tr("Buildable"),
         Tool::tr("Drag to mark where towers may stand. Ctrl unmarks."), BrushOperationKind::Buildable, {.size = true}},
        {ToolId::Unit, "unit", "person_add_alt_1", "U", Tool::tr("Place unit"),
         Tool::tr("Click to place a unit, and drag on to turn it. Drag a unit to move it.")},
        {ToolId::Entity, "entity", "sensor_door", "Shift+U", Tool::tr("Place entity"),
         Tool::tr("Click to place an entity, and drag on to turn it. Drag one to move it, Ctrl removes.")},
        {ToolId::SelectEntities, "selectEntities", "near_me", "Shift+E", Tool::tr("Select entities"),
         Tool::tr("Click entities and units or drag a box, Shift adds, Ctrl subtracts. Drag them to move them.")},
        {ToolId::Preview, "preview", "directions_walk", "P", Tool::tr("Preview range"),
         Tool::tr("Click a unit or a dark tile for its range, a lit tile to go there. Shift sets a waypoint, Ctrl tries from any tile.")},
    };
    // clang-format on
}

ToolSpec toolSpec(ToolId id) {
    return toolSpecs()[static_cast<std::size_t>(id)];
}

std::unique_ptr<Tool> makeTool(ToolId id, const ToolContext& toolContext, RangePreview& preview, RouteProbe& probe,
                               const std::vector<LaneRoute>& routes) {
    switch (id) {
    case ToolId::Select:
        return std::make_unique<SelectTool>(toolContext, SelectTool::OnFreeTile::SelectRectangle);
    case ToolId::Move:
        return std::make_unique<SelectTool>(toolContext, SelectTool::OnFreeTile::MoveIt);
    case ToolId::SelectBrush:
        return std::make_unique<AreaSelectTool>(toolContext, std::nullopt);
    case ToolId::Wand:
        return std::make_unique<AreaSelectTool>(toolContext, AreaKind::Joined);
    case ToolId::SameTerrain:
        return std::make_unique<AreaSelectTool>(toolContext, AreaKind::Everywhere);
    case ToolId::Pick:
        return std::make_unique<PickTool>(toolContext);
    case ToolId::Fill:
        return std::make_unique<FillTool>(toolContext, AreaKind::Joined);
    case ToolId::Replace:
        return std::make_unique<FillTool>(toolContext, AreaKind::Everywhere);
    case ToolId::Line:
        return std::make_unique<ShapeTool>(toolContext, ShapeKind::Line);
    case ToolId::Rectangle:
        return std::make_unique<ShapeTool>(toolContext, ShapeKind::Rectangle);
    case ToolId::Circle:
        return std::make_unique<ShapeTool>(toolContext, ShapeKind::Circle);
    case ToolId::Stamp:
        return std::make_unique<StampTool>(toolContext);
    case ToolId::Unit:
        return std::make_unique<UnitTool>(toolContext);
    case ToolId::Entity:
        return std::make_unique<EntityTool>(toolContext);
    case ToolId::SelectEntities:
        return std::make_unique<EntitySelectTool>(toolContext);
    case ToolId::Deck:
        return std::make_unique<DeckTool>(toolContext);
    case ToolId::Ramp:
        return std::make_unique<RampTool>(toolContext);
    case ToolId::Wall:
        return std::make_unique<WallTool>(toolContext);
    case ToolId::Link:
        return std::make_unique<LinkTool>(toolContext);
    case ToolId::Lane:
        return std::make_unique<LaneTool>(toolContext, routes);
    case ToolId::Preview:
        return std::make_unique<PreviewTool>(toolContext, preview, probe);
    default:
        return std::make_unique<BrushTool>(toolContext, toolSpec(id).brushOperation.value());
    }
}

} // namespace escarp
