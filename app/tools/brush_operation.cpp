#include "app/tools/brush_operation.h"

#include "app/localization/localization.h"
#include "core/edit/area_edits.h"
#include "core/edit/entity_edits.h"
#include "core/edit/tile_edits.h"

#include <cmath>
#include <tuple>

namespace escarp {
namespace {

int smoothedHeight(const Level& level, Place place) {
    double sum = level.board.at(place).height;
    int count = 1;
    for (Side side = 0; side < level.grid().sideCount(); ++side) {
        if (const Tile next = level.board.at(Place::at(level.grid().neighbour(place.cell(), side), place.layer));
            next.exists()) {
            sum += next.height;
            ++count;
        }
    }
    return static_cast<int>(std::lround(sum / count));
}

} // namespace

BrushOperation::BrushOperation(const ToolContext& toolContext, BrushOperationKind kind, Place start, int groundHeight,
                               Cell patternAnchor)
    : m_brush(toolContext.brush), m_kind(kind), m_startTile(toolContext.level.board.at(start)),
      m_bounds(toolContext.level.board.bounds()), m_groundHeight(groundHeight),
      m_region(kind == BrushOperationKind::Region ? toolContext.brush.region : RegionId{}),
      m_artPainter(m_brush.editsArt(kind) ? std::make_optional<ArtPainter>(toolContext.level, m_brush, patternAnchor)
                                          : std::nullopt),
      m_units(kind == BrushOperationKind::Prop ? Occupancy(toolContext.level, toolContext.level.units) : Occupancy()) {}

bool BrushOperation::addsTiles(BrushOperationKind kind, const Brush& brush) {
    const std::array adding{BrushOperationKind::Terrain, BrushOperationKind::SetHeight, BrushOperationKind::Raise,
                            BrushOperationKind::AddTile};
    return std::ranges::contains(adding, kind) && !brush.terrain.empty();
}

int BrushOperation::newTileHeight(BrushOperationKind kind, const Brush& brush, int groundHeight) {
    return kind == BrushOperationKind::AddTile || kind == BrushOperationKind::SetHeight ? brush.height : groundHeight;
}

UndoLabel BrushOperation::label() const {
    if (m_artPainter) {
        return m_kind == BrushOperationKind::Erase ? UndoLabel("Erase art") : UndoLabel("Paint art");
    }
    const std::array labels{UndoLabel("Paint terrain"), UndoLabel("Set height"),   UndoLabel("Raise"),
                            UndoLabel("Lower"),         UndoLabel("Add tiles"),    UndoLabel("Erase"),
                            UndoLabel("Paint props"),   UndoLabel("Paint region"), UndoLabel("Mark buildable"),
                            UndoLabel("Flatten"),       UndoLabel("Smooth")};
    return labels[static_cast<std::size_t>(m_kind)];
}

bool BrushOperation::growsAt(Cell cell) const {
    return addsTiles(m_kind, m_brush) &&
           (m_kind == BrushOperationKind::AddTile || !m_startTile.exists() || !m_bounds.contains(cell));
}

Result<void> BrushOperation::apply(Transaction& edit, std::span<const Place> places, bool grows, bool reversed) {
    if (m_artPainter) {
        return m_artPainter->paintPlaces(edit, places, reversed || m_kind == BrushOperationKind::Erase,
                                         grows ? std::optional(m_groundHeight) : std::nullopt);
    }
    if (m_kind == BrushOperationKind::Region) {
        applyToRegion(edit, places,
                      !reversed); // Its images belong to other teams' regions, which `mirrorEdit` sees to.
        return {};
    }
    std::vector<Place> all(places.begin(), places.end());
    for (const Isometry& image : m_brush.symmetry.images) {
        for (const Place place : places) {
            all.push_back(image.apply(edit.level().grid(), place));
        }
    }
    if (m_kind == BrushOperationKind::Erase) {
        removeLockedPlaces(edit.level(), m_brush.kinds, all);
        eraseTiles(edit, all);
        return {};
    }
    Result<void> outcome;
    for (const Place place : all) {
        if (auto applied = applyTo(edit, place, grows, reversed); !applied) {
            outcome = std::move(applied);
        }
    }
    return outcome;
}

Result<void> BrushOperation::applyTo(Transaction& edit, Place place, bool grows, bool reversed) const {
    const Brush& brush = m_brush;
    const Tile old = edit.before().board.at(place);
    if (!old.exists()) {
        return grows ? addTile(edit, place, brush.terrain, newTileHeight(m_kind, brush, m_groundHeight))
                     : Result<void>{};
    }
    switch (m_kind) {
    case BrushOperationKind::Terrain:
        if (!brush.terrain.empty()) {
            setTerrain(edit, place, brush.terrain);
        }
        break;
    case BrushOperationKind::Raise:
    case BrushOperationKind::Lower:
        setHeight(edit, place, old.height + ((m_kind == BrushOperationKind::Raise) != reversed ? 1 : -1));
        break;
    case BrushOperationKind::SetHeight:
        setHeight(edit, place, brush.height);
        break;
    case BrushOperationKind::Flatten:
        std::ignore = changeDetail(edit, place, [](TileDetail& detail) { detail.ramp.reset(); });
        setHeight(edit, place, m_startTile.exists() ? m_startTile.height : m_groundHeight);
        break;
    case BrushOperationKind::Smooth:
        setHeight(edit, place, smoothedHeight(edit.before(), place));
        break;
    case BrushOperationKind::Prop:
        if (!reversed && m_units.unitAt(place) != nullptr) {
            return failure("occupied", ESCARP_TR("a unit stands at %1"), {place.toString()});
        }
        return changeDetail(edit, place,
                            [&](TileDetail& detail) { detail.prop = reversed ? PropTypeId{} : brush.prop; });
    case BrushOperationKind::Buildable: // A tile has a word of its own only where it differs from its terrain.
        std::ignore = changeDetail(edit, place, [](TileDetail& detail) { detail.buildable.reset(); });
        if (edit.level().isBuildable(edit.level().board.at(place)) == reversed) {
            std::ignore = changeDetail(edit, place, [&](TileDetail& detail) { detail.buildable = !reversed; });
        }
        break;
    case BrushOperationKind::AddTile:
    case BrushOperationKind::Erase:
    case BrushOperationKind::Region:
        break;
    }
    return {};
}

void BrushOperation::applyToRegion(Transaction& edit, std::span<const Place> places, bool inside) {
    const Level& level = edit.level();
    if (!level.regions.contains(m_region)) {
        if (!inside || std::ranges::none_of(places, [&](Place place) { return level.board.at(place).exists(); })) {
            return;
        }
        const Brush& brush = m_brush;
        const QString stem =
            std::array{tr("Area"), tr("Deployment"), tr("Objective")}[static_cast<std::size_t>(brush.regionKind)];
        Region region{.name = stem.toStdString(),
                      .kind = brush.regionKind,
                      .team = brush.regionKind == RegionKind::Deployment ? brush.team : TeamId{}};
        const auto isNamesake = [&](const auto& entry) {
            return entry.second.name == region.name && entry.second.team == region.team;
        };
        for (int number = 2; std::ranges::any_of(level.regions, isNamesake); ++number) {
            region.name = tr("%1 %2").arg(stem).arg(number).toStdString();
        }
        m_region = addEntity(edit, std::move(region));
    }
    markArea(edit, EntityReference::to<Region>(m_region), {places.begin(), places.end()}, inside);
}

void BrushOperation::finish(const ToolContext& toolContext) const {
    if (toolContext.level.regions.contains(m_region)) {
        Brush brush = toolContext.brush;
        brush.region = m_region;
        toolContext.setBrush(std::move(brush));
        toolContext.select(Selection::of<Region>(m_region));
    }
}

EditResult BrushOperation::aftermath(const Level& level, const Result<void>& outcome) const {
    return {level.regions.contains(m_region) ? std::optional(Selection::of<Region>(m_region)) : std::nullopt,
            outcome ? QString() : capitalised(messageOf(outcome.error()))};
}

std::vector<Place> onLayer(std::span<const Cell> cells, int layer) {
    std::vector<Place> places(cells.size());
    std::ranges::transform(cells, places.begin(), [layer](Cell cell) { return Place::at(cell, layer); });
    return places;
}

} // namespace escarp
