#include "app/tools/tile_drags.h"

#include "app/localization/localization.h"
#include "app/tools/art_selection.h"
#include "app/tools/stamp_tool.h"
#include "core/edit/tile_edits.h"

namespace escarp {
namespace {

class NewTileDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(NewTileDrag)

public:
    explicit NewTileDrag(const ToolContext& toolContext)
        : m_brush(toolContext.brush), m_tile{{}, m_brush.height, m_brush.terrain} {}

    UndoLabel label() const override { return UndoLabel("Place tile"); }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const Board& board = edit.level().board;
        const auto hit = pickSurfaceOrPlane(edit.level(), pointer.ray, m_brush.topLayer(), m_tile.height);
        if (!hit) {
            return {.rejected = true};
        }
        m_tile.place = hit->place;
        if (hit->on != Hit::On::Nothing) {
            m_tile.height = board.at(hit->place).height;
        }
        ToolPreview toolPreview{
            .pointed = hit->place, .ghostTiles = {m_tile}, .note = toQString(hit->place.toString())};
        if (hit->on == Hit::On::Nothing) {
            // Tried on a copy, so that the ghost and the drop cannot disagree.
            Level copy = edit.level();
            Transaction trial(copy);
            toolPreview.judge(addTile(trial, m_tile.place, m_tile.terrain, m_tile.height));
        }
        return toolPreview;
    }

    void drop(Transaction& edit) override {
        if (addTile(edit, m_tile.place, m_tile.terrain, m_tile.height)) {
            setTerrain(edit, m_tile.place, m_tile.terrain);
        }
    }

private:
    const Brush& m_brush;
    GhostTile m_tile;
};

class SelectedTilesDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(SelectedTilesDrag)

public:
    SelectedTilesDrag(const ToolContext& toolContext, const Hit& grabbed)
        : m_toolContext(toolContext), m_tiles(toolContext.selection.tiles), m_grabbed(grabbed.place) {}

    UndoLabel label() const override { return m_tiles.size() == 1 ? UndoLabel("Move tile") : UndoLabel("Move tiles"); }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const Level& level = edit.level();
        const int height = level.board.at(m_grabbed).height;
        const auto surface = pickSurface(level, pointer.ray, m_grabbed.layer);
        const bool settles = m_tiles.size() == 1 && !pointer.shift && m_grabbed.layer == 0;
        auto hit = settles ? pickSurfaceOrPlane(level, pointer.ray, 0, height) : pickPlane(level, pointer.ray, height);
        if (!m_hasLeft && surface && surface->place == m_grabbed) {
            hit = surface; // A column held by its cliff stays put until the pointer leaves it.
        }
        if (!hit) {
            return {.rejected = true};
        }
        m_carriage = {Isometry::shift(level.grid(), m_grabbed.cell(), hit->place.cell()),
                      hit->on == Hit::On::Nothing ? 0 : level.board.at(hit->place).height - height};
        if (hit->place.cell() == m_grabbed.cell()) {
            return ToolPreview::on(m_grabbed);
        }
        m_hasLeft = true;
        if (const auto artLayer = m_toolContext.brush.art.getActiveLayer()) {
            return createArtLandingPreview(level, *artLayer, level, m_tiles, m_grabbed, m_carriage.way);
        }
        return landingCue(level, level, m_tiles, m_grabbed, m_carriage);
    }

    void drop(Transaction& /*edit*/) override {
        if (!m_hasLeft) {
            m_toolContext.select(Selection::ofTile(m_grabbed));
        }
    }

    std::optional<AreaEdit> remainder() override {
        if (!m_hasLeft) {
            return std::nullopt;
        }
        return AreaEdit{label(), 2 * m_tiles.size(),
                        [moved = Selection{m_tiles, m_grabbed}, transform = m_carriage,
                         artLayer = m_toolContext.brush.art.getActiveLayer()](Transaction& edit) {
                            return moveSelection(edit, moved, transform, artLayer);
                        }};
    }

private:
    const ToolContext& m_toolContext;
    const std::vector<Place>& m_tiles;
    Place m_grabbed;
    TileTransform m_carriage;
    bool m_hasLeft = false;
};

class HeightHandleDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(HeightHandleDrag)

public:
    HeightHandleDrag(const ToolContext& toolContext, std::function<int()> steps)
        : m_selection(toolContext.selection), m_steps(std::move(steps)) {}

    UndoLabel label() const override { return UndoLabel("Change height"); }
    bool startsAfresh() const override { return true; }

    ToolPreview move(Transaction& edit, const Pointer& /*pointer*/) override {
        m_rise = m_steps();
        // Of a huge selection, only the tile with the handle follows it. The others do on release.
        setHeights(edit, isHuge() ? std::span(&m_selection.anchor, 1) : std::span(m_selection.tiles),
                   [this](int height) { return height + m_rise; });
        return {.pointed = m_selection.anchor,
                .note = tr("Height %1").arg(edit.level().board.at(m_selection.anchor).height)};
    }

    void drop(Transaction& edit) override {
        if (isHuge()) {
            edit.rollBack();
        }
    }

    std::optional<AreaEdit> remainder() override {
        return isHuge() ? std::optional(tileLift(label(), m_selection.tiles, m_rise)) : std::nullopt;
    }

private:
    bool isHuge() const { return m_selection.tiles.size() > 4 * ChangeSet::maxListedCount; }

    const Selection& m_selection;
    std::function<int()> m_steps;
    int m_rise = 0;
};

} // namespace

Result<EditResult> moveSelection(Transaction& edit, const Selection& moved, TileTransform transform,
                                 const std::optional<ArtLayerId>& artLayer) {
    if (artLayer) {
        return moveSelectedArt(edit, *artLayer, moved, transform.way);
    }
    return moveTiles(edit, moved.tiles, transform).transform([&](std::vector<Place> landings) {
        return EditResult{Selection{std::move(landings), transform.way.apply(edit.level().grid(), moved.anchor)}};
    });
}

AreaEdit tileLift(const UndoLabel& label, const std::vector<Place>& places, int rise) {
    return {label, places.size(), [lifted = std::vector(places), rise](Transaction& edit) {
                setHeights(edit, lifted, [rise](int height) { return height + rise; });
                return EditResult{};
            }};
}

std::unique_ptr<Drag> dragNewTile(const ToolContext& toolContext) {
    return std::make_unique<NewTileDrag>(toolContext);
}

std::unique_ptr<Drag> dragSelectedTiles(const ToolContext& toolContext, const Hit& grabbed) {
    return std::make_unique<SelectedTilesDrag>(toolContext, grabbed);
}

std::unique_ptr<Drag> dragHeightHandle(const ToolContext& toolContext, std::function<int()> steps) {
    return std::make_unique<HeightHandleDrag>(toolContext, std::move(steps));
}

} // namespace escarp
