#include "app/tools/ramp_tool.h"

#include "core/edit/tile_edits.h"
#include "core/grid/shapes.h"

#include <tuple>

namespace escarp {
namespace {

class RampDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(RampDrag)

public:
    RampDrag(const Brush& brush, Place start, bool removes) : m_brush(brush), m_start(start), m_removes(removes) {}

    UndoLabel label() const override { return m_removes ? UndoLabel("Remove ramp") : UndoLabel("Lay ramp"); }

    bool startsAfresh() const override { return !m_removes; }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const auto hit = pickSurface(edit.before(), pointer.ray, m_brush.topLayer());
        if (m_removes) {
            return hit ? ToolPreview::on(hit->place).judge(shape(edit, hit->place, std::nullopt)) : ToolPreview{};
        }
        if (!hit || hit->place.cell() == m_start.cell()) {
            return ToolPreview::on(m_start);
        }
        const Board& board = edit.before().board;
        Place end = hit->place;
        if (std::abs(end.x - m_start.x) >= std::abs(end.y - m_start.y)) {
            end.y = m_start.y;
        } else {
            end.x = m_start.x;
        }
        const bool uphill = board.at(end).height > board.at(m_start).height;
        ToolPreview toolPreview = ToolPreview::on(end);
        return toolPreview.judge(uphill ? lay(edit, m_start, end, toolPreview) : lay(edit, end, m_start, toolPreview));
    }

private:
    static Result<void> shape(Transaction& edit, Place place, std::optional<Ramp> ramp) {
        return changeDetail(edit, place, [&](TileDetail& detail) { detail.ramp = ramp; });
    }

    /// Every tile from `low` up to, but not including, `high` takes its share of the rise.
    static Result<void> lay(Transaction& edit, Place low, Place high, ToolPreview& toolPreview) {
        const Level& level = edit.before();
        const std::vector<Cell> cells = lineOfCells(level.grid(), low.cell(), high.cell());
        const int length = static_cast<int>(cells.size()) - 1;
        const int foot = level.board.at(low).height;
        const int rise = level.board.at(high).height - foot;
        if (rise == 0 || !level.board.at(low).exists() || !level.board.at(high).exists()) {
            return failure("no-rise", ESCARP_TR("drag between a low tile and a higher one"));
        }
        if (rise > length * limits::rampRise) {
            return failure("ramp-limit", ESCARP_TR("a ramp rises at most %1 steps per tile"),
                           {std::to_string(limits::rampRise)});
        }
        const Side uphill =
            level.grid().sideFacing({static_cast<double>(high.x - low.x), static_cast<double>(high.y - low.y)});
        toolPreview.note = tr("Rises %1 over %2").arg(rise).arg(length);
        for (int index = 0; index < length; ++index) {
            const Place place = Place::at(cells[index], low.layer);
            const int from = foot + rise * index / length;
            const int to = foot + rise * (index + 1) / length;
            toolPreview.outlined.push_back(place);
            std::ignore = shape(edit, place, std::nullopt);
            setHeight(edit, place, from);
            if (auto laid = shape(edit, place, to > from ? std::optional(Ramp{uphill, to - from}) : std::nullopt);
                !laid) {
                edit.rollBack();
                return laid;
            }
        }
        return {};
    }

    const Brush& m_brush;
    Place m_start;
    bool m_removes;
};

} // namespace

ToolPreview RampTool::hover(const Pointer& pointer) {
    ToolPreview toolPreview = Tool::hover(pointer);
    if (toolPreview.pointed && toolContext().level.grid().isHex()) {
        toolPreview.judge(failure("ramp-on-hex", ESCARP_TR("ramps need a square board")));
    }
    return toolPreview;
}

std::unique_ptr<Drag> RampTool::press(const Pointer& pointer) {
    const ToolPreview toolPreview = hover(pointer);
    return toolPreview.pointed && !toolPreview.rejected
               ? std::make_unique<RampDrag>(toolContext().brush, *toolPreview.pointed, pointer.control)
               : nullptr;
}

} // namespace escarp
