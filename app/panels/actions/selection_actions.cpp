#include "app/documents/document_manager.h"
#include "app/panels/actions/action_groups.h"
#include "app/playtest/playtest.h"
#include "app/tools/board_operation.h"
#include "app/tools/selection_commands.h"
#include "app/tools/tool_manager.h"

namespace escarp {

std::vector<ActionSpec> selectionActions(DocumentManager& documents, ToolManager& tools, BoardOperation& operation,
                                         Playtest& playtest) {
    const auto hasSelection = [&] { return !documents.selection().empty(); };
    const auto canTurn = [&] {
        return tools.tool() == ToolId::Stamp || tools.isPaintingArt() || !documents.selection().empty();
    };
    const auto turn = [&](int clockwise) {
        const Level& level = documents.level();
        turnSelection(documents, tools,
                      Isometry::turn(level.grid(), level.settings.rows == RowDirection::South ? clockwise : -clockwise),
                      UndoLabel("Rotate"));
    };
    const auto openOperation = [&](OperationKind kind) { return [&operation, kind] { operation.open(kind); }; };
    // clang-format off
    return {
        {"edit.cut", ActionTable::tr("Cut"), "content_cut", {"Ctrl+X"},
         [&] { copySelection(documents, tools, [&] { deleteSelection(documents, tools); }); }, hasSelection},
        {"edit.copy", ActionTable::tr("Copy"), "content_copy", {"Ctrl+C"}, [&] { copySelection(documents, tools); }, hasSelection},
        {"edit.paste", ActionTable::tr("Paste"), "content_paste", {"Ctrl+V"}, [&] { pasteClipboard(documents, tools); }},
        {"edit.duplicate", ActionTable::tr("Duplicate"), "control_point_duplicate", {"Ctrl+D"},
         [&] { duplicateSelection(documents, tools); }, hasSelection},
        {"edit.delete", ActionTable::tr("Delete"), "delete", {"Del", "Backspace"},
         [&] { deleteSelection(documents, tools); }, hasSelection},
        {"edit.selectAll", ActionTable::tr("Select All"), "select_all", {"Ctrl+A"}, [&] { selectAll(documents, tools); }},
        {"edit.invert", ActionTable::tr("Invert Selection"), "flip_to_back", {"Ctrl+I"}, [&] { invertSelection(documents, tools); }},
        {"edit.escape", ActionTable::tr("Cancel or Deselect"), "deselect", {"Esc"},
         [&] { documents.tasks().clearIdleCallbacks();
               playtest.isOn() ? playtest.stop()
               : operation.kind() ? operation.cancel() : tools.escape(); }},
        {"edit.flipX", ActionTable::tr("Flip East to West"), "swap_horiz", {"X"},
         [&] { turnSelection(documents, tools, Isometry::flipX(documents.level().grid()), UndoLabel("Flip")); }, canTurn},
        {"edit.flipY", ActionTable::tr("Flip North to South"), "swap_vert", {"Y"},
         [&] { turnSelection(documents, tools, Isometry::flipY(documents.level().grid()), UndoLabel("Flip")); }, canTurn},
        {"edit.rotate", ActionTable::tr("Rotate Clockwise"), "rotate_right", {"Z"}, [turn] { turn(1); }, canTurn},
        {"edit.rotateBack", ActionTable::tr("Rotate Anticlockwise"), "rotate_left", {"Shift+Z"}, [turn] { turn(-1); }, canTurn},
        {"board.scatter", ActionTable::tr("Scatter…"), "grain", {"Shift+S"}, openOperation(OperationKind::Scatter)},
        {"board.generate", ActionTable::tr("Generate Landscape…"), "landscape", {"Shift+G"}, openOperation(OperationKind::Generate)},
        {"board.resize", ActionTable::tr("Resize or Crop…"), "crop", {"Shift+C"}, openOperation(OperationKind::Resize)},
        {"board.shift", ActionTable::tr("Shift…"), "control_camera", {}, openOperation(OperationKind::Shift)},
    };
    // clang-format on
}

} // namespace escarp
