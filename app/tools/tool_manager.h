#pragma once

#include "app/preview/route_probe.h"
#include "app/tools/board_pick.h"
#include "app/tools/tool_table.h"

namespace escarp {

class PointerHandler;

/// Holds the current tool and the brush, and runs each drag as one transaction.
class ToolManager : public QObject {
    Q_OBJECT

public:
    ToolManager(DocumentManager& documents, RangePreview& preview, RouteProbe& probe,
                const std::vector<LaneRoute>& routes);

    ToolId tool() const { return m_toolId; }
    void setTool(ToolId id);
    /// Into the preview, or back to the tool before it.
    void togglePreview();

    /// Outside the preview, only pinned ranges stay on show.
    void setPinned(const UnitId& unit, bool pinned);

    DocumentManager& getDocuments() const { return m_documents; }
    const Brush& brush() const { return m_brush; }
    /// Ids that the level does not have fall back to its first ones.
    void setBrush(Brush brush);
    template <typename Value>
    void setBrush(Value Brush::* setting, std::type_identity_t<Value> value) {
        Brush changed = m_brush;
        changed.*setting = std::move(value);
        setBrush(std::move(changed));
    }
    /// A choice in the palette: sets the brush, and takes up a tool that uses it unless the current one does.
    void chooseTerrain(const TerrainId& terrain);
    /// Takes up a tool that paints, unless the current one does.
    void choosePaintingTool();
    /// Whether the current tool paints the art brush's pattern.
    bool isPaintingArt() const;
    void chooseUnitType(const UnitTypeId& type);

    void takeStamp(Stamp stamp);
    /// The unit type whose costs the views show: the lead range's, or else the brush's. Null if there is none.
    const UnitType* findUnitTypeInView() const;

    /// The symmetries that the board has now.
    const std::vector<Symmetry>& symmetries();
    /// `LevelDocument::edit`, repeated on the images of the brush's symmetry. It fails if it moves or removes a locked
    /// entity.
    bool edit(const UndoLabel& label, const LevelDocument::Edit& change);
    void editArea(AreaEdit area);

    const ToolPreview& toolPreview() const { return m_toolPreview; }
    bool isDragging() const { return m_drag != nullptr; }

    /// Nothing: the pointer is outside the view.
    void point(const std::optional<Pointer>& pointer);
    /// Computes the preview again, with its note in the current language.
    void retranslate() { point(m_pointer); }
    /// While there is long work, presses do nothing and no drag begins.
    void press(const Pointer& pointer);
    /// Ends a drag. It is dropped unless the pointer is outside the view or the drop is rejected.
    void release();
    /// As the pick tool does, whatever the current tool.
    void pick(const Pointer& pointer);
    /// Cancels one operation: long work, a drag, a board pick, waypoints, the preview or the stamp, or the selection.
    void escape();

    /// `handler` gets the pointer in place of the tool, until this is called with null.
    void setPointerHandler(PointerHandler* handler);

    /// The next click on the board that `request` accepts goes to it in place of the tool. Escape, a right click, and a
    /// change of the tool, the selection, the level or the document cancel the request.
    void beginBoardPick(BoardPick request);
    /// Null if there is no request.
    const BoardPick* getBoardPick() const { return m_boardPick ? &*m_boardPick : nullptr; }
    /// Answers the request as a click on `entity` does. False if there is none, or if it does not accept `entity`.
    bool completeBoardPick(const Entity& entity);

    /// Drags that start outside the board. They go on through `point` and `release`.
    void carryTerrain(const TerrainId& terrain);
    void carryUnitType(const UnitTypeId& type);
    void carryObjectType(const ObjectTypeId& type);
    void pullHeightHandle(std::function<int()> steps);

signals:
    void toolChanged();
    void brushChanged();
    void toolPreviewChanged();
    void boardPickChanged();

private:
    void begin(std::unique_ptr<Drag> drag);
    void select(Selection selection);
    void cancel();
    /// Shows the kinds of the entities that a drag has added, so that none is placed unseen.
    void showAddedKinds(const Transaction& edit);
    /// Ends the request, if there is one, and returns it.
    std::optional<BoardPick> takeBoardPick();
    void show(ToolPreview toolPreview);
    void bindActiveDocument();
    void resetForActiveDocument();

    DocumentManager& m_documents;
    RangePreview& m_preview;
    RouteProbe& m_probe;
    const std::vector<LaneRoute>& m_routes;
    Brush m_brush;
    std::optional<ToolContext> m_toolContext; ///< For the active document.
    ToolId m_toolId = ToolId::Terrain;
    ToolId m_formerTool = ToolId::Terrain; ///< The last that was neither the preview nor the stamp.
    std::unique_ptr<Tool> m_tool;
    PointerHandler* m_pointerHandler = nullptr;
    std::optional<BoardPick> m_boardPick;
    std::unique_ptr<Drag> m_drag;
    std::unique_ptr<EditSession> m_session;     ///< Set while there is a drag.
    std::optional<Selection> m_selectionBefore; ///< Kept once a press or a drag has changed it.
    std::optional<Pointer> m_pointer;
    ToolPreview m_toolPreview;
    SymmetryCache m_symmetryCache;
};

} // namespace escarp
