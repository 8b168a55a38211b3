#pragma once

#include "app/documents/area_edit.h"
#include "app/tools/brush.h"
#include "app/tools/picking.h"
#include "core/art/art_ghost.h"

#include <QCoreApplication>

#include <utility>

namespace escarp {

struct Pointer {
    Ray ray{};
    bool shift = false;
    bool control = false;
};

struct GhostTile {
    Place place{};
    int height = 0;
    TerrainId terrain{};

    bool operator==(const GhostTile&) const = default;
};

struct Edge {
    Place place{};
    Side side = 0;

    bool operator==(const Edge&) const = default;
};

/// What a tool shows before it acts.
struct ToolPreview {
    static constexpr std::size_t mostShown = 8192; ///< Tiles that are worth redrawing on every pointer event.

    std::optional<Place> pointed{}; ///< For the status line. May be a hole.
    std::vector<Place> outlined{};
    std::vector<GhostTile> ghostTiles{};
    std::optional<Unit> ghostUnit{};
    std::optional<Link> ghostLink{};
    std::optional<Edge> ghostWall{};
    std::optional<int> ghostWallHeight{};
    ArtGhost artGhost{};
    std::vector<Entity> ghostEntities{}; ///< Each has a place.
    QString note{};                      ///< Shown by the pointer.
    bool rejected = false;               ///< Letting go here would do nothing, and `note` says why.

    static ToolPreview on(Place place) { return {place, {place}}; }
    /// Marks the preview as rejected if `outcome` is a failure.
    ToolPreview& judge(const Result<void>& outcome);
    void addImages(const Level& level, const Symmetry& symmetry);
    bool operator==(const ToolPreview&) const = default;
};

/// What tools work with. It outlives them.
struct ToolContext {
    const Level& level;
    const Brush& brush;
    const Selection& selection;
    std::function<void(Selection)> select;
    std::function<void(Brush)> setBrush;
    std::function<void(AreaEdit)> editArea; ///< Not during a drag.
};

/// One press, move and release. Whoever runs it opens the transaction, calls `move` for the press and for each
/// pointer event, and then either calls `drop` and commits, or rolls back. So a drag has no undo or cancel code.
class Drag {
public:
    virtual ~Drag() = default;

    /// Of the undo step.
    virtual UndoLabel label() const = 0;
    /// If so, each `move` gets the level as it was at the press, and what it does is mirrored at once.
    virtual bool startsAfresh() const { return false; }
    virtual ToolPreview move(Transaction& edit, const Pointer& pointer) = 0;
    virtual void drop(Transaction& /*edit*/) {}
    /// What a dropped drag has left undone because it may be long work. It is made once the drag has ended.
    virtual std::optional<AreaEdit> remainder() { return std::nullopt; }
};

/// A drag that does all its work at the press.
class Click : public Drag {
public:
    Click(UndoLabel label, std::function<Result<void>(Transaction&)> work)
        : m_label(std::move(label)), m_work(std::move(work)) {}

    UndoLabel label() const override { return m_label; }
    ToolPreview move(Transaction& edit, const Pointer& /*pointer*/) override {
        return m_work ? m_toolPreview.judge(std::exchange(m_work, {})(edit)) : m_toolPreview;
    }

private:
    UndoLabel m_label;
    std::function<Result<void>(Transaction&)> m_work;
    ToolPreview m_toolPreview;
};

class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(const ToolContext& toolContext) : m_toolContext(toolContext) {}
    virtual ~Tool() = default;

    /// By default, outlines the surface under the pointer.
    virtual ToolPreview hover(const Pointer& pointer);
    /// Null if there is nothing to drag here. The drag does not outlive the tool.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;

protected:
    const ToolContext& toolContext() const { return m_toolContext; }
    std::optional<Hit> surfaceUnder(const Pointer& pointer) const;

private:
    const ToolContext& m_toolContext;
};

/// The places on `layer` along the four sides of `cells`.
std::vector<Place> listRimPlaces(CellRect cells, int layer);

/// The surface under the pointer, or else the empty cell under it at `height` steps.
std::optional<Hit> pickSurfaceOrPlane(const Level& level, const Ray& ray, int topLayer, double height);

} // namespace escarp
