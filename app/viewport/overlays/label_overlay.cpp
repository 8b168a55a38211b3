#include "app/viewport/overlays/label_overlay.h"

#include "app/documents/document_manager.h"
#include "app/localization/localization.h"
#include "app/preview/range_preview.h"
#include "app/preview/route_probe.h"
#include "app/preview/view_options.h"
#include "app/tools/tool_manager.h"

#include <QPainter>

#include <utility>

namespace escarp {
namespace {

constexpr qreal minTilePixels = 16;
constexpr qreal tilePixelsPerLine = 13;

template <typename Entry>
std::unordered_map<Place, const Entry*> byPlace(const std::vector<Entry>& entries) {
    std::unordered_map<Place, const Entry*> index;
    for (const Entry& entry : entries) {
        index.emplace(entry.place, &entry);
    }
    return index;
}

void drawArrow(QPainter& painter, const LabelOverlay::Label& label) {
    const qreal size = label.tilePixels / 5;
    painter.save();
    painter.translate(label.centre);
    painter.rotate(-QLineF(label.centre, *label.arrowTo).angle());
    painter.setPen(QPen(QColor(0, 0, 0, 170), 1));
    painter.setBrush(Qt::white);
    painter.drawPolygon(
        QPolygonF{{size, 0}, {-size * 0.8, size * 0.65}, {-size * 0.35, 0}, {-size * 0.8, -size * 0.65}});
    painter.restore();
}

} // namespace

LabelOverlay::LabelOverlay(const CameraRig& rig, const DocumentManager& documents, const ToolManager& tools,
                           const RangePreview& preview, const RouteProbe& probe, const ViewOptions& view)
    : FlatOverlay(rig), m_documents(documents), m_tools(tools), m_preview(preview), m_probe(probe), m_view(view) {
    connect(&view, &ViewOptions::changed, this, &QQuickItem::polish);
    connect(&documents, &DocumentManager::shownLevelChanged, this, &QQuickItem::polish);
    connect(&tools, &ToolManager::brushChanged, this, &QQuickItem::polish);
    connect(&preview, &RangePreview::rangesChanged, this, &QQuickItem::polish);
    connect(&probe, &RouteProbe::changed, this, [this, searched = false]() mutable {
        const bool searches = m_probe.searchView() != SearchView::Off;
        if (std::exchange(searched, searches) || searches) {
            polish();
        }
    });
}

std::vector<LabelOverlay::Label> LabelOverlay::tilesInView() const {
    const Level& level = m_documents.shownLevel();
    const CameraRig& rig = cameraRig();
    const int topLayer = m_tools.brush().topLayer();
    const Projector projector = rig.projector();
    std::vector<Label> labels;
    for (const BlockKey key : visibleBlocks(level, rig.extent(), rig.camera())) {
        for (int index = 0; key.lodLevel == 0 && index < Chunk::area; ++index) {
            const Place place = Chunk::placeOf(key.index, index);
            const QVector3D point = rig.space().toScene(topCentre(level, place));
            const auto pixel = level.board.at(place).exists() ? projector.pixelOf(point) : std::nullopt;
            if (!pixel || !QRectF({}, rig.camera().size).contains(*pixel) ||
                rig.camera().pixelsPerUnit(point) < minTilePixels) {
                continue;
            }
            if (const auto hit = pickSurface(level, rig.rayAt(*pixel), topLayer); hit && hit->place == place) {
                labels.push_back({place, *pixel, rig.camera().pixelsPerUnit(point)});
            }
        }
    }
    return labels;
}

QRectF LabelOverlay::layOut() {
    const ViewState& view = m_view.state();
    const Probe& probe = m_probe.probe();
    const PreviewUnit* const lead = view.costLabels ? m_preview.lead() : nullptr;
    m_labels.clear();
    if (!view.heightLabels && !view.coordinateLabels && lead == nullptr && probe.explored.empty() &&
        probe.nextSteps.empty()) {
        return {};
    }

    const auto reached = lead != nullptr ? byPlace(lead->range) : std::unordered_map<Place, const Reached*>{};
    const auto explored = byPlace(probe.explored);
    const auto nextSteps = byPlace(probe.nextSteps);
    const Projector projector = cameraRig().projector();
    QRectF area;
    for (Label& label : tilesInView()) {
        const Place place = label.place;
        if (const auto step = nextSteps.find(place); step != nextSteps.end() && step->second->next != place) {
            BoardPoint towards = topCentre(m_documents.shownLevel(), step->second->next);
            towards.z = topCentre(m_documents.shownLevel(), place).z;
            label.arrowTo = projector.pixelOf(towards);
        } else if (const auto node = explored.find(place); node != explored.end()) {
            const auto [where, g, h] = *node->second;
            label.lines = {"f " + toQString((g + h).toString(1)),
                           "g " + toQString(g.toString(1)) + " h " + toQString(h.toString(1))};
        } else {
            if (const auto tile = reached.find(place); tile != reached.end() && tile->second->canStop) {
                label.lines << costText(tile->second->cost);
            }
            if (view.heightLabels) {
                label.lines << QString(lead != nullptr || view.coordinateLabels ? "h%1" : "%1")
                                   .arg(m_documents.shownLevel().board.at(place).height);
            }
            if (view.coordinateLabels) {
                label.lines << toQString(Place::at(place.cell(), 0).toString());
            }
        }
        // Later lines give way first, and a line wider than its tile is left out.
        label.lines = label.lines.mid(0, static_cast<int>(label.tilePixels / tilePixelsPerLine));
        label.lines.removeIf(
            [&](const QString& line) { return static_cast<qreal>(line.size()) * 4.6 > label.tilePixels; });
        if (label.arrowTo || !label.lines.isEmpty()) {
            area |= QRectF(label.centre, label.centre).adjusted(-40, -30, 40, 30);
            m_labels.push_back(std::move(label));
        }
    }
    return area;
}

void LabelOverlay::draw(QPainter& painter) const {
    QFont font = painter.font();
    font.setWeight(QFont::DemiBold);
    for (const Label& label : m_labels) {
        if (label.arrowTo) {
            drawArrow(painter, label);
            continue;
        }
        font.setPixelSize(std::clamp(static_cast<int>(label.tilePixels / 4.5), 9, 13));
        painter.setFont(font);
        const QFontMetricsF metrics(font);
        qreal baseline = label.centre.y() - static_cast<qreal>((label.lines.size() - 1) * font.pixelSize()) / 2 +
                         metrics.capHeight() / 2;
        for (const QString& line : label.lines) {
            const QPointF start(label.centre.x() - metrics.horizontalAdvance(line) / 2, baseline);
            painter.setPen(QColor(0, 0, 0, 150));
            for (const QPointF halo : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
                painter.drawText(start + halo, line);
            }
            painter.setPen(Qt::white);
            painter.drawText(start, line);
            baseline += font.pixelSize();
        }
    }
}

} // namespace escarp
