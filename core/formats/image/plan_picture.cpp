#include "core/art/asset_problems.h"
#include "core/formats/format_error.h"
#include "core/formats/image/image_formats.h"
#include "core/formats/image/plan_art.h"
#include "core/formats/image/plan_legend.h"
#include "core/formats/losses.h"
#include "core/formats/names.h"
#include "core/model/object_queries.h"
#include "core/model/wall.h"

#include <unordered_map>

namespace escarp {
namespace {

constexpr int leastDetailedTile = 12;
constexpr int leastNumberedTile = 28;

PictureSize sizeWith(const PlanFrame& frame, const PlanLegend& legend) {
    return {frame.width() + 2 * PlanFrame::margin + PlanLegend::width + 24,
            PlanFrame::top + std::max(frame.height(), legend.height()) + 32};
}

class PlanPainter {
public:
    PlanPainter(const Level& level, const PlanFrame& frame, const WriteContext& destination)
        : m_level(level), m_frame(frame), m_detailed(frame.tile() >= leastDetailedTile), m_legend(level, m_detailed),
          m_canvas(sizeWith(frame, m_legend).width, sizeWith(frame, m_legend).height, PlanMarks::paper,
                   destination.findFont),
          m_marks{m_canvas, static_cast<double>(frame.tile())},
          m_drawsTileArt(destination.showsArt && hasTileArt(level)) {
        if (destination.showsArt && hasArt(level)) {
            m_art.emplace(level, frame, destination.assets);
        }
    }

    const Canvas& getCanvas() const { return m_canvas; }

    const Image& paint(const std::string& title) {
        fillCells();
        for (int layer = 0; m_drawsTileArt && layer < m_level.board.layerCount(); ++layer) {
            m_art->drawBoardLayer(m_canvas, layer);
        }
        if (m_detailed) {
            m_level.board.forEachTile([&](Place place, Tile tile) { drawSurface(place, tile); });
        }
        drawRegions();
        const HeightRange heights = m_level.board.heightRange();
        m_level.board.forEachTile([&](Place place, Tile tile) {
            if (tile.detail != 0) {
                drawDetail(place, m_level.board.detail(tile));
            }
            if (m_frame.tile() >= leastNumberedTile && heights.min != heights.max &&
                topLayerAt(place.cell()) == place.layer) {
                drawHeight(place, tile);
            }
        });
        drawEntities();
        drawHeadings(title);
        m_legend.draw(m_canvas, {m_frame.width() + 2.0 * PlanFrame::margin - 12, PlanFrame::top - 8});
        return m_canvas.image();
    }

private:
    struct QueuedSprite {
        ArtSubject subject{};
        Dot centre{};
        int footprint = 1;
    };

    int topLayerAt(Cell cell) const {
        int layer = m_level.board.layerCount() - 1;
        while (layer > 0 && !m_level.board.at(Place::at(cell, layer)).exists()) {
            --layer;
        }
        return layer;
    }

    /// A deck is drawn smaller than its cell, so that what is under it shows.
    static double shareOf(Place place) { return place.layer == 0 ? 1 : 0.84 - 0.06 * place.layer; }

    /// Pixel by pixel, which leaves no seams.
    void fillCells() {
        const CellRect cells = m_frame.cells();
        const auto indexOf = [&](Cell cell) {
            return static_cast<std::size_t>(cell.y - cells.min.y) * cells.width() + (cell.x - cells.min.x);
        };
        std::vector<Colour> colours(indexOf(cells.max) + 1, PlanMarks::paper);
        std::unordered_map<int, Colour> shades;
        m_level.board.forEachTile([&](Place place, Tile tile) {
            if (place.layer == 0 || !m_detailed) {
                const auto [shade, isNew] = shades.try_emplace(tile.height * 65536 + tile.terrain);
                colours[indexOf(place.cell())] = shade->second = isNew ? m_legend.colourOf(tile) : shade->second;
            }
        });
        m_frame.forEachPixel([&](int x, int y, Cell cell) { m_canvas.setPixel(x, y, colours[indexOf(cell)]); });
    }

    void drawSurface(Place place, Tile tile) {
        const Grid& grid = m_level.grid();
        if (place.layer > 0) {
            if (!m_drawsTileArt) {
                m_marks.deck(m_frame.corners(place.cell(), shareOf(place)), m_legend.colourOf(tile));
            }
            return;
        }
        for (Side side = 0; side < grid.sideCount(); ++side) {
            const Tile next = m_level.board.at(Place::at(grid.neighbour(place.cell(), side), 0));
            if ((next.exists() && side >= grid.sideCount() / 2) || (m_drawsTileArt && topLayerAt(place.cell()) > 0)) {
                continue;
            }
            const Dot from = m_frame.corner(place.cell(), side);
            const Dot to = m_frame.corner(place.cell(), side + 1);
            const int steps =
                next.exists() ? std::abs(edgeHeight(tile, side) - edgeHeight(next, grid.opposite(side))) : 1;
            if (steps == 0) {
                m_canvas.line(from, to, 1, {PlanMarks::dark, 0.18});
            } else {
                m_marks.cliff(from, to, steps);
            }
        }
    }

    int edgeHeight(Tile tile, Side side) const {
        const auto& ramp = m_level.board.detail(tile).ramp;
        return tile.height + (ramp && ramp->highSide == side ? ramp->rise : 0);
    }

    void drawRegions() {
        for (const auto& [id, region] : m_level.regions) {
            for (const Place place : region.places) {
                for (Side side = 0; side < m_level.grid().sideCount(); ++side) {
                    if (!std::ranges::binary_search(
                            region.places, Place::at(m_level.grid().neighbour(place.cell(), side), place.layer))) {
                        const Dot inwards = m_frame.direction(side) * (m_frame.tile() * -0.05);
                        const Dot from = m_frame.corner(place.cell(), side) + inwards;
                        const Dot to = m_frame.corner(place.cell(), side + 1) + inwards;
                        m_marks.regionEdge(from + (to - from) * 0.05, to + (from - to) * 0.05,
                                           m_legend.colourOf(region));
                    }
                }
            }
        }
    }

    void drawDetail(Place place, const TileDetail& detail) {
        if (m_detailed && detail.ramp) {
            m_marks.ramp(m_frame.centre(place.cell()), m_frame.direction(detail.ramp->highSide));
        }
        if (const PropType* const prop = m_level.rules.resolvePropType(detail.prop);
            m_detailed && prop != nullptr &&
            !queueSprite({ArtSubjectKind::Prop, detail.prop.text}, m_frame.centre(place.cell()))) {
            m_marks.prop(m_frame.centre(place.cell()), *prop);
        }
        for (const auto& [side, wall] : detail.walls) {
            m_marks.wall(m_frame.corner(place.cell(), side, shareOf(place)),
                         m_frame.corner(place.cell(), side + 1, shareOf(place)), isSolidWall(m_level.rules, wall));
        }
    }

    void drawHeight(Place place, Tile tile) {
        const Dot offset = m_level.grid().isHex() ? Dot{0, 0.36} : Dot{-0.3, 0.32};
        m_canvas.text(std::to_string(tile.height),
                      m_frame.centre(place.cell()) + offset * (m_frame.tile() * shareOf(place) * shareOf(place)),
                      Canvas::Anchor::Centre, std::max(9, m_frame.tile() / 5),
                      {contrasting(m_legend.colourOf(tile)), 0.7});
    }

    void drawObject(const GameObject& object) {
        const bool isFilled = !getInteractionState(m_level, object).isUsed;
        const bool isOnEdge = object.placement == Placement::Edge;
        const PlanMarks marks{m_canvas, m_marks.size * (object.placement == Placement::Tile ? 1 : 0.7)};
        for (const Place place : getCoveredPlaces(m_level, object)) {
            const Dot offset = isOnEdge ? m_frame.direction(object.side) * (m_frame.tile() / 2.0) : Dot{};
            const Dot centre = m_frame.centre(place.cell()) + offset;
            if (!queueSprite(getSpriteSubject(m_level, object), centre)) {
                m_legend.drawEntity(marks, centre, object.type, isFilled);
            }
        }
    }

    void drawEntities() {
        for (const auto& [id, object] : m_level.objects) {
            if (getInteractionState(m_level, object).holder.empty()) {
                drawObject(object);
            }
        }
        for (const auto& [id, link] : m_level.links) {
            m_marks.link(m_frame.centre(link.from.cell()), m_frame.centre(link.to.cell()), link.twoWay);
        }
        for (const auto& [id, unit] : m_level.units) {
            queueSprite({ArtSubjectKind::UnitType, unit.type.text}, getUnitCentre(unit),
                        m_level.footprintOf(unit.type));
        }
        drawSprites();
        for (const auto& [id, unit] : m_level.units) {
            // On a sprite, the mark shrinks into a corner.
            const bool isBadge = hasSprite({ArtSubjectKind::UnitType, unit.type.text});
            const double size = m_marks.size * m_level.footprintOf(unit.type);
            PlanMarks{m_canvas, isBadge ? 0.5 * m_marks.size : size}.unit(
                getUnitCentre(unit) + Dot{size, size} * (isBadge ? 0.32 : 0), m_frame.direction(unit.facing),
                m_legend.colourOf(unit), m_legend.getSymbol(unit.type));
        }
    }

    Dot getUnitCentre(const Unit& unit) const {
        const int footprint = m_level.footprintOf(unit.type);
        const Cell lastCell{unit.place.x + footprint - 1, unit.place.y + footprint - 1};
        return (m_frame.centre(unit.place.cell()) + m_frame.centre(lastCell)) * 0.5;
    }

    bool hasSprite(const ArtSubject& subject) const {
        return m_art && m_level.rules.art->findSprite(subject) != nullptr;
    }

    /// Returns false if `subject` has no sprite.
    bool queueSprite(const ArtSubject& subject, Dot centre, int footprint = 1) {
        if (!hasSprite(subject)) {
            return false;
        }
        m_sprites.emplace(centre.y + m_frame.tile() * footprint / 2.0, QueuedSprite{subject, centre, footprint});
        return true;
    }

    void drawSprites() {
        for (const auto& [bottom, sprite] : m_sprites) {
            m_art->drawSprite(m_canvas, sprite.subject, sprite.centre, sprite.footprint);
        }
    }

    void drawHeadings(const std::string& title) {
        constexpr Pen grey{PlanMarks::dark, 0.6};
        constexpr int leastLabelGap = 36;
        const CellRect cells = m_frame.cells();
        m_canvas.text(title, {PlanFrame::margin, 30}, Canvas::Anchor::Left, 22, {PlanMarks::dark},
                      m_canvas.image().width - 2 * PlanFrame::margin);
        m_canvas.text(std::to_string(cells.width()) + " × " + std::to_string(cells.height()) + ", north at the top",
                      {PlanFrame::margin, 55}, Canvas::Anchor::Left, 12, grey);
        const auto steps = {1, 2, 5, 10, 20, 50};
        const int every =
            *std::ranges::find_if(steps, [&](int step) { return step * m_frame.tile() >= leastLabelGap; });
        for (int x = cells.min.x; x <= cells.max.x; ++x) {
            if (x % every == 0) {
                m_canvas.text(std::to_string(x), {m_frame.centre({x, cells.min.y}).x, PlanFrame::top - 11},
                              Canvas::Anchor::Centre, 11, grey);
            }
        }
        for (int y = cells.min.y; y <= cells.max.y; ++y) {
            if (y % every == 0) {
                m_canvas.text(std::to_string(y), {PlanFrame::margin - 7, m_frame.centre({cells.min.x, y}).y},
                              Canvas::Anchor::Right, 11, grey);
            }
        }
    }

    const Level& m_level;
    const PlanFrame& m_frame;
    bool m_detailed;
    PlanLegend m_legend;
    Canvas m_canvas;
    PlanMarks m_marks;
    bool m_drawsTileArt;
    std::optional<PlanArt> m_art;
    std::multimap<double, QueuedSprite> m_sprites; ///< By the y of their lower edge.
};

} // namespace

PictureSize planPictureSize(const Level& level, const PlanFrame& frame) {
    return sizeWith(frame, PlanLegend(level, frame.tile() >= leastDetailedTile));
}

Image paintPlan(const Level& level, const PlanFrame& frame, const std::string& title, const WriteContext& context) {
    return PlanPainter(level, frame, context).paint(title);
}

Result<WrittenLevel> writePlanPicture(const Level& level, const WriteContext& destination) {
    return catchFormatError([&] {
        if (level.board.tileCount() == 0) {
            throwFormatError("no-tiles", ESCARP_TR("the level has no tiles to draw"));
        }
        const PlanFrame frame(level);
        // Nobody looks for rules or a step's size in a picture, so their absence is no news.
        std::vector held{Part::Heights,       Part::Terrain,       Part::Walls,          Part::PlacedUnits,
                         Part::PlacedLinks,   Part::PlacedObjects, Part::Reinforcements, Part::ScenarioRules,
                         Part::PlacedRegions, Part::Decks,         Part::Rules,          Part::StepHeight};
        if (frame.tile() >= leastDetailedTile) {
            held.push_back(Part::Ramps);
            held.push_back(Part::Props);
        }
        if (destination.showsArt && level.rules.art->models.bindings.empty()) {
            held.push_back(Part::Art);
        }
        PlanPainter painter(level, frame, destination);
        WrittenLevel written{valueOrThrow(encodePng(painter.paint(destination.name))), partsLeftOut(level, held)};
        if (const auto& texts = painter.getCanvas().getUnreadableTexts(); !texts.empty()) {
            written.warnings.push_back({"font-missing",
                                        ESCARP_TR("these names cannot be drawn with the installed fonts: %1"),
                                        {commaList(texts)}});
        }
        AssetSource images = destination.assets;
        images.loadModel = [](const std::string& /*path*/) { return nullptr; }; // Models are not drawn.
        for (const AssetProblem& problem :
             destination.showsArt ? findAssetProblems(level, images) : std::vector<AssetProblem>{}) {
            written.warnings.push_back(problem.error);
        }
        return written;
    });
}

} // namespace escarp
