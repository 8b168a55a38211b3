#include "app/tools/shape_tool.h"

#include "core/grid/shapes.h"

namespace escarp {

struct ShapeTool::Shape {
    ShapeKind kind;
    Place start;
    Cell end;
    int lineWidth;
    bool hollow;
    bool reversed = false;

    std::vector<Cell> cells(const Grid& grid) const {
        if (kind == ShapeKind::Line) {
            return thickLineCells(grid, start.cell(), end, lineWidth);
        }
        std::vector<Cell> filled =
            kind == ShapeKind::Rectangle ? rectangleCells(start.cell(), end) : circleCells(grid, start.cell(), end);
        return hollow ? rimOf(grid, filled) : filled;
    }

    CellRect span() const {
        const CellRect between = CellRect::between(start.cell(), end);
        const int radius = std::max(between.width(), between.height()) - 1;
        return kind == ShapeKind::Circle
                   ? CellRect{{start.x - radius, start.y - radius}, {start.x + radius, start.y + radius}}
                   : between;
    }

    /// About how many cells it takes to work it out.
    std::size_t size() const {
        const auto across = static_cast<std::size_t>(span().width());
        return kind == ShapeKind::Line ? (across + span().height()) * lineWidth : across * span().height();
    }

    Result<void> lay(Transaction& edit, BrushOperation& brushOperation, std::vector<Cell> covered) const {
        const auto others = std::ranges::partition(covered, [&](Cell cell) { return brushOperation.growsAt(cell); });
        const Result<void> added =
            brushOperation.apply(edit, onLayer({covered.begin(), others.begin()}, start.layer), true, reversed);
        const Result<void> painted = brushOperation.apply(edit, onLayer(others, start.layer), false, reversed);
        return added ? painted : added;
    }
};

class ShapeTool::ShapeDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(ShapeDrag)

public:
    ShapeDrag(ShapeTool& tool, Place start)
        : m_tool(tool), m_brushOperation(tool.createOperation(start)),
          m_shape{tool.m_shape, start, start.cell(), tool.toolContext().brush.size, tool.toolContext().brush.hollow} {}

    UndoLabel label() const override { return m_brushOperation.label(); }
    bool startsAfresh() const override { return true; }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        m_isHuge = false;
        const auto end = m_tool.aim(edit.before(), pointer.ray, m_shape.start.layer);
        if (!end) {
            return {};
        }
        m_shape.end = end->cell();
        m_shape.reversed = pointer.control;
        const CellRect span = m_shape.span();
        ToolPreview toolPreview{.pointed = end, .note = tr("%1 × %2").arg(span.width()).arg(span.height())};
        const CellRect board = edit.before().board.bounds();
        const bool grows = !board.empty() && (m_brushOperation.growsAt(span.min) || m_brushOperation.growsAt(span.max));
        if (toolPreview.judge(checkExtent(grows ? span.including(board.min).including(board.max) : span)).rejected) {
            return toolPreview;
        }

        // A huge shape is shown by its two ends, and laid on release. A hollow one may prove small enough.
        std::vector<Cell> cells =
            m_shape.size() <= 16 * ToolPreview::mostShown ? m_shape.cells(edit.level().grid()) : std::vector<Cell>();
        m_isHuge = cells.empty() || cells.size() > ToolPreview::mostShown;
        toolPreview.outlined = m_isHuge ? std::vector{m_shape.start, *end} : onLayer(cells, m_shape.start.layer);
        const Result<void> laid = m_isHuge ? Result<void>{} : m_shape.lay(edit, m_brushOperation, std::move(cells));
        return toolPreview.judge(laid);
    }

    void drop(Transaction& /*edit*/) override { m_brushOperation.finish(m_tool.toolContext()); }

    std::optional<AreaEdit> remainder() override {
        if (!m_isHuge) {
            return std::nullopt;
        }
        return AreaEdit{
            label(), m_shape.size(), [brushOperation = m_brushOperation, shape = m_shape](Transaction& edit) mutable {
                const Result<void> outcome = shape.lay(edit, brushOperation, shape.cells(edit.level().grid()));
                return brushOperation.aftermath(edit.level(), outcome);
            }};
    }

private:
    ShapeTool& m_tool;
    BrushOperation m_brushOperation;
    Shape m_shape;
    bool m_isHuge = false;
};

ToolPreview ShapeTool::hover(const Pointer& pointer) {
    const auto target = aim(toolContext().level, pointer.ray, toolContext().brush.activeLayer);
    if (!target) {
        return {};
    }
    const Shape dot{m_shape, *target, target->cell(), toolContext().brush.size, toolContext().brush.hollow};
    return createToolPreview(*target, onLayer(dot.cells(toolContext().level.grid()), target->layer), pointer);
}

std::unique_ptr<Drag> ShapeTool::press(const Pointer& pointer) {
    const auto start = aim(toolContext().level, pointer.ray, toolContext().brush.activeLayer);
    return start ? std::make_unique<ShapeDrag>(*this, *start) : nullptr;
}

} // namespace escarp
